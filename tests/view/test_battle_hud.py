"""What a battle's HUD says, and where."""

import re
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import NodePath

from racer.ai.roster import CAST, Player
from racer.screens.racing.battle_hints import BATTLE_LESSONS, card_in_a_corner
from racer.session import RaceOptions
from racer.sim import tuning
from racer.sim.events import Struck
from racer.sim.items import BATTLE_ITEMS
from racer.sim.modes.battle.score import score_of
from racer.sim.race import Race
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.arena.arena_files import arena_file
from racer.ui.battle.honours import honours
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.cameras.split_screen import tiles
from racer.view.colours import PAINT, as_bytes
from racer.view.hud.battle.battle_hud import BattleHud
from racer.view.hud.battle.board import BattleBoard
from racer.view.hud.battle.gains import Gains
from racer.view.motion import Motion
from tests.screens.test_racing import words_under

BLUE = 2


class Shown:
    """A battle whose clock and score the test sets by hand."""

    def __init__(self, players=1, aspect=16 / 9, size=1.0):
        people = tuple(Player(CAST[number], colour=number) for number in range(players))
        options = RaceOptions(mode="battle", karts=8, crew_count=4, rules=Rules(minutes=1), players=people)
        self.arena = arena_file("fountain-square").open()
        self.state = state = Race(options.setup_on(self.arena)).state
        self.root, self.gains = NodePath("interface"), Gains(state)
        self.motion = Motion(state, ArenaSurroundings(self.arena))
        self.huds = {kart: BattleHud(self.root, state, self.gains) for kart in state.setup.players}
        viewports = [SimpleNamespace(kart=kart, shows_its_hud=True) for kart in self.huds]
        self.board = BattleBoard(self.root, state, self.motion, viewports, state.setup.players)
        self.board.lay_out(tiles(players, aspect), aspect, size)
        for hud, tile in zip(self.huds.values(), tiles(players, aspect), strict=True):
            hud.lay_out(tile, aspect, size)
        self.kart = state.karts[state.setup.players[0]]

    def score(self, *percents):
        cells = score_of(self.state).by_colour
        cells[:] = [round(self.arena.takes_paint.sum() * percent / 100) for percent in percents]
        self.state.standings.sort(key=lambda kart: -cells[kart.entrant.colour])

    def at(self, seconds):
        self.state.tick = ticks(seconds)
        self.motion.sample(1.0)
        self.board.update()
        for kart, hud in self.huds.items():
            hud.update(self.motion.karts[kart], self.motion.now)
        return words_under(self.root)


def test_the_score_is_shown_until_the_last_twenty_seconds_and_then_not_until_it_is_counted():
    shown = Shown()
    shown.score(10, 31, 27, 12)
    words = shown.at(5)
    assert all(each in words for each in ("0:55", "31%", "27%", "+4.0%", "You"))
    assert "LAP" not in words and "/8" not in words
    assert "30 SECONDS LEFT!" in shown.at(31) and "31%" in shown.at(39.9)
    assert "%" not in shown.at(40.1) and "7" in shown.at(53.5).split()
    assert "%" not in shown.at(61) and "TIME'S UP!" in shown.at(61)
    counting = [word for word in shown.at(63.8).split() if "%" in word]
    assert (counting[0], counting[3]) == ("10.0%", "12.0%") and counting[1] == counting[2]
    assert "wins" not in shown.at(65.4) and "Yellow wins!" in shown.at(65.6)


def test_the_last_count_decides_though_it_comes_after_the_clock_has_run_out():
    shown = Shown()
    shown.score(20, 19, 5, 5)
    shown.at(60)
    shown.score(20, 21, 5, 5)
    assert "Yellow wins!" in shown.at(66)


def test_level_crews_draw():
    shown = Shown()
    shown.score(20, 20, 5, 5)
    assert "A draw!" in shown.at(66)


def test_a_lead_too_small_for_a_share_is_an_area():
    shown = Shown()
    shown.score(10, 30, 30.02, 12)
    assert re.search(r"\+\d+ m²", words := shown.at(10)) and "+0.0%" not in words
    shown.score(10, 30, 32, 12)
    assert "+2.0%" in shown.at(11)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("aspect", [4 / 3, 16 / 9])
def test_a_hint_keeps_below_the_horizon_and_off_the_gauges(players, aspect):
    shown = Shown(players, aspect)
    view = SimpleNamespace(viewports=list(shown.huds.values()))
    longest = max((lesson.text for lesson in BATTLE_LESSONS), key=len)
    for number in range(players):
        card_in_a_corner(view, number).show(longest, "H hides this")
    shown.at(5)
    gauges = [it for name in ("flow", "arena map") for it in shown.root.find_all_matches(f"**/{name}")]
    for card, tile in zip(shown.root.find_all_matches("**/hint"), tiles(players, aspect), strict=True):
        low, high = card.get_tight_bounds(shown.root)
        assert high.z < tile.middle[1]
        for other_low, other_high in (it.get_tight_bounds(shown.root) for it in gauges):
            assert any(high[axis] <= other_low[axis] or other_high[axis] <= low[axis] for axis in (0, 2))


def test_a_new_leader_is_announced_only_once_it_has_held_the_lead():
    shown = Shown()
    shown.score(12, 10, 0, 0)
    assert "lead" not in shown.at(5) + shown.at(15)
    shown.score(12, 13, 0, 0)
    assert "lead" not in shown.at(16)
    shown.score(14, 13, 0, 0)
    assert "lead" not in shown.at(17) + shown.at(19)
    shown.score(14, 13, 15, 0)
    assert "lead" not in shown.at(20) and "Blue takes the lead!" in shown.at(21)
    assert "lead" not in shown.at(24)


def test_splashes_and_hits_are_added_up_and_a_brush_stroke_is_not_shown():
    shown = Shown()

    def win(area, seconds, events=()):
        shown.state.tick = ticks(seconds)
        shown.kart.tally.painted_m2 += area
        shown.gains.on_tick(events)
        return shown.at(seconds + 0.1)

    assert "m²" not in win(6.0, 5)
    assert "+40 m²" in (words := win(40.0, 6)) and "HIT" not in words
    assert (
        "+130 m²" in (words := win(90.0, 6.3, [Struck(0, "ram", shown.kart.id, False)])) and "HIT!" in words
    )
    assert "m²" not in shown.at(9)


def test_the_roulette_shows_only_a_battles_items():
    shown, seen = Shown(), set()
    shown.kart.item = BATTLE_ITEMS[0].name
    for shown.kart.tally.boxes in range(3):
        for shown.kart.roulette_ticks in range(1, tuning.ROULETTE_TICKS, 2):
            shown.at(5)
            seen.add(shown.root.find("**/item/full/picture").get_texture().get_name())
    assert seen == {item.name for item in BATTLE_ITEMS}


def test_the_map_has_the_paint_where_it_is_with_north_up():
    shown = Shown()
    shown.state.paint.stroke(-10.0, 58.0, 0.0, 4.0, BLUE, 0)
    shown.at(5)
    texture = shown.root.find_texture("floor paint")
    texels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(texture.get_y_size(), -1, 3)
    rows, columns = np.nonzero(np.abs(texels - np.array(as_bytes(PAINT[BLUE]))).max(axis=2) < 40)
    assert (1 - 2 * columns.mean() / texels.shape[1]) * shown.arena.west == pytest.approx(-10.0, abs=1.0)
    assert (1 - 2 * rows.mean() / texels.shape[0]) * shown.arena.south == pytest.approx(58.0, abs=1.0)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(("aspect", "size"), [(4 / 3, 1.25), (4 / 3, 1.0), (16 / 9, 0.75), (21 / 9, 1.25)])
def test_everything_is_in_the_window_and_nothing_overlaps(players, aspect, size):
    shown = Shown(players, aspect, size)
    shown.score(10, 31, 27, 12)
    for kart in shown.state.karts:
        kart.item, kart.threat = "turbo", "dart"
    shown.at(5)
    names = ("item", "flow", "threat", "coverage/score", "arena map", "clock")
    things = [node for name in names for node in shown.root.find_all_matches(f"**/{name}")]
    boxes = [(node.name, node.get_tight_bounds(shown.root)) for node in things]
    assert len(boxes) == 3 * players + 3
    for name, (low, high) in boxes:
        assert -aspect <= low.x < high.x <= aspect and -1 <= low.z < high.z <= 1, name
    for (name, one), (other_name, other) in combinations(boxes, 2):
        apart = any(one[1][axis] <= other[0][axis] or other[1][axis] <= one[0][axis] for axis in (0, 2))
        assert apart or {name, other_name} == {"arena map", "clock"}, (name, other_name)


def test_honours_go_by_the_tallies_at_the_finish_and_none_is_given_for_nothing():
    shown = Shown()
    rival = shown.state.karts[0]
    for kart in shown.state.karts:
        kart.final_tally = replace(kart.tally, hits_dealt=2, painted_m2=900.0 if kart is rival else 500.0)
    shown.kart.tally.painted_m2 = 5000.0
    assert [tuple(honour) for honour in honours(shown.state)] == [
        ("Most laid in all", rival.entrant, "900 m²"),
        ("Most hits", shown.kart.entrant, "2"),
    ]
