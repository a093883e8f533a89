"""Finds whatever a page lets fall off the edge of the window."""

from itertools import product

from panda3d.core import Point3

SHAPES = {"4:3": 4 / 3, "16:9": 16 / 9, "21:9": 21 / 9}
LARGEST_INTERFACE = 1.25
_SETTLING_S = 2.0  # some pages slide in


def watch_the_edges(visitor):
    """A list, which gains each widget and text that is outside as the visitor comes to its page."""
    stage, found = visitor.stage, []
    stage.change_settings(interface_size=LARGEST_INTERFACE)

    def try_each_shape(page_id):
        own = stage.base.get_aspect_ratio()
        for name, aspect in SHAPES.items():
            _reshape(visitor, aspect)
            settle(visitor)
            if page := visitor.page:
                found.extend((page_id, name, what) for what in outside(page, stage.base.render2d))
        _reshape(visitor, own)

    visitor.on_a_new_page = try_each_shape
    return found


def settle(visitor):
    for _ in range(10):
        if visitor.page:  # which may give way to another
            visitor.page.update(_SETTLING_S / 10)


def outside(page, window):
    for number, widget in enumerate(page.widgets):
        corners = [
            window.get_relative_point(widget.node, Point3(x * widget.width / 2, 0, z * widget.height / 2))
            for x, z in product((-1, 1), repeat=2)
        ]
        if not widget.node.is_hidden() and _leaves(corners):
            yield f"widget {number}"
    for text in page.root.find_all_matches("**/+TextNode"):
        if not text.is_hidden() and _leaves(text.get_tight_bounds(window) or ()):
            yield text.node().get_wtext()


def _leaves(points):
    return any(max(abs(point.x), abs(point.z)) > 1.001 for point in points)


def _reshape(visitor, aspect):
    base = visitor.stage.base
    for name in ("get_aspect_ratio", "getAspectRatio"):
        visitor.monkeypatch.setattr(base, name, lambda *_: aspect)
    base.adjustWindowAspectRatio(aspect)
    visitor.screen.update(0.0)
