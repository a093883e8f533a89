"""From a design to a road that a kart can drive. Start at generator.py."""
