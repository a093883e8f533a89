"""Hats. Each stands on the origin, and is about 0.2 m in radius where it meets the head."""

import numpy as np

from art.looks.kit import MINT, NIGHT, ROSE, SKY, YELLOW, Piece, in_sectors, slab, star
from art.shapes import capsule, ellipsoid, join, lathe, rounded_box, torus, tube
from art.toybox import BLUE, BRISTLE, CREAM, GOLD, GREEN, ORANGE, RED, STEEL, TINT, VIOLET, WHITE, WOOD, drips


def party_hat() -> Piece:
    cone = lathe([(0.2 - 0.04 * step, 0.1 * step) for step in range(6)], [SKY, WHITE, SKY, WHITE, SKY], 10)
    frill = torus(0.2, 0.04, YELLOW, 10, 4).moved(z=0.02)
    return Piece(cone + frill, ellipsoid(0.075, TINT, 8, 5).moved(z=0.5)).turned(y=9)


def propeller_cap() -> Piece:
    dome = lathe([(0.25, -0.03), (0.24, 0.07), (0.16, 0.17), (0, 0.21)], RED, 12)
    peak = ellipsoid((0.19, 0.18, 0.025), BLUE, 8, 4).moved(y=0.23, z=0.02)
    stalk = capsule((0, 0, 0.2), (0, 0, 0.34), 0.028, YELLOW, 6)
    blades = ellipsoid((0.14, 0.06, 0.02), TINT, 6, 4).turned(x=35).moved(x=0.15, z=0.32).ringed(2)
    return Piece(in_sectors(dome, 12, [RED, YELLOW, BLUE], 2) + peak + stalk, blades.turned(z=15))


def road_cone() -> Piece:
    profile = [(0.19, 0.03), (0.15, 0.17), (0.12, 0.28), (0.095, 0.37), (0.06, 0.5), (0, 0.51)]
    cone = lathe(profile, [ORANGE, WHITE, ORANGE, ORANGE, ORANGE], 10)
    return Piece(cone + rounded_box((0.47, 0.47, 0.06), 0.025, ORANGE).moved(z=0.04)).turned(y=-10, z=12)


def chefs_hat() -> Piece:
    band = lathe([(0.2, 0.06), (0.2, 0.28)], WHITE, 10)
    puffs = ellipsoid((0.14, 0.14, 0.125), WHITE, 7, 4).moved(y=0.15, z=0.34).ringed(5)
    top = ellipsoid((0.18, 0.18, 0.13), WHITE, 8, 4).moved(z=0.41)
    return Piece(band + puffs + top, lathe([(0.21, -0.02), (0.21, 0.07), (0.2, 0.07)], TINT, 10))


def toadstool() -> Piece:
    profile = [(0.15, 0), (0.36, 0.04), (0.39, 0.1), (0.32, 0.22), (0.18, 0.31), (0, 0.34)]
    cap, spot = lathe(profile, [CREAM] + [RED] * 4, 12), ellipsoid((0.075, 0.075, 0.025), WHITE, 7, 3)
    low = spot.aimed((0, 1, 0.6)).moved(0, 0.345, 0.165).ringed(6)
    high = spot.aimed((0, 0.4, 1)).moved(0, 0.17, 0.305).ringed(3).turned(z=30)
    return Piece(cap + low + high)


def paint_tin() -> Piece:
    profile = [(0.21, 0.05), (0.21, 0.14), (0.21, 0.3), (0.21, 0.36), (0.225, 0.37), (0.225, 0.4), (0, 0.39)]
    tin = lathe(profile, [STEEL, WHITE] + [STEEL] * 4, 12, 40)
    arc = [(0.24 * np.cos(a), -0.27 * np.sin(a), 0.18 - 0.1 * np.sin(a)) for a in np.linspace(0, np.pi, 7)]
    ooze = lathe([(0.27, -0.02), (0.26, 0.04), (0.2, 0.08)], TINT, 12)
    blobs = join(
        capsule((0, 0.24, 0.02), (0, 0.31, -run), 0.04, TINT, 5, 0.05).turned(z=turn)
        for turn, run in ((50, 0.05), (115, 0.1), (165, 0.16), (205, 0.08), (285, 0.09))
    )
    runs = drips(0.212, 0.3, [0.02, 0.07, 0, 0.05] * 3, [TINT])
    return Piece(tin + tube(arc, 0.016, GOLD, 4), ooze + blobs + runs).turned(y=7)


def sun_hat() -> Piece:
    brim = [(0, 0.02), (0.44, -0.02), (0.45, 0.01), (0.22, 0.06), (0.21, 0.13), (0.16, 0.22), (0, 0.24)]
    straw = lathe(brim, "#ffd678", 14)
    petals = ellipsoid((0.04, 0.06, 0.02), WHITE, 5, 3).moved(y=0.07).ringed(6)
    daisy = (petals + ellipsoid(0.04, YELLOW, 6, 3)).aimed((0.6, -0.7, 0.5)).moved(0.16, -0.19, 0.14)
    return Piece(straw + daisy, lathe([(0.232, 0.05), (0.22, 0.13), (0.2, 0.135)], TINT, 14))


def teacup() -> Piece:
    saucer = lathe([(0, 0), (0.18, 0), (0.33, 0.07), (0.3, 0.08), (0, 0.05)], [WHITE, WHITE, GOLD, WHITE], 12)
    wall = [(0.1, 0.05), (0.19, 0.14), (0.22, 0.23), (0.235, 0.33), (0.21, 0.33), (0.2, 0.29), (0, 0.29)]
    cup = lathe(wall, [WHITE, BLUE, WHITE, GOLD, WHITE, WOOD], 12)
    return Piece(saucer + cup + torus(0.075, 0.024, GOLD, 8, 4).turned(x=90).moved(0.27, 0, 0.21)).turned(
        y=-6
    )


def top_hat() -> Piece:
    profile = [(0, 0.01), (0.32, 0.02), (0.33, 0.06), (0.19, 0.05), (0.19, 0.2), (0.23, 0.45), (0, 0.47)]
    band = lathe([(0.2, 0.05), (0.2, 0.16), (0.19, 0.165)], TINT, 14)
    return Piece(lathe(profile, NIGHT, 14, 50), band).turned(y=8)


def ice_cream() -> Piece:
    scoop = ellipsoid((0.23, 0.23, 0.19), MINT, 10, 6).moved(z=0.09)
    melt = ellipsoid((0.09, 0.08, 0.055), MINT, 6, 3).moved(y=0.21, z=0.0).ringed(7)
    second = ellipsoid((0.17, 0.17, 0.13), ROSE, 10, 5).moved(z=0.25)
    wafer = lathe([(0.15, 0.29), (0.155, 0.35), (0.13, 0.35), (0, 0.68)], BRISTLE, 10)
    return Piece(scoop + melt + (second + in_sectors(wafer, 10, [BRISTLE, "#c9822e"])).turned(y=14))


def horned_helmet() -> Piece:
    dome = lathe(
        [(0.27, -0.03), (0.27, 0.05), (0.245, 0.05), (0.18, 0.19), (0, 0.26)], [GOLD] * 2 + [STEEL] * 2
    )
    path = [(0.17, 0, 0.11), (0.27, 0, 0.14), (0.38, 0, 0.21), (0.43, 0, 0.34), (0.39, 0, 0.5)]
    horns = tube(path, [0.085, 0.08, 0.07, 0.05, 0], [GOLD, CREAM, CREAM, CREAM], 7).paired()
    return Piece(dome + horns + ellipsoid(0.045, GOLD, 6, 4).moved(z=0.27))


def pirate_hat() -> Piece:
    outline = np.array(
        [(-0.44, 0.02), (-0.36, 0.18), (-0.14, 0.36), (0.14, 0.36), (0.36, 0.18), (0.44, 0.02)]
    )
    bone = capsule((-0.09, 0, 0), (0.09, 0, 0), 0.022, WHITE, 4)
    badge = (bone.turned(y=35) + bone.turned(y=-35)).moved(0, -0.035, 0.14)
    badge += ellipsoid((0.06, 0.025, 0.06), WHITE, 7, 4).moved(0, -0.04, 0.24)
    brim = slab(outline, NIGHT, 0.06) + slab(outline * 1.09 - (0, 0.01), GOLD, 0.03) + badge
    crown = ellipsoid((0.25, 0.19, 0.2), NIGHT, 8, 4).moved(z=0.05)
    return Piece(brim.turned(x=-20).moved(y=-0.2, z=-0.02).ringed(2) + crown)


def wizard_hat() -> Piece:
    brim = lathe([(0, 0.01), (0.38, 0), (0.38, 0.03), (0.2, 0.06)], VIOLET, 12)
    path = [(0, 0, 0.04), (0, 0, 0.12), (0, 0, 0.32), (0.05, 0, 0.48), (0.17, 0, 0.58), (0.29, 0, 0.55)]
    cone = tube(path, [0.21, 0.195, 0.13, 0.085, 0.045, 0], [GOLD] + [VIOLET] * 4, 10)
    stars = star(0.07, YELLOW, 0.04).turned(x=-18).moved(0, -0.165, 0.23).ringed(3)
    return Piece(brim + cone + stars + star(0.075, YELLOW, 0.05).moved(0.31, 0, 0.5))


def crown() -> Piece:
    band = lathe([(0.21, 0.04), (0.25, 0.18), (0.22, 0.18)], GOLD, 12)
    point = slab([(-0.125, 0.16), (0.125, 0.16), (0, 0.36)], GOLD, 0.04).turned(x=-14).moved(y=0.18)
    pearl = ellipsoid(0.035, WHITE, 5, 3).moved(0, 0.27, 0.36)
    gems = join(
        ellipsoid((0.04, 0.025, 0.045), colour, 4, 2).moved(0, 0.24, 0.13).turned(z=60 * step)
        for step, colour in enumerate([RED, BLUE, GREEN] * 2)
    )
    ermine = torus(0.22, 0.045, WHITE, 12, 4).moved(z=0.03)
    cushion = ellipsoid((0.2, 0.2, 0.17), TINT, 8, 4).moved(z=0.14)
    return Piece(band + (point + pearl).ringed(6) + gems + ermine, cushion)


HATS = (
    *(party_hat, propeller_cap, road_cone, chefs_hat, toadstool, paint_tin, sun_hat, teacup, top_hat),
    *(ice_cream, horned_helmet, pirate_hat, wizard_hat, crown),
)
