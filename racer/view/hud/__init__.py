"""The head-up display. Its parts cling to the edges of its view and leave the middle clear."""

from racer.view.hud.hud import Hud

__all__ = ["Hud"]
