"""Painter wants colour: it drifts every bend, rides its own paint and covers everyone else's."""

from racer.ai.nodes.goals import (
    SeekABox,
    SeekAPad,
    TakeAShortcut,
    is_empty_handed,
)
from racer.ai.nodes.item_use import UseWhateverItHolds, moments_to
from racer.ai.nodes.paint import PlayThePaint
from racer.ai.nodes.racecraft import Overtake
from racer.ai.nodes.stunts import DriftEveryBend
from racer.ai.personality import Personality, defend, racer, speed_up, what_to_go_for, what_to_use
from racer.ai.tree import Node, While
from racer.language import tr_later
from racer.sim.items.moments import Purpose


def tree() -> Node:
    return racer(
        "painter",
        DriftEveryBend(),
        TakeAShortcut(nerve=0.0),
        what_to_go_for(
            PlayThePaint(riding=1.5, stealing=0.7),
            While(is_empty_handed, SeekABox(detour_m=1.0)),
            SeekAPad(detour_m=1.0),
            Overtake(),
        ),
        what_to_use(defend(), *moments_to(Purpose.PAINT), speed_up(), UseWhateverItHolds(after_seconds=6)),
    )


PERSONALITY = Personality(tr_later("painter"), tree, gains_skill=1.25)
