"""Item boxes, and the items that are out on the track."""
