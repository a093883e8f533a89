"""People as drivers."""
