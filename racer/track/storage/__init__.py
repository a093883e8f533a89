"""The files that hold a track: track.toml, centre lines as CSV, and shared tracks."""
