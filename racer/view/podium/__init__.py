"""The podium at the end of a cup, which stands on a track's start line."""
