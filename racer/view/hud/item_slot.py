"""The item in hand, the roulette that picks it, and how many uses are left."""

from panda3d.core import NodePath

from racer.sim import tuning
from racer.sim.items import ITEMS
from racer.sim.modes import MODES
from racer.sim.setup import RaceSetup
from racer.view import style
from racer.view.colours import PAINT
from racer.view.motion import LONG_AGO, KartMotion, wobble

_SIZE = 0.3
_ROULETTE_STEPS = 11


class ItemSlot:
    def __init__(self, corner: NodePath, setup: RaceSetup) -> None:
        self._drawn = [item.name for item in MODES[setup.mode].items]
        self._icons = {item: style.picture(f"icons/{item}") for item in ITEMS}
        self._node = corner.attach_new_node("item")
        self.move_to(corner, -1)
        self._empty = self._node.attach_new_node("empty")
        style.make_panel(self._empty, _SIZE * 0.8, _SIZE * 0.8, alpha=0.4, radius=0.07)
        style.make_text(self._empty, "?", 0.14, (0.0, -0.05), style.MIST, style.CENTRE, outlined=False)

        if not setup.rules.items:
            self._empty.stash()

        self._full = self._node.attach_new_node("full")
        style.make_panel(self._full, _SIZE, _SIZE, radius=0.085)
        self._rim = style.make_panel(self._full, _SIZE - 0.02, _SIZE - 0.02, radius=0.075)
        style.make_panel(self._full, _SIZE - 0.056, _SIZE - 0.056, colour=style.CREAM, radius=0.058)
        self._icon = style.make_picture(self._full, next(iter(self._icons.values())), _SIZE * 0.74)
        self._uses = style.make_text(
            self._full, "", 0.12, (_SIZE / 2 - 0.01, -_SIZE / 2 - 0.01), style.GOLD, style.CENTRE
        )
        self._rolling_at = LONG_AGO
        self._shown: tuple[object, ...] = ()

    def move_to(self, corner: NodePath, side: int) -> None:
        """`side` is -1 for the top left corner, and 1 for the top right."""
        self._node.reparent_to(corner)
        self._node.set_pos(-side * _SIZE / 2, 0.0, -_SIZE / 2)

    def update(self, motion: KartMotion, now: float) -> None:
        kart = motion.kart
        if kart.item is None:
            self._full.hide()
            self._empty.show()
            return
        self._empty.hide()
        self._full.show()
        shown, rim, slid = kart.item, style.GOLD, 0.0
        if kart.roulette_ticks:
            self._rolling_at = now
            # Slowing as it goes, and blind to the item that it will stop on.
            step, slid = divmod(_ROULETTE_STEPS * (kart.roulette_ticks / tuning.ROULETTE_TICKS) ** 1.6, 1.0)
            shown = self._drawn[(int(step) + kart.tally.boxes * 3) % len(self._drawn)]
            rim = PAINT[int(step) % len(PAINT)]
        style.scale_to(self._full, 1.0 + 0.35 * wobble(now - self._rolling_at, 3.0, 7.0))
        if (wanted := (shown, rim, slid, kart.item_uses, kart.roulette_ticks)) == self._shown:
            return
        self._shown = wanted
        self._icon.set_texture(self._icons[shown])
        self._icon.set_z(0.03 * slid)
        self._icon.set_scale(0.8 if kart.roulette_ticks else 1.0)
        self._rim.set_color_scale(*rim, 1.0)
        self._uses.set(str(kart.item_uses) if kart.item_uses > 1 and not kart.roulette_ticks else "")
