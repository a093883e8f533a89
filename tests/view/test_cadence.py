import pytest

from racer.view.cadence import Cadence


@pytest.mark.parametrize("fps", [15, 60, 144])
def test_it_is_due_at_about_its_rate_or_in_every_frame_of_a_slower_game(fps):
    cadence = Cadence(21.0)
    due = sum(cadence.is_due(frame / fps) for frame in range(10 * fps))
    assert 0.9 * min(fps, 21) <= due / 10 <= min(fps, 21)


def test_it_is_due_in_a_pause_and_after_going_back():
    cadence = Cadence(1.0)
    assert [cadence.is_due(now) for now in (5.0, 5.1, 5.1, 5.2, 3.0, 3.1)] == [
        True,
        False,
        True,
        False,
        True,
        False,
    ]
