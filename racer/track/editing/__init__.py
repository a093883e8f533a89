"""What the workshop does to tracks and laps. Nothing here needs a window."""
