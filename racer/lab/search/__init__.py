"""A search for the best lap, over real controls in the real race. docs/best-laps.md explains it."""
