"""The cameras of a replay: beside the track, overhead and free."""
