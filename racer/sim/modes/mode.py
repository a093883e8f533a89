"""What a race asks of its mode. Karts handle the same in every mode; a mode says what they are there for.

One object serves every race, so it must remember nothing itself: that belongs in `RaceState.mode_state`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from racer.language import tr
from racer.sim import tuning
from racer.sim.coverage import road_shares
from racer.sim.crews import CrewScore, crew_standings
from racer.sim.events import Event
from racer.sim.grounds.arena import ARENA_KIND
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.items import RACE_ITEMS
from racer.sim.items.item import Item
from racer.sim.items.odds import odds
from racer.sim.kart import KartState
from racer.sim.setup import MAX_KARTS, Rules
from racer.sim.snapshot import mode_state_as_bytes
from racer.sim.state import RaceState

_GIVE_UP_BELOW_M_S = 3.0
_GIVE_UP_GRACE_S = 120.0


class Mode:
    name: ClassVar[str]  # for --mode, and in replays
    title: ClassVar[str] = ""  # on the menus, with `tr_later`; without one, it is not offered
    blurb: ClassVar[str] = ""  # its tip on the title
    briefing: ClassVar[str] = ""  # says what to do: on the grid, or on a page of its own if there is no track
    score_heading: ClassVar[str] = ""  # with one, `score` is on the HUD, the results and in `sim`
    has_laps: ClassVar[bool] = True  # without them, nothing shows or announces a lap
    has_crews: ClassVar[bool] = True  # without them, no two karts share a colour, so there are four at most
    called: ClassVar[str] = "this mode"  # in the command line's messages
    ground_kind: ClassVar[str] = ROAD_KIND  # it must be given a track or an arena, and makes any other
    usual_karts: ClassVar[int] = 12  # unless --karts or the menu's rules say
    least_karts: ClassVar[int] = 1
    most_karts: ClassVar[int] = MAX_KARTS
    most_players: ClassVar[int] = MAX_KARTS
    countdown_ticks: ClassVar[int] = tuning.COUNTDOWN_TICKS
    reveal_s: ClassVar[float] = 0.0  # for which the window keeps the winner back, once all have finished
    items: ClassVar[Sequence[Item]] = RACE_ITEMS  # all that `odds` can draw, which the view makes ready
    box_return_ticks: ClassVar[int] = tuning.BOX_RETURN_TICKS
    box_reach_m: ClassVar[float] = tuning.BOX_REACH
    # For the table that `sim` prints: the heading over the lap times, and one for each of some JSON keys.
    lap_heading: ClassVar[str] = "Best lap"
    counts: ClassVar[Mapping[str, str]] = {
        "Boosts": "drift_boosts",
        "Items": "items_used",
        "Rescues": "rescues",
    }

    @property
    def needs_a_track(self) -> bool:
        return self.ground_kind == ROAD_KIND

    @property
    def needs_an_arena(self) -> bool:
        return self.ground_kind == ARENA_KIND

    # Before the race

    def own_ground(self, seed: int) -> Ground:
        raise TypeError(f"{self.name} must be given its ground")

    def fit(self, rules: Rules) -> Rules:
        """The rules that were chosen, less any that it has no place for. The menus leave those out."""
        return replace(rules, laps=rules.laps if self.has_laps else 1, crews=rules.crews and self.has_crews)

    def line_up(self, state: RaceState) -> None:
        """Stands the karts at their starts, and makes `state.mode_state` if it needs one."""
        raise NotImplementedError

    # In each tick, in this order

    def carry(self, state: RaceState) -> list[tuple[KartState, float, float]]:
        """Karts to move for this tick, each at a velocity in x and y that its tyres do not resist."""
        return []

    def odds(self, kart: KartState, state: RaceState) -> dict[str, float]:
        """Weights for that kart's draw from a box. They must know nothing of who is driving."""
        return odds(state.standings[0].distance - kart.distance)

    def judge(self, state: RaceState, distances_before: list[float], events: list[Event]) -> None:
        """Keeps the score, ranks the karts, and sets the `finish_time` of each that is done."""

    def mark_the_ground(self, state: RaceState, events: Sequence[Event]) -> None:
        """Lays any paint that the mode itself calls for. A film runs this too."""

    # At any time

    def coverage(self, state: RaceState) -> dict[int, float]:
        """The share of the ground that each colour has, largest first."""
        return road_shares(state)

    def crew_scores(self, state: RaceState) -> list[CrewScore]:
        """Asked only if the rules have crews. The best is first."""
        return crew_standings(state)

    def score(self, kart: KartState, state: RaceState) -> int:
        """Asked only if there is a `score_heading`."""
        raise NotImplementedError

    def status(self, kart: KartState, state: RaceState) -> str:
        """A line or two for that kart's HUD, such as the time left. It is asked on every frame."""
        if not self.score_heading:
            return ""
        return tr("{heading}: {score}", heading=tr(self.score_heading), score=self.score(kart, state))

    def result(self, kart: KartState, state: RaceState) -> str | None:
        """What the results show for that kart in place of its time, such as "out"."""
        return str(self.score(kart, state)) if self.score_heading else None

    def time_limit_s(self, state: RaceState) -> float:
        """Far longer than anyone could need. A race with no window gives up then."""
        return state.setup.rules.laps * state.track.length / _GIVE_UP_BELOW_M_S + _GIVE_UP_GRACE_S

    def checksummed(self, state: RaceState) -> bytes:
        """What its own state adds to the race's checksum."""
        return b"" if state.mode_state is None else mode_state_as_bytes(state)
