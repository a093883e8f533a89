"""What the tour's stars earn: hats, flags, wings and wheels."""
