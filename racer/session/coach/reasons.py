"""Why a stretch was slower, in a player's words."""

import math

from racer.language import tr_later
from racer.session.coach.passage import Passage
from racer.sim.events import HitWall, Rescued, Struck, Tricked
from racer.sim.tuning import Boost

_LATE_M = 6.0
_A_WHILE_S = 0.4
_WIDER = 1.015
_LESS_FLOW = 0.25
_SLOWER_M_S = 3.0


def why(you: Passage, ghost: Passage) -> str:
    """The first that is true, so causes come before their effects: a wall also ends a drift."""
    earned_less = you.drift_tier < ghost.drift_tier
    reasons = {
        tr_later("You had to be rescued."): you.count(Rescued) > ghost.count(Rescued),
        tr_later("Something hit you. Watch its timing."): you.count(Struck) > ghost.count(Struck),
        tr_later("The ghost took the shortcut."): you.branch_s < _A_WHILE_S < ghost.branch_s / 2,
        tr_later("The ghost kept to the main road."): ghost.branch_s < _A_WHILE_S < you.branch_s / 2,
        tr_later("You hit the wall."): you.count(HitWall) > ghost.count(HitWall),
        tr_later("You ran off the road."): you.rough_s > ghost.rough_s + _A_WHILE_S,
        tr_later("No start boost. Set off on 1."): you.boost_s(Boost.START) < ghost.boost_s(Boost.START),
        tr_later("No drift here, so no boost."): earned_less and you.drift_began_m == math.inf,
        tr_later("A late drift. Begin it sooner."): earned_less
        and you.drift_began_m > ghost.drift_began_m + _LATE_M,
        tr_later("A short drift. Hold it for longer."): earned_less,
        tr_later("You missed a boost pad."): not you.boost_s(Boost.PAD) and ghost.boost_s(Boost.PAD) > 0,
        tr_later("No trick. Press drift on the ramp's lip."): you.count(Tricked) < ghost.count(Tricked),
        tr_later("The ghost rode more of its own paint."): you.flow < ghost.flow - _LESS_FLOW,
        tr_later("A wide line. Keep to the inside."): you.path_for_each_metre
        > ghost.path_for_each_metre * _WIDER,
        tr_later("You slowed more than you needed to."): you.slowest < ghost.slowest - _SLOWER_M_S,
    }
    return next(
        (words for words, is_so in reasons.items() if is_so), tr_later("The ghost carried more speed.")
    )
