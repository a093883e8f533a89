"""Painter wants colour: it drifts every bend, and will cross the road for a stripe of its own."""

from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut, is_empty_handed
from racer.ai.nodes.item_use import UseWhateverItHolds
from racer.ai.nodes.paint import PlayThePaint, is_in_full_flow
from racer.ai.nodes.racecraft import Overtake
from racer.ai.nodes.stunts import DriftEveryBend
from racer.ai.personality import Personality, defend, paint, racer, speed_up, what_to_go_for, what_to_use
from racer.ai.tree import Node, While
from racer.language import tr_later


def tree() -> Node:
    return racer(
        "painter",
        DriftEveryBend(),
        TakeAShortcut(nerve=0.75),
        what_to_go_for(
            While(is_in_full_flow, PlayThePaint(riding=1.6, stealing=0.5)),
            While(is_empty_handed, SeekABox(detour_m=1.0)),
            SeekAPad(detour_m=1.0),
            PlayThePaint(riding=1.4, stealing=1.0),
            Overtake(),
        ),
        what_to_use(defend(), paint(), speed_up(), UseWhateverItHolds(after_seconds=6)),
    )


PERSONALITY = Personality(tr_later("painter"), tree, gains_skill=1.25)
