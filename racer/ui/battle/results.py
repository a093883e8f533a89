"""Who won a battle, what each kart held, the honours, and what to do next. The arena is seen beside them."""

import math
from collections.abc import Callable, Mapping, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import tr, tr_name
from racer.sim.entrant import Entrant
from racer.sim.modes.battle.score import floor_shares, held_m2, poured_m2
from racer.sim.state import RaceState
from racer.ui.battle.honours import honours
from racer.ui.kit.driver_table import Here, is_here
from racer.ui.kit.page import NARROWEST_ASPECT, Page
from racer.ui.kit.widgets import PITCH, Button
from racer.ui.overlays.notice import add_notice_spot
from racer.view import style, symbols
from racer.view.colours import PAINT
from racer.view.crews import crew_name, make_crew_badge, make_face
from racer.view.hud.battle.figures import fine_percent, outcome, square_metres
from racer.view.hud.battle.verdict import PANEL_MARGIN, add_panel, panel_width

_INSET, _GAP = 0.035, 0.014
_CREWS_TOP, _CREWS_HEIGHT = 0.68, 0.92
_BAR, _CHIP, _BETWEEN_CREWS = 0.092, 0.098, 0.028  # heights, before they are fitted to the room
_LEAST_GROWTH, _MOST_GROWTH = 0.95, 1.4
_HONOURS_TOP, _HONOUR = -0.255, 0.125
_BUTTONS_TOP = -0.53
_TALLY_WIDTH = 0.17
_NOTICE_WIDTH = 1.4


class BattleResults(Page):
    def __init__(
        self,
        base: ShowBase,
        state: RaceState,
        wins: Mapping[int, int],
        choices: Sequence[tuple[str, Callable[[], None]]],
        here: Here = None,
    ) -> None:
        """`wins` are by colour, with this battle's. `choices` become buttons: two, two and the rest."""
        super().__init__(base, "battle-results")
        self._state, self._wins, self._here = state, wins, here
        width = panel_width(max(base.get_aspect_ratio(), NARROWEST_ASPECT))
        self._width = room = width - 2 * _INSET
        self._panel = panel = self.edge(1).attach_new_node("results")
        panel.set_x(-PANEL_MARGIN - width / 2)
        add_panel(panel, width)
        headline, margin = outcome(state)
        style.make_text(panel, headline, 0.125, (0.0, 0.815), style.GOLD, style.CENTRE, max_width=room)
        about = f"{margin}  ·  {tr_name(state.setup.ground.name)}"
        style.make_text(
            panel, about, 0.046, (0.0, 0.745), style.MIST, style.CENTRE, outlined=False, max_width=room
        )
        self._add_crews()
        self._add_honours()
        pairs = [choices[first : first + 2] for first in range(0, min(len(choices), 4), 2)]
        for row, several in enumerate([*pairs, choices[4:]]):
            for column, (label, action) in enumerate(several):
                pitch = (room + 2 * _GAP) / max(len(several), 2)
                at = (column + 0.5) * pitch - room / 2 - _GAP, _BUTTONS_TOP - PITCH * (row + 0.5)
                self.add(Button(label, action, pitch - 2 * _GAP), at, panel)
        add_notice_spot(self.edge(-1), (_NOTICE_WIDTH / 2 + 0.06, -0.94), _NOTICE_WIDTH, upward=True)

    def _add_crews(self) -> None:
        state, shares = self._state, floor_shares(self._state)
        crews = {it: [kart for kart in state.standings if kart.entrant.colour == it] for it in shares}
        for columns in (2, 3):  # the fewer, the larger the words
            rows = {colour: math.ceil(len(crew) / columns) for colour, crew in crews.items()}
            height = len(crews) * (_BAR + _BETWEEN_CREWS) + sum(rows.values()) * _CHIP
            if (growth := min(_CREWS_HEIGHT / height, _MOST_GROWTH)) > _LEAST_GROWTH:
                break
        table = self._panel.attach_new_node("crews")
        table.set_scale(growth)
        table.set_pos(-self._width / 2, 0.0, _CREWS_TOP - (_CREWS_HEIGHT - height * growth) / 2)
        width, z, most = self._width / growth, 0.0, max(*shares.values(), 1e-6)
        over_the_tally = width - _TALLY_WIDTH / 2 + 0.005, 0.0
        style.make_text(
            table, tr("Wins"), 0.036, over_the_tally, style.MIST, style.CENTRE, outlined=False, max_width=0.15
        )
        for colour, crew in crews.items():
            self._add_bar(table, colour, shares[colour], shares[colour] / most, width, z - _BAR / 2)
            for seat, kart in enumerate(crew):
                row, column = divmod(seat, columns)
                at = column * (width + _GAP) / columns, z - _BAR - _CHIP * (row + 0.55)
                size = (width + _GAP) / columns - _GAP, _CHIP - _GAP / 2
                self._add_chip(
                    table,
                    kart.entrant,
                    kart.entrant.shown_name,
                    square_metres(held_m2(kart, state)),
                    at,
                    size,
                )
            z -= _BAR + rows[colour] * _CHIP + _BETWEEN_CREWS

    def _add_bar(
        self, table: NodePath, colour: int, share: float, fill: float, width: float, z: float
    ) -> None:
        room = width - _TALLY_WIDTH
        length, baseline = max(room * fill, _BAR), z - 0.06 * style.CAP_MIDDLE
        style.make_panel(table, room, _BAR, (room / 2, z), style.SLATE, 0.5, radius=_BAR)
        style.make_panel(table, length, _BAR, (length / 2, z), PAINT[colour], radius=_BAR)
        make_crew_badge(table, colour, _BAR - _GAP, (_BAR / 2, z))
        words, poured = f"{crew_name(colour)}  {fine_percent(share)}", poured_m2(colour, self._state)
        words_room = room * 0.55 if poured >= 1.0 else room - 2 * _BAR
        style.make_text(table, words, 0.06, (_BAR + _GAP, baseline), max_width=words_room)
        if poured >= 1.0:
            words, at = tr("{area} poured", area=square_metres(poured)), (room - 2 * _GAP, z - 0.012)
            style.make_text(table, words, 0.036, at, align=style.RIGHT, max_width=room * 0.4 - _BAR)
        tint = style.GOLD if self._wins.get(colour) else style.MIST
        symbols.make_shape(table, symbols.CROWN, 0.066, (room + 0.055, z), tint)
        wins = str(self._wins.get(colour, 0))
        style.make_text(table, wins, 0.066, (room + 0.1, baseline), tint, outlined=False, max_width=0.07)

    def _add_honours(self) -> None:
        size = (self._width - _GAP) / 2, _HONOUR - _GAP
        style.make_panel(self._panel, self._width, 0.006, (0.0, _HONOURS_TOP + _GAP), style.SLATE)
        for number, honour in enumerate(honours(self._state)):
            row, column = divmod(number, 2)
            at = column * (size[0] + _GAP) - self._width / 2, _HONOURS_TOP - _HONOUR * (row + 0.55)
            words = tr("{name}, {figure}", name=honour.winner.shown_name, figure=honour.figure)
            self._add_chip(self._panel, honour.winner, honour.title, words, at, size)

    def _add_chip(
        self,
        parent: NodePath,
        who: Entrant,
        above: str,
        below: str,
        at: tuple[float, float],
        size: tuple[float, float],
    ) -> None:
        """A face and two lines. `at` is the middle of its left end. Your own is pale, to be found at once."""
        (width, height), chip = size, parent.attach_new_node("chip")
        chip.set_pos(at[0], 0.0, at[1])
        stands_out = is_here(who, self._here)
        loud, quiet = (style.INK, style.SLATE) if stands_out else (style.CREAM, style.MIST)
        if stands_out:
            style.make_panel(chip, width, height, (width / 2, 0.0), style.CREAM, radius=height)
        make_face(chip, who, height * 0.94, (height / 2, 0.0))
        for words, share, rise, colour in ((above, 0.38, 0.08, quiet), (below, 0.44, -0.34, loud)):
            where, room = (height + 0.008, height * rise), width - height * 1.35
            style.make_text(chip, words, height * share, where, colour, outlined=False, max_width=room)
