"""Seats the creek's own AIs."""
