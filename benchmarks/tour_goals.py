"""Sets the goals in tracks/tour.toml from measurement: `python -m benchmarks.tour_goals [KEY ...]`.

docs/goals.md gives the method. No try has the event's own seed, so the `tour` command is a fair check.
"""

import argparse
import math
import re

from msgspec import structs

from racer.ai.assists import Assists
from racer.ai.roster import CAST, Player
from racer.controls import FULL, Controls
from racer.files import install_folder
from racer.geometry import lerp
from racer.lab.batch import worker_pool
from racer.sim.modes import MODES
from racer.tour.attempt import play
from racer.tour.event import TourEvent
from racer.tour.kind import EventKind
from racer.tour.kinds import EVENT_KINDS
from racer.tour.tour_file import shipped_tour

TRIES = 4  # one for each personality, which the cast has in turn
BEGINNER_SKILLS = 0.0, 0.5  # in the first chapter and the last
EXPERT_SKILLS = 0.62, 0.9
LEEWAY = 1.1  # on the time of somebody who only holds the throttle


def figures(event: TourEvent, skill: float) -> list[float]:
    """From the worst to the best. Every other try is mirrored, as a daily event may be."""
    kind = EVENT_KINDS[event.kind]
    has_a_mirror = MODES[kind.mode].needs_a_track
    tries = (
        structs.replace(event, seed=1000 + number, mirror=has_a_mirror and number % 2 == 1)
        for number in range(TRIES)
    )
    return sorted(
        (play(it, skill, Player(driver)).figure for it, driver in zip(tries, CAST, strict=False)),
        key=kind.score,
    )


def goals_from(kind: EventKind, beginner: list[float], expert: list[float]) -> list[float]:
    def steps(figure: float) -> int:
        """Rounded in the player's favour."""
        return math.floor(kind.score(figure) / kind.goal_step)

    easiest = math.ceil(kind.score(kind.easiest_goal) / kind.goal_step)
    third = max(steps(expert[1]), steps(beginner[-1]), easiest + 2)
    first = max(easiest, min(steps(beginner[0]), third - 2))
    return [kind.score(goal * kind.goal_step) for goal in (first, (first + third) // 2, third)]


def measure(event: TourEvent) -> list[float]:
    tour = shipped_tour()
    way_through = tour.chapters.index(tour.chapter_of(event)) / (len(tour.chapters) - 1)
    beginner = figures(event, lerp(*BEGINNER_SKILLS, way_through))
    if "drive" in event.teaches:
        helped = play(event, Controls(throttle=FULL), Player(CAST[0], assists=Assists(steering=True)))
        beginner.insert(0, LEEWAY * helped.figure)
    expert = figures(event, lerp(*EXPERT_SKILLS, way_through))
    goals = goals_from(EVENT_KINDS[event.kind], beginner, expert)
    print(f"{event.key} ({event.kind}): beginner {beginner}, expert {expert}, goals {goals}", flush=True)
    return goals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", help="of the events to measure; without any, all")
    keys = parser.parse_args().keys
    events = [event for event in shipped_tour().events if event.key in keys or not keys]
    with worker_pool() as pool:
        measured = list(pool.map(measure, events))
    path = install_folder() / "tracks" / "tour.toml"
    text = path.read_text(encoding="utf-8")
    for event, goals in zip(events, measured, strict=True):
        text = re.sub(rf'(key = "{re.escape(event.key)}"\n(?:.+\n)*?goals = ).*', rf"\g<1>{goals}", text)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
