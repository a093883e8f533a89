"""Ways round a track: recorded laps and their files, and the lines that the AI follows."""
