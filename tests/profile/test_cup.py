import json

import pytest
from msgspec import structs

from racer.ai.roster import CAST, Player
from racer.profile.cup import CUP_FILE, CupProgress, Racer
from racer.profile.player import RaceChoices
from racer.session import RaceOptions


def cup_of(karts):
    racers = tuple(Racer.of(entrant) for entrant in RaceOptions(karts=karts).roster())
    return CupProgress(
        name="Cup", tracks=("a", "b"), choices=RaceChoices(), seed=0, racers=racers, rival=None
    )


@pytest.mark.parametrize("karts", [1, 2, 12, 24])
def test_every_better_place_is_worth_more(karts):
    points = cup_of(karts).after(tuple(range(karts))).points
    assert points == sorted(set(points), reverse=True)


def test_the_leader_starts_last_and_the_latest_race_breaks_a_tie():
    cup = cup_of(3).after((0, 1, 2))
    assert cup.next_grid == [2, 1, 0] and not cup.over
    cup = cup.after((2, 1, 0))
    assert cup.points == [7, 6, 7] and cup.order == [2, 0, 1] and cup.over


@pytest.mark.parametrize(
    "spoil",
    [
        lambda cup: cup.update(races=[[0, 0, 1]]),
        lambda cup: cup.update(races=[[0, 1, 2]] * 3),
        lambda cup: cup["racers"][0].update(animal="../dragon"),
        lambda cup: cup["racers"][0].update(personality="pirate"),
        lambda cup: cup["racers"][2].update(player=False),
        lambda cup: cup["racers"][2].update(player_number=2),
        lambda cup: cup["racers"][2].update(player_number=None, colour=2),
    ],
)
def test_a_cup_that_could_not_be_raced_is_set_aside(spoil):
    CUP_FILE.save(cup_of(3))
    stored = json.loads(CUP_FILE.path.read_text())
    spoil(stored)
    CUP_FILE.path.write_text(json.dumps(stored))
    cup, problem = CUP_FILE.load()
    assert cup is None and "is damaged" in str(problem) and "unreadable-cup-0001.json" in str(problem)


def test_the_best_player_is_the_one_with_most_points():
    roster = RaceOptions(karts=3, players=(Player(CAST[0]), Player(CAST[1]))).roster()
    cup = structs.replace(cup_of(3), racers=tuple(map(Racer.of, roster)))
    assert [cup.after(race).best_player for race in ((0, 1, 2), (0, 2, 1))] == [1, 2]
