"""One kart on open land, with nothing to win."""

import math
from dataclasses import replace

from racer.sim import tuning
from racer.sim.grounds.open_land import LAND_KIND, LandGround
from racer.sim.modes.mode import Mode
from racer.sim.setup import Rules
from racer.sim.state import RaceState


class FreeDrive(Mode):
    name = "free-drive"
    ground_kind = LAND_KIND
    usual_karts = most_karts = most_players = 1
    has_laps = has_crews = False
    countdown_ticks = 0

    def fit(self, rules: Rules) -> Rules:
        return replace(super().fit(rules), items=False)

    def line_up(self, state: RaceState) -> None:
        ground = state.setup.ground
        assert isinstance(ground, LandGround)
        state.karts[0].z = ground.land.height_at(0.0, 0.0) + tuning.RIDE_HEIGHT

    def time_limit_s(self, state: RaceState) -> float:
        return math.inf
