"""What is made of a race beyond its rules: the flight before it, what rivals say, and a close finish."""
