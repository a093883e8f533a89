"""Finds words that run over each other, out of their panel or under a button, or are too small to read."""

from itertools import combinations, count
from typing import NamedTuple

from panda3d.core import Point3

from tests.support.visitor import plain_words

_SMALLEST = 0.025  # nine pixels of a window 720 high
_CAPITAL = 0.7  # its height, as a share of the text's size
_SLACK = 0.004
_FRAMES_BETWEEN_HUDS = 15


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self):
        return self.top - self.bottom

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
    """A set, which gains each fault as the visitor comes to a page, looks it over or drives."""
    found, frames = set(), count()

    def look(page_id):
        if page := visitor.page:
            found.update((page_id, *fault) for fault in misfits_of_a_page(page))
        elif next(frames) % _FRAMES_BETWEEN_HUDS == 0:
            found.update(("hud", *fault) for fault in misfits_of_a_hud(visitor.stage.base.aspect2d))

    visitor.onlookers.append(look)
    return found


def misfits_of_a_page(page):
    texts = _texts(page.root, "**/")
    slabs = [_slab(widget, page.root) for widget in page.widgets if not widget.node.is_hidden()]
    yield from _clashes(texts, _panels(page.root, "**/"))
    for words in texts:
        if words.size < _SMALLEST:
            yield "too small", words.text
        if any(slab.meets(words.box) and not slab.holds(words.start) for slab in slabs):
            yield "under a button", words.text


def misfits_of_a_hud(root):
    """Each gauge by itself, since banners and name tags fly over everything."""
    for gauge in {text.parent for text in _shown(root, "**/text")}:
        yield from _clashes(_texts(gauge, ""), _panels(gauge, ""))


def _clashes(texts, panels):
    for words in (it for it in texts if len(it.text) > 1):  # a sign by itself may perch on a corner
        under = [it for it in panels if it.holds(words.start) and it.height > words.size]
        # The lowest is its own. There may be two of those, such as a bar and its filling.
        least = min((it.height for it in under), default=0.0)
        if under and not any(it.holds(words.box) for it in under if it.height < least * 1.01):
            yield "out of its panel", words.text
    for one, other in combinations(texts, 2):
        if one.text != other.text and one.box.meets(other.box):  # the same words twice are a shadow
            yield "over each other", one.text, other.text


def _shown(root, pattern):
    nodes = root.find_all_matches(pattern)
    return [node for node in nodes if not (node.is_hidden() or node.get_net_transform().is_singular())]


def _panels(root, depth):
    return [_box(node, root, *node.get_tight_bounds(node)) for node in _shown(root, f"{depth}panel")]


def _texts(root, depth):
    return [_words(node, root) for node in _shown(root, f"{depth}text/face") if plain_words(node).strip()]


def _words(node, root):
    text = node.node()
    last_baseline = -(text.get_num_rows() - 1) * text.get_line_height()
    box = _box(node, root, Point3(text.get_left(), 0, last_baseline), Point3(text.get_right(), 0, _CAPITAL))
    start = Point3(0, 0, _CAPITAL / 2)
    return Words(plain_words(node), box, _box(node, root, start, start), node.get_sz(root))


def _slab(widget, root):
    corner = Point3(widget.width / 2, 0, widget.height / 2)
    return _box(widget.node, root, -corner, corner)


def _box(node, root, one, other):
    one, other = root.get_relative_point(node, one), root.get_relative_point(node, other)
    return Box(min(one.x, other.x), min(one.z, other.z), max(one.x, other.x), max(one.z, other.z))
