"""The track editor's cards: which kind of thing to place, and the keys of one that is there."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from racer.geometry import Floats
from racer.language import tr
from racer.screens.workshop.editor import Editor
from racer.screens.workshop.tools import KindTool
from racer.track.editing import features
from racer.track.editing.draft import Draft
from racer.track.editing.features import Feature
from racer.track.editing.keys import steps_of
from racer.track.editing.things import Thing
from racer.ui.kit.widgets import Button, Choice, Field, Widget
from racer.ui.workshop.side_card import ROW_WIDTH, SideCard, in_two_columns, kind_button
from racer.ui.workshop.words import about, value_of, word_for
from racer.view.plan.badges import badge_of

_MOVED_BY_HAND = ("leaves", "joins")  # since a shortcut's own features must follow


class FeatureCards:
    def __init__(self, editor: Editor[Draft]) -> None:
        self._editor, self._history = editor, editor.history
        self._last_placed: dict[KindTool, str] = {}

    def ask_kind(self, tool: KindTool, at: Floats) -> None:
        """The kind that was placed last has the focus."""

        def place(kind: str, thing: Thing) -> None:
            self._last_placed[tool] = kind
            self._editor.resume()
            draft, feature = features.placed(self._history.now, thing, at)
            self._history.do(draft)
            if self._editor.cursor.device != "mouse":
                self._editor.cursor.jump_to(features.features(draft)[feature])

        buttons = {
            kind: kind_button(badge_of(thing), word_for(kind), partial(place, kind, thing), about(kind))
            for kind, thing in tool.kinds.items()
        }
        card = self._show("choose-kind", tr(tool.name), in_two_columns(list(buttons.values())), at)
        card.focus(buttons.get(self._last_placed.get(tool, ""), card.widgets[0]))

    def adjust(self, feature: Feature) -> None:
        """All that is changed on one visit is one step to undo."""
        editor, before = self._editor, self._history.now
        table = features.table_of(before, feature)
        if not isinstance(table, Struct):
            editor.tell(tr("A row of boxes has nothing to adjust."))
            return

        def change(key: str, value: object) -> None:
            changed = features.adjusted(self._history.now, feature, **{key: value})
            if self._history.now != before:
                self._history.undo()
            self._history.do(changed)

        def rename(name: str) -> None:
            change("name", name)
            self.adjust(feature)

        def delete() -> None:
            self._history.do(features.removed(self._history.now, feature))
            editor.resume()

        rows = [
            key_row(key, values, getattr(table, key), partial(change, key), ROW_WIDTH)
            for key, values in steps_of(table, before.routes[feature.road].length).items()
            if key not in _MOVED_BY_HAND
        ]
        if name := getattr(table, "name", ""):
            ask = partial(editor.ask_name, tr("Name"), name, rename, partial(self.adjust, feature))
            rows.append(Field(tr("Name"), name, ask, ROW_WIDTH))
        rows += [Button(tr("Delete"), delete, ROW_WIDTH), Button(tr("Done"), editor.resume, ROW_WIDTH)]
        title = word_for(features.kind_of(before, feature) if feature.kind == "set_pieces" else feature.kind)
        self._show("adjust", title, [rows], features.features(before)[feature])

    def _show(self, page_id: str, title: str, columns: list[list[Widget]], clear_of: Floats) -> SideCard:
        editor = self._editor
        side = -1 if editor.camera.to_screen(clear_of)[0] > 0.0 else 1
        card = SideCard(editor.stage.base, page_id, title, columns, side, editor.resume)
        editor.show(card)
        return card


def key_row(
    key: str,
    values: list[float] | list[str],
    value: float | str,
    on_change: Callable[[float | str], None],
    width: float = 1.5,
) -> Widget:
    is_a_scale = not isinstance(value, str)
    describe = partial(value_of, key)
    return Choice(word_for(key), values, value, on_change, width, describe=describe, scale=is_a_scale)
