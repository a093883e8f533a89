"""The set pieces of arenas, as they are drawn. Start at table.py."""
