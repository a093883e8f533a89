"""The score of a battle, and its clock."""

from dataclasses import dataclass
from typing import Final

from racer.sim import tuning
from racer.sim.grounds.arena import arena_of
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.arena.arena import CELL_M

LAST_STRETCH_S: Final = 30  # which the music, the HUD and the AIs all make much of
HIDDEN_S: Final = 20  # nobody is shown the score for this long before the end
VERDICT_S: Final = 5.5  # after the end, when the reveal names the winner


@dataclass(slots=True)
class BattleScore:
    """In cells of the floor."""

    by_colour: list[int]
    by_kart: list[int]  # what each laid that is still there


def score_of(state: RaceState) -> BattleScore:
    assert isinstance(state.mode_state, BattleScore)
    return state.mode_state


def last_tick(state: RaceState) -> int:
    return state.setup.rules.minutes * 60 * tuning.TICKS_PER_SECOND


def seconds_left(state: RaceState) -> float:
    return max(0, last_tick(state) - max(state.tick, 0)) * tuning.DT


def is_hidden(state: RaceState) -> bool:
    return 0.0 < seconds_left(state) <= HIDDEN_S


def floor_shares(state: RaceState) -> dict[int, float]:
    """For each colour in the battle, the leader's first. What is left of 1 is bare."""
    cells, whole = score_of(state).by_colour, arena_of(state).floor_m2 / CELL_M**2
    return {kart.entrant.colour: cells[kart.entrant.colour] / whole for kart in state.standings}


def held_m2(kart: KartState, state: RaceState) -> float:
    return score_of(state).by_kart[kart.id] * CELL_M**2
