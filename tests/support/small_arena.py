"""An arena that is quick to build and to draw, as a player's own file."""

from racer.files import user_folder

SMALL_ARENA = """
format = 1
name = "Yard"
blurb = "A small yard."
floor = { length = 70, width = 60, round = 20 }
camps = [{ y = -20, turn = 90, around = 4 }]
boxes = [{ x = 8, around = 2 }]
"""


def write_arena(key, text):
    path = user_folder() / "arenas" / f"{key}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path
