"""An AI's live tree on the left of the screen, and its skill and blackboard on the right."""

from collections.abc import Mapping
from itertools import zip_longest

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ai.mind import Mind
from racer.ai.tree import Status
from racer.geometry import clamp
from racer.language import numeral, tr, tr_later
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.inspector.marks import LEGEND

_MARGIN = 0.03
_PADDING = 0.03
_TREE_WIDTH, _FACTS_WIDTH = 0.72, 0.85
_TREE_HEIGHT, _FACTS_HEIGHT = 1.86, 1.22
_TEXT_SIZE = 0.039
_ROW = 0.047
_INDENT = 0.03
_VALUES_X = 0.32
_STATUS_COLOURS = {
    Status.RUNNING: style.GOLD,
    Status.SUCCESS: style.GREEN,
    Status.FAILURE: rgb("#ff9c9c"),
    None: rgb("#9488c2"),
}
_STATUS_NAMES = {
    Status.RUNNING: tr_later("running"),
    Status.SUCCESS: tr_later("success"),
    Status.FAILURE: tr_later("failure"),
    None: tr_later("idle"),
}
_KEYS = tr_later("{next_kart} next kart  ·  {freeze} freeze  ·  {step} step  ·  {inspect} close")


class Panel:
    def __init__(self, base: ShowBase, key_labels: Mapping[str, str]) -> None:
        self._tree = base.a2dTopLeft.attach_new_node("tree", sort=1)
        self._tree.set_pos(_MARGIN, 0.0, -_MARGIN)
        style.make_panel(
            self._tree, _TREE_WIDTH, _TREE_HEIGHT, (_TREE_WIDTH / 2, -_TREE_HEIGHT / 2), alpha=0.9
        )
        self._title = style.make_text(
            self._tree, "", 0.06, (_PADDING, -0.08), max_width=_TREE_WIDTH - 2 * _PADDING
        )
        key, x = self._tree.attach_new_node("key"), 0.0
        for status, colour in _STATUS_COLOURS.items():
            x += _PADDING + _small(key, tr(_STATUS_NAMES[status]), (x, 0.0), colour).width
        key.set_pos(_PADDING, 0.0, -0.135)
        key.set_scale(min(1.0, (_TREE_WIDTH - _PADDING) / x))
        self._rows_root = self._tree.attach_new_node("rows")
        self._rows_root.set_z(-0.16)
        self._rows: list[style.Text] = []
        self._shape: list[tuple[int, str]] = []

        self._facts = base.a2dTopRight.attach_new_node("blackboard", sort=1)
        self._facts.set_pos(-_MARGIN - _FACTS_WIDTH, 0.0, -_MARGIN)
        style.make_panel(
            self._facts, _FACTS_WIDTH, _FACTS_HEIGHT, (_FACTS_WIDTH / 2, -_FACTS_HEIGHT / 2), alpha=0.9
        )
        bar_width = _FACTS_WIDTH - 2 * _PADDING
        self._skill = style.make_text(self._facts, "", 0.06, (_PADDING, -0.08), max_width=bar_width)
        style.make_panel(self._facts, bar_width, 0.022, (_FACTS_WIDTH / 2, -0.125), style.SLATE)
        self._bar = self._facts.attach_new_node("skill")
        self._bar.set_x(_PADDING)
        style.make_panel(self._bar, bar_width, 0.022, (bar_width / 2, -0.125), style.GOLD)
        self._lines: list[tuple[style.Text, style.Text]] = []
        for index, (name, colour) in enumerate(LEGEND.items()):
            x, z = _PADDING + index % 2 * _FACTS_WIDTH / 2, 0.27 - _FACTS_HEIGHT - index // 2 * _ROW
            style.make_disc(self._facts, 0.028, (x + 0.014, z + 0.012), colour)
            _small(self._facts, tr(name), (x + 0.042, z), colour, _FACTS_WIDTH / 2 - 0.08)
        keys = tr(_KEYS, **key_labels)
        style.make_text(
            self._facts,
            keys,
            _TEXT_SIZE,
            (_PADDING, 0.04 - _FACTS_HEIGHT),
            outlined=False,
            max_width=bar_width,
        )

    def show(self, mind: Mind | None, tick: int, frozen: bool) -> None:
        self._title.set(mind.title if mind else tr("A person is driving"))
        self._skill.set(
            tr("Skill {skill}, {level}", skill=numeral(mind.skill, ".2f"), level=mind.level) if mind else ""
        )
        self._bar.set_sx(clamp(mind.skill if mind else 0.0, 0.001, 1.0))
        when = tr("{tick}, frozen", tick=tick) if frozen else str(tick)
        facts = [(tr("tick"), when), *(mind.facts if mind else [])]
        while len(self._lines) < len(facts):
            self._lines.append(self._make_line(-0.2 - len(self._lines) * _ROW))
        for line, fact in zip_longest(self._lines, facts):
            for text, words in zip(line, fact or ("", ""), strict=True):
                text.set(words)

        tree = mind.tree if mind else []
        if (shape := [(row.depth, row.name) for row in tree]) != self._shape:
            self._lay_out(shape)
        for text, row in zip(self._rows, tree, strict=True):
            text.node.set_color_scale(*_STATUS_COLOURS[row.status], 1.0)

    def destroy(self) -> None:
        self._tree.remove_node()
        self._facts.remove_node()

    def _make_line(self, z: float) -> tuple[style.Text, style.Text]:
        return (
            _small(self._facts, "", (_PADDING, z), style.MIST, _VALUES_X - _PADDING - 0.015),
            _small(self._facts, "", (_VALUES_X, z), style.CREAM, _FACTS_WIDTH - _VALUES_X - _PADDING / 2),
        )

    def _lay_out(self, shape: list[tuple[int, str]]) -> None:
        self._shape = shape
        self._rows_root.get_children().detach()
        self._rows = [
            _small(self._rows_root, name, (_PADDING + depth * _INDENT, -(index + 1) * _ROW), style.WHITE)
            for index, (depth, name) in enumerate(shape)
        ]
        self._rows_root.set_scale(min(1.0, (_TREE_HEIGHT - 0.2) / (_ROW * max(1, len(shape)))))


def _small(
    parent: NodePath, text: str, at: tuple[float, float], colour: Colour, room: float | None = None
) -> style.Text:
    return style.make_text(parent, text, _TEXT_SIZE, at, colour, outlined=False, max_width=room)
