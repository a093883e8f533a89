"""The pages of Creek Run."""
