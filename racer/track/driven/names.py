"""A name for a driven track, from where it is and what shape it has."""

import random

import numpy as np

from racer.track.building.bridges import crossings
from racer.track.track import Track

_PLACES = {
    "harbour": ("Seagull", "Barnacle", "Driftwood", "Starfish", "Pebble", "Mackerel"),
    "canyon": ("Tumbleweed", "Cactus", "Coyote", "Paprika", "Sandstone", "Lizard"),
    "snowfield": ("Mitten", "Icicle", "Snowdrop", "Cocoa", "Bobble Hat", "Flurry"),
    "forest": ("Acorn", "Bramble", "Badger", "Clover", "Pinecone", "Bluebell"),
}
_TWISTY_TURNS = 2.4  # all its corners added up, in whole circles
_LONG_M = 1200.0


def suggested_name(track: Track) -> str:
    lap, chance = track.lap, random.Random(round(track.length * 100))
    bridges = len(crossings(lap.centre, lap.spacing))
    if bridges:
        shapes = ("Knot", "Tangle", "Pretzel") if bridges > 1 else ("Twist", "Flyover", "Bow")
    elif np.abs(lap.curvature).sum() * lap.spacing > _TWISTY_TURNS * 2 * np.pi:
        shapes = ("Squiggle", "Wiggle", "Scribble")
    else:
        shapes = ("Tour", "Ramble", "Circuit") if lap.length > _LONG_M else ("Ring", "Loop", "Dash")
    return f"{chance.choice(_PLACES[track.design.theme])} {chance.choice(shapes)}"
