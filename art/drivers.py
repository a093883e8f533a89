"""Seats an animal: the body, arms and scarf that all drivers share."""

import numpy as np

from art.animals import Animal
from art.faces import Ball
from art.shapes import Node, Shape, ellipsoid, rounded_hull, torus, tube
from art.toybox import TINT, WHEEL_FROM_SEAT, WHEEL_RADIUS, baked

NECK = (0, 0, 0.5)
HEAD_MIDDLE = (0, 0.02, 0.8)
SHOULDER = np.array([0.18, 0.03, 0.39])


def _torso(animal: Animal) -> Shape:
    trunk = Ball((0, 0, 0.26), (0.24, 0.21, 0.3), animal.fur)
    feet = ellipsoid((0.08, 0.15, 0.07), animal.paws, 6, 4).moved(0.12, 0.2, 0.05).paired()
    return trunk.shape() + trunk.spot((0, 5), (36, 40), animal.belly, sides=8) + feet + animal.tail


def _right_arm(animal: Animal) -> Shape:
    paw = WHEEL_FROM_SEAT + np.array([WHEEL_RADIUS, -0.01, 0.02])
    path = [SHOULDER - (0.04, 0.07, 0), SHOULDER, (0.25, 0.2, 0.33), paw]
    arm = tube(path, [0, 0.08, 0.07, 0.055], animal.arms or animal.fur, 6)
    return arm + ellipsoid(0.078, animal.paws, 7, 4).moved(*paw)


def _scarf() -> Shape:
    """A thick collar, with two ends blown back."""
    end = rounded_hull([(0, 0, 0), (0.06, -0.26, 0), (-0.06, -0.24, 0)], 0.028, TINT, 4, 2)
    ends = end.turned(x=-14, y=-25, z=-48) + end.scaled(0.85).turned(x=22, y=-15, z=-22)
    knot = ellipsoid(0.07, TINT, 6, 4)
    return (torus(0.19, 0.07, TINT, 10, 5) + (knot + ends).moved(-0.07, -0.25, 0)).moved(z=0.485)


def driver_nodes(animal: Animal) -> list[Node]:
    arm = _right_arm(animal)
    nodes = [
        Node("torso", _torso(animal), roughness=0.45),
        Node("paint", _scarf(), roughness=0.45),
        Node("head", animal.head.moved(*HEAD_MIDDLE), NECK, roughness=0.45),
        Node("hat", animal.hat.moved(*HEAD_MIDDLE), np.add(HEAD_MIDDLE, (0, 0, animal.hat_height)), 0.45),
        Node("arm_l", arm.scaled(-1, 1, 1), SHOULDER * (-1, 1, 1), roughness=0.45),
        Node("arm_r", arm, SHOULDER, roughness=0.45),
    ]
    return baked(nodes, fixed=("torso", "paint"), reach=0.16)
