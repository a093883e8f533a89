"""Short races with fixed controls, and how each came out under the rules that were last pinned.

After changing the rules, pin them again: scripts/python -m tests.support.scripted_races
"""

import json
import math
import random
import sys
from functools import partial
from pathlib import Path

from racer.controls import FULL, IDLE, Controls
from racer.replay.arena.stored_arena import ARENA_FORMAT
from racer.replay.fingerprints import numbers_in, rules_hash, short_hash
from racer.sim.events import KartEvent
from racer.sim.grounds.arena import ArenaGround
from racer.sim.items import BATTLE_ITEMS, ITEMS, RACE_ITEMS
from racer.sim.modes.creek import creek_tuning
from racer.sim.modes.creek.state import CreekState
from racer.sim.tuning import ticks
from racer.track.creek.piece import Species
from racer.track.design import Pad, Ramp, SurfaceZone
from tests.support.battles import YARD, Bout
from tests.support.creeks import Paddle
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

PINNED = Path(__file__).with_suffix(".json")
PIN_AGAIN = "run `scripts/python -m tests.support.scripted_races`"
RAISE_THE_VERSION = (
    "The rules have changed and rules_hash has not, so old replays and experts' times would pass for current."
    f" If that is meant, raise RULES_VERSION in racer/sim/tuning.py and {PIN_AGAIN}."
)
ROUNDING = 0.02  # in metres, metres a second and radians

LEFT, RIGHT = GAS._replace(steer=-FULL), GAS._replace(steer=FULL)
BRAKE, FIRE, HOP = Controls(0, -FULL), GAS._replace(item=True), GAS._replace(drift=True)


def _wide(**features):
    return oval(600.0, 80.0, 60.0, **features)


def _alone(track, *legs, offset=0.0, speed=25.0, angle=0.0, **rules):
    scene = Scene(track, **rules)
    scene.put(20, offset, speed, angle)
    return scene.race, legs


def _start():
    return Scene(oval(), kinds=["light", "medium", "heavy"], started=False).race, [(2.5, IDLE), (3.5, GAS)]


def _drift():
    into, out_of = RIGHT._replace(drift=True), LEFT._replace(drift=True)
    scene = Scene(_wide(), speed_class=20.0)
    scene.put(20, -20, 20, angle=-0.6)
    return scene.race, [(1.2, into), (0.3, out_of), (0.1, GAS), (1.8, out_of), (1, GAS)]


def _surfaces():
    zones = SurfaceZone(start=25, end=50, kind="ice"), SurfaceZone(start=55, end=75, kind="verge")
    return _alone(_wide(surfaces=zones), (0.6, RIGHT), (0.8, LEFT), (2, GAS))


def _pair(ahead, offset, speed, *legs):
    scene = Scene(_wide(), kinds=["light", "heavy"])
    scene.put(20, speed=25)
    scene.put(20 + ahead, offset, speed, kart=1)
    return scene.race, legs


def _boxes():
    scene = Scene(oval(1200.0, boxes=(40.0, 240.0)), karts=4)
    for kart, (along, offset) in enumerate([(20, -3.3), (20, 3.3), (220, -1.1), (220, 5.5)]):
        scene.put(along, offset, 25, kart=kart)
    return scene.race, [(2, GAS)]


def _item(name):
    """The first kart uses it, with a rival in the way of each kind of attack."""
    scene = Scene(oval(1200.0), karts=4)
    for kart, (along, speed) in enumerate([(60, 25), (70, 15), (84, 25), (45, 25)]):
        scene.put(along, 0.3 * kart, speed, kart=kart)
    scene.kart.item, scene.kart.item_uses = name, ITEMS[name].uses
    scene.karts[1].item, scene.karts[1].item_uses = ("puddle", 1) if name == "bubble" else (None, 0)
    if name != "roller":
        scene.put(75, 0.3, 25, kart=1)
    return scene.race, [(0.1, FIRE), (0.4, GAS), (0.1, FIRE), (2.4, GAS)]


def _paint_item(name):
    """The first kart uses it on a road with a stripe of the second's, which is ahead."""
    scene = Scene(oval(1200.0), karts=2)
    for along in range(300):
        scene.state.paint.sheets[0].stroke(along, 1.3, 1.9, colour=1)
    scene.put(60.2, 0.1, 25)
    scene.put({"sprinkler": 66.2}.get(name, 80.2), {"sprinkler": 2.6}.get(name, 0.6), 25, kart=1)
    scene.kart.item, scene.kart.item_uses = name, 1
    return scene.race, [(0.1, FIRE), (5.4, GAS)]


def _battle(item, *legs):
    """The first kart has the item, and a rival ahead."""
    bout = Bout(items=False)
    bout.put(-50.1, 30.1, 18).item, bout.kart.item_uses = item, 1
    bout.put(-42.1, 34.1, 18, kart=1)
    return bout.race, legs


def _creek(*legs):
    paddle = Paddle(karts=2)
    along = paddle.clear_water().place.along
    paddle.put(along - 8, 5, kart=1)
    for number, species in enumerate(Species):
        paddle.add_bug(along + 8 + 3 * number, 2.0 * number, species)
    return paddle.race, legs


# Each makes a race, and the legs that all of its karts drive: for so many seconds, these controls.
SCRIPTS = {
    "start": _start,
    "steering": lambda: _alone(_wide(), (0.5, RIGHT), (1, LEFT), (0.5, Controls(40, 60)), (0.5, IDLE)),
    "reversing": lambda: _alone(_wide(), (1.5, BRAKE), (1, BRAKE._replace(steer=FULL)), (1, GAS)),
    "drifting": _drift,
    "surfaces": _surfaces,
    "pad": lambda: _alone(_wide(pads=(Pad(at=40),)), (3, GAS)),
    "trick": lambda: _alone(_wide(ramps=(Ramp(at=40),)), (1.1, GAS), (0.2, HOP), (0.5, RIGHT), (1.2, GAS)),
    "glancing wall": lambda: _alone(oval(1200.0), (2, GAS), angle=0.5),
    "square wall": lambda: _alone(oval(1200.0), (0.7, GAS), (1, IDLE), angle=-1.2),
    "rescue": lambda: _alone(_wide(), (0.5, GAS), (0.1, GAS._replace(rescue=True)), (2.4, GAS)),
    "shove": lambda: _pair(6, 0.9, 10, (2, GAS)),
    "slipstream": lambda: _pair(10, 0.5, 25, (2.5, GAS)),
    "boxes": _boxes,
    **{name: partial(_item, name) for name in (item.name for item in RACE_ITEMS)},
    **{name: partial(_paint_item, name) for name in ("tin", "sponge", "rainbow", "sprinkler")},
    **{f"battle {item.name}": partial(_battle, item.name, (0.1, FIRE), (2.9, GAS)) for item in BATTLE_ITEMS},
    "battle drift": partial(_battle, None, (1.5, Controls(50, FULL, drift=True)), (0.5, GAS), (1.5, BRAKE)),
    "creek ahead": lambda: _creek((3.5, GAS)),
    "creek behind": lambda: _creek((5, IDLE)),
}


def hashes():
    """A replay keeps the own numbers of a creek or an arena in the hash of its ground."""
    battle = short_hash((rules_hash("battle"), ARENA_FORMAT.built_hash(ArenaGround(YARD))))
    return {
        "race": rules_hash("race"),
        "battle": battle,
        "creek": short_hash((rules_hash("creek"), numbers_in(creek_tuning))),
    }


def outcome(name, nudge_m=0.0):
    """Twice a second: what has happened, in words, then where everything is. A nudge imitates rounding."""
    race, legs = SCRIPTS[name]()
    state, chance, moments, happened = race.state, random.Random(0), [], []
    for number, controls in enumerate([it for seconds, it in legs for _ in range(ticks(seconds))], start=1):
        for kart in state.karts:
            kart.x, kart.y = (value + chance.uniform(-nudge_m, nudge_m) for value in (kart.x, kart.y))
        happened += [it for it in race.step([controls] * len(state.karts)) if isinstance(it, KartEvent)]
        if number % ticks(0.5) == 0:
            words = [f"{type(event).__name__} {event.kart}" for event in happened]
            words += [f"{kart.id} holds {kart.item}" for kart in state.karts if kart.item]
            moments.append([", ".join(words), *(round(value, 3) for value in _measures(state))])
            happened = []
    return moments


def _measures(state):
    for kart in state.karts:
        yield from (kart.x, kart.y, kart.z, kart.speed, math.sin(kart.heading), kart.drift.charge / 60)
        yield kart.spin_ticks + kart.immune_ticks + sum(kart.worn.values()) + sum(kart.boosts.values())
    for hazard in state.hazards:
        yield from (hazard.x, hazard.y, hazard.z)
    yield sum(state.paint.area_by_colour()) / 250
    if isinstance(run := state.mode_state, CreekState):
        yield from (run.back, *(value for bug in run.bugs for value in (bug.along, bug.offset)))


def difference(moments, others):
    """The first that is more than rounding, or None."""
    if len(moments) != len(others):
        return "in length"
    for half_seconds, (one, other) in enumerate(zip(moments, others, strict=True), start=1):
        alike = one[0] == other[0] and len(one) == len(other)
        if not alike or any(abs(a - b) > ROUNDING for a, b in zip(one[1:], other[1:], strict=True)):
            return f"after {half_seconds / 2} s: {one} against {other}"
    return None


def mode_of(name):
    return next((mode for mode in ("creek", "battle") if name.startswith(mode)), "race")


def pin(path):
    """Refuses to hide a change of rules. To alter a script itself, give it a new name."""
    old, new = json.loads(path.read_bytes()), {}
    for name in SCRIPTS:
        new[name] = outcome(name)
        same_hash = name in old["races"] and old["rules_hash"][mode_of(name)] == hashes()[mode_of(name)]
        if same_hash and difference(new[name], old["races"][name]):
            sys.exit(f"{name} differs. {RAISE_THE_VERSION}")
    races = [f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]" for name, rows in new.items()]
    text = f'{{"rules_hash": {json.dumps(hashes())}, "races": {{\n' + ",\n".join(races) + "\n}}\n"
    path.write_bytes(text.encode())


if __name__ == "__main__":
    pin(PINNED)
