"""An AI in a battle, which has no line to follow, only floor that is worth painting. Start at driver.py."""
