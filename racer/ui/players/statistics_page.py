"""What a player has won, and what they have done on the way."""

from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase

from racer.language import numeral, tr, tr_later
from racer.profile.player import Profile
from racer.sim.looks import LOOKS, earned_by
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note
from racer.ui.kit.showroom import add_trophy
from racer.view import style
from racer.view.symbols import STAR, make_shape

_GAP = 0.06
_BADGE_WIDTH, _BADGE_Z = (2 * HALF_WIDTH - 2 * _GAP) / 3, 0.53
_LIST_WIDTH, _LIST_TOP, _LIST_HEIGHT, _PITCH = HALF_WIDTH - _GAP / 2, 0.3, 1.06, 0.118
_PLAYED = {
    "played_race": tr_later("Races finished"),
    "won_race": tr_later("Races won"),
    "played_battle": tr_later("Battles played"),
    "won_battle": tr_later("Battles won"),
    "played_time-trial": tr_later("Time trials"),
    "played_creek": tr_later("Creek runs"),
    "laps": tr_later("Laps"),
}
_DONE = {
    "painted_m2": tr_later("Square metres painted"),
    "drift_boosts": tr_later("Drift boosts"),
    "surges": tr_later("Surges"),
    "tricks": tr_later("Tricks"),
    "shortcuts": tr_later("Shortcuts"),
    "hits_dealt": tr_later("Hits landed"),
    "hits_taken": tr_later("Hits taken"),
    "bugs": tr_later("Bugs caught"),
}


class StatisticsPage(Page):
    def __init__(self, base: ShowBase, name: str, profile: Profile, on_back: Callable[[], None]) -> None:
        super().__init__(base, "statistics", on_back)
        add_heading(self, name)
        stars, counts = profile.star_count, profile.statistics
        looks = tr("{some} of {all}", some=len(earned_by(stars)), all=len(LOOKS))
        trophies = sum(place <= 3 for place in profile.trophies.values())
        make_shape(self.root, STAR, 0.2, self._add_badge(-1, str(stars), tr("Stars")), style.GOLD)
        x, z = self._add_badge(0, str(trophies), tr("Trophies"))
        add_trophy(self.root, (x, z - 0.1), 0.2, 1)
        style.make_picture(
            self.root, style.picture("looks/party_hat"), 0.23, self._add_badge(1, looks, tr("Looks"))
        )

        played, done = (
            [(tr(label), numeral(counts.get(key, 0), ",")) for key, label in table.items()]
            for table in (_PLAYED, _DONE)
        )
        hours, minutes = divmod(round(counts.get("seconds", 0) / 60), 60)
        played.append((tr("Time at the wheel"), tr("{hours} h {minutes} min", hours=hours, minutes=minutes)))
        self._add_list(-1, played)
        self._add_list(1, done)
        add_back_button(self)

    def _add_badge(self, column: int, value: str, label: str) -> tuple[float, float]:
        """Returns the place for its picture."""
        x = column * (_BADGE_WIDTH + _GAP)
        add_card(self.root, _BADGE_WIDTH, 0.32, (x, _BADGE_Z))
        style.make_text(
            self.root, value, 0.12, (x + 0.13, _BADGE_Z), style.GOLD, style.CENTRE, max_width=0.46
        )
        add_note(self.root, label, (x + 0.13, _BADGE_Z - 0.09), 0.5, 0.055, lines=1)
        return x - 0.24, _BADGE_Z

    def _add_list(self, side: int, rows: list[tuple[str, str]]) -> None:
        x, edge = side * (HALF_WIDTH - _LIST_WIDTH / 2), _LIST_WIDTH / 2 - 0.08
        add_card(self.root, _LIST_WIDTH, _LIST_HEIGHT, (x, _LIST_TOP - _LIST_HEIGHT / 2))
        for row, (label, value) in enumerate(rows):
            z = _LIST_TOP - 0.135 - row * _PITCH
            if row % 2 == 0:
                style.make_panel(self.root, _LIST_WIDTH - 0.08, 0.11, (x, z + 0.02), style.SLATE, 0.45)
            style.make_text(
                self.root, label, 0.056, (x - edge, z), style.MIST, outlined=False, max_width=0.68
            )
            style.make_text(
                self.root,
                value,
                0.062,
                (x + edge, z),
                style.CREAM,
                style.RIGHT,
                outlined=False,
                max_width=0.38,
            )
