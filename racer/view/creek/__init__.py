"""Shows Creek Run: one camera that everyone shares, over the same karts and effects as a race."""

from racer.view.creek.creek_view import CreekView

__all__ = ["CreekView"]
