"""The colour fringe costs nothing except just after a boost begins."""

import pytest
from panda3d.core import NodePath

from racer.view.effects.fringe import Fringe


@pytest.mark.parametrize(("since_boost", "drawn"), [(-0.1, False), (0.1, True), (1.0, False), (1e6, False)])
def test_it_is_drawn_only_during_its_pulse(since_boost, drawn):
    overlay = NodePath("overlay")
    Fringe(overlay).update(since_boost)
    assert overlay.get_child(0).is_hidden() != drawn
