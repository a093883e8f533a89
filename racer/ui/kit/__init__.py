"""What pages are built from. Start at page.py."""
