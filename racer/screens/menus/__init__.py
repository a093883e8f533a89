"""From the title to the start of a race, and the settings."""
