"""Paint battle: the crew whose colour covers the most floor wins. Start at battle.py."""
