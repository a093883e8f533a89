"""The pages of a network game. They read the game, and their screen acts on it."""
