"""How a replay keeps a creek and its bugs."""
