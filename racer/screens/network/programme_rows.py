"""What a host chooses to play: as rows of a menu, and in a line of words."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec import structs

from racer.language import tr, tr_count, tr_in, tr_later
from racer.net.lobby.model import EventKind, Programme
from racer.net.transport.protocol import MOST_PEOPLE
from racer.screens.menus.choices import ALL_RULES, minutes_in_words, rule_choice, summary
from racer.screens.stage import Stage
from racer.sim.setup import MAX_MINUTES
from racer.sim.tuning import PAINT_COLOURS
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Widget

_KINDS = {"race": tr_later("Single races"), "cup": tr_later("A cup"), "battle": tr_later("Paint battles")}
_BATTLES_RULES = ("karts", "difficulty", "items", "speed_class")


def usual_programme(stage: Stage) -> Programme:
    """With the rules that the player last raced under."""
    profile = stage.profile.value
    choices = structs.replace(profile.choices, karts=min(profile.choices.karts, MOST_PEOPLE))
    return Programme(choices=choices, minutes=profile.battle.minutes, crew_count=profile.battle.crew_count)


def in_words(programme: Programme) -> str:
    is_a_battle = programme.kind == "battle"
    words = [tr(_KINDS[programme.kind]), *[minutes_in_words(programme.minutes)] * is_a_battle]
    return "  ·  ".join([*words, summary(programme.choices, _BATTLES_RULES if is_a_battle else ALL_RULES)])


def kind_row(kind: EventKind, change: Callable[[EventKind], None], tip: str = "") -> Widget:
    return Choice(
        tr_in("kind of game", "Play"),
        get_args(EventKind),
        kind,
        change,
        describe=lambda it: tr(_KINDS[it]),
        tip=tip,
    )


class ProgrammeMenu:
    """Nothing changes for the others until it is closed."""

    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        show: Callable[[Page], None],
        on_done: Callable[[Programme], None],
    ) -> None:
        self._stage, self._programme, self._show, self._on_done = stage, programme, show, on_done

    def open(self) -> None:
        programme = self._programme
        rows = [kind_row(programme.kind, self._change_the_kind, tr("Another kind starts the scores afresh."))]
        rules = _BATTLES_RULES if programme.kind == "battle" else ALL_RULES
        if programme.kind == "battle":
            rows += self._battles_rows()
        for rule in rules:
            row = rule_choice(rule, getattr(programme.choices, rule), partial(self._change_a_rule, rule))
            if rule == "karts":
                row.offer(range(1, MOST_PEOPLE + 1), programme.choices.karts)
            rows.append(row)
        rows.append(Button(tr("Done"), self._finish))
        self._show(Menu(self._stage.base, "programme", tr("Rules"), rows, on_back=self._finish))

    def _battles_rows(self) -> list[Widget]:
        def crews(count: int | None) -> str:
            return tr_count("{count} crew", "{count} crews", count) if count else tr("As they fall")

        minutes, crew_count = partial(self._change, "minutes"), partial(self._change, "crew_count")
        now, times, counts = self._programme, range(1, MAX_MINUTES + 1), range(2, PAINT_COLOURS + 1)
        return [
            Choice(
                tr_in("length of a battle", "Time"),
                times,
                now.minutes,
                minutes,
                describe=minutes_in_words,
                scale=True,
            ),
            Choice[int | None](tr("Crews"), counts, now.crew_count, crew_count, describe=crews, scale=True),
        ]

    def _change(self, field: str, value: object) -> None:
        self._programme = structs.replace(self._programme, **{field: value})

    def _change_a_rule(self, rule: str, value: object) -> None:
        self._change("choices", structs.replace(self._programme.choices, **{rule: value}))

    def _change_the_kind(self, kind: EventKind) -> None:
        self._change("kind", kind)
        self.open()

    def _finish(self) -> None:
        self._on_done(self._programme)
