"""A kart whose mind is only the nodes under test."""

from racer.ai.personality import Personality
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import Together
from racer.track.laps.line import Line
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

LONG = 1200.0


def drive(nodes, karts=1, track=None, along=20.0, offset=0.0, speed=25.0, angle=0.0, item=None, **options):
    """Kart 0 follows the middle of the road, with only these nodes for a mind."""
    track = track or oval(LONG)
    scene = Scene(track, karts, **options)
    scene.put(along, offset, speed, angle)
    scene.kart.item, scene.kart.item_uses = item, int(item is not None)
    for other in range(1, karts):
        scene.hold(GAS, other)
    line = Line("middle", tuple(0 * course.bank for course in track.courses))
    scene.driver = scene.ai(
        Personality("test", lambda: Together("test", *nodes), LaneWeights(habit_m=0)), line=line
    )
    return scene


def lay(scene, colour, offset):
    for along in range(40, 300):
        scene.state.paint.sheets[0].stroke(along, offset, 0.9, colour)
