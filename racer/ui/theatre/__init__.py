"""What is drawn over a replay: its timeline, its controls and its captions."""
