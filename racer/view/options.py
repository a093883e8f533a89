"""What a player can change about how a race is shown."""

from dataclasses import dataclass

USUAL_FIELD_OF_VIEW = 82.0


@dataclass(frozen=True)
class ViewOptions:
    reduced_motion: bool = False  # no shake, tilt, widening of the view or speed lines
    reduced_flashes: bool = False  # no flashes, blinking or colour fringing
    field_of_view: float = USUAL_FIELD_OF_VIEW  # in degrees across a 16:9 view
    interface_size: float = 1.0  # from 0.75 to 1.25
