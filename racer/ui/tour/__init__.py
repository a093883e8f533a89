"""The tour's map, the pages before and after an event, and its goal on the HUD."""
