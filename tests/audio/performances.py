"""Scenes played through the real sound library. Each needs a process of its own, so this is a script.

python -m tests.audio.performances NAME
"""

import json
import sys
import time
from itertools import cycle
from typing import get_args

from panda3d.core import load_prc_file_data

from racer.audio.catalogue import Cue, Loop, tune_paths
from racer.audio.device import load_effect, load_stream, open_device
from racer.audio.race_audio import RaceAudio
from racer.audio.system import Audio
from racer.files import install_folder, read_text
from racer.sim import events
from racer.sim.items import ITEMS
from racer.sim.tuning import DT, Boost
from racer.track.design import ThemeName
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

SPEEDS = (6.0, 15.0, 25.0)
STEP_S = 1.0
TUNES = ("menu", *get_args(ThemeName))


def play(audio, seconds, each_frame=lambda: None):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        each_frame()
        audio.update(DT)
        time.sleep(DT)


def lengths():
    device = open_device()
    found = {effect.name: load_effect(device, effect.path).length() for effect in (*Cue, *Loop)}
    print(json.dumps(found | {tune: load_stream(device, tune_paths(tune)[0]).length() for tune in TUNES}))


def speeding_up():
    audio, scene = Audio(), Scene(oval())
    audio.set_volumes(music=0.0, effects=1.0)
    race = RaceAudio(audio, scene.state)
    for speed in SPEEDS:
        scene.put(20.0, speed=speed).controls = GAS
        play(audio, STEP_S, lambda: race.update(DT, 0))


def across_the_seam():
    """The last of a tune and then its start, as the stream really joins them."""
    device = open_device()
    tune = load_stream(device, tune_paths("menu")[0])
    tune.set_loop(True)
    tune.set_time(tune.length() - 0.4)
    tune.play()
    end = time.perf_counter() + 0.9
    while time.perf_counter() < end:
        device.update()
        time.sleep(DT)
    device.shutdown()


def descant():
    """With all its descant, through a frame so long that the streams run dry, and into the last lap."""
    audio = Audio()
    audio.music.descant = 1.0
    audio.music.play("harbour")
    play(audio, 1.5)
    time.sleep(2.0)
    audio.music.play("harbour", hurried=True)
    play(audio, 2.0)


def rival_on_the_right():
    audio, scene = Audio(), Scene(oval(), karts=2)
    audio.set_volumes(music=0.0, effects=1.0)
    scene.put(20.0, offset=-3.0)
    scene.put(20.0, offset=3.0, kart=1)
    race = RaceAudio(audio, scene.state)
    race.paused = True  # no engines
    race.on_tick([events.ItemUsed(1, "turbo")])
    play(audio, 0.6, lambda: race.update(DT, 0))


def pile_up(muted=False, seconds=1.5):
    """Twenty-four karts side by side, all drifting, boosting and being hit on every frame."""
    audio, scene = Audio(), Scene(oval(), karts=24)
    audio.mute(muted)
    for kart in scene.karts:
        scene.put(20.0, offset=0.2 * kart.id, speed=30.0, kart=kart.id)
        kart.flow, kart.own_paint_ticks, kart.stealing_ticks = 1.0, 9, 9
        kart.controls, kart.drift.side, kart.boosts, kart.threat = GAS, 1, {Boost.ROLLER: 99}, "dart"
    race, items = RaceAudio(audio, scene.state), cycle(ITEMS)

    def frame():
        scene.state.tick += 1
        for kart in range(24):
            race.on_tick(
                [
                    events.HitWall(23 - kart, 99.0),
                    events.Struck(23 - kart, "paint_bomb", 5, False),
                    events.ItemUsed(23 - kart, next(items)),
                ]
            )
        race.update(DT, 0)

    # The worst case comes first: copies of one sound, whose peaks all fall together.
    for _ in range(24):
        audio.effects.play(Cue.WALL)
    play(audio, seconds, frame)
    race.destroy()
    play(audio, 0.1)


def muted_pile_up():
    pile_up(muted=True, seconds=0.5)


if __name__ == "__main__":
    load_prc_file_data("config.prc", read_text(install_folder() / "config.prc"))
    globals()[sys.argv[1]]()
