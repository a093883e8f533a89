"""Everything that a player sees and that is not a kart, an item or the HUD, generated from a track."""

from racer.view.world.world import FAR_CLIP_M, World

__all__ = ["FAR_CLIP_M", "World"]
