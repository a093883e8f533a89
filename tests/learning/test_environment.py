"""The Gymnasium environment."""

import os
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from racer.api import InputError, simulate
from racer.cli import main
from racer.files import install_folder
from racer.gym import move_for

NAME = "racer.gym:WetPaint-v0"
FLAT_OUT = np.array([0, 1, -1, 0], np.float32)


def make(track="marigold-harbour", **options):
    return gymnasium.make(NAME, track=track, **options)


def play(env, act, seed=0, steps=10**6):
    observations, rewards = [env.reset(seed=seed)[0]], []
    for _ in range(steps):
        observation, reward, finished, gave_up, info = env.step(act())
        observations.append(observation)
        rewards.append(reward)
        if finished or gave_up:
            break
    return np.array(observations), sum(rewards), finished, gave_up, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("actions", ["continuous", "discrete"])
@pytest.mark.parametrize("track", ["marigold-harbour", "fountain-square"])
def test_gymnasiums_checker_finds_nothing(track, actions):
    check_env(make(track, karts=3, actions=actions).unwrapped, skip_render_check=True)


@pytest.mark.parametrize(("actions", "within"), [("continuous", 1.03), ("discrete", 1.08)])
def test_the_experts_actions_lap_as_the_expert_does(actions, within):
    env = make("toadstool-hollow", karts=1, laps=1, items=False, actions=actions)
    observations, reward, finished, gave_up, info = play(env, env.unwrapped.expert_action)
    report = simulate("toadstool-hollow", karts=1, laps=1, skill=1.0, items=False)
    assert finished and info["finished"] and not gave_up and not info["rescues"]
    assert info["time_s"] < within * report["karts"][0]["time_s"]
    assert info["distance_m"] == pytest.approx(report["track"]["length_m"], abs=1)
    assert 10 * reward == pytest.approx(info["distance_m"], abs=6)
    assert all(env.observation_space.contains(it) for it in observations)


def test_every_number_says_something_and_is_documented():
    page = (install_folder() / "docs" / "learning.md").read_text(encoding="utf-8")
    for track, karts in (("camelback-dunes", 8), ("fountain-square", 6)):
        env = make(track, karts=karts, skill=0.9)
        observations, *_ = play(env, env.unwrapped.expert_action)
        names = env.unwrapped.observation_names
        assert len(set(names)) == len(names) == observations.shape[1]
        assert (observations.std(axis=0) > 0).mean() > 0.85
        words = set(re.findall(r"[a-z]+", " ".join(re.findall(r"`(.*?)`", page))))
        assert {word for name in names for word in re.findall(r"[a-z]+", name)} <= words


def test_the_numbers_have_the_signs_that_the_manual_gives():
    env = make()
    turned = play(env, lambda: np.array([1, 1, -1, 0], np.float32), steps=40)[0][-1]
    seen = dict(zip(env.unwrapped.observation_names, turned, strict=True))
    assert seen["wheel"] == 1 and seen["speed"] > 0.2 and seen["slide"] < 0
    assert seen["road_10_turn"] < -0.2 and seen["road_0_left"] < seen["road_0_right"]


def test_a_seed_settles_an_episode_and_the_expert_disturbs_nothing():
    first, second = make(karts=4), make(karts=4)

    def after_asking():
        second.unwrapped.expert_action()
        return FLAT_OUT

    play(second, lambda: FLAT_OUT, seed=9, steps=200)
    alone = play(first, lambda: FLAT_OUT, 3, 400)[0]
    assert np.array_equal(alone, play(second, after_asking, 3, 400)[0])
    assert not np.array_equal(alone, play(first, lambda: FLAT_OUT, 4, 400)[0])


def test_environments_that_take_turns_do_not_disturb_each_other():
    together = gymnasium.make_vec(NAME, 3, vectorization_mode="sync", karts=2, ticks_per_step=4)
    together.reset(seed=5)
    for _ in range(60):
        observations, *_, info = together.step(np.tile(FLAT_OUT, (3, 1)))
    alone = play(make(karts=2), lambda: FLAT_OUT, 6, 240)
    assert np.array_equal(observations[1], alone[0][-1]) and info["distance_m"][1] == alone[4]["distance_m"]


def test_environments_run_in_processes_of_their_own():
    spawned = {"context": "spawn"}
    envs = gymnasium.make_vec(NAME, 2, vectorization_mode="async", vector_kwargs=spawned, ticks_per_step=30)
    envs.reset(seed=0)
    for _ in range(3):
        *_, info = envs.step(np.tile(FLAT_OUT, (2, 1)))
    assert (info["distance_m"] > 15).all() and len(envs.call("expert_action")) == 2
    envs.close()


def test_a_reward_can_be_replaced_and_patience_runs_out():
    env = make(reward=lambda before, after: before["time_s"] - after["time_s"], patience_s=2)
    _, reward, finished, gave_up, info = play(env, lambda: np.array([0, -1, -1, 0], np.float32))
    assert gave_up and not finished and 2 < info["time_s"] < 4 and reward == pytest.approx(-info["time_s"])


def test_a_battle_pays_for_floor_and_ends_with_its_clock():
    env = make("sandcastle-bay", karts=2, skill=0.0, minutes=1)
    _, reward, finished, _, info = play(env, env.unwrapped.expert_action)
    assert finished and info["time_s"] == pytest.approx(60, abs=0.1) and info["place"] == 1
    assert 20 * reward == pytest.approx(info["held_m2"]) and info["held_m2"] > 1500


def test_each_reset_draws_from_several_tracks():
    env = make(["marigold-harbour", "lantern-point"])
    assert len({env.reset(seed=seed)[0].tobytes() for seed in range(8)}) >= 2


def test_an_episode_on_a_circuit_file_saves_as_a_replay(tmp_path, capsys):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    np.savetxt(tmp_path / "ring.csv", 0.09 * np.c_[np.cos(angles), np.sin(angles)], delimiter=",")
    env = make(tmp_path / "ring.csv", karts=2, units="km")
    play(env, env.unwrapped.expert_action, steps=50)
    assert play(env, env.unwrapped.expert_action)[2]
    env.unwrapped.save_replay(tmp_path / "episode.replay")
    assert main(["replay", str(tmp_path / "episode.replay"), "--verify"]) == 0
    assert "every checksum matches" in capsys.readouterr().out


def test_a_policy_means_the_same_as_a_driver():
    def policy(observation):
        return np.array([4 * observation[names.index("road_10_turn")], 0.6, -1, 0], np.float32)

    env = make(items=False)
    names = env.unwrapped.observation_names
    observation, _ = env.reset(seed=0)
    for _ in range(600):
        observation, *_, info = env.step(policy(observation))
    seen = []

    def driver(sight):
        seen.append(sight.vector())
        return move_for(policy(seen[-1]))

    simulate("marigold-harbour", karts=1, laps=1, items=False, drivers=[driver])
    assert info["distance_m"] > 100 and env.observation_space.contains(seen[700])
    assert seen[780][0] == pytest.approx(observation[0], abs=0.02)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"track": "nowhere"}, "nowhere"),
        ({"track": ["marigold-harbour", "fountain-square"]}, "not both"),
        ({"karts": 99}, "karts: 99 is not from 1"),
        ({"actions": "joystick"}, "not one of continuous, discrete"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        gymnasium.make(NAME, **options)


_PICTURES = """
import gymnasium, numpy as np
for track, size in (("marigold-harbour", (192, 108)), ("fountain-square", (96, 64))):
    env = gymnasium.make("racer.gym:WetPaint-v0", track=track, render_mode="rgb_array", render_size=size)
    env.reset(seed=0)
    first = env.render()
    for _ in range(120):
        env.step(env.unwrapped.expert_action())
    later = env.render()
    assert later.shape == (size[1], size[0], 3) and later.dtype == np.uint8
    assert later.std() > 25 and np.abs(later.astype(int) - first).mean() > 8
"""


def test_it_draws_pictures_with_no_display():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    subprocess.run([sys.executable, "-c", _PICTURES], env=environment, check=True)
