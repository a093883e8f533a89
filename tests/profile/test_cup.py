import json

import pytest
from msgspec import structs

from racer.ai.roster import CAST, Player
from racer.profile.cup import CUP_FILE, CupProgress, MostPaint, Racer, keep_cup
from racer.profile.player import RaceChoices
from racer.session import RaceOptions
from racer.sim.setup import Rules


def cup_of(karts, crews=False):
    racers = tuple(
        Racer.of(entrant) for entrant in RaceOptions(karts=karts, rules=Rules(crews=crews)).roster()
    )
    return CupProgress(
        name="Cup", tracks=("a", "b"), choices=RaceChoices(crews=crews), seed=0, racers=racers, rival=None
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
        lambda cup: cup.update(most_paint={"0": {"racer": 0, "crew": 0}}),
        lambda cup: cup.update(races=[[0, 1, 2]], most_paint={"0": {"racer": 3, "crew": 0}}),
        lambda cup: cup.update(races=[[0, 1, 2]], most_paint={"0": {"racer": 0, "crew": 3}}),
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


def test_the_top_painter_earns_a_point():
    cup = cup_of(3).after((0, 1, 2), MostPaint(racer=2, crew=1)).after((0, 1, 2))
    assert cup.points == [12, 6, 3] and cup.last_most_paint is None


def test_a_crew_cup_is_won_by_colour_with_a_point_for_most_road_and_resumes():
    cup = cup_of(4, crews=True)
    assert [racer.colour for racer in cup.racers] == [1, 0, 1, 0] and {crew.points for crew in cup.crews} == {
        0
    }
    keep_cup(cup := cup.after((3, 0, 2, 1), MostPaint(racer=0, crew=0)))
    assert [(crew.colour, crew.points) for crew in cup.crews] == [(0, 8), (1, 6)] and cup.players_place == 1
    assert cup.points == [4, 0, 2, 7]
    keep_cup(CUP_FILE.load()[0].after((0, 3, 1, 2), MostPaint(racer=3, crew=1)))
    cup = CUP_FILE.load()[0]
    assert [(crew.colour, crew.points) for crew in cup.crews] == [(1, 14), (0, 14)] and cup.players_place == 2
