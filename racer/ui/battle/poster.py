"""The painted arena as a large picture to keep."""

from PIL import Image

from racer.language import tr_count
from racer.sim.grounds.arena import arena_of, floor_paint_of
from racer.sim.state import RaceState
from racer.ui.painted_track.poster import Poster
from racer.view.hud.battle.floor_pictures import colours_from_above, painted_picture


class ArenaPoster(Poster):
    def __init__(self, state: RaceState) -> None:
        super().__init__(state, tr_count("{count} minute", "{count} minutes", state.setup.rules.minutes))
        self._arena, self._colours = arena_of(state), colours_from_above(floor_paint_of(state))

    def _draw_ground(self, size: tuple[int, int]) -> Image.Image:
        arena = self._arena
        cell = min(size[0] / arena.columns, size[1] / arena.rows)
        return painted_picture(arena, int(cell * max(arena.columns, arena.rows)), self._colours, self._paints)
