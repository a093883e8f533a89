"""Shows free driving: the land, the kart, and the loop that it is painting."""

from racer.view.open_land.land_view import LandView

__all__ = ["LandView"]
