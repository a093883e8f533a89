"""`rules_hash` sees the rules' numbers but not their code. These notice when the code changes a race."""

import json

import pytest

from racer.sim import tuning
from racer.sim.items import BATTLE_ITEMS, RACE_ITEMS, marble
from tests.support import scripted_races
from tests.support.scripted_races import (
    PIN_AGAIN,
    RAISE_THE_VERSION,
    SCRIPTS,
    difference,
    hashes,
    mode_of,
    outcome,
)

PINNED = json.loads(scripted_races.PINNED.read_bytes())


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_same_rules_hash_means_the_same_race(name):
    pinned = name in PINNED["races"] and PINNED["rules_hash"][mode_of(name)] == hashes()[mode_of(name)]
    assert pinned, f"These rules have not been pinned: {PIN_AGAIN}."
    assert difference(outcome(name), PINNED["races"][name]) is None, RAISE_THE_VERSION


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_script_turns_another_processors_rounding_into_a_difference(name):
    assert difference(outcome(name, nudge_m=2e-5), outcome(name)) is None


@pytest.mark.parametrize(
    ("name", "happens"),
    [
        *((item.name, "ItemUsed") for item in RACE_ITEMS),
        *((f"battle {item.name}", "ItemUsed") for item in BATTLE_ITEMS),
        *((name, "Struck") for name in ("puddle", "marble", "dart", "paint_bomb", "bubble", "roller")),
        *((name, "Struck") for name in ("tin", "sponge", "sprinkler")),
        ("rainbow", "FlowRose"),
        *((name, "Boosted") for name in ("turbo", "triple_turbo")),
        *((name, "Boosted") for name in ("start", "drifting", "pad", "trick", "slipstream")),
        *(("glancing wall", "HitWall"), ("square wall", "HitWall"), ("shove", "Shoved")),
        *(("rescue", "Rescued"), ("boxes", "holds"), ("creek ahead", "BugCaught")),
    ],
)
def test_each_script_meets_what_it_is_named_for(name, happens):
    assert any(happens in moment[0] for moment in PINNED["races"][name])


def test_a_changed_race_cannot_be_pinned_under_the_same_hash(tmp_path):
    path = tmp_path / "pinned.json"
    path.write_text(json.dumps(PINNED | {"races": {"start": PINNED["races"]["steering"]}}))
    with pytest.raises(SystemExit, match="raise RULES_VERSION"):
        scripted_races.pin(path)


@pytest.mark.parametrize(("module", "number"), [(tuning, "RULES_VERSION"), (marble, "BOUNCES")])
def test_the_hash_covers_the_version_and_an_items_numbers(monkeypatch, module, number):
    before = hashes()
    monkeypatch.setattr(module, number, getattr(module, number) + 1)
    assert all(hashes()[mode] != old for mode, old in before.items())
