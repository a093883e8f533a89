import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer.ai.roster import CAST, Player
from racer.files import InputError, install_folder
from racer.sim.looks import LOOKS
from racer.tour.event import MOST_STARS
from racer.tour.kinds import EVENT_KINDS
from racer.tour.staging import options_for
from racer.tour.tour_file import read_tour, shipped_tour

TEXT = (install_folder() / "tracks" / "tour.toml").read_text(encoding="utf-8")
LINES = TEXT.splitlines()


def test_the_tour_is_long_and_varied_and_ends_in_a_duel_that_must_be_won():
    tour = shipped_tour()
    assert len(tour.events) >= 40
    assert {event.kind for event in tour.events} == set(EVENT_KINDS) and len(EVENT_KINDS) >= 7
    assert (tour.final.kind, tour.final.goals[0]) == ("duel", 0)
    assert max(look.stars for look in LOOKS.values()) <= MOST_STARS * len(tour.events)


def test_the_first_six_teach_and_let_the_champion_speak():
    tour = shipped_tour()
    six = tour.events[:6]
    assert {"drift", "paint", "flow", "sticky", "steal", "item"} <= {
        name for it in six for name in it.teaches
    }
    assert all(event.says for event in six) and six[-1].rival == tour.final.rival


def test_two_stars_an_event_open_everything():
    tour = shipped_tour()
    for before, event in enumerate(tour.events):
        assert max(event.opens_at, tour.chapter_of(event).opens_at) <= 2 * before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 7", "format"),
        ('kind = "drift"', 'kind = "juggling"', "'juggling' is not known"),
        ('venue = "lantern-point"', 'venue = "moon"', "'moon' is not known"),
        ('venue = "fountain-square"', 'venue = "lantern-point"', "use fountain-square"),
        ('rival = "Tuppence"', 'rival = "Nobody"', "'Nobody' is not known"),
        ('key = "sparks-fly"', 'key = "first-coat"', "two events have the key first-coat"),
        ('theme = "forest"', 'theme = "moon"', "harbour"),
        ('teaches = ["item", "box"]', 'teaches = ["flying"]', "flying"),
        ("karts = 3", "karts = 1", "needs 2 to 12 karts"),
        ("skill = 1.0", "skill = 1.5", "<= 1"),
        ("skill = 1.0", "skil = 1.0", "skil"),
        ("opens_at = 6", "opens_at = 19", "more than the 18 stars"),
        ('name = "First Coat"', 'name = "First {Coat"', "braces"),
        ("goals = [3, 2, 1]", "goals = [3, 3, 1]", "harder than the one before"),
        ("goals = [3, 2, 1]", "goals = [6, 2, 1]", "the easiest goal for this kind is 3"),
        ("goals = [3, 2, 1]", "goals = [3, 2]", "length 3"),
        ("goals = [3, 2, 1]", "goals = [3, 2, 1", "not TOML"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, cause):
    line = LINES.index(old)
    (path := tmp_path / "tour.toml").write_text("\n".join([*LINES[:line], new, *LINES[line + 1 :]]))
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        read_tour(path)
    assert refusal.value.line == line + 1 or cause == "not TOML"


_VALUES = st.sampled_from(
    [
        "0",
        "-1",
        "25",
        "nan",
        "inf",
        "true",
        '""',
        '"{"',
        '"{x}"',
        '"duel"',
        '"creek"',
        '"battle"',
        "[]",
        "[nan, 1, 2]",
    ]
)


@given(st.lists(st.tuples(st.integers(0, len(LINES) - 1), st.none() | _VALUES), min_size=1, max_size=3))
def test_a_damaged_file_is_refused_or_can_be_staged_and_worded(tmp_path_factory, changes):
    lines = list(LINES)
    for line, value in changes:
        lines[line] = "" if value is None else f"{lines[line].partition(' = ')[0]} = {value}"
    (path := tmp_path_factory.mktemp("tour") / "tour.toml").write_text("\n".join(lines))
    try:
        tour = read_tour(path)
    except InputError as error:
        assert "tour.toml" in str(error) and "\n" not in str(error)
        return
    for event in tour.events:
        assert len(options_for(event, Player(CAST[0])).roster()) == event.karts
        assert all(EVENT_KINDS[event.kind].goal(goal, "Rival") for goal in event.goals)
        event.about.format(rival="Rival")
