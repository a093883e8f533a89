"""Shows a battle in an arena. Start at arena_view.py."""
