"""A name for a driven track, from where it is and what shape it has."""

import random

import numpy as np

from racer.language import tr, tr_later
from racer.track.building.bridges import crossings
from racer.track.track import Track

_PLACES = {
    "harbour": (
        tr_later("Seagull"),
        tr_later("Barnacle"),
        tr_later("Driftwood"),
        tr_later("Starfish"),
        tr_later("Pebble"),
        tr_later("Mackerel"),
    ),
    "canyon": (
        tr_later("Tumbleweed"),
        tr_later("Cactus"),
        tr_later("Coyote"),
        tr_later("Paprika"),
        tr_later("Sandstone"),
        tr_later("Lizard"),
    ),
    "snowfield": (
        tr_later("Mitten"),
        tr_later("Icicle"),
        tr_later("Snowdrop"),
        tr_later("Cocoa"),
        tr_later("Bobble Hat"),
        tr_later("Flurry"),
    ),
    "forest": (
        tr_later("Acorn"),
        tr_later("Bramble"),
        tr_later("Badger"),
        tr_later("Clover"),
        tr_later("Pinecone"),
        tr_later("Bluebell"),
    ),
    "works": (
        tr_later("Sprocket"),
        tr_later("Rivet"),
        tr_later("Boiler"),
        tr_later("Piston"),
        tr_later("Spanner"),
        tr_later("Funnel"),
    ),
    "picnic": (
        tr_later("Crumpet"),
        tr_later("Teaspoon"),
        tr_later("Daisy"),
        tr_later("Scone"),
        tr_later("Trifle"),
        tr_later("Thimble"),
    ),
    "fair": (
        tr_later("Candyfloss"),
        tr_later("Coconut"),
        tr_later("Carousel"),
        tr_later("Toffee"),
        tr_later("Confetti"),
        tr_later("Whirligig"),
    ),
    "jungle": (
        tr_later("Toucan"),
        tr_later("Mango"),
        tr_later("Orchid"),
        tr_later("Gecko"),
        tr_later("Bamboo"),
        tr_later("Papaya"),
    ),
}
_KNOTTED = (tr_later("Knot"), tr_later("Tangle"), tr_later("Pretzel"))
_BRIDGED = (tr_later("Twist"), tr_later("Flyover"), tr_later("Bow"))
_TWISTY = (tr_later("Squiggle"), tr_later("Wiggle"), tr_later("Scribble"))
_LONG = (tr_later("Trek"), tr_later("Ramble"), tr_later("Circuit"))
_PLAIN = (tr_later("Ring"), tr_later("Loop"), tr_later("Dash"))
_TWISTY_TURNS = 2.4  # all its corners added up, in whole circles
_LONG_M = 1200.0


def suggested_name(track: Track) -> str:
    lap, chance = track.lap, random.Random(round(track.length * 100))
    bridges = len(crossings(lap.centre, lap.spacing))
    if bridges:
        shapes = _KNOTTED if bridges > 1 else _BRIDGED
    elif np.abs(lap.curvature).sum() * lap.spacing > _TWISTY_TURNS * 2 * np.pi:
        shapes = _TWISTY
    else:
        shapes = _LONG if lap.length > _LONG_M else _PLAIN
    place, shape = chance.choice(_PLACES[track.design.theme]), chance.choice(shapes)
    # Translators: a name for a track, such as "Seagull Loop".
    return tr("{place} {shape}", place=tr(place), shape=tr(shape))
