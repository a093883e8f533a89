"""Choosing a cup, four to a sheet, each with its tracks in racing order."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import ordinal, tr, tr_count, tr_name
from racer.session.celebration import PODIUM_PLACES
from racer.track.library import Cup
from racer.ui.before_race.track_page import RulesButton, add_rules_button
from racer.ui.before_race.track_pictures import VIEW_SHAPE, add_view
from racer.ui.kit.album import TILE_WIDTH, Album
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.showroom import add_trophy
from racer.ui.kit.widgets import Widget
from racer.view import style

_HEIGHT, _HEAD, _MARGIN, _BETWEEN = 1.49, 0.19, 0.03, 0.014


class CupPage(Album):
    def __init__(
        self,
        base: ShowBase,
        cups: Sequence[Cup],
        last: str,
        trophies: Mapping[str, int],
        rules: RulesButton,
        on_done: Callable[[Cup], None],
        on_back: Callable[[], None],
    ) -> None:
        """`last` is the name of the cup to begin on."""
        super().__init__(base, "choose-cup", len(cups), 1, on_back)
        add_heading(self, tr("Choose a cup"))
        self._cups, self._trophies, self._mirror, self._on_done = cups, trophies, rules.mirror, on_done
        self.chosen = next((cup for cup in cups if cup.name == last), cups[0])
        add_rules_button(self, rules, self.bottom_row_ends)
        add_back_button(self)
        self.open_at(cups.index(self.chosen))

    def make_tile(self, number: int) -> Widget:
        cup, top, left = self._cups[number], _HEIGHT / 2, _MARGIN + 0.01 - TILE_WIDTH / 2
        tile = Widget(TILE_WIDTH, _HEIGHT, partial(self._on_done, cup), on_focus=partial(self._note, cup))
        about, room = tr_count("{count} race", "{count} races", len(cup.tracks)), -2 * left
        if place := self._trophies.get(cup.name):
            about = tr("Your best: {place}", place=ordinal(place))
            if place <= PODIUM_PLACES:
                style.make_disc(tile.face, 0.14, (-left - 0.06, top - 0.095))
                add_trophy(tile.face, (-left - 0.06, top - 0.138), 0.086, place)
                room -= 0.145
        tile.add_text(tr_name(cup.name), (left, top - 0.068), size=0.074, align=style.LEFT, room=room)
        tile.add_text(about, (left, top - 0.14), size=0.044, align=style.LEFT, room=room)

        tallest = (TILE_WIDTH - 2 * _MARGIN) / VIEW_SHAPE
        pitch = min((_HEIGHT - _HEAD - _BETWEEN) / len(cup.tracks), tallest + _BETWEEN)
        for row, track in enumerate(cup.tracks):
            z, height = top - _HEAD - pitch * (row + 0.5), pitch - _BETWEEN
            add_view(tile.face, track, height * VIEW_SHAPE, (0.0, z), self._mirror)
            _add_caption(tile.face, tr_name(track.name), z - height / 2 + 0.038)
        return tile

    def _note(self, cup: Cup) -> None:
        self.chosen = cup


def _add_caption(parent: NodePath, name: str, z: float) -> None:
    backing, room = parent.attach_new_node("backing"), TILE_WIDTH - 4 * _MARGIN
    text = style.make_text(
        parent, name, 0.048, (0.0, z - 0.016), style.CREAM, style.CENTRE, outlined=False, max_width=room
    )
    style.make_panel(backing, text.width + 0.05, 0.062, (0.0, z), alpha=0.85, radius=0.031)
