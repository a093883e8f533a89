"""An arena as a place in its theme: walls, pillars, and all that stands round it. Start at layout.py."""
