"""The pages of a paint battle: its arenas, its results and its poster."""
