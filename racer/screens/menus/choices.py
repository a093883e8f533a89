"""What the menus have been told, as the options of a race."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from msgspec import structs

from racer.ai.difficulty import Difficulty
from racer.ai.roster import CAST
from racer.input.controller import Controller
from racer.profile.player import Pick, RaceChoices
from racer.screens.stage import Stage
from racer.session import Player, RaceOptions
from racer.sim.setup import MAX_KARTS, MAX_PLAYERS, Rules
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button, Choice, Widget, on_or_off
from racer.ui.kit.wording import counted

_SPEEDS = {20: "Gentle", 25: "Brisk", 30: "Wild"}
_FAIR = "Auto learns from your results. Rivals only drive better or worse: their karts are the same as yours."
# For each, its label, its values, how to show one, and a tip.
_RULES: Mapping[str, tuple[str, Sequence[Any], Callable[[Any], str], str]] = {
    "difficulty": ("Rivals", get_args(Difficulty), str.capitalize, _FAIR),
    "laps": ("Laps", range(1, 21), str, ""),
    "karts": ("Karts", range(1, MAX_KARTS + 1), str, "Players included."),
    "items": ("Items", (False, True), on_or_off, ""),
    "speed_class": ("Speed", list(_SPEEDS), lambda top: f"{_SPEEDS[top]}, {top * 3.6:.0f} km/h", ""),
    "mirror": ("Mirror", (False, True), on_or_off, "Left and right swap."),
}
ALL_RULES = tuple(_RULES)
_SCALES = ("laps", "karts", "speed_class")


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Party:
    """Who is playing, and what each of them holds."""

    players: tuple[Player, ...]
    controllers: tuple[Controller, ...]

    def options(self, choices: RaceChoices) -> RaceOptions:
        return RaceOptions(
            karts=max(choices.karts, len(self.players)),
            rules=Rules(choices.laps, choices.items, float(choices.speed_class)),
            seed=fresh_seed(),
            players=self.players,
            difficulty=choices.difficulty,
        )


def last_players(stage: Stage) -> list[Player]:
    """What each seat drove last time."""
    players = [Player(character) for character in CAST[:MAX_PLAYERS]]
    by_name = {character.name: character for character in CAST}
    for seat, pick in enumerate(stage.profile.value.picks[:MAX_PLAYERS]):
        players[seat] = Player(by_name.get(pick.driver, CAST[seat]), pick.kart)
    return players


def alone(stage: Stage) -> Party:
    return Party((last_players(stage)[0],), (stage.devices.anyone,))


def remember_players(stage: Stage, players: Sequence[Player]) -> None:
    picks = [Pick(each.character.name, each.kart or each.character.kart) for each in players]  # type: ignore[arg-type]
    stage.profile.change(picks=(*picks, *stage.profile.value.picks[len(picks) :]))


def summary(choices: RaceChoices, rules: Sequence[str]) -> str:
    words = {
        "difficulty": choices.difficulty.capitalize(),
        "laps": counted(choices.laps, "lap"),
        "karts": counted(choices.karts, "kart"),
        "items": "Items" if choices.items else "No items",
        "speed_class": _SPEEDS[choices.speed_class],
        "mirror": "Mirror" * choices.mirror,
    }
    return "  ·  ".join(words[rule] for rule in rules if words[rule])


def rule_row(stage: Stage, rule: str) -> Widget:
    def change(value: object) -> None:
        stage.profile.change(choices=structs.replace(stage.profile.value.choices, **{rule: value}))

    label, values, describe, tip = _RULES[rule]
    now = getattr(stage.profile.value.choices, rule)
    return Choice(label, values, now, change, describe=describe, scale=rule in _SCALES, tip=tip)


def rules_menu(stage: Stage, rules: Sequence[str], on_done: Callable[[], None]) -> Menu:
    rows = [rule_row(stage, rule) for rule in rules]
    return Menu(stage.base, "rules", "Rules", [*rows, Button("Done", on_done)], on_back=on_done)
