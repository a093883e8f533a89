"""The environment. docs/learning.md describes its options, observations, actions and rewards."""

from collections import deque
from collections.abc import Callable, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from racer.ai.own.arena_numbers import ARENA_NAMES
from racer.ai.own.road_numbers import ROAD_NAMES
from racer.ai.roster import CAST
from racer.files import InputError, check_between, check_one_of
from racer.gym.actions import ACTIONS, controls_of
from racer.gym.episode import Episode
from racer.gym.pitches import open_a_track, open_an_arena
from racer.replay.replay_file import save_replay
from racer.session import Player, RaceOptions
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.modes import MODES
from racer.sim.modes.battle.battle import Battle
from racer.sim.setup import MAX_LAPS, MAX_MINUTES, USUAL_MODE, Rules
from racer.track.circuits.reading import Reading, checked
from racer.track.library.lookup import means_an_arena

Info = dict[str, Any]
Reward = Callable[[Info, Info], float]
Observation = NDArray[np.float32]
Name = str | PathLike[str]

_METRES_A_POINT = 10.0
_SQUARE_METRES_A_POINT = 20.0
_PICTURED_TICKS = 90  # of events kept for the next picture: sparks and splashes last no longer


def progress(before: Info, after: Info) -> float:
    return float(after["distance_m"] - before["distance_m"]) / _METRES_A_POINT


def floor_won(before: Info, after: Info) -> float:
    return float(after["held_m2"] - before["held_m2"]) / _SQUARE_METRES_A_POINT


class WetPaintEnv(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": tuning.TICKS_PER_SECOND}  # noqa: RUF012

    def __init__(
        self,
        track: Name | Sequence[Name] = "marigold-harbour",
        *,
        karts: int | None = None,
        laps: int = 1,
        minutes: int = 1,
        skill: float = 0.5,
        items: bool = True,
        speed_class: int = 25,
        kart: str = "medium",
        mirror: bool = False,
        actions: str = "continuous",
        reward: Reward | None = None,
        ticks_per_step: int = 1,
        patience_s: float | None = None,
        render_mode: str | None = None,
        render_size: tuple[int, int] = (640, 360),
        units: str | None = None,
        scale: float = 1.0,
        up: str | None = None,
    ) -> None:
        names = [fspath(it) for it in ([track] if isinstance(track, str | PathLike) else track)]
        if len(kinds := set(map(means_an_arena, names))) != 1:
            raise InputError("track", "must name tracks or arenas, and not both")
        is_a_battle = kinds.pop()
        mode = MODES[Battle.name if is_a_battle else USUAL_MODE]
        karts = (mode.usual_karts if is_a_battle else 1) if karts is None else karts
        check_between("karts", karts, mode.least_karts, mode.most_karts)
        check_between("laps", laps, 1, MAX_LAPS)
        check_between("minutes", minutes, 1, MAX_MINUTES)
        check_between("skill", skill, 0, 1)
        check_between("ticks_per_step", ticks_per_step, 1, tuning.TICKS_PER_SECOND)
        check_one_of("speed_class", speed_class, [int(it) for it in tuning.SPEED_CLASSES])
        check_one_of("kart", kart, tuning.KART_TYPES)
        check_one_of("actions", actions, ACTIONS)
        check_one_of("render_mode", render_mode, [None, "rgb_array"])

        rules = Rules(laps=laps, items=items, speed_class=float(speed_class), minutes=minutes)
        options = RaceOptions(karts=karts, rules=rules, players=(Player(CAST[0], kart),), skill=skill)
        reading = checked(Reading(units, scale, up))
        self._pitches = [
            open_an_arena(name, options) if is_a_battle else open_a_track(name, reading, mirror, options)
            for name in names
        ]
        self._actions, self._ticks_per_step = ACTIONS[actions], ticks_per_step
        self._reward = reward or (floor_won if is_a_battle else progress)
        self._patience_s = float("inf") if patience_s is None else patience_s
        self._render_size = render_size
        self._unpictured: deque[list[Event]] = deque(maxlen=_PICTURED_TICKS if render_mode else 0)
        self._current: Episode | None = None
        self._info: Info = {}

        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": tuning.TICKS_PER_SECOND / ticks_per_step}
        self.observation_names: tuple[str, ...] = ARENA_NAMES if is_a_battle else ROAD_NAMES
        self.observation_space = gymnasium.spaces.Box(-1.0, 1.0, (len(self.observation_names),), np.float32)
        self.action_space = self._actions.space()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        pitch = self._pitches[self.np_random.integers(len(self._pitches))]
        self._current = episode = Episode(pitch, int(self.np_random.integers(2**31)))
        self._unpictured.clear()
        self._info = episode.info()
        return episode.sight.vector(), dict(self._info)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:  # noqa: ANN401
        episode, controls = self._episode, controls_of(action)
        for _ in range(self._ticks_per_step):
            self._unpictured.append(episode.step(controls))
            if episode.kart.finish_time is not None:
                break
        before, after = self._info, episode.info()
        self._info, finished = after, after["finished"]
        gave_up = not finished and (episode.session.over or episode.sight.stuck_for > self._patience_s)
        return episode.sight.vector(), self._reward(before, after), finished, gave_up, dict(after)

    def render(self) -> Any:  # noqa: ANN401
        if self.render_mode is None:
            return None
        from racer.gym.studio import picture_of  # the whole of the picture, which most experiments never need

        return picture_of(self._episode, self._unpictured, self._render_size)

    def expert_action(self) -> Any:  # noqa: ANN401
        """What the best of the game's own drivers would do in the learner's place."""
        return self._actions.nearest(self._episode.expert_controls(), self._episode.kart.steer)

    def save_replay(self, path: Name) -> None:
        """This episode so far, as a file that the game opens."""
        save_replay(Path(path), self._episode.session.tape())

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._current
