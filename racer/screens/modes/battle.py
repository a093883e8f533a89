"""A paint battle in the window. It has no part that moves `auto`: one kart of a crew says too little."""

from collections import Counter
from dataclasses import replace

from racer.files import InputError
from racer.language import tr, tr_later, tr_name
from racer.screens.picture_saving import PictureSaver
from racer.screens.racing.battle_hints import ArenaIdea, BattleHints
from racer.screens.racing.race_screen import Plan, RacePart, RaceScreen
from racer.screens.racing.sharing_the_screen import SharingTheScreen
from racer.sim.grounds.arena import arena_of
from racer.track.arena.arena_files import ArenaFile, arena_files
from racer.ui.battle.poster import ArenaPoster
from racer.ui.battle.results import BattleResults
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget
from racer.view.hud.battle.figures import leading_crew


class Rematches(RacePart):
    """The same karts meet again, here or in the next arena, and their crews' wins are counted."""

    def __init__(self, screen: RaceScreen) -> None:
        super().__init__(screen)
        self._wins = Counter[int]()

    def on_start(self) -> None:
        screen = self.screen
        screen.options = replace(screen.options, grid=screen.session.state.setup.roster)

    def pause_rows(self) -> list[Widget]:
        return [Button(tr("Start again"), self.screen.race_again)]

    def on_finish(self) -> None:
        if (winner := leading_crew(self.screen.session.state)) is not None:
            self._wins[winner] += 1

    def results_page(self) -> Page:
        screen, state = self.screen, self.screen.session.state
        choices = (
            (tr("Rematch"), screen.race_again),
            (tr("Next arena"), self._go_to_the_next_arena),
            (tr("Watch replay"), screen.watch_replay),
            (tr("Highlights"), screen.watch_highlights),
            (tr("Save replay"), screen.keep_replay),
            (tr("Save picture"), PictureSaver(state, screen.stage.say, ArenaPoster).save),
            (tr("Leave"), screen.leave),
        )
        return BattleResults(screen.stage.base, state, self._wins, choices)

    def _go_to_the_next_arena(self) -> None:
        """A file that cannot be opened is passed over."""
        files = arena_files()
        here = next((number for number, file in enumerate(files) if self._is_here(file)), -1)
        for file in (*files[here + 1 :], *files):
            try:
                arena = file.open()
            except InputError:
                continue
            self.screen.stage.profile.change(arena=file.key)
            self.screen.move_to(arena, tr_name(arena.name))
            return

    def _is_here(self, file: ArenaFile) -> bool:
        try:
            return file.design() == arena_of(self.screen.session.state).design
        except InputError:
            return False


BATTLE = Plan(
    (Rematches, ArenaIdea, BattleHints, SharingTheScreen),
    tr_later(
        "{drift} hops; hold it in a turn to drift\n"
        "{item} uses an item   ·   {look_back} looks back   ·   {brake} brakes and reverses"
    ),
    reminder=tr_later(
        "Cover the most floor. Your colour is fast, and theirs is slow. "
        "Drift for a wide brush, let go to splash, and ram a rival while you boost."
    ),
)
