"""A track from above, flat, for the workshop."""
