"""The road itself, what lies on it, and what holds it up."""
