"""Choosing an arena, four to a sheet, above a large view of the one in focus and the crews that will meet."""

from collections.abc import Callable, Sequence
from functools import partial

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.files import InputError, plain_text
from racer.language import tr, tr_in, tr_name
from racer.sim.chance import Chance
from racer.sim.entrant import Entrant
from racer.sim.modes.battle.battle import CAMP_LOTS, draw_camps
from racer.track.arena.arena import Arena
from racer.track.arena.arena_files import ArenaFile
from racer.ui.battle.line_up import add_line_up
from racer.ui.before_race.track_page import RulesButton, add_rules_button
from racer.ui.before_race.track_pictures import VIEW_SHAPE, add_shipped_view, view_path
from racer.ui.kit.album import TILE_WIDTH, Album
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, add_card
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.hud.battle.floor_pictures import plan_picture
from racer.view.rendering.pillow_texture import texture_of

_TILE_HEIGHT = 0.45
_DETAIL_TOP, _DETAIL_HEIGHT = 0.195, 0.99
_PLAN_SIZE, _PLAN_PIXELS = 0.9, 384
_WORDS_LEFT, _WORDS_WIDTH = 1.04 - HALF_WIDTH, 1.44
_LONGEST_PROBLEM = 240


class ArenaPage(Album):
    def __init__(
        self,
        base: ShowBase,
        files: Sequence[ArenaFile],
        last: str,
        roster: Sequence[Entrant],
        seed: int,
        rules: RulesButton,
        on_done: Callable[[ArenaFile], None],
        on_back: Callable[[], None],
    ) -> None:
        """`last` is the key of the arena to begin on. The battle's `seed` says where each crew will camp."""
        super().__init__(base, "choose-arena", len(files), 1, on_back)
        add_heading(self, tr("Choose an arena"))
        self._files, self._on_done, self._roster, self._seed = files, on_done, roster, seed
        self._opened: dict[ArenaFile, _Preview] = {}
        bottom = _DETAIL_TOP - _DETAIL_HEIGHT
        add_card(self.root, 2 * HALF_WIDTH - 0.024, _DETAIL_HEIGHT, (0.0, (_DETAIL_TOP + bottom) / 2))
        add_line_up(self.root, roster, _WORDS_WIDTH, (_WORDS_LEFT + _WORDS_WIDTH / 2, bottom + 0.22))
        self._detail = self.root.attach_new_node("detail")
        self.chosen = next((file for file in files if file.key == last), files[0])
        add_rules_button(self, rules, self.bottom_row_ends)
        add_back_button(self)
        self.open_at(files.index(self.chosen))

    def make_tile(self, number: int) -> Widget:
        file = self._files[number]
        if file not in self._opened:
            self._opened[file] = _Preview(file, self._roster, self._seed)
        tile = Widget(
            TILE_WIDTH, _TILE_HEIGHT, partial(self._on_done, file), on_focus=partial(self._describe, file)
        )
        width, at = TILE_WIDTH - 0.036, (0.0, 0.044)
        if not file.own and view_path(file.key).is_file():
            add_shipped_view(tile.face, file.key, width, at)
        else:
            style.make_panel(tile.face, width, width / VIEW_SHAPE, at)
            self._opened[file].add_plan(tile.face, width / VIEW_SHAPE - 0.02, at)
        tile.add_text(self._opened[file].name, (0.0, -0.172), size=0.054)
        return tile

    def _describe(self, file: ArenaFile) -> None:
        self.chosen, preview, detail = file, self._opened[file], self._detail
        detail.get_children().detach()
        preview.add_plan(detail, _PLAN_SIZE, (0.52 - HALF_WIDTH, _DETAIL_TOP - _DETAIL_HEIGHT / 2))
        left, top = _WORDS_LEFT, _DETAIL_TOP
        style.make_text(detail, preview.name, 0.11, (left, top - 0.14), style.GOLD, max_width=_WORDS_WIDTH)
        words = partial(style.make_text, detail, outlined=False, wrap_width=_WORDS_WIDTH)
        words("  ·  ".join(preview.facts), 0.044, (left, top - 0.21), style.MIST)
        size = 0.058 if preview.has_a_plan else 0.046
        words(preview.blurb, size, (left, top - 0.31), style.CREAM, max_lines=5)


class _Preview:
    """What the page shows of one file, which may not be a good one."""

    def __init__(self, file: ArenaFile, roster: Sequence[Entrant], seed: int) -> None:
        self.facts = [tr_in("arena", "Your own")] * file.own
        self._plan = None
        try:
            # Only a player's own needs the checks, which take five times as long as the building.
            arena = file.open() if file.own else Arena(file.design())
        except InputError as error:
            self.name = file.path.name
            self.facts += [tr("line {number}", number=error.line)] * bool(error.line)
            self.blurb = tr("It cannot be opened: {cause}", cause=error.reason.translated())[
                :_LONGEST_PROBLEM
            ]
            return
        floor = arena.design.floor
        self.name, self.blurb = tr_name(arena.name), plain_text(tr_name(arena.design.blurb))
        self.facts.append(tr("{length} by {width} m", length=round(floor.length), width=round(floor.width)))
        camps = draw_camps(arena, roster, Chance(seed, CAMP_LOTS))
        self._plan = texture_of(plan_picture(arena, _PLAN_PIXELS, camps), "arena plan")

    @property
    def has_a_plan(self) -> bool:
        return self._plan is not None

    def add_plan(self, parent: NodePath, size: float, at: tuple[float, float]) -> None:
        if self._plan is None:
            style.make_text(parent, "!", size * 0.6, (at[0], at[1] - size * 0.2), style.ORANGE, style.CENTRE)
            return
        across, up = self._plan.get_x_size() / _PLAN_PIXELS, self._plan.get_y_size() / _PLAN_PIXELS
        style.make_picture(parent, self._plan, size, at).set_scale(across, 1.0, up)
