"""The pages of a named player: their garage and their statistics."""
