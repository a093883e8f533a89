"""The mode: when time is up, the crew whose colour covers the most floor wins. Nobody is ever out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Final

from racer.geometry import clamp, lerp
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.chance import Chance
from racer.sim.crews import CrewScore
from racer.sim.entrant import Entrant
from racer.sim.events import Event, Shoved
from racer.sim.grounds.arena import ARENA_KIND, arena_ground_of, floor_paint_of
from racer.sim.hazards import hits
from racer.sim.hazards.ram import RAM
from racer.sim.items import BATTLE_ITEMS
from racer.sim.kart import KartState
from racer.sim.modes.battle import brushwork
from racer.sim.modes.battle.score import VERDICT_S, BattleScore, floor_shares, held_m2, last_tick, score_of
from racer.sim.modes.mode import Mode
from racer.sim.rules import standings
from racer.sim.setup import Rules
from racer.sim.state import RaceState
from racer.track.arena.arena import CELL_M, Arena
from racer.track.arena.design import CAMPS, Placed

RAM_SPEED: Final = 9.0  # that a boosting kart must close at
FAR_BEHIND: Final = 0.3  # of the leading crew's floor: a crew this far short draws the strongest items
CAMP_LOTS: Final = "camps"  # a stream of chance
COUNT_TICKS: Final = 6  # between counts of the score


def draw_camps(arena: Arena, roster: Sequence[Entrant], chance: Chance) -> dict[int, Placed]:
    """Each colour's, by lot. Two crews face each other."""
    colours = sorted({entrant.colour for entrant in roster})
    colours.sort(key=lambda colour: chance.random())
    camps = sorted(arena.camps, key=lambda camp: math.atan2(camp.y, camp.x))
    first, step = int(chance.random() * CAMPS), CAMPS // len(colours)
    return {colour: camps[(first + number * step) % CAMPS] for number, colour in enumerate(colours)}


class Battle(Mode):
    name = "battle"
    ground_kind = ARENA_KIND
    title = tr_later("Paint battle")
    blurb = tr_later("Cover more of the floor than the other crews.")
    briefing = tr_later("Paint the floor! Drift for a wider brush. The crew that covers most wins.")
    score_heading = tr_later("Floor")
    has_laps = False
    called = "a battle"
    least_karts = 2
    most_karts = 12
    reveal_s = VERDICT_S
    items = BATTLE_ITEMS
    box_return_ticks = tuning.ticks(10)
    box_reach_m = 2.4
    lap_heading = ""
    counts: ClassVar[Mapping[str, str]] = {
        "Painted": "painted_m2",
        "Items": "items_used",
        "Hits": "hits_dealt",
    }

    def fit(self, rules: Rules) -> Rules:
        return replace(rules, laps=1, crews=True)

    def line_up(self, state: RaceState) -> None:
        ground = arena_ground_of(state)
        for colour, camp in draw_camps(ground.arena, state.setup.roster, state.chance(CAMP_LOTS)).items():
            crew = [state.karts[kart] for kart in state.setup.players_first]
            crew = [kart for kart in crew if kart.entrant.colour == colour]
            for seat, kart in enumerate(crew):
                ground.stand_in_camp(kart, camp, seat, len(crew))
        state.mode_state = BattleScore([], [])
        self._count(state)

    def odds(self, kart: KartState, state: RaceState) -> dict[str, float]:
        cells = score_of(state).by_colour
        behind = clamp((1.0 - (cells[kart.entrant.colour] + 1) / (max(cells) + 1)) / FAR_BEHIND, 0.0, 1.0)
        return {item.name: lerp(item.battle_odds[0], item.battle_odds[1], behind) for item in BATTLE_ITEMS}

    def judge(self, state: RaceState, distances_before: list[float], events: list[Event]) -> None:
        if state.tick > last_tick(state):
            return
        for shove in [event for event in events if isinstance(event, Shoved)]:
            if shove.impact > RAM_SPEED and state.karts[shove.other].boosts:
                hits.strike(state.karts[shove.kart], RAM, shove.other, state, events)
        if state.tick % COUNT_TICKS == 0:
            self._count(state)
        if state.tick == last_tick(state):
            for kart in state.karts:
                kart.finish_time = state.time

    def mark_the_ground(self, state: RaceState, events: Sequence[Event]) -> None:
        if 0 <= state.tick < last_tick(state):
            brushwork.paint_the_floor(state, events)

    def score(self, kart: KartState, state: RaceState) -> int:
        return round(held_m2(kart, state))

    def coverage(self, state: RaceState) -> dict[int, float]:
        return floor_shares(state)

    def crew_scores(self, state: RaceState) -> list[CrewScore]:
        colours, cells = [kart.entrant.colour for kart in state.karts], score_of(state).by_colour
        return [CrewScore(it, colours.count(it), round(cells[it] * CELL_M**2)) for it in floor_shares(state)]

    def time_limit_s(self, state: RaceState) -> float:
        return last_tick(state) * tuning.DT + 1.0

    def _count(self, state: RaceState) -> None:
        """Karts stand crew by crew, and within a crew by their own share."""
        score, paint = score_of(state), floor_paint_of(state)
        score.by_colour, score.by_kart = paint.cells_by_colour(), paint.cells_by_painter()[: len(state.karts)]
        standings.rank(
            state,
            lambda kart: (
                -score.by_colour[kart.entrant.colour],
                kart.entrant.colour,
                -score.by_kart[kart.id],
            ),
        )
