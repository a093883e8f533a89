"""Words that lie over whatever is on screen, and take no presses."""
