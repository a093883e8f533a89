"""Finds words that run over each other, out of their panel or under a button, or are too small to read."""

from itertools import combinations
from typing import NamedTuple

from panda3d.core import Point3

from tests.support.visitor import plain_words

_SMALLEST = 0.027  # ten pixels of a window 720 high
_CAPITAL = 0.7  # its height, as a share of the text's size
_SLACK = 0.004


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def meets(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.top, other.top) - max(self.bottom, other.bottom)) > _SLACK

    def holds(self, other):
        gaps = other.left - self.left, other.bottom - self.bottom, self.right - other.right
        return min(*gaps, self.top - other.top) > -_SLACK


class Words(NamedTuple):
    text: str
    box: Box
    start: Box  # the point that it was placed at, which tells what it is meant to be on
    size: float


def watch_the_fit(visitor):
    """A set, which gains each fault as the visitor comes to a page or looks it over."""
    found = set()

    def look(page_id):
        if page := visitor.page:
            found.update((page_id, *fault) for fault in misfits(page.root, page.widgets))

    visitor.onlookers.append(look)
    return found


def misfits(root, widgets=()):
    texts = [words for node in _shown(root, "**/text/face") if (words := _words(node, root))]
    panels = [_box(node, root, *node.get_tight_bounds(node)) for node in _shown(root, "**/panel")]
    slabs = [_slab(it, root) for it in widgets if not it.node.is_hidden()]
    for words in texts:
        if words.size < _SMALLEST:
            yield "too small", words.text
        under = [it for it in panels if it.holds(words.start) and it.top - it.bottom > words.size]
        if under and not under[-1].holds(words.box):
            yield "out of its panel", words.text
        if any(slab.meets(words.box) and not slab.holds(words.start) for slab in slabs):
            yield "under a button", words.text
    for one, other in combinations(texts, 2):
        if one.text != other.text and one.box.meets(other.box):  # the same words twice are a shadow
            yield "over each other", one.text, other.text


def _shown(root, pattern):
    return [node for node in root.find_all_matches(pattern) if not node.is_hidden()]


def _words(node, root):
    text = node.node()
    if not text.get_wtext().strip() or node.get_net_transform().is_singular():
        return None
    last_baseline = -(text.get_num_rows() - 1) * text.get_line_height()
    box = _box(node, root, Point3(text.get_left(), 0, last_baseline), Point3(text.get_right(), 0, _CAPITAL))
    start = Point3(0, 0, _CAPITAL / 2)
    return Words(plain_words(node), box, _box(node, root, start, start), node.get_sz(root))


def _slab(widget, root):
    corner = Point3(widget.width / 2, 0, widget.height / 2)
    return _box(widget.node, root, -corner, corner)


def _box(node, root, *corners):
    (left, right), _, (bottom, top) = map(
        sorted, zip(*(root.get_relative_point(node, it) for it in corners), strict=True)
    )
    return Box(left, bottom, right, top)
