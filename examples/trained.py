"""The policy that train.py saved, as a driver to race against: `wet-paint race --ai examples/trained.py`."""

from stable_baselines3 import PPO

from racer.drivers import Move, RoadSight
from racer.gym import move_for

NAME = "Learner"
model = PPO.load("policy.zip")


def drive(sight: RoadSight) -> Move:
    action, _ = model.predict(sight.vector(), deterministic=True)
    return move_for(action)._replace(rescue=sight.stuck_for > 5)
