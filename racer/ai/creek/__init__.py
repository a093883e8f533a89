"""An AI in the creek, where there is no line to follow, only unconnected nodes and bugs."""

from racer.ai.creek.driver import CreekDriver

__all__ = ["CreekDriver"]
