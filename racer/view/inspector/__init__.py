"""Shows an AI's mind: marks in the world, and its tree and blackboard in a panel."""

from racer.view.inspector.inspector import Inspector

__all__ = ["Inspector"]
