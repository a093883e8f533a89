"""The tour and the daily event in the window. Start at entrances.py."""
