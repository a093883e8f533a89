"""Paint battles, from their menus to their results."""

import math
from collections import Counter
from itertools import product

import pytest
from PIL import Image

from racer.ai.roster import CAST, Player
from racer.files import InputError
from racer.input.press import meaning
from racer.profile.player import PROFILE_FILE, BattleChoices
from racer.screens.menus.battle_setup import battle_options
from racer.screens.menus.choices import Party
from racer.screens.modes.plans import race_screen
from racer.screens.theatre.replay_screen import ReplayScreen
from racer.session import RaceOptions, Session
from racer.session.ai_team import NO_LINE
from racer.sim.modes.battle.score import VERDICT_S, last_tick
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.arena.arena_files import ArenaFile
from racer.ui.painted_track.card import EASEL
from racer.view.colours import PAINT, as_bytes
from racer.view.crews import crew_name
from racer.view.hud.battle.floor_pictures import plan_picture
from tests.screens.test_racing import words_under
from tests.support.small_arena import SMALL_ARENA, write_arena

SHORT_DUEL = BattleChoices(minutes=1, karts=2, crew_count=2)


def party_of(colours):
    return Party(tuple(Player(who, colour=colour) for who, colour in zip(CAST, colours, strict=False)), ())


def at_the_arenas(visitor, choices=SHORT_DUEL):
    write_arena("yard", SMALL_ARENA)
    visitor.stage.profile.change(arena="yard", battle=choices)
    visitor.enter("battle")
    visitor.press("enter")


def on_screen(visitor):
    return words_under(visitor.stage.base.aspect2d)


@pytest.mark.parametrize(
    "colours", [[None], [2], [0, 0], [0, 3], [1, 1, 2], [3] * 4, [0, 0, 0, 1], [0, 1, 2, 3]]
)
def test_whatever_is_chosen_there_are_even_crews_and_each_player_has_their_colour(stage, colours):
    for crews, karts in product((2, 3, 4), range(2, 13)):
        stage.profile.override(battle=BattleChoices(crew_count=crews, karts=karts))
        roster = battle_options(stage, party_of(colours)).roster()
        sizes = Counter(entrant.colour for entrant in roster)
        assert len(sizes) >= 2 and len(set(sizes.values())) == 1 and len(roster) <= 12
        assert [it.colour for it in roster[::-1] if it.player] == [colour or 0 for colour in colours]
        if len(colours) == 1 and karts % crews == 0:
            assert (len(sizes), len(roster)) == (crews, karts)


@pytest.mark.parametrize("crews", [2, 3])
def test_the_plan_shows_each_crew_at_the_camp_where_it_then_starts(visitor, monkeypatch, crews):
    plans = []

    def noted(arena, pixels, camps):
        plans.append((arena, plan_picture(arena, pixels, camps)))
        return plans[-1][1]

    monkeypatch.setattr("racer.ui.battle.arena_page.plan_picture", noted)
    at_the_arenas(visitor, BattleChoices(karts=crews, crew_count=crews))
    visitor.choose("Yard")
    arena, plan = next(it for it in plans if it[0].name == "Yard")
    for kart in visitor.screen.state.karts:
        at = (1 - kart.x / arena.west) * plan.width / 2, (1 - kart.y / arena.south) * plan.height / 2
        nearest = min(PAINT, key=lambda paint: math.dist(as_bytes(paint)[:3], plan.getpixel(at)[:3]))
        assert nearest == PAINT[kart.entrant.colour]


def test_the_karts_follow_the_crews_and_the_rules_are_remembered_apart_from_a_races(visitor):
    for_a_race = visitor.stage.profile.value.choices
    at_the_arenas(visitor, BattleChoices(karts=8))
    visitor.choose("Rules")
    visitor.press("arrow_left", "arrow_down", "arrow_left")
    assert "9, 3 to a crew" in on_screen(visitor)
    visitor.press("arrow_down", "arrow_left", "arrow_down", "arrow_down", "arrow_left", "escape")
    assert "2 minutes  ·  6 karts  ·  Auto  ·  No items" in on_screen(visitor)
    stored, _ = PROFILE_FILE.load()
    assert stored.battle == BattleChoices(minutes=2, crew_count=3, karts=6, items=False)
    assert (stored.arena, stored.choices) == ("yard", for_a_race)


def test_a_bad_arena_of_the_players_own_says_why_and_cannot_be_begun(visitor):
    write_arena("zed", SMALL_ARENA.replace("length = 70", "length = 7"))
    at_the_arenas(visitor)
    assert "A small yard." in on_screen(visitor)
    visitor.press("arrow_right")
    assert "floor.length" in on_screen(visitor) and "line 5" in on_screen(visitor)
    with pytest.raises(InputError, match=r"zed\.toml, line 5"):
        visitor.press("enter")
    assert visitor.stage.coming is None


def test_a_battle_teaches_ends_and_is_played_again_with_its_wins_counted(visitor, home):
    write_arena("zed", "not an arena")
    write_arena("zoo", SMALL_ARENA.replace("Yard", "Zoo"))
    at_the_arenas(visitor)
    visitor.press("enter")
    screen = visitor.screen
    roster, winners = screen.session.state.setup.roster, []
    assert "A small yard." in on_screen(visitor)
    visitor.hold("arrow_left")
    visitor.wait(60)
    assert "drift" in on_screen(visitor) or "paint" in on_screen(visitor)

    def play_it_out():
        state = screen.session.state
        screen.presenter.skip_to(last_tick(state) + ticks(VERDICT_S + 1))
        assert screen.pages.page is None
        visitor.wait_for("battle-results")
        winners.append(crew_name(state.standings[0].entrant.colour))
        assert f"{winners[-1]} wins!" in on_screen(visitor)

    visitor.hold("space")
    visitor.hold("arrow_up")
    play_it_out()
    visitor.press("space")
    visitor.wait(20)
    assert screen.pages.page, "neither a held key nor a late drift asks for a rematch"
    for key in ("space", "arrow_up", "arrow_left"):
        visitor.release(key)
    visitor.press("enter")
    assert screen.session.state.tick < 0 and screen.session.state.setup.roster == roster
    assert "A small yard." not in on_screen(visitor)

    play_it_out()
    words = on_screen(visitor).split()
    tally = words[next(number for number, word in enumerate(words) if "%" in word) :]
    assert str(winners.count(winners[-1])) == next(word for word in tally if word.isdigit())
    visitor.choose("Save replay", "Save picture")
    EASEL.submit(int).result()
    assert (home / "replays" / "yard-0001.replay").exists()
    with Image.open(home / "pictures" / "yard-0001.png") as poster:
        assert poster.width > 2000
    visitor.choose("Next arena")
    assert visitor.screen.session.state.setup.ground.name == "Zoo"
    assert visitor.screen.session.state.setup.roster == roster
    assert visitor.stage.profile.value.auto_rating is None

    visitor.enter("replays")
    assert "a paint battle of 1 minute, with 2 karts in 2 crews" in on_screen(visitor)


def test_a_split_screens_pause_menu_has_each_players_keys(stage):
    stage.change_settings(quality="low")
    arena = ArenaFile(write_arena("yard", SMALL_ARENA)).open()
    options = RaceOptions(mode="battle", karts=2, players=party_of([0, 1]).players)
    screen = race_screen(stage, options, venue=arena, controllers=stage.devices.halves)
    screen.press(meaning("pause"))
    words = words_under(screen.pages.page.root)
    screen.close()
    assert "Cover the most floor" in words
    for number, half in enumerate(stage.devices.halves, start=1):
        assert f"Player {number}: {half.labels['drift']} drifts" in words


@pytest.mark.parametrize("outdated_from", [None, "0.9"])
def test_a_replay_that_stops_as_time_is_up_still_names_the_winner_on_time(stage, outdated_from):
    stage.change_settings(quality="low")
    options = RaceOptions(mode="battle", karts=2, rules=Rules(minutes=1))
    session = Session(options.setup_on(ArenaFile(write_arena("yard", SMALL_ARENA)).open()), NO_LINE, options)
    while not session.over:
        session.step()
    tape, headline = session.tape(), f"{crew_name(session.state.standings[0].entrant.colour)} wins!"
    tape.outdated_from = outdated_from
    screen = ReplayScreen(stage, tape)
    for seconds, named in ((VERDICT_S - 0.1, False), (VERDICT_S + 0.1, True)):
        screen.screening.presenter.skip_to(last_tick(session.state) + ticks(seconds))
        assert (headline in words_under(stage.base.aspect2d)) == named
    screen.screening.presenter.skip_to(ticks(100))
    screen.close()
    assert screen.screening.seeker.ended and screen.screening.seeker.diverged_at is None
