import pytest

from racer.ai.forks import is_even
from racer.ai.guide import guides_for
from racer.ai.personalities import PERSONALITIES
from racer.sim import tuning
from racer.track.laps.line import computed_line
from racer.track.library import open_track
from tests.support.machinery import forked
from tests.support.racing import Scene


@pytest.mark.parametrize(
    ("name", "even"),
    [("midnight-fair", True), ("flamingo-lagoon", True), ("pigment-works", False), ("night-freight", False)],
)
@pytest.mark.parametrize("speed_class", tuning.SPEED_CLASSES)
def test_a_fork_is_even_if_neither_way_is_much_the_quicker(name, even, speed_class):
    track = open_track(name).track
    guides = guides_for(track, computed_line(track), tuning.MEDIUM, speed_class)
    assert is_even(track.shortcuts[0], *guides, speed_class) == even


@pytest.mark.parametrize("skill", [0.2, 1.0])
def test_a_field_splits_at_an_even_fork_and_each_keeps_to_its_way(skill):
    scene = Scene(forked(), karts=8, items=False)
    for kart in scene.karts:
        scene.ai(PERSONALITIES["ace"], skill, kart.id)

    def taken_by_now():
        for kart in scene.karts:
            scene.put(110 - 7 * kart.id, speed=20, kart=kart.id)
        scene.run(18)
        return [kart.tally.shortcuts for kart in scene.karts]

    first = taken_by_now()
    assert 2 <= sum(first) <= 6
    assert taken_by_now() == [2 * count for count in first]
