"""Trains a driver with Stable-Baselines3, then times it on a track that it never saw.

pip install ".[gym]" stable-baselines3
python examples/train.py --minutes 20
wet-paint race lantern-point --ai examples/trained.py
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

SEEN = ["marigold-harbour", "toadstool-hollow", "sherbet-lake", "camelback-dunes", "terracotta-gorge"]
TICKS_PER_STEP = 6
POLICY = "policy.zip"


def careful_progress(before: dict[str, Any], after: dict[str, Any]) -> float:
    """Without the fines, it learns to lean on the walls."""
    gained = {key: after[key] - before[key] for key in ("distance_m", "wall_hits", "rescues")}
    return gained["distance_m"] / 10 - 0.5 * gained["wall_hits"] - 3 * gained["rescues"]


def make(track: str | list[str], **options: object) -> gymnasium.Env:
    return gymnasium.make("racer.gym:WetPaint-v0", track=track, items=False, **options)


def lesson(mirror: bool) -> gymnasium.Env:
    return Monitor(
        make(SEEN, mirror=mirror, reward=careful_progress, ticks_per_step=TICKS_PER_STEP, patience_s=3)
    )


def time_a_lap(env: gymnasium.Env, act: Callable[[Any], Any]) -> str:
    observation, info = env.reset(seed=0)
    finished = gave_up = False
    while not (finished or gave_up):
        observation, _, finished, gave_up, info = env.step(act(observation))
    return f"{info['time_s']:.2f} s" if finished else f"stopped after {info['distance_m']:.0f} m"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20, help="of processor time")
    parser.add_argument("--unseen", nargs="+", default=["lantern-point"], metavar="TRACK")
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # the network is too small to gain from more
    lessons = DummyVecEnv([partial(lesson, mirror=number % 2 == 1) for number in range(16)])
    network = {"log_std_init": -0.7}
    model = PPO(
        "MlpPolicy",
        lessons,
        n_steps=256,
        batch_size=512,
        gamma=0.97,
        policy_kwargs=network,
        seed=0,
        verbose=1,
    )
    ends_at = time.process_time() + 60 * arguments.minutes
    model.learn(10**9, callback=lambda *_: time.process_time() < ends_at, log_interval=10)
    model.save(POLICY)

    for track in arguments.unseen:
        exam, experts = make(track, ticks_per_step=TICKS_PER_STEP, patience_s=10), make(track)
        learnt = time_a_lap(exam, lambda observation: model.predict(observation, deterministic=True)[0])
        exam.unwrapped.save_replay(f"{track}.replay")
        expert = time_a_lap(experts, lambda _, env=experts.unwrapped: env.expert_action())
        print(f"{track}: {learnt}, against the expert's {expert}")


if __name__ == "__main__":
    main()
