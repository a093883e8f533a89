"""What a player calls the keys and values of a track file. One that has no row here is shown as it is."""

from racer.language import tr, tr_later

_WORDS = {
    # Set pieces, and what they may look like
    "press": tr_later("press"),
    "swing": tr_later("swing"),
    "crossing": tr_later("crossing"),
    "boulders": tr_later("boulders"),
    "belt": tr_later("belt"),
    "turntable": tr_later("turntable"),
    "spring": tr_later("spring"),
    "gate": tr_later("gate"),
    "shower": tr_later("shower"),
    "vat": tr_later("vat"),
    "log": tr_later("log"),
    "ship": tr_later("ship"),
    "tram": tr_later("tram"),
    "tortoise": tr_later("tortoise"),
    "rock": tr_later("rock"),
    "orange": tr_later("orange"),
    "snowball": tr_later("snowball"),
    "first": tr_later("first lap"),
    "last": tr_later("last lap"),
    "odd": tr_later("odd laps"),
    "even": tr_later("even laps"),
    "until_last": tr_later("until the last lap"),
    # Surfaces
    "ice": tr_later("ice"),
    "verge": tr_later("verge"),
    "boards": tr_later("boards"),
    "cobbles": tr_later("cobbles"),
    "sand": tr_later("sand"),
    "mud": tr_later("mud"),
    "shallows": tr_later("shallows"),
    "metal": tr_later("metal"),
    # Landmarks
    "lighthouse": tr_later("lighthouse"),
    "windmill": tr_later("windmill"),
    "crane": tr_later("crane"),
    "windpump": tr_later("windpump"),
    "ferris_wheel": tr_later("Ferris wheel"),
    "great_toadstool": tr_later("great toadstool"),
    "treehouse": tr_later("treehouse"),
    "watermill": tr_later("watermill"),
    "snow_giant": tr_later("snow giant"),
    "ice_castle": tr_later("ice castle"),
    "camel": tr_later("camel"),
    "balloon": tr_later("balloon"),
    "arch": tr_later("arch"),
    "mixer": tr_later("mixer"),
    "chimney": tr_later("chimney"),
    "factory_bay": tr_later("factory bay"),
    "teapot": tr_later("teapot"),
    "hamper": tr_later("hamper"),
    "big_top": tr_later("big top"),
    "carousel": tr_later("carousel"),
    "temple": tr_later("temple"),
    "giant_tree": tr_later("giant tree"),
    "great_flamingo": tr_later("great flamingo"),
    # Sides
    "left": tr_later("left"),
    "right": tr_later("right"),
    "both": tr_later("both sides"),
    # Lists
    "pads": tr_later("pad"),
    "ramps": tr_later("ramp"),
    "boxes": tr_later("boxes"),
    "surfaces": tr_later("surface"),
    "open_edges": tr_later("open edge"),
    "tunnels": tr_later("tunnel"),
    "landmarks": tr_later("landmark"),
    "shortcuts": tr_later("shortcut"),
    # Keys
    "kind": tr_later("kind"),
    "at": tr_later("along the road"),
    "start": tr_later("starts at"),
    "end": tr_later("ends at"),
    "offset": tr_later("to the right"),
    "width": tr_later("width"),
    "length": tr_later("length"),
    "height": tr_later("height"),
    "gap": tr_later("gap after it"),
    "reach": tr_later("reach"),
    "radius": tr_later("radius"),
    "speed": tr_later("speed"),
    "period": tr_later("every"),
    "delay": tr_later("delay"),
    "side": tr_later("side"),
    "look": tr_later("look"),
    "shut": tr_later("shut"),
}
_METRES, _SECONDS = tr_later("{value:g} m"), tr_later("{value:g} s")
_UNITS = {"period": _SECONDS, "delay": _SECONDS, "speed": tr_later("{value:g} m/s")}
_ABOUT = {
    "press": tr_later("Stamps on part of the road."),
    "swing": tr_later("Swings from side to side."),
    "crossing": tr_later("Something crosses the road."),
    "boulders": tr_later("They roll along the road."),
    "belt": tr_later("Carries karts on, or back."),
    "turntable": tr_later("One half helps, and the other hinders."),
    "spring": tr_later("Throws karts into the air."),
    "gate": tr_later("Shuts a road on some laps. It needs a shortcut."),
    "shower": tr_later("Washes the paint away."),
    "vat": tr_later("Spills paint on the road."),
}


def word_for(name: str) -> str:
    word = tr(_WORDS.get(name, name.replace("_", " ")))
    return word[:1].upper() + word[1:]


def value_of(key: str, value: str | float) -> str:
    """A number is in metres unless its key has another unit."""
    return word_for(value) if isinstance(value, str) else tr(_UNITS.get(key, _METRES), value=value)


def about(kind: str) -> str:
    return tr(_ABOUT.get(kind, ""))
