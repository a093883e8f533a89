"""The chase camera, where it may go, and how a split screen shares the window."""
