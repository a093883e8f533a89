"""What a race looks like. It reads the state and events, and never changes them."""
