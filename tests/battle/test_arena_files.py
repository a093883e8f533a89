"""Arena files: the shipped ones, bad ones, and the shapes that they build."""

import random
import re

import numpy as np
import pytest

from racer.files import InputError, user_folder
from racer.track.arena.arena import SOLID
from racer.track.arena.arena_files import SHIPPED_ARENAS, ArenaFile, arena_file, arena_files
from racer.track.arena.design import Placed
from racer.track.arena.shapes import Outline
from racer.track.arena.ways import NO_WAY_M, ways_through

PLAIN = """format = 1
name = "Back Yard"
floor = { length = 90, width = 80 }
camps = [{ y = -30, turn = 90, around = 4 }]
"""


def opened(tmp_path, text):
    path = tmp_path / "yard.toml"
    path.write_bytes(text.encode())
    return ArenaFile(path).open()


@pytest.mark.parametrize("key", SHIPPED_ARENAS)
def test_a_shipped_arena_has_height_cover_and_a_set_piece_and_no_part_cut_off(key):
    arena = arena_file(key).open()
    ways = ways_through(arena)
    assert np.ptp(arena.heights[arena.takes_paint]) > 4 and arena.posts and arena.set_pieces
    assert ways.drives_m[ways.hearts].max() < NO_WAY_M


def test_it_reads_the_same_however_it_was_saved(tmp_path):
    typed = "\ufeff# Mine\n\n" + PLAIN.replace("length", "Length").replace("camps", "CAMPS").replace(
        "90,", '"90",'
    )
    assert opened(tmp_path, typed.replace("\n", "\r\n")).design == opened(tmp_path, PLAIN).design


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hills = [{ radius = 10, height = 8 }]", "too steep near"),
        ("hills = [{ radius = 10, top = 10, height = 1 }]", r"hills\[0\]: its top must be smaller"),
        ("ramps = [{ length = 6, width = 6, high = 5 }]", r"ramps\[0\]: it must rise"),
        ("decks = [{ length = 9, width = 9, height = 2 }]", r"decks\[0\]: .* clear it by 3.4 m"),
        (
            "decks = [{ length = 30, width = 9, height = 5 }, { length = 9, width = 30, height = 9 }]",
            "crosses a deck of another height",
        ),
        ("boxes = [{ x = 60 }]", r"boxes\[0\]: it needs 1.5 m of open floor round 60, 0"),
        ("pillars = [{ x = 150 }]", "outside the wall"),
        ('set_pieces = [{ kind = "volcano" }]', "use fountain, wiper, tide, trampoline, roundabout"),
        ('set_pieces = [{ kind = "wiper", length = 1 }]', r"set_pieces\[0\].length \(wiper\)"),
        ('set_pieces = [{ kind = "tide", low = 1, high = 0 }]', "high must be above its low"),
        ("walls = 3", "unknown field `walls`"),
    ],
)
def test_a_bad_thing_is_named_with_its_line(tmp_path, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        opened(tmp_path, PLAIN + line)
    assert error.value.line == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("format = 1", "format = 2"), "has format 2"),
        (PLAIN.replace("format = 1", ""), "is not an arena file"),
        (PLAIN.replace("around = 4", "around = 3"), "there must be 4, not 3"),
        (PLAIN.replace("90,", "900,", 1), "floor.length"),
        (PLAIN + "pillars = [{ y = -28 }]", r"camps\[0\]: it needs 6.0 m"),
        (
            PLAIN + "blocks = [{ length = 140, width = 6, turn = 45, height = 4 }]",
            "no way from",
        ),
    ],
)
def test_a_bad_arena_says_why(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        opened(tmp_path, text)


def test_any_numbers_give_an_arena_or_a_message(tmp_path):
    chance, text = random.Random(1), arena_file("sandcastle-bay").path.read_text()
    numbers, outcomes = list(re.finditer(r"(?<== )-?[\d.]+", text))[1:], set()
    for number in chance.sample(numbers, 25):
        other = chance.choice(["0", "-7", "4", "12", "60", "199", "nan", "1e9"])
        try:
            outcomes.add(opened(tmp_path, text[: number.start()] + other + text[number.end() :]).floor_m2 > 0)
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}


def test_a_players_own_is_listed_and_found_by_either_name():
    (user_folder() / "arenas").mkdir(parents=True)
    (user_folder() / "arenas" / "Mine.TOML").write_text(PLAIN)
    assert [it.own for it in arena_files()] == [False] * 4 + [True]
    assert arena_file("mine") == arena_file("BACK YARD") == arena_files()[-1]
    with pytest.raises(InputError, match="is not an arena; use fountain-square"):
        arena_file("nowhere")


def test_an_outline_agrees_with_itself():
    chance = random.Random(2)
    for _ in range(50):
        at = Placed(x=chance.uniform(-9, 9), y=chance.uniform(-9, 9), turn=chance.uniform(0, 360))
        outline = Outline.of(at, chance.uniform(4, 30), chance.uniform(4, 30), chance.choice([0, 2, 50]))
        assert all(abs(outline.beyond(*corner)[0]) < 1e-4 for corner in outline.corners())
        x, y = chance.uniform(-25, 25), chance.uniform(-25, 25)
        beyond_m, out_x, out_y = outline.beyond(x, y)
        assert outline.holds(x, y) == (beyond_m <= 0)
        assert abs(outline.beyond(x - out_x * beyond_m, y - out_y * beyond_m)[0]) < 1e-4


@pytest.mark.parametrize("key", SHIPPED_ARENAS)
def test_the_grid_of_heights_is_the_exact_shape(key):
    arena, chance = arena_file(key).open(), random.Random(3)
    for level, row, column in chance.sample(np.argwhere(arena.takes_paint).tolist(), 200):
        height = arena.heights[level, row, column]
        if arena.nearest_wall(arena.xs[column], arena.ys[row], height + 0.1)[0] > 0 and height < SOLID:
            assert arena.footing(arena.xs[column], arena.ys[row], height + 0.1)[0] == pytest.approx(
                height, abs=0.01
            )
