"""Ways to drive other than laps of a circuit. They run the same kart rules as a race."""
