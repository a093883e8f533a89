"""The points so far, of a cup or of the whole evening, and who is ready for more."""

from collections.abc import Callable, Sequence

from direct.showbase.ShowBase import ShowBase

from racer.ai.roster import CAST, PERSONALITY_OF
from racer.language import tr, tr_count, tr_driver, tr_name
from racer.net.game import NetGame
from racer.net.lobby.model import ScoreSheet, Standing
from racer.sim.entrant import Entrant
from racer.sim.setup import MAX_KARTS
from racer.ui.after_race.podium import OnAStep, Podium
from racer.ui.after_race.race_results import BUTTON_WIDTH, add_corner_buttons, add_remark
from racer.ui.kit.driver_table import MARGIN, DriverTable, role_of
from racer.ui.kit.page import Page, add_card, add_note
from racer.ui.kit.widgets import Button, Widget
from racer.ui.network.waiting import is_ready, what_is_awaited
from racer.view import style

_CARD_HEIGHT = 0.3
_BY_ANIMAL = {character.animal: character for character in CAST}


class ScorePage(Page):
    def __init__(
        self,
        base: ShowBase,
        game: NetGame,
        field: Sequence[Entrant],
        buttons: Sequence[Widget],
        on_back: Callable[[], None],
        *,
        on_ready: Callable[[], None] | None = None,
        ending: tuple[str, str] | None = None,
    ) -> None:
        """`field` is that of the latest race. An `ending` is a heading, and why the game is over."""
        super().__init__(base, "last-scores" if ending else "network-scores", on_back)
        self._game, self._field, self._ending = game, field, ending
        self._sheet: ScoreSheet | None = None
        self._table: DriverTable | None = None
        card = self.edge(1).attach_new_node("next")
        card.set_pos(-MARGIN - BUTTON_WIDTH / 2, 0.0, 0.92 - _CARD_HEIGHT / 2)
        add_card(card, BUTTON_WIDTH, _CARD_HEIGHT)
        self._progress = add_note(card, "", (0.0, 0.05), BUTTON_WIDTH - 0.06, 0.052, lines=1)
        room = BUTTON_WIDTH - 0.08
        self._status = style.make_text(card, "", 0.07, (0.0, -0.07), style.GOLD, style.CENTRE, max_width=room)
        if ending:
            add_remark(card, ending[1], (0.0, -_CARD_HEIGHT / 2 - 0.05))
        self._ready = Button("", on_ready, BUTTON_WIDTH) if on_ready else None
        add_corner_buttons(self, [*filter(None, [self._ready]), *buttons])
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        game, news = self._game, self._game.lobby
        if news.scores != self._sheet:
            self._lay_out(news.scores)
        is_a_cups_end = 0 < news.scores.races <= news.scores.races_run and news.starts_in_s is None
        status = tr("The cup is over") if is_a_cups_end else what_is_awaited(game)
        self._status.set(self._ending[0] if self._ending else status)
        if self._ready:
            self._ready.label.set(tr("Not ready after all") if is_ready(game) else tr("Ready for the next"))
        ready = {name for it in news.members if it.wishes.ready and not self._ending for name in it.names}
        is_counted = bool(self._ending) or not news.is_racing
        for place, (row, standing, who) in enumerate(self._rows, start=1):
            role = tr("Ready!") if who.player and who.name in ready else role_of(who, self._here)
            row.set(place, role, str(standing.points), f"+{standing.latest}" if is_counted else "...")

    def _lay_out(self, sheet: ScoreSheet) -> None:
        self._sheet = sheet
        if self._table:
            self._table.node.remove_node()
        unscored = [Standing(it.name, it.animal, it.colour, it.player, 0, 0) for it in reversed(self._field)]
        standings = (sheet.rows or unscored)[:MAX_KARTS]
        entrants = [_entrant(it, self._field) for it in standings]
        self._here = [it for it in entrants if it.player and it.name in _own_names(self._game)]
        headings = tr("Style"), tr("Points"), tr("Last race")
        self._table = DriverTable(self, headings, entrants, False, self._here)
        self._table.title.set(tr_name(sheet.cup) if sheet.cup else tr("Scores so far"))
        self._rows = list(zip(self._table.rows, standings, entrants, strict=True))
        if sheet.races:
            progress = tr_count(
                "After {run} of {count} races",
                "After {run} of {count} races",
                sheet.races,
                run=sheet.races_run,
            )
        else:
            progress = tr_count("After {count} race", "After {count} races", sheet.races_run)
        self._progress.set(progress if sheet.races_run else tr("The first race"))


def network_podium(
    base: ShowBase, game: NetGame, field: Sequence[Entrant], on_done: Callable[[], None]
) -> Podium:
    sheet, own = game.lobby.scores, _own_names(game)
    placings = [OnAStep(tr_driver(it.name, it.animal), it.points, [_entrant(it, field)]) for it in sheet.rows]
    place = next((n for n, it in enumerate(sheet.rows, start=1) if it.is_a_person and it.name in own), 1)
    return Podium(base, sheet.cup or "", placings, place, on_done)


def _own_names(game: NetGame) -> list[str]:
    return [name for member in game.lobby.members if member.id == game.member for name in member.names]


def _entrant(standing: Standing, field: Sequence[Entrant]) -> Entrant:
    """Somebody who was not in the latest race is shown in their animal's own kart."""
    usual = _BY_ANIMAL[standing.animal]
    number = 0 if standing.is_a_person else None
    absent = Entrant(standing.name, usual.animal, usual.kart, standing.colour, PERSONALITY_OF[usual], number)
    return next((it for it in field if (it.name, it.player) == (absent.name, absent.player)), absent)
