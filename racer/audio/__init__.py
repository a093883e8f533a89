"""What the game sounds like. It reads a race's state and events, and never changes them."""
