"""The race director: a script for a good race, followed only as far as skill allows.

Each rival aims for a point ahead of or behind a player. When it is short of that point it drives
better, and past it, worse. Its kart is never touched, and each has only so much skill to give or
shed, which is why the result is still earned.
"""

import math
from dataclasses import dataclass
from typing import Literal

from racer.ai.difficulty import Band
from racer.ai.driver import AiDriver
from racer.ai.skills import Skills
from racer.geometry import approach, clamp, lerp
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.kart import KartState
from racer.sim.state import RaceState


@dataclass(frozen=True)
class Group:
    name: str
    follows: Literal["leader", "each", "last"]  # which player, when there are several
    gaps_s: tuple[tuple[float, float], ...]  # (share of the race, seconds ahead of the player)
    talent: tuple[float, float]  # its members' own skills run between these shares of the band
    # The most that the director takes away and adds, as shares of the band.
    sheds: float
    gains: float
    strong_start_s: float = 12.0  # at its very best for this long, so that the groups form
    spread_s: float = 0.5  # between its members' points
    herds_s: float = 0.0  # how far its points move in the opening, to keep the player in mid-field
    waits_within_s: float = math.inf  # any further ahead of the player, it sheds nothing

    def gap_at(self, share: float) -> float:
        for (start, gap), (end, next_gap) in zip(self.gaps_s, self.gaps_s[1:], strict=False):
            if share < end:
                return lerp(gap, next_gap, (share - start) / (end - start))
        return self.gaps_s[-1][1]


OPENING = 0.34  # the share of the race for which rivals may draw on the band's reserve
_CAUGHT = 0.52

# The front runners hardly wait, so a careless player loses places. The close group keeps them company.
FRONT = Group(
    tr_later("front"),
    "leader",
    ((0, 5), (OPENING, 5), (_CAUGHT, -0.1)),
    talent=(0.92, 0.75),
    sheds=0.24,
    gains=0.6,
    spread_s=1.3,
    waits_within_s=8.0,
)
MIDDLE = Group(
    tr_later("middle"),
    "leader",
    ((0, 4), (OPENING, 4), (_CAUGHT, -3.5)),
    talent=(0.75, 0.5),
    sheds=0.21,
    gains=0.8,
)
CLOSE = Group(
    tr_later("close"),
    "each",
    ((0, 0.5), (OPENING, 0.5), (_CAUGHT, -1.1)),
    talent=(0.65, 0.45),
    sheds=1.6,
    gains=1.6,
    strong_start_s=4,
    spread_s=0.6,
    herds_s=1.2,
)
BACK = Group(tr_later("back"), "last", ((0, 0), (0.75, -6)), talent=(0.4, 0.1), sheds=0.3, gains=0.25)
SCRIPT = (FRONT, MIDDLE, CLOSE, BACK)  # in grid order
# A cup's steady rival leads the front group, wherever it starts, and waits for nobody.
NEMESIS = Group(
    tr_later("nemesis"), "leader", ((0, 6), (OPENING, 6), (0.7, 1.2)), talent=(1, 1), sheds=0.16, gains=0.4
)

# Who is cast first: even one or two rivals are company.
_CASTING = (CLOSE, FRONT, MIDDLE, CLOSE, BACK, FRONT, MIDDLE, BACK, CLOSE, FRONT, MIDDLE, BACK)
_MID_FIELD = (0.65, 0.76)  # eighth or ninth of twelve
_HERDS_FROM_S = 15.0
_SATURATION_M = 40.0
_SKILL_PER_SECOND = 0.18
_FADE_FROM = 0.8
_EVERY_TICKS = 15
_FORM_MEMORY = 0.01  # about the last 25 s


@dataclass
class Role:
    driver: AiDriver
    group: Group
    rank: int  # within its group
    nudge_s: float
    own_skill: float
    form: float = 0.0  # the skill it has lately needed, which it keeps to once the director lets go
    target: float | None = None  # the race distance that it is aiming for


def cast(rivals: list[AiDriver], band: Band, nemesis: str | None = None) -> list[Role]:
    """Give each rival, in grid order, a group and a skill of its own."""
    groups = sorted((_CASTING[number % len(_CASTING)] for number in range(len(rivals))), key=SCRIPT.index)
    rivals = sorted(rivals, key=lambda rival: rival.board.me.entrant.name != nemesis)
    if rivals and rivals[0].board.me.entrant.name == nemesis:
        groups[0] = NEMESIS
    roles = []
    for number, (driver, group) in enumerate(zip(rivals, groups, strict=True)):
        rank, size = groups[:number].count(group), groups.count(group)
        skill = band.at(lerp(*group.talent, (rank + 0.5) / size))
        roles.append(Role(driver, group, rank, ((size - 1) / 2 - rank) * group.spread_s, skill, form=skill))
        driver.skills = Skills.all_at(skill)
    return roles


class Director:
    def __init__(self, state: RaceState, roles: list[Role], band: Band) -> None:
        self._state, self._band = state, band
        self._players = [state.karts[kart] for kart in state.setup.players]
        self._roles = roles
        for role in roles:
            role.driver.skills = Skills.all_at(self._adjusted(role, role.group.gains, 0.0))

    def update(self) -> None:
        if self._state.tick < 0 or self._state.tick % _EVERY_TICKS:
            return
        for role in self._roles:
            driver = role.driver
            skill, wanted = driver.skills.overall, self._wanted_skill(role)
            rate = driver.personality.gains_skill if wanted > skill else driver.personality.sheds_skill
            driver.skills = Skills.all_at(
                approach(skill, wanted, rate * _SKILL_PER_SECOND * _EVERY_TICKS * tuning.DT)
            )

    def _adjusted(self, role: Role, share_of_band: float, share_of_race: float) -> float:
        band = self._band
        most = band.with_reserve if share_of_race < OPENING else band.high
        return clamp(role.own_skill + share_of_band * (band.high - band.low), band.low, most)

    def _wanted_skill(self, role: Role) -> float:
        state, kart = self._state, role.driver.board.me
        player = self._player_for(role)
        share = clamp(player.distance / (state.setup.rules.laps * state.track.length), 0.0, 1.0)
        gap_s = role.group.gap_at(share) + role.nudge_s
        if share < OPENING and state.time > _HERDS_FROM_S:
            down_the_field = player.position / len(state.karts)
            gap_s += role.group.herds_s * (
                (down_the_field < _MID_FIELD[0]) - (down_the_field > _MID_FIELD[1])
            )
        role.target = player.distance + gap_s * state.setup.rules.speed_class
        short = clamp((role.target - kart.distance) / _SATURATION_M, -1.0, 1.0)
        role.driver.board.is_chasing = share < OPENING and short > 0.0
        if state.time < role.group.strong_start_s:
            return self._adjusted(role, role.group.gains, share)

        if kart.distance - player.distance > role.group.waits_within_s * state.setup.rules.speed_class:
            short = 0.0
        directed = self._adjusted(role, short * (role.group.gains if short > 0 else role.group.sheds), share)
        fade = clamp((share - _FADE_FROM) / (1.0 - _FADE_FROM), 0.0, 1.0)
        if not fade:
            role.form = lerp(role.form, min(directed, self._band.high), _FORM_MEMORY)
        return lerp(directed, role.form, fade)

    def _player_for(self, role: Role) -> KartState:
        if role.group.follows == "each":
            return self._players[role.rank % len(self._players)]
        return (max if role.group.follows == "leader" else min)(self._players, key=lambda kart: kart.distance)
