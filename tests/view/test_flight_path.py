import pytest

from racer.track import library
from racer.view.cameras import flight
from tests.support.racing import Scene
from tests.support.tracks import shipped


@pytest.mark.parametrize("key", [track.key for track in library.cups()[2].tracks])
def test_a_flight_has_two_sights_and_keeps_clear_of_the_gantry(key):
    state = Scene(shipped(key)).state
    glides, (x, y, _) = flight.over_a_track(state), state.track.lap.point(0.0, 0.0)
    eyes = [glide.at(step / 10).eye for glide in glides for step in range(11)]
    assert len(glides) == 2 and min((eye.xy - (x, y)).length() for eye in eyes) > 8.0
