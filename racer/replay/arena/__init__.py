"""What a replay keeps of a battle: its arena, and its score."""
