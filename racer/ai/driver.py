"""An AI at the wheel of one kart."""

from collections.abc import Sequence

from racer.ai.blackboard import Blackboard
from racer.ai.guide import Guide, guides_for
from racer.ai.intent import Intent
from racer.ai.outlook import RoadOutlook
from racer.ai.personality import Personality
from racer.ai.pilot import Pilot
from racer.ai.senses import Senses
from racer.ai.skills import Limits, Skills
from racer.controls import Controls
from racer.sim.chance import random_stream
from racer.sim.driver import Driver
from racer.sim.state import RaceState
from racer.track.laps.line import Line


class AiDriver:
    def __init__(
        self, state: RaceState, kart: int, line: Line, personality: Personality, skills: Skills
    ) -> None:
        setup = state.setup
        self._setup = setup
        self.personality = personality
        self.line = line
        self.board = Blackboard(
            state.karts[kart],
            Limits(skills),
            random_stream(setup.seed, f"driver {kart}"),
            setup.rules.speed_class,
        )
        self.board.outlook = RoadOutlook(self.board)
        self.tree = personality.tree()
        self.intent = Intent()
        self._senses = Senses(self.board, state, self._guides())
        self.pilot = Pilot(self.board, personality.lanes, len(state.karts))
        self.skills = skills

    def drive(self, state: RaceState, kart: int) -> Controls:
        self.sense()
        self.decide()
        return self.pilot.drive(self.intent)

    def sense(self) -> None:
        self._senses.fill(self.intent.course)

    def decide(self) -> None:
        self.intent = Intent()
        self.tree.tick(self.board, self.intent)

    @property
    def skills(self) -> Skills:
        return self.board.limits.skills

    @skills.setter
    def skills(self, skills: Skills) -> None:
        self.board.limits = Limits(skills)
        if self.board.limits.plans_ahead:
            self.pilot.planner.study()

    def follow(self, line: Line) -> None:
        """Change lines at any moment, even mid-corner."""
        self.line = line
        self._senses.learn(self._guides())

    def _guides(self) -> tuple[Guide, ...]:
        return guides_for(
            self._setup.ground.track, self.line, self.board.me.kind, self._setup.rules.speed_class
        )


def drive_all(drivers: Sequence[Driver], state: RaceState) -> list[Controls]:
    """What `drive` on each would give. Taking the AIs through one stage at a time is a fifth quicker."""
    ais = [driver for driver in drivers if isinstance(driver, AiDriver)]
    for ai in ais:
        ai.sense()
    for ai in ais:
        ai.decide()
    return [
        driver.pilot.drive(driver.intent) if isinstance(driver, AiDriver) else driver.drive(state, kart)
        for kart, driver in enumerate(drivers)
    ]
