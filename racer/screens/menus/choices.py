"""What the menus have been told, as the options of a race."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from msgspec import structs

from racer.ai.difficulty import Difficulty
from racer.ai.roster import CAST
from racer.controls import MAX_LOCAL_PLAYERS
from racer.input.controller import Controller
from racer.language import tr, tr_count, tr_later
from racer.profile.player import BattleChoices, Pick, RaceChoices
from racer.screens.stage import Stage
from racer.session import Player, RaceOptions
from racer.sim.setup import MAX_KARTS
from racer.track.design import TrackDesign
from racer.ui.kit.menu import Menu
from racer.ui.kit.names import difficulty_name
from racer.ui.kit.widgets import Button, Choice, Widget, on_or_off

_SPEEDS = {20: tr_later("Gentle"), 25: tr_later("Brisk"), 30: tr_later("Wild")}
_FAIR = tr_later(
    "Auto learns from your results. Rivals only drive better or worse: their karts are the same as yours."
)
_CREWS = tr_later("Karts of one colour win or lose together, and cannot hit each other with items.")
_OWN_LAPS = tr_later("Each track has a count of its own: more for a short one, and fewer for a long one.")


def _laps(count: int | None) -> str:
    return str(count) if count else tr("The track's own")


def _speed(top: int) -> str:
    return tr("{name}, {speed} km/h", name=tr(_SPEEDS[top]), speed=f"{top * 3.6:.0f}")


# For each, its label, its values, how to show one, and a tip.
_RULES: Mapping[str, tuple[str, Sequence[Any], Callable[[Any], str], str]] = {
    "difficulty": (tr_later("Rivals"), get_args(Difficulty), difficulty_name, _FAIR),
    "laps": (tr_later("Laps"), (None, *range(1, 21)), _laps, _OWN_LAPS),
    "karts": (tr_later("Karts"), range(1, MAX_KARTS + 1), str, tr_later("Players included.")),
    "crews": (tr_later("Crew race"), (False, True), on_or_off, _CREWS),
    "items": (tr_later("Items"), (False, True), on_or_off, ""),
    "speed_class": (tr_later("Speed"), list(_SPEEDS), _speed, ""),
    "mirror": (tr_later("Mirror"), (False, True), on_or_off, tr_later("Left and right swap.")),
}
_IN_BRIEF: Mapping[str, Callable[[Any], str]] = {
    "difficulty": difficulty_name,
    "laps": lambda laps: tr_count("{count} lap", "{count} laps", laps) if laps else "",
    "karts": lambda karts: tr_count("{count} kart", "{count} karts", karts),
    "crews": lambda on: tr("Crews") if on else "",
    "items": lambda on: tr("Items") if on else tr("No items"),
    "speed_class": lambda top: tr(_SPEEDS[top]),
    "mirror": lambda on: tr("Mirror") if on else "",
}
ALL_RULES = tuple(_RULES)
_SCALES = ("laps", "karts", "speed_class")


def minutes_in_words(count: int) -> str:
    return tr_count("{count} minute", "{count} minutes", count)


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Party:
    """Who is playing, and what each of them holds."""

    players: tuple[Player, ...]
    controllers: tuple[Controller, ...]

    def options(self, choices: RaceChoices, track: TrackDesign | None) -> RaceOptions:
        return RaceOptions(
            karts=max(choices.karts, len(self.players)),
            rules=choices.rules_on(track),
            seed=fresh_seed(),
            players=self.players,
            difficulty=choices.difficulty,
        )


def last_players(stage: Stage) -> list[Player]:
    """What each seat drove last time. A named player wears what they chose in the garage."""
    players = [Player(character) for character in CAST[:MAX_LOCAL_PLAYERS]]
    by_name = {character.name: character for character in CAST}
    for seat, pick in enumerate(stage.profile.value.picks[:MAX_LOCAL_PLAYERS]):
        players[seat] = Player(by_name.get(pick.driver, CAST[seat]), pick.kart, colour=pick.colour)
    return list(in_their_looks(stage, players))


def in_their_looks(stage: Stage, players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(it._replace(looks=stage.household.looks_in(seat)) for seat, it in enumerate(players))


def alone(stage: Stage) -> Party:
    return Party((last_players(stage)[0],), (stage.devices.anyone,))


def remember_players(stage: Stage, players: Sequence[Player]) -> None:
    picks = [Pick(each.character.name, each.kart or each.character.kart, each.colour) for each in players]  # type: ignore[arg-type]
    stage.profile.change(picks=(*picks, *stage.profile.value.picks[len(picks) :]))


def summary(choices: RaceChoices | BattleChoices, rules: Sequence[str]) -> str:
    return "  ·  ".join(filter(None, (_IN_BRIEF[rule](getattr(choices, rule)) for rule in rules)))


def rule_row(stage: Stage, rule: str, among: Literal["choices", "battle"] = "choices") -> Widget:
    """`among` is the field of the profile that keeps it."""

    def change(value: object) -> None:
        stage.profile.change(**{among: structs.replace(getattr(stage.profile.value, among), **{rule: value})})

    return rule_choice(rule, getattr(getattr(stage.profile.value, among), rule), change)


def rule_choice(rule: str, now: object, change: Callable[[Any], None]) -> Choice[Any]:
    label, values, describe, tip = _RULES[rule]
    return Choice(tr(label), values, now, change, describe=describe, scale=rule in _SCALES, tip=tr(tip))


def rules_menu(stage: Stage, rules: Sequence[str], on_done: Callable[[], None]) -> Menu:
    rows = [rule_row(stage, rule) for rule in rules]
    return Menu(stage.base, "rules", tr("Rules"), [*rows, Button(tr("Done"), on_done)], on_back=on_done)
