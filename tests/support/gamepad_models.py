"""How real devices describe themselves to Linux. Buttons go by what they are on an Xbox pad, or by letter."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

_USB, _BLUETOOTH = 3, 5
_X, _Y, _Z, _RX, _RY, _RZ, _GAS, _BRAKE = 0, 1, 2, 3, 4, 5, 9, 10


class Axis(NamedTuple):
    code: int
    least: int
    most: int
    rest: int
    full: int  # pushed right, up or in


@dataclass(frozen=True)
class Model:
    name: str
    identity: tuple[int, int, int, int]  # bus, vendor, product, version
    buttons: dict[str, int]  # a trigger may be here, among the axes, or both
    axes: dict[str, Axis]
    spare_buttons: tuple[int, ...] = ()
    stuck: frozenset[str] = field(default_factory=frozenset)  # buttons that are down when it is plugged in

    def resting(self, **shares):
        """With these axes found part of the way along."""
        moved = {
            name: self.axes[name]._replace(rest=self.value(name, share)) for name, share in shares.items()
        }
        return replace(self, axes=self.axes | moved)

    def value(self, name, share):
        axis = self.axes[name]
        return round(axis.rest + (axis.full - axis.rest) * share)


def _in_order(first, names):
    return {name: code for code, name in enumerate(names.split(), first) if name != "-"}


def _sticks(codes, least, most):
    middle = (least + most + 1) // 2
    ends = {"x": most, "y": least, "rx": most, "ry": least}
    return {name: Axis(code, least, most, middle, ends[name]) for name, code in zip(ends, codes, strict=True)}


def _triggers(left, right, most):
    return {"lt": Axis(left, 0, most, 0, most), "rt": Axis(right, 0, most, 0, most)}


XBOX = Model(
    "Microsoft X-Box 360 pad",
    (_USB, 0x045E, 0x028E, 0x0114),
    _in_order(0x130, "a b - x y - lb rb - - back start guide lstick rstick"),
    _sticks((_X, _Y, _RX, _RY), -32768, 32767) | _triggers(_Z, _RZ, 255),
)
XBOX_SERIES = replace(
    XBOX,
    name="Microsoft Xbox Series S|X Controller",
    identity=(_USB, 0x045E, 0x0B12, 0x0507),
    axes=XBOX.axes | _triggers(_Z, _RZ, 1023),
    spare_buttons=(167,),
)
XBOX_BLUETOOTH = Model(
    "Xbox Wireless Controller",
    (_BLUETOOTH, 0x045E, 0x0B13, 0x0513),
    XBOX.buttons,
    _sticks((_X, _Y, _Z, _RZ), 0, 65535) | _triggers(_BRAKE, _GAS, 1023),
    (167, 0x132, 0x135, 0x138, 0x139),
)
DUALSHOCK_4 = Model(
    "Sony Interactive Entertainment Wireless Controller",
    (_USB, 0x054C, 0x09CC, 0x8111),
    _in_order(0x130, "a b - y x - lb rb lt rt back start guide lstick rstick"),
    _sticks((_X, _Y, _RX, _RY), 0, 255) | _triggers(_Z, _RZ, 255),
)
DUALSENSE = replace(
    DUALSHOCK_4, name="DualSense Wireless Controller", identity=(_BLUETOOTH, 0x054C, 0x0CE6, 0x8100)
)
# With no driver of its own, as on Windows and macOS: Square is first, and Z and Rz are a stick.
DUALSENSE_PLAIN_HID = Model(
    "Sony Interactive Entertainment DualSense Wireless Controller",
    (_USB, 0x054C, 0x0CE6, 0x0111),
    _in_order(0x130, "x a b y lb rb lt rt back start lstick rstick guide"),
    _sticks((_X, _Y, _Z, _RZ), 0, 255) | _triggers(_RX, _RY, 255),
    (0x13D,),
)
# The kernel goes by place: 0x130 is the bottom button, and that has a B on it.
SWITCH_PRO = Model(
    "Nintendo Switch Pro Controller",
    (_USB, 0x057E, 0x2009, 0x8111),
    _in_order(0x130, "b a - x y - lb rb lt rt back start guide lstick rstick"),
    _sticks((_X, _Y, _RX, _RY), -32767, 32767),
    (0x135,),
)
DUAL_ACTION = Model(
    "Logitech Logitech Dual Action",
    (_USB, 0x046D, 0xC216, 0x0110),
    _in_order(0x120, "x a b y lb rb lt rt back start lstick rstick"),
    _sticks((_X, _Y, _Z, _RZ), 0, 255),
)
# SDL has no mapping for these two.
NO_NAME = Model(
    "DragonRise Inc.   Generic   USB  Joystick  ",
    (_USB, 0x0079, 0x0006, 0x0110),
    _in_order(0x120, "y b a x lb rb lt rt back start lstick rstick"),
    _sticks((_X, _Y, _Z, _RZ), 0, 255),
)
WHEEL = Model(
    "Logitech G29 Driving Force Racing Wheel",
    (_USB, 0x046D, 0xC24F, 0x0111),
    _in_order(0x120, "a x b y rb lb - - back start"),
    {
        "x": Axis(_X, 0, 65535, 32768, 65535),
        "clutch": Axis(_Y, 0, 255, 255, 0),
        "rt": Axis(_Z, 0, 255, 255, 0),
        "lt": Axis(_RZ, 0, 255, 255, 0),
    },
)
