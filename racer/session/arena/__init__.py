"""The AIs of a battle."""
