"""Shows a race on a circuit. Start at circuit_view.py."""
