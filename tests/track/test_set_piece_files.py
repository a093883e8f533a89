import random
from typing import get_args

import msgspec
import pytest

from racer.files import InputError
from racer.replay.fingerprints import driving_hash, shape_of
from racer.track.building.generator import build_track
from racer.track.circuits.importing import import_file
from racer.track.design import Ramp, ThemeName
from racer.track.driven.happening import with_a_set_piece
from racer.track.driven.names import suggested_name
from racer.track.library import open_track
from racer.track.set_pieces import Belt, Boulders
from racer.track.storage.track_file import load_track_file, save_track_file, to_toml
from tests.support.machinery import EVERY_KIND
from tests.support.tracks import oval, oval_design, random_circuit, write_csv


def loaded(tmp_path, line, **features):
    text = (
        to_toml(oval_design(**features)) + f'set_pieces = [\n  {{ kind = "vat", at = 10 }},\n  {line},\n]\n'
    )
    (tmp_path / "track.toml").write_text(text)
    return load_track_file(tmp_path / "track.toml")


def test_every_kind_is_saved_and_read_back(tmp_path):
    save_track_file(tmp_path / "track.toml", EVERY_KIND.design)
    assert load_track_file(tmp_path / "track.toml").design == EVERY_KIND.design


def test_letter_case_and_quoted_numbers_make_no_difference(tmp_path):
    track = loaded(tmp_path, '{ Kind = " Boulders", AT = "60", Look = "ORANGE" }')
    assert track.design.set_pieces[1] == Boulders(at=60, look="orange")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('{ kind = "dragon", at = 60 }', "use press, swing"),
        ("{ at = 60 }", "kind"),
        ("7", "set_pieces[1]"),
        ('{ kind = "press" }', "(press)"),
        ('{ kind = "press", at = 60, period = 0 }', "period (press)"),
        ('{ kind = "press", at = 60, period = nan }', "period (press)"),
        ('{ kind = "press", at = 60, colour = 1 }', "colour"),
        ('{ kind = "swing", at = 60, look = "orange" }', "use log, ship"),
        ('{ kind = "belt", at = 60, speed = -30 }', "speed (belt)"),
        ('{ kind = "press", at = 60, offset = 9 }', "(press) is off the road"),
        ('{ kind = "shower", at = 840 }', "(shower) reaches from 840 m"),
        ('{ kind = "swing", at = 800 }', "(swing) is too near the start"),
        ('{ kind = "spring", at = 104 }', "(spring) is on a ramp"),
        ('{ kind = "gate", at = 60 }', "(gate) has no way round"),
    ],
)
def test_a_bad_one_is_named_with_its_line(tmp_path, line, words):
    with pytest.raises(InputError) as refusal:
        loaded(tmp_path, line, ramps=(Ramp(at=100),))
    lines = (tmp_path / "track.toml").read_text().splitlines()
    assert words in str(refusal.value) and "set_pieces[1]" in str(refusal.value)
    assert line == "7" or f"line {len(lines) - 1}:" in str(refusal.value)


def test_any_numbers_give_a_track_or_a_message(tmp_path):
    chance, built = random.Random(0), 0
    for _ in range(60):
        piece = chance.choice(EVERY_KIND.design.set_pieces)
        numbers = [key for key, value in msgspec.structs.asdict(piece).items() if not isinstance(value, str)]
        keys = {
            "at": chance.uniform(0, 900),
            chance.choice(numbers): chance.choice([0, 3, 8, 849, 851.2, -1]),
        }
        line = f'{{ kind = "{piece.kind}", ' + ", ".join(f"{k} = {v}" for k, v in keys.items()) + " }"
        try:
            built += bool(loaded(tmp_path, line))
        except InputError as refusal:
            assert "set_pieces[1]" in str(refusal)
    assert 10 < built < 50


def test_records_stay_with_a_road_that_gains_a_set_piece_but_count_as_under_other_rules():
    plain, with_belt = oval_design(), oval_design(set_pieces=(Belt(at=60),))
    assert shape_of(plain) == shape_of(with_belt) and driving_hash(plain) != driving_hash(with_belt)


@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_each_theme_has_names_for_a_driven_track(theme):
    assert len(suggested_name(oval(theme=theme)).split()) >= 2


@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_each_theme_has_a_piece_for_a_wide_road_and_a_narrow_one_gets_rain(theme):
    for width, hits in ((13.0, True), (6.0, False)):
        design = with_a_set_piece(oval(width=width, theme=theme)).design
        assert [piece.hits for piece in build_track(design).design.set_pieces] == [hits]


@pytest.mark.parametrize("seed", range(6))
def test_an_imported_circuit_gets_one_and_a_file_raced_as_it_is_does_not(seed, tmp_path, home):
    circuit = random_circuit(seed, grade=0.05 * seed, size=30.0 + 60 * seed)
    path = write_csv(tmp_path / "circuit.csv", circuit)
    assert not open_track(str(path)).track.design.set_pieces
    assert (
        len(load_track_file(import_file(path, theme=get_args(ThemeName)[seed]).path).design.set_pieces) == 1
    )
