"""The words and faces that are laid over a race for its ceremony."""
