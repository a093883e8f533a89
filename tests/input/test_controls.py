import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer.controls import FULL
from racer.files import InputError
from racer.input.bindings import DEFAULTS, FIXED, Bindings
from racer.input.controller import Controller
from racer.input.gamepad import past_dead_zone
from racer.input.press import Press
from racer.input.rumble import rumble
from racer.sim.events import HitWall, Hopped, Struck
from tests.support.racing import Scene
from tests.support.tracks import oval


class Hands:
    """A device, and the controller that it works."""

    def __init__(self, layout="keyboard"):
        self.held, self.shakes = {}, []
        self.controller = Controller("Test", Bindings({}), self, layout)

    def level(self, button):
        return self.held.get(button, 0.0)

    def rumble(self, strength, seconds):
        self.shakes.append(strength)

    def hold(self, button, level=1.0):
        self.held[button] = level
        self.controller.notice(Press(frozenset(), self, button))

    def tap(self, button):
        self.hold(button)
        del self.held[button]

    def drive(self):
        return self.controller.drive(None, 0)


def test_a_tap_between_two_ticks_lasts_one_tick():
    hands = Hands()
    hands.tap("e")
    assert [hands.drive().item for _ in range(3)] == [True, False, False]


def test_a_drift_let_go_and_pressed_again_between_ticks_is_both():
    hands = Hands()
    hands.hold("space")
    first = hands.drive().drift
    hands.hold("space")
    assert [first, hands.drive().drift, hands.drive().drift] == [True, False, True]


def test_holding_item_or_drift_for_three_seconds_is_one_action():
    hands, scene = Hands(), Scene(oval())
    scene.put(20.0, speed=20.0)
    scene.kart.item, scene.kart.item_uses = "triple_turbo", 3
    for key in ("arrow_up", "e", "space"):
        hands.hold(key)
    events = [event for _ in range(180) for event in scene.race.step([hands.drive()])]
    assert scene.kart.tally.items_used == 1
    assert sum(isinstance(event, Hopped) for event in events) == 1


def test_a_stick_steers_by_degrees_and_reaches_full_lock():
    hands, steers = Hands("pad"), []
    for travel in range(101):
        hands.held["lstick_right"] = past_dead_zone(travel / 100, 0.15)
        steers.append(hands.drive().steer)
    assert set(steers[:16]) == {0} and steers[95:] == [FULL] * 6
    assert steers == sorted(steers) and len(set(steers)) > 60


def test_a_finger_resting_on_the_brake_does_not_cancel_the_throttle():
    hands = Hands("pad")
    hands.held = {"rtrigger": 1.0, "ltrigger": 0.1}
    assert hands.drive().throttle == FULL
    hands.held["ltrigger"] = 1.0
    assert hands.drive().throttle == -FULL


@pytest.mark.parametrize("layout", DEFAULTS)
def test_no_button_does_two_things_in_a_race(layout):
    racing = [*DEFAULTS[layout].values(), *(FIXED[layout].get(action, ()) for action in ("pause", "dismiss"))]
    buttons = [button for each in racing for button in each]
    assert len(buttons) == len(set(buttons))


KEYS = sorted({key for half in ("left", "right") for keys in DEFAULTS[half].values() for key in keys} | {"g"})


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["left", "right"]), st.sampled_from(list(DEFAULTS["left"])), st.sampled_from(KEYS)
        )
    )
)
def test_rebinding_never_shares_a_key_or_leaves_an_action_without_one(rebinds):
    bindings = Bindings({})
    for half, action, key in rebinds:
        bindings.use(bindings.rebound(half, action, key))
        assert bindings.of(half)[action] == (key,)
    bound = [bindings.of(half)[action] for half in ("left", "right") for action in DEFAULTS[half]]
    assert all(bound) and len({key for keys in bound for key in keys}) == sum(map(len, bound))
    bindings.use(bindings.reset("left"))
    assert bindings.changes == {}


def test_an_action_with_no_button_to_give_cannot_take_anothers_only_one():
    bindings = Bindings({})
    with pytest.raises(InputError, match="only button"):
        bindings.rebound("pad", "inspect", "lshoulder")
    bindings.use(bindings.rebound("pad", "inspect", "face_x"))
    assert (bindings.of("pad")["inspect"], bindings.of("pad")["drift"]) == (("face_x",), ("rshoulder",))


def test_only_what_happens_to_a_player_shakes_their_pad():
    hands = Hands("pad")
    rumble(hands.controller, 0, [Struck(1, "dart", 0, False), Hopped(0), HitWall(0, 1.0)])
    assert hands.shakes == []
    rumble(hands.controller, 0, [HitWall(0, 7.0)])
    rumble(hands.controller, 0, [HitWall(0, 7.0), Struck(0, "dart", 1, False)])
    assert 0 < hands.shakes[0] < hands.shakes[1] <= 1
