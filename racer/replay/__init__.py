"""What is kept of a race: its tape of controls, and laps recorded as waypoints. Never imports the AI."""
