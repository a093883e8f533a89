"""Where one run lost time to another, and why. It reads their films, so it serves for any ghost."""
