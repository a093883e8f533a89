"""What each way to play adds to a plain race in the window."""
