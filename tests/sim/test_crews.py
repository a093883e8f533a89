"""How a grid is made into crews, and how their places are added up."""

from collections import Counter, defaultdict
from itertools import pairwise, permutations, product
from statistics import mean

import pytest

from racer.ai.roster import CAST, Player
from racer.session import RaceOptions
from racer.sim.coverage import road_shares, top_painter
from racer.sim.crews import points_for, score_crews
from racer.sim.modes import MODES
from racer.sim.setup import MAX_KARTS, Rules
from tests.support.racing import Scene
from tests.support.tracks import oval


def colours_from_the_back(karts, *wishes, crews=False, mode="race"):
    players = tuple(Player(CAST[seat], colour=wish) for seat, wish in enumerate(wishes))
    options = RaceOptions(mode=mode, karts=karts, players=players, rules=Rules(crews=crews))
    return [entrant.colour for entrant in options.roster()[::-1]]


def sizes(colours):
    return sorted(Counter(colours).values(), reverse=True)


@pytest.mark.parametrize("players", range(5))
def test_with_no_choice_made_the_colours_go_round_from_the_back(players):
    assert colours_from_the_back(14, *[None] * players) == [number % 4 for number in range(14)]


@pytest.mark.parametrize("karts", [8, 12, 13, MAX_KARTS])
def test_players_get_their_colours_and_rivals_even_out_the_crews_down_the_grid(karts):
    for wishes in product([None, 0, 1, 2, 3], repeat=2):
        colours = colours_from_the_back(karts, *wishes)
        assert all(wish in (None, colour) for wish, colour in zip(wishes, colours, strict=False))
        assert len(sizes(colours)) == 4 and sizes(colours)[0] - sizes(colours)[-1] <= 1
        assert all(one != other for one, other in pairwise(colours[1:]))


@pytest.mark.parametrize(
    ("karts", "wishes", "expected"),
    [
        (12, [2], [3, 3, 3, 3]),
        (12, [1] * 4, [4, 4, 4]),
        (8, [3] * 4, [4, 4]),
        (6, [0], [2, 2, 2]),
        (5, [3], [3, 2]),
        (4, [None, None], [2, 2]),
        (2, [2], [1, 1]),
        (1, [2], [1]),
        (6, [0, 1, 2, 3], [2, 2, 1, 1]),
        (4, [1] * 4, [4]),
    ],
)
def test_a_crew_race_has_as_many_crews_as_makes_them_even(karts, wishes, expected):
    colours = colours_from_the_back(karts, *wishes, crews=True)
    assert sizes(colours) == expected
    assert all(wish in (None, colour) for wish, colour in zip(wishes, colours, strict=False))


def test_the_creek_and_a_time_trial_have_no_crews():
    assert colours_from_the_back(4, 2, 2, crews=True, mode="creek") == [2, 0, 1, 3]
    fitted = {name: mode.fit(Rules(crews=True)).crews for name, mode in MODES.items()}
    assert fitted["race"] and not fitted["creek"] and not fitted["time-trial"]


def test_even_crews_add_up_their_points_and_the_best_kart_breaks_a_tie():
    assert [points_for(place, 6) for place in range(1, 7)] == [9, 6, 4, 2, 1, 0]
    scores = score_crews([2, 0, 0, 1, 1, 2])
    assert [(crew.colour, crew.points) for crew in scores] == [(0, 10), (2, 9), (1, 3)]
    assert [(crew.colour, crew.points) for crew in score_crews([0, 3, 1, 1, 0, 3])] == [
        (0, 10),
        (3, 6),
        (1, 6),
    ]


@pytest.mark.parametrize(
    "field", [(0, 0, 0, 1, 1), (0, 0, 0, 0, 1), (0, 0, 0, 1, 1, 2, 2), (0, 0, 1, 1, 2, 3)]
)
def test_over_every_finishing_order_size_earns_a_crew_nothing(field):
    points, wins = defaultdict(list), Counter()
    for order in set(permutations(field)):
        scores = score_crews(order)
        wins[scores[0].colour] += 1
        for crew in scores:
            points[crew.colour].append(crew.points)
    averages = [mean(each) for each in points.values()]
    assert max(averages) - min(averages) < 0.25
    assert wins[0] / wins.total() == pytest.approx(1 / len(points), abs=0.11)


def test_the_road_is_shared_out_by_area_and_the_top_painter_is_whoever_laid_most():
    scene = Scene(oval(), karts=3)
    state, sheet = scene.state, scene.state.paint.sheets[0]
    colours = [kart.entrant.colour for kart in state.karts]
    assert set(road_shares(state).values()) == {0.0} and top_painter(state) is None
    for row in range(sheet.rows * 3 // 4):
        sheet.stroke((row + 0.5) * sheet.row_length, 0.0, 99.0, colours[1 + (row < sheet.rows // 2)])
    assert next(iter(road_shares(state))) == colours[2]
    assert list(road_shares(state).values())[:2] == pytest.approx([0.5, 0.25], abs=0.02)
    state.karts[1].tally.painted_m2 = 5.0
    assert top_painter(state) is state.karts[1]
