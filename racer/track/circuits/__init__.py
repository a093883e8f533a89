"""Makes a track of a circuit file that somebody brings. `circuit` has the steps in order."""
