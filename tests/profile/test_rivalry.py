import random

from msgspec import structs

from racer.ai.roster import draw_roster
from racer.profile.player import PROFILE_FILE, Profile
from racer.profile.rivalry import Meeting, choose_rival, joined, open_score

FIELD = draw_roster(12, 0)


def against(animal, *results):
    return tuple(Meeting(f"{animal} {number}", animal, won) for number, won in enumerate(results))


def drawn(meetings):
    return {choose_rival(meetings, FIELD, random.Random(seed)).animal for seed in range(200)}


def test_a_rival_returns_until_one_side_has_won_twice():
    assert len(drawn(())) == 12
    for results in ([True], [False], [True, False]):
        assert drawn(against("pig", *results)) == {"pig"}
    for results in ([True, True], [False, False], [True, False, False]):
        assert drawn(against("pig", *results)) == drawn(()) - {"pig"}


def test_a_settled_rivalry_begins_again_from_nothing():
    assert open_score(against("pig", True, True, False), "pig") == (0, 1)


def test_no_cup_counts_twice():
    assert joined(against("pig", True), against("pig", True, False)) == against("pig", True, False)


def test_two_copies_of_the_game_keep_each_others_meetings():
    before = Profile(meetings=against("pig", True))
    mine, theirs = (
        structs.replace(before, meetings=before.meetings + against(animal, False))
        for animal in ("cat", "dog")
    )
    assert [it.animal for it in PROFILE_FILE.merge(before, mine, theirs).meetings] == ["pig", "dog", "cat"]
