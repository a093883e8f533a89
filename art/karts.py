"""The three karts: a paint tube on wheels, a racer with brushes for fins, and a truck with a brimming tin."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from art.mesh import Colour, Vector, linear
from art.shapes import (
    Node,
    Shape,
    box,
    capsule,
    join,
    lathe,
    loft,
    rounded_box,
    rounded_hull,
    torus,
    tube,
)
from art.toybox import (
    BRISTLE,
    CREAM,
    GOLD,
    INK,
    RED,
    RUBBER,
    SEAT,
    SLATE,
    STEEL,
    TINT,
    WHEEL_FROM_SEAT,
    WHEEL_PITCH,
    WHEEL_RADIUS,
    WHITE,
    WOOD,
    baked,
    overflowing_tin,
)

FORWARD, BACKWARD = (0, 1, 0), (0, -1, 0)
TREAD, LAMP = "#353047", "#ffe24a"


@dataclass(frozen=True)
class Axle:
    y: float
    radius: float
    width: float
    reach: float  # from the kart's middle to the tyre's outer wall

    @property
    def hub(self) -> tuple[float, float, float]:
        return self.reach - self.width / 2, self.y, self.radius


@dataclass(frozen=True)
class Kart:
    body: Shape
    paint: Shape
    front: Axle
    rear: Axle
    hub_colour: Colour
    exhaust: Vector  # the mouth of the right-hand pipe


def _wheel(axle: Axle, hub_colour: Colour) -> Shape:
    """A right-hand wheel, with a pinwheel hub and a barred tread so that the spin shows from any side."""
    profile = [
        (0, -0.45),
        (0.8, -0.5),
        (1, -0.27),
        (1, 0.27),
        (0.84, 0.5),
        (0.58, 0.5),
        (0.5, 0.38),
        (0, 0.54),
    ]
    bands = [RUBBER] * 5 + [CREAM, hub_colour]
    wheel = lathe([(r * axle.radius, z * axle.width) for r, z in profile], bands, 16, 58)
    x, y, z = wheel.points.mean(axis=1).T
    sector = np.floor(np.arctan2(y, x) / (2 * np.pi) * 16)
    spread, colours = np.hypot(x, y) / axle.radius, wheel.colours.copy()
    colours[(spread > 0.85) & (np.abs(z) < 0.27 * axle.width) & (sector % 2 == 0)] = linear(TREAD)
    colours[(spread < 0.45) & (z > 0) & (sector % 8 < 3)] = linear(WHITE)
    return replace(wheel, colours=colours).aimed((1, 0, 0)).moved(*axle.hub)


def _steering_wheel() -> Shape:
    rim = torus(WHEEL_RADIUS, 0.032, SLATE, 10, 4)
    boss = lathe([(0.06, 0), (0.045, 0.04), (0, 0.05)], GOLD, 6)
    flat = rim + boss + box((2 * WHEEL_RADIUS, 0.05, 0.025), CREAM)
    return flat.aimed(BACKWARD).turned(x=WHEEL_PITCH).moved(*(SEAT + WHEEL_FROM_SEAT))


def _cockpit(z: float) -> Shape:
    """A padded rim round a dark well, and the steering column."""
    well = [(0.35, -0.07), (0.35, 0.02), (0.31, 0.055), (0.27, 0.02), (0, 0.015)]
    rim = lathe(well, [CREAM, CREAM, CREAM, INK], 12, 100).scaled(0.95, 1.15, 1).moved(y=0.05, z=z)
    wheel = SEAT + WHEEL_FROM_SEAT
    return rim + tube([wheel, wheel + np.array([0, 0.42, -0.25])], 0.03, SLATE, 4)


def _exhausts(path: list[Vector], radius: float) -> Shape:
    """A pair of pipes ending in a gold trumpet at the path's last point."""
    *bends, (x, y, z) = path
    pipe = tube([*bends, (x, y + 0.12, z)], radius * 0.62, STEEL, 6)
    bell = [(0.6 * radius, -0.17), (radius, -0.03), (0.94 * radius, 0), (0.7 * radius, 0), (0, -0.05)]
    mouth = lathe(bell, [GOLD, GOLD, GOLD, INK], 10).aimed(BACKWARD).moved(x, y, z)
    return (pipe + mouth).paired()


def _lamps(at: Vector, radius: float, colour: Colour, facing: Vector) -> Shape:
    profile = [
        (0, -1.7 * radius),
        (0.85 * radius, -radius),
        (radius, 0),
        (0.75 * radius, 0.2 * radius),
        (0, 0.5 * radius),
    ]
    return lathe(profile, [STEEL, STEEL, STEEL, colour], 10, 80).aimed(facing).moved(*at).paired()


def _axles(*axles: Axle) -> Shape:
    return join(tube([np.multiply(a.hub, (-1, 1, 1)), a.hub], 0.05, SLATE, 5) for a in axles)


def _striped(shape: Shape, half_width: float) -> tuple[Shape, Shape]:
    """A cream stripe down the middle, and the bodywork on either side of it."""
    right, rest = shape.split(lambda p: p[..., 0] - half_width)
    left, middle = rest.split(lambda p: -p[..., 0] - half_width)
    return middle.coloured(CREAM), left + right


def _brush(length: float, radius: float) -> tuple[Shape, Shape]:
    """An artist's brush standing on the origin, and the paint on its tip."""
    stem = [(0, 0), (0.45, 0.04), (0.62, 0.54), (0.6, 0.66), (0.98, 0.72), (1.1, 0.79)]
    tip = [(1.1, 0.79), (0.9, 0.87), (0.42, 0.95), (0, 1.05)]
    handle, wet = ([(r * radius, z * length) for r, z in part] for part in (stem, tip))
    return lathe(handle, [WOOD, WOOD, STEEL, BRISTLE, BRISTLE], 7), lathe(wet, TINT, 7)


def _mudguards(axle: Axle, start: float, end: float) -> Shape:
    """Arches over a pair of wheels, between two angles measured up from straight ahead."""
    half = axle.width / 2
    section = [
        (-half - 0.04, -0.04),
        (-half, 0.08),
        (-half / 2, 0.14),
        (half / 2, 0.13),
        (half, 0.07),
        (half, 0),
    ]
    rings = [
        [
            (x, (axle.radius + 0.02 + up) * np.cos(a), (axle.radius + 0.02 + up) * np.sin(a))
            for x, up in section
        ]
        for a in np.radians(np.linspace(start, end, 8))
    ]
    caps = [[np.mean(ring, axis=0)] * len(section) for ring in (rings[0], rings[-1])]
    return loft(np.array([caps[0], *rings, caps[1]])[:, ::-1], TINT, 75).moved(*axle.hub).paired()


def light() -> Kart:
    front, rear = Axle(0.62, 0.22, 0.22, 0.66), Axle(-0.55, 0.29, 0.3, 0.74)
    # (y, half width, half height, z): round at the shoulder, squeezed flat at the tail.
    sections = [
        (-1.02, 0.5, 0.02, 0.6),
        (-0.88, 0.47, 0.11, 0.57),
        (-0.68, 0.43, 0.2, 0.51),
        (-0.38, 0.42, 0.25, 0.43),
        (0.0, 0.41, 0.25, 0.39),
        (0.38, 0.38, 0.26, 0.39),
        (0.52, 0.37, 0.26, 0.39),
        (0.68, 0.34, 0.25, 0.39),
        (0.76, 0.28, 0.21, 0.39),
        (0.84, 0.1, 0.1, 0.39),
    ]
    turn = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    across, up = (np.sign(wave) * np.abs(wave) ** 0.8 for wave in (np.cos(turn), -np.sin(turn)))
    skin = loft([np.c_[w * across, np.full(14, y), z + h * up] for y, w, h, z in sections], TINT, 80)
    shoulder, skin = skin.split(lambda p: p[..., 1] - 0.6801)
    top, belly = skin.split(lambda p: p[..., 2] - 0.3 + 0.27 * np.minimum(p[..., 1], 0))
    stripe, top = _striped(top, 0.07)
    cap = lathe([(0, 0), (0.2, 0), (0.2, 0.04), (0.16, 0.2), (0.12, 0.23), (0, 0.23)], GOLD, 10, 30)
    crimp = rounded_box((1.02, 0.14, 0.07), 0.03, TINT, smooth=True).turned(x=20).moved(y=-1.04, z=0.59)
    blade = [(0.3, -0.5, 0.6), (0.4, -0.92, 0.62), (0.64, -1.06, 1.02), (0.58, -0.84, 1.0)]
    flash, fin = rounded_hull(blade, [0.08, 0.09, 0.06, 0.06], TINT, 8).split(lambda p: p[..., 2] - 0.95)
    exhaust = (0.2, -1.06, 0.37)
    body = [
        shoulder.coloured(STEEL),
        stripe,
        cap.aimed(FORWARD).moved(y=0.83, z=0.39),
        flash.coloured(CREAM).paired(),
        _cockpit(0.63),
        _axles(front, rear),
        _lamps((0.4, -1.1, 0.58), 0.065, RED, BACKWARD),
        _exhausts([(0.16, -0.55, 0.32), (0.2, -0.8, 0.36), exhaust], 0.115),
        _lamps((0.3, 0.72, 0.58), 0.09, LAMP, FORWARD),
    ]
    return Kart(join(body), top + belly + crimp + fin.paired(), front, rear, GOLD, exhaust)


def medium() -> Kart:
    front, rear = Axle(0.62, 0.25, 0.26, 0.72), Axle(-0.56, 0.31, 0.34, 0.78)
    balls = [(0.21, -0.7, 0.42), (0.2, 0.25, 0.4), (0.12, 0.84, 0.32)]
    mirrored = [(side * x, y, z) for side in (1, -1) for x, y, z in balls]
    stripe, tub = _striped(rounded_hull(mirrored, [0.24, 0.26, 0.16] * 2, TINT, 10, 6), 0.09)
    pods = capsule((0.47, -0.08, 0.33), (0.45, 0.2, 0.31), 0.17, TINT, 8, 0.14).paired()
    wing_stripe, wing = _striped(rounded_box((1.08, 0.34, 0.13), 0.06, TINT, smooth=True), 0.09)
    wing_stripe, wing = (part.turned(x=14).moved(y=-0.86, z=0.83) for part in (wing_stripe, wing))
    handle, wet = (
        part.aimed((0.42, -0.42, 1)).moved(0.36, -0.7, 0.46).paired() for part in _brush(0.98, 0.105)
    )
    drip = lathe([(0, -1), (0.034, -0.88), (0.036, -0.7), (0.024, -0.4), (0.055, 0)], TINT, 5, 100)
    wing += join(
        drip.scaled(1, 1, run).moved(x, -0.99, 0.77) for x, run in ((-0.4, 0.12), (-0.2, 0.19), (0.24, 0.15))
    )
    exhaust = (0.15, -1.1, 0.38)
    body = [
        stripe,
        wing_stripe,
        handle,
        capsule((-0.42, 0.98, 0.23), (0.42, 0.98, 0.23), 0.075, CREAM, 6),
        _cockpit(0.65),
        _axles(front, rear),
        _exhausts([(0.15, -0.85, 0.38), exhaust], 0.115),
        _lamps((0.23, 0.9, 0.46), 0.09, LAMP, FORWARD),
        _lamps((0.34, -0.91, 0.52), 0.07, RED, BACKWARD),
    ]
    return Kart(join(body), tub + pods + wing + wet, front, rear, RED, exhaust)


def heavy() -> Kart:
    front, rear = Axle(0.62, 0.27, 0.3, 0.76), Axle(-0.55, 0.34, 0.36, 0.8)
    tub = rounded_box((0.94, 1.66, 0.44), 0.11, TINT, smooth=True).moved(y=-0.23, z=0.43)
    bonnet = rounded_box((0.76, 0.56, 0.5), 0.14, TINT, smooth=True).moved(y=0.72, z=0.5)
    stripe, bonnet = _striped(bonnet, 0.1)
    tin, spill = (
        part.moved(y=-0.78, z=0.6)
        for part in overflowing_tin(
            0.26, 0.38, [0.03, 0.12, 0, 0.16, 0.02, 0.1, 0.18, 0.01, 0.12, 0, 0.15, 0.06]
        )
    )
    grille = rounded_box((0.36, 0.08, 0.3), 0.035, CREAM) + join(
        box((0.045, 0.1, 0.2), SLATE).moved(x=x) for x in (-0.09, 0, 0.09)
    )
    bumper = capsule((-0.46, 0, 0), (0.46, 0, 0), 0.085, STEEL, 6)
    exhaust = (0.44, -0.98, 1.0)
    body = [
        tin,
        stripe,
        rounded_box((0.32, 0.05, 0.15), 0.02, CREAM).moved(y=-1.06, z=0.46),
        grille.moved(y=0.99, z=0.52),
        bumper.moved(y=1.02, z=0.27),
        bumper.moved(y=-1.05, z=0.25),
        _cockpit(0.66),
        _exhausts([(0.42, -0.66, 0.6), (0.44, -0.68, 0.9), (0.44, -0.75, 0.99), exhaust], 0.12),
        _lamps((0.33, 0.98, 0.62), 0.105, LAMP, FORWARD),
        _lamps((0.31, -1.08, 0.46), 0.08, RED, BACKWARD),
    ]
    paint = tub + bonnet + spill + _mudguards(rear, 25, 145) + _mudguards(front, 40, 150)
    return Kart(join(body), paint, front, rear, GOLD, exhaust)


KARTS: dict[str, Callable[[], Kart]] = {"light": light, "medium": medium, "heavy": heavy}


def kart_nodes(kart: Kart) -> list[Node]:
    nodes = [
        Node("body", kart.body),
        # Darker towards the ground, so that a flat tint still has depth.
        Node("paint", kart.paint.graded("#8c88a0", 0.7, 0.1)),
        Node("steering_wheel", _steering_wheel(), SEAT + WHEEL_FROM_SEAT, pitch=WHEEL_PITCH),
        Node("seat", origin=SEAT),
    ]
    for side, mirror in (("l", (-1, 1, 1)), ("r", (1, 1, 1))):
        nodes.append(Node(f"exhaust_{side}", origin=np.multiply(kart.exhaust, mirror)))
        for end, axle in (("f", kart.front), ("r", kart.rear)):
            wheel = _wheel(axle, kart.hub_colour).scaled(*mirror)
            nodes.append(Node(f"wheel_{end}{side}", wheel, np.multiply(axle.hub, mirror), roughness=0.6))
    return baked(nodes, fixed=("body", "paint"), ground=0)
