"""Who is in a game, what they have chosen, and what is played next."""
