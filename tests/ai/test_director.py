from dataclasses import replace

import pytest

from racer.ai import director
from racer.ai.difficulty import BANDS, LEVELS, band_for, level_name, next_auto_rating
from racer.ai.personalities import PERSONALITIES
from racer.ai.roster import CAST, Player, draw_roster
from racer.session import RaceOptions, Session
from racer.sim.entrant import ANIMALS
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from tests.support.tracks import oval

BAND = BANDS["normal"]


class Staged:
    """A directed race in which the test says where everyone is."""

    def __init__(self, **options):
        options = RaceOptions(**{"difficulty": "normal", "stand_in": 0.5} | options)
        self.session = Session(options.setup_on(oval()), computed_line(oval()), options)
        self.state, self.roles = self.session.state, self.session.ais.roles
        self.director = director.Director(self.state, self.roles, BAND)
        self.state.tick = ticks(20)

    def hold(self, seconds, share, rivals_ahead_m):
        for kart in self.state.karts:
            kart.distance = share * 3 * oval().length + (0 if kart.entrant.player else rivals_ahead_m)
        for _ in range(ticks(seconds)):
            self.director.update()
            self.state.tick += 1
        return [role.driver.skills.overall for role in self.roles]


def test_rivals_drive_better_behind_their_point_and_worse_past_it_within_the_band():
    race = Staged()
    behind, ahead = race.hold(20, 0.5, -300), race.hold(20, 0.5, 150)
    for role, best, worst in zip(race.roles, behind, ahead, strict=True):
        assert BAND.low - 1e-9 <= worst < role.own_skill < best <= BAND.high + 1e-9
    far_ahead = race.hold(20, 0.5, 3000)
    assert far_ahead[3:] == pytest.approx(ahead[3:])
    assert far_ahead[:3] == pytest.approx([role.own_skill for role in race.roles[:3]])  # they do not wait


def test_the_points_fall_back_through_the_race_in_four_groups():
    race = Staged()
    race.state.karts[-1].position = 8

    def gaps(share):
        race.hold(1, share, 0)
        player = race.state.karts[-1].distance
        return {role.group.name: role.target - player for role in race.roles if role.rank == 0}

    early, late = gaps(0.1), gaps(0.78)
    assert early["front"] > early["middle"] > early["close"] > early["back"]
    assert late["front"] > late["middle"] > late["back"] and late["middle"] < 0
    assert 0 < late["front"] < 40 and abs(late["close"]) < 20
    gaps(0.1)
    assert min(abs(role.target - race.state.karts[-1].distance) for role in race.roles[6:9]) < 20


def test_the_front_runners_start_at_their_very_best_wherever_they_are():
    race = Staged()
    race.state.tick = 0
    assert race.hold(10, 0.02, 500)[:6] == pytest.approx([BAND.with_reserve] * 6)


def test_the_reserve_and_the_nerve_for_shortcuts_are_only_for_the_opening():
    race = Staged()
    assert BAND.high < max(race.hold(20, 0.3, -300)) <= BAND.with_reserve <= 1.0
    assert all(role.driver.board.is_chasing for role in race.roles)
    assert max(race.hold(5, 0.35, -300)) <= BAND.high + 1e-9
    assert not any(role.driver.board.is_chasing for role in race.roles)
    assert BANDS["easy"].with_reserve < 0.15


def test_in_the_opening_the_close_group_passes_a_player_who_is_high_up_and_yields_to_one_who_is_low():
    race = Staged()

    def close_point(position, share):
        race.state.karts[-1].position = position
        race.hold(1, share, 0)
        return next(role.target for role in race.roles if role.group.name == "close")

    assert close_point(2, 0.2) > close_point(8, 0.2) > close_point(11, 0.2)
    assert close_point(2, 0.5) == close_point(11, 0.5)


def test_the_gap_stops_mattering_by_the_finish():
    assert Staged().hold(20, 1.0, -300) == pytest.approx(Staged().hold(20, 1.0, 300))


def test_each_personality_moves_at_its_own_rate():
    def rise(name):
        race = Staged(personality=PERSONALITIES[name])
        return -race.hold(20, 0.5, 300)[7] + race.hold(1, 0.5, -300)[7]

    assert rise("ace") < rise("bruiser") < rise("painter") < rise("magpie")


def test_with_two_players_each_has_company_and_the_ends_follow_the_ends():
    race = Staged(players=(Player(CAST[0]), Player(CAST[1])))
    last, leader = race.state.karts[-2:]
    last.distance, leader.distance = 500.0, 1500.0
    race.director.update()
    follows = {(role.group.name, abs(role.target - leader.distance) < 400) for role in race.roles}
    assert follows == {("front", True), ("middle", True), ("close", True), ("close", False), ("back", False)}


@pytest.mark.parametrize(
    "options", [{"directed": False}, {"difficulty": "expert"}, {"skill": 0.3}, {"players": ()}]
)
def test_nobody_is_directed_when_asked_or_with_no_player(options):
    options = replace(RaceOptions(karts=4, difficulty="normal"), **options)
    session = Session(options.setup_on(oval()), computed_line(oval()), options)
    before = [ai.skills for ai in session.ais.drivers.values()]
    for _ in range(ticks(20)):
        session.step()
    assert [ai.skills for ai in session.ais.drivers.values()] == before


def test_auto_rises_after_a_win_and_falls_after_a_loss_and_stays_in_range():
    assert next_auto_rating(0.5, 1, 12, lead=0.05) > next_auto_rating(0.5, 1, 12, lead=0.0) > 0.5
    assert next_auto_rating(0.5, 12, 12, lead=0.0) < next_auto_rating(0.5, 6, 12, lead=0.0) < 0.5
    assert band_for("auto", next_auto_rating(1.0, 1, 12, 0.5)).high == 1.0
    assert band_for("auto", next_auto_rating(0.1, 12, 12, 0.0)).low == 0.0


def test_skill_reads_as_five_levels():
    assert tuple(level_name(skill) for skill in (0.0, 0.3, 0.5, 0.7, 1.0)) == LEVELS


def test_the_roster_changes_with_the_seed_and_characters_keep_their_personalities():
    rosters = [draw_roster(12, seed, [Player(CAST[0])]) for seed in range(5)]
    assert len(set(rosters)) == 5
    assert len({(entrant.name, entrant.personality) for roster in rosters for entrant in roster}) == 12
    assert {entrant.animal for entrant in rosters[0]} == set(ANIMALS)
    assert len({entrant.name for entrant in draw_roster(24, 0, [Player(CAST[0])])}) == 24


def test_four_players_have_their_own_karts_and_colours_even_as_one_character():
    players = [Player(CAST[3], kart) for kart in ("heavy", None, "light", "heavy")]
    assert len(draw_roster(2, 0, players)) == 4
    roster = draw_roster(24, 0, players)
    assert len({entrant.name for entrant in roster}) == 24
    seated = sorted((entrant for entrant in roster if entrant.player), key=lambda entrant: entrant.colour)
    assert [(entrant.colour, entrant.kart) for entrant in seated] == list(
        enumerate(["heavy", CAST[3].kart, "light", "heavy"])
    )


@pytest.mark.parametrize("karts", [2, 12])
def test_a_cups_nemesis_is_the_strongest_from_anywhere_on_its_grid(karts):
    options = RaceOptions(karts=karts, difficulty="normal")
    grid = options.roster()[::-1]
    options = replace(options, grid=grid, nemesis=grid[-1].name, seed=5)
    session = Session(options.setup_on(oval()), computed_line(oval()), options)
    assert session.state.setup.roster == grid
    strongest, *rest = sorted(session.ais.roles, key=lambda role: -role.own_skill)
    assert strongest.driver is session.ais.drivers[karts - 1]
    assert all(role.own_skill < strongest.own_skill <= BANDS["normal"].high for role in rest)


def test_being_beaten_only_by_a_friend_does_not_lower_auto():
    def rating(order):
        race = Staged(karts=4, players=tuple(map(Player, CAST[:2])))
        for kart in race.state.karts:
            kart.distance = 0.0
        for position, kart in enumerate(order(race.state.setup.players_first), start=1):
            race.state.karts[kart].position = position
        return race.session.ais.next_auto_rating()

    assert rating(list) == pytest.approx(next_auto_rating(RaceOptions().auto_rating, 1, 3, lead=0.0))
    assert rating(reversed) == pytest.approx(next_auto_rating(RaceOptions().auto_rating, 3, 3, lead=0.0))
