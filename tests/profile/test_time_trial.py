import itertools
import math
from dataclasses import replace
from functools import cache

import msgspec
import numpy as np
import pytest

from racer.ai.driver import AiDriver
from racer.ai.personalities import PERSONALITIES
from racer.ai.personality import PLAIN
from racer.ai.skills import Skills
from racer.controls import FULL, Controls
from racer.profile.records import Record, RecordBook
from racer.replay.fingerprints import shape_of
from racer.replay.ghost_file import load_ghost, save_ghost
from racer.replay.puppet import Puppet
from racer.replay.run import SECTORS, GapTimer, Stopwatch, lap_times
from racer.session import FrameClock, RaceOptions, Session
from racer.session.time_trial import SoloTrial, best_medal, medal_for, medal_times
from racer.sim import tuning
from racer.sim.grounds.road import RoadGround
from racer.sim.setup import Rules
from racer.track.design import Pad
from racer.track.laps.line import computed_line
from racer.track.mirror import mirrored_design
from racer.track.set_pieces import Gate
from racer.ui.after_race.trial_results import TimeTrialOutcome
from tests.support.tracks import SHIPPED, oval, shipped

TRACK = oval(60.0, 30.0)
RULES = Rules(laps=2)


class Trial:
    def __init__(self, skill=1.0, driver=None, track=TRACK, rules=RULES, **options):
        options = RaceOptions(mode="time-trial", rules=rules, skill=skill, **options)
        self.session = Session(
            options.setup_on(track), computed_line(track), options, [driver] if driver else []
        )
        self.state, self.kart = self.session.state, self.session.state.karts[0]
        self._stopwatch = Stopwatch(self.state, self.session.tape().film)
        self.run = self._stopwatch.run

    def step(self):
        self.session.step()
        self._stopwatch.update()

    def ticks(self):
        while not self.session.over:
            self.step()
            yield self.kart

    def finish(self):
        for _ in self.ticks():
            pass
        return self.run


@cache
def run_at(skill):
    return Trial(skill).finish()


@pytest.fixture
def said():
    return []


@pytest.fixture
def book(said):
    return lambda design=TRACK.design, rules=RULES, **more: RecordBook(design, rules, said.append, **more)


def stored(home, suffix):
    (path,) = (home / "records").glob(f"[!u]*{suffix}")
    return path


def test_a_time_trial_is_one_kart_with_no_items():
    state = Trial(karts=12, track=oval(boxes=(30.0,))).state
    assert (len(state.karts), state.boxes) == (1, [])


def test_sectors_are_thirds_of_a_lap_and_add_up_to_it():
    trial = Trial()
    times, distances = zip(*((trial.state.time, kart.distance) for kart in trial.ticks()), strict=True)
    assert np.interp(trial.run.splits, times, distances) == pytest.approx(np.arange(1, 7) * TRACK.length / 3)
    assert lap_times(trial.run.splits) == trial.kart.lap_times


def test_the_ghost_the_record_and_the_results_agree_at_any_frame_rate(book, home):
    stall_and_pause = [1 / 60] * 400 + [5.0] + [0.0] * 100
    times = set()
    for number, frames in enumerate([[1 / 30], [1 / 60], [1 / 144], stall_and_pause]):
        trial, clock = Trial(0.7), FrameClock()
        for seconds in itertools.takewhile(
            lambda _, run=trial.run: not run.finished, itertools.cycle(frames)
        ):
            for _ in range(clock.ticks_for(seconds)):
                trial.step()
        design = msgspec.structs.replace(TRACK.design, verge=float(number))
        book(design).enter(trial.run)
        later = book(design)
        times |= {trial.kart.finish_time, later.record.seconds, later.ghost.splits[-1]}
        times.add(TimeTrialOutcome(trial.run.splits, None, {}).seconds)
    assert len(times) == 1


def test_an_aborted_run_leaves_no_record_or_ghost(book, home):
    trial = Trial()
    while len(trial.run.splits) < 5:
        trial.step()
    book().enter(trial.run)
    assert (book().record, book().ghost, home.exists()) == (None, None, False)


def test_the_gap_is_continuous_over_the_lap_line_and_ends_as_the_difference_in_time(book):
    book().enter(run_at(1.0))
    timer, trial = GapTimer(book().ghost, TRACK.length), Trial(0.5)
    gaps = [timer.gap(kart.distance, trial.state.time) for kart in trial.ticks()]
    assert np.abs(np.diff(gaps[tuning.COUNTDOWN_TICKS + 30 :])).max() < 1.5 * tuning.DT
    assert gaps[-1] == pytest.approx(trial.kart.finish_time - run_at(1.0).splits[-1], abs=tuning.DT)
    assert gaps[-1] > 1.0


def test_a_ghost_drives_as_it_did_after_the_handling_has_changed(book, monkeypatch):
    book().enter(run_at(1.0))
    first = Trial(1.0)
    path = [(first.state.tick, kart.x, kart.y, kart.z, kart.distance) for kart in first.ticks()]
    monkeypatch.setattr(tuning, "ACCELERATION", tuning.ACCELERATION / 2)
    ghost = book().earlier.ghost
    puppet, timer = Puppet(ghost.film, 0, Trial().kart, RoadGround(TRACK)), GapTimer(ghost, TRACK.length)
    for tick, *place, distance in path:
        puppet.pose_at(tick)
        assert math.dist(place, (puppet.kart.x, puppet.kart.y, puppet.kart.z)) < 0.3
        assert tick < 30 or abs(timer.gap(distance, tick * tuning.DT)) < tuning.DT


def test_each_change_of_the_rules_starts_a_fresh_record_and_keeps_the_best_before(book, home, monkeypatch):
    def times():
        opened = book()
        return [best and best.seconds for best in (opened.record, opened.earlier.record)]

    quick, middling, slow = (run_at(skill) for skill in (1.0, 0.7, 0.5))
    book().keep_expert(middling)
    book().enter(middling)
    book(rules=Rules(laps=2, speed_class=25.5)).enter(quick)
    monkeypatch.setattr(tuning, "GRIP", tuning.GRIP + 1)
    assert times() == [None, middling.splits[-1]]
    book().enter(slow)
    assert times() == [slow.splits[-1], middling.splits[-1]] and book().record.medal is None
    book().enter(quick)
    with monkeypatch.context() as later:
        later.setattr(tuning, "RULES_VERSION", tuning.RULES_VERSION + 1)
        assert times() == [None, quick.splits[-1]]
        assert (book().earlier.ghost.splits, book().earlier.record.medal) == (quick.splits, "gold")
        book().enter(replace(quick, splits=[split / 2 for split in quick.splits]))
    assert times() == [quick.splits[-1], middling.splits[-1]], (
        "a later version's record is not an earlier one"
    )


def test_todays_medal_times_do_not_judge_an_earlier_ghost(book, home, monkeypatch):
    book().enter(run_at(1.0))
    stored(home, ".json").unlink()
    monkeypatch.setattr(tuning, "GRIP", tuning.GRIP + 1)
    book().keep_expert(run_at(1.0))
    assert (book().earlier.record.seconds, book().earlier.record.medal) == (run_at(1.0).splits[-1], None)


def test_the_best_run_the_best_lap_and_the_best_medal_are_each_kept(book):
    quick, slow = run_at(1.0), run_at(0.5)
    one_good_lap = replace(slow, splits=[30.0, 60.0, 90.0, 91.0, 92.0, 93.0])
    book().keep_expert(quick)
    for run in (slow, quick, one_good_lap, slow):
        book().enter(run)
    later = book()
    assert later.record.splits == later.ghost.splits == quick.splits
    assert (later.record.best_lap, later.record.medal) == (pytest.approx(3.0), "gold")

    book().keep_expert(replace(quick, splits=[split / 2 for split in quick.splits]))
    assert book().medal_times["bronze"] < quick.splits[-1] and book().record.medal == "gold"


def test_records_are_apart_by_rules_mirror_shape_and_autopilot_and_none_is_lost(book):
    book().enter(run_at(1.0))
    design, changed = TRACK.design, msgspec.structs.replace
    others = [
        book(rules=Rules(laps=3)),
        book(rules=Rules(laps=2, speed_class=30.0)),
        book(mirrored_design(design)),
        book(changed(design, points=(changed(design.points[0], y=0.5), *design.points[1:]))),
        book(changed(design, pads=(Pad(at=20.0),))),
        book(autopilot=True),
    ]
    assert [(other.record, other.ghost) for other in others] == [(None, None)] * len(others)
    for other in others[1:]:
        other.enter(run_at(0.5))
    renamed = changed(design, name="../Another", theme="canyon", boxes=(9.0,), verge=3)
    assert book(renamed).record.seconds == run_at(1.0).splits[-1]
    assert shape_of(mirrored_design(mirrored_design(design))) == shape_of(design)


@pytest.mark.parametrize("suffix", [".json", ".ghost"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: content[: len(content) // 2],
        lambda content: content.replace(b'"format": 1', b'"format": 2').replace(
            b"ghost\n\x02", b"ghost\n\x03"
        ),
    ],
)
def test_a_damaged_or_newer_file_is_set_aside_with_a_message(book, home, said, suffix, spoil):
    book().enter(run_at(1.0))
    path = stored(home, suffix)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    book().enter(run_at(0.5))
    (aside,) = path.parent.glob("unreadable-*")
    assert aside.read_bytes() == spoilt and len(said) == 1 and aside.name in str(said[0])
    assert book().record.seconds == run_at(1.0).splits[-1]


def test_a_folder_that_cannot_be_written_is_reported_and_the_record_stands_for_now(book, home, said):
    home.mkdir()
    (home / "records").write_text("in the way")
    opened = book()
    for skill in (1.0, 0.5):
        opened.enter(run_at(skill))
    assert opened.record.seconds == opened.ghost.splits[-1] == run_at(1.0).splits[-1]
    assert said and all("cannot be saved" in str(message) for message in said)


def test_the_expert_can_be_raced_while_it_drives_and_is_remembered_until_the_handling_changes(
    book, monkeypatch
):
    expert, trial = SoloTrial(TRACK, RULES), Trial(0.9)
    timer = GapTimer(expert.run, TRACK.length)
    assert book().medal_times == {}
    for kart in trial.ticks():
        expert.drive(2)
        assert timer.gap(kart.distance, trial.state.time) is not None
    book().keep_expert(expert.run)
    assert book().expert.splits == SoloTrial(TRACK, RULES).finish().splits
    monkeypatch.setattr(tuning, "GRIP", tuning.GRIP + 1)
    assert book().expert is None


def test_the_results_name_the_medal_and_the_next_to_aim_for(book):
    times = medal_times(100.0)
    assert [medal_for(seconds, times) for seconds in (90, 103.0004, 103.002, 130, 130.2)] == [
        *("gold", "gold", "silver", "bronze", None)
    ]
    first = TimeTrialOutcome([40, 80, 120], None, times)
    assert (first.verdict, first.medal) == ("New record!", "bronze") and "silver, 6.00 s" in first.advice
    slower = TimeTrialOutcome([40, 80, 135], Record([30, 70, 110], 110, "silver"), times)
    assert (slower.is_record, slower.medal) == (False, None) and "+25.000" in slower.verdict
    assert "gold, 32.00 s" in slower.advice


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_expert_is_not_stale(book, name):
    """If it is, run `python -m art.experts`. Another machine's Bullet gives a slightly different race."""
    track = shipped(name)
    splits = load_ghost(book(track.design, Rules()).shipped_expert_path).splits
    expert = SoloTrial(track, Rules(laps=track.design.laps))
    while len(expert.run.splits) < SECTORS and not expert.over:
        expert.drive(60)
    assert len(splits) == track.design.laps * SECTORS
    assert splits[2] == pytest.approx(expert.run.splits[2], rel=0.01)


@pytest.mark.parametrize(
    ("own", "shut", "served"),
    [(2, None, [1, 2]), (5, None, [1, 2, 3, 4, 5]), (5, "odd", [1, 2, 3, 4, 5]), (5, "last", [5])],
)
def test_a_shipped_expert_gives_medals_up_to_the_tracks_own_laps(book, monkeypatch, home, own, shut, served):
    monkeypatch.setattr("racer.profile.records.install_folder", lambda: home)
    gates = (Gate(at=50.0, shut=shut),) if shut else ()
    design = msgspec.structs.replace(TRACK.design, laps=own, set_pieces=gates)
    run = SoloTrial(TRACK, Rules(laps=own)).finish()
    save_ghost(book(design, Rules(laps=own)).shipped_expert_path, run)
    found = {laps: times for laps in range(1, 7) if (times := book(design, Rules(laps=laps)).medal_times)}
    assert found == {laps: medal_times(run.splits[laps * SECTORS - 1]) for laps in served}


class OnKeys:
    """An AI with a keyboard's controls: on or off, and changed twelve times a second at most."""

    def __init__(self, personality, skills):
        self._personality, self._skills, self._ai, self._held = personality, skills, None, (0, 0)

    def drive(self, state, kart):
        line = computed_line(state.track)
        self._ai = self._ai or AiDriver(state, kart, line, self._personality, self._skills)
        wanted = self._ai.drive(state, kart)
        if state.tick % 5 == 0:
            self._held = [FULL * int(np.sign(level)) * (abs(level) > FULL / 3) for level in wanted[:2]]
        return Controls(*self._held, *wanted[2:])


@pytest.mark.parametrize(
    ("personality", "skills", "medal"),
    [
        (PERSONALITIES["ace"], Skills.all_at(1.0), "gold"),
        (PLAIN, Skills.all_at(0.75), "silver"),
        (PLAIN, replace(Skills.all_at(0.8), drifting=0.0), "bronze"),
    ],
)
def test_each_medal_can_be_won_on_a_keyboard_and_bronze_without_drifting(book, personality, skills, medal):
    track = shipped(SHIPPED[0])
    trial = Trial(driver=OnKeys(personality, skills), track=track, rules=Rules())
    assert medal_for(trial.finish().splits[-1], book(track.design, Rules()).medal_times) == medal
    assert (trial.kart.tally.drift_ticks == 0) == (medal == "bronze")


def test_a_slower_run_in_a_second_window_leaves_the_firsts_record(book):
    first, second = book(), book()
    first.enter(run_at(1.0))
    second.enter(run_at(0.5))
    assert book().record.splits == book().ghost.splits == run_at(1.0).splits


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_track_has_a_master_ghost_and_a_fourth_medal(book, name):
    """If one has not, its road or the rules have changed: run `scripts/python -m art.masters`."""
    design = shipped(name).design
    own = book(design, Rules(laps=design.laps))
    master_s, times = own.master.splits[-1], own.medal_times
    assert master_s < times["master"] < own.expert.splits[-1] < times["gold"]
    assert medal_for(master_s, times) == "master" == best_medal("gold", "master")
    assert "master" not in book(design, Rules(laps=design.laps, speed_class=30.0)).medal_times
