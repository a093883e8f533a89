"""Sparks, dust, splashes, confetti and speed lines."""
