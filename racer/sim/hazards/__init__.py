"""Anything that hits a kart, whether or not a kart threw it."""
