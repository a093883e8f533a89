"""Measurements and pictures made without a window."""
