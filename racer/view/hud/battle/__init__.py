"""A battle's read-outs: each driver's own in battle_hud.py, and those that all share in board.py."""
