"""What one view makes of the paint: the followed kart's own colour beckons, and the others lie quiet."""

from panda3d.core import NodePath, Point3, PTA_LVecBase4f, Vec4

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.items.wearing import claims_every_colour
from racer.view.motion import KartMotion
from racer.view.options import ViewOptions
from racer.view.world.roadway.paint_shader import ARROW_SPACING_M

_ARROW_SPEED = 7.0  # over the kart's own, so that they always run ahead of it
_BRIGHTNESS = (0.7, 1.0)  # with no flow, and with all
_CALM_BRIGHTNESS = 0.5
_DULLNESS = 0.24
_SEAMLESS_M = 2 * ARROW_SPACING_M  # after which the arrows and the twinkles both repeat


class Beckoning:
    """Until it follows a kart, all paint is alike."""

    def __init__(self, paint: NodePath) -> None:
        self._own, self._beckoning = PTA_LVecBase4f.empty_array(1), PTA_LVecBase4f.empty_array(1)
        paint.set_shader_inputs(own_colours=self._own, beckoning=self._beckoning)
        self.kart_at: Point3 | None = None  # the one that it last followed
        self.rest()

    def follow(self, motion: KartMotion, now: float, options: ViewOptions) -> None:
        kart, self.kart_at = motion.kart, motion.position
        if kart.finish_time is not None:
            self.rest()
            return
        if claims_every_colour(kart):
            self._own[0] = Vec4(1.0)
        else:
            self._own[0] = Vec4(*(colour == kart.entrant.colour for colour in range(tuning.PAINT_COLOURS)))
        driven_m = kart.distance - kart.speed * motion.ticks_behind * tuning.DT
        run_m = 0.0 if options.reduced_motion else (driven_m + _ARROW_SPEED * now) % _SEAMLESS_M
        brightness = _CALM_BRIGHTNESS if options.reduced_flashes else lerp(*_BRIGHTNESS, kart.flow)
        self._beckoning[0] = Vec4(run_m, brightness, not options.reduced_flashes, _DULLNESS)

    def rest(self) -> None:
        self._own[0] = self._beckoning[0] = Vec4()
