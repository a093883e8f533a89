"""The tour's events, and how they are judged. None of it needs a window. Start at event.py."""
