"""What the game remembers about its player."""
