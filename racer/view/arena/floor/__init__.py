"""The floors of an arena, and the paint on them. Start at floor_view.py."""
