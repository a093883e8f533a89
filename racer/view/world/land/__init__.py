"""The lie of the land round the roads."""
