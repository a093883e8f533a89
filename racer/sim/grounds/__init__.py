"""What karts drive on. ground.py says what the rules ask of any ground."""
