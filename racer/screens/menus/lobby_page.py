"""The split screen's lobby, in which a named player brings their looks and assists to any seat."""

from collections.abc import Callable, Sequence

from racer.language import tr
from racer.screens.menus.settings_menu import assist_rows
from racer.screens.stage import Stage
from racer.session import Player
from racer.ui.before_race.lobby import ROW_WIDTH, Lobby, Seated, Sitter
from racer.ui.kit.widgets import Choice


def lobby_page(
    stage: Stage,
    players: Sequence[Player],
    on_done: Callable[[list[Seated]], None],
    on_back: Callable[[], None],
    *,
    fixed: bool = False,
) -> Lobby:
    household = stage.household
    others = {it.folder: it.name for it in household.everyone() if it.folder != household.folder}

    def sitter(seat: int, on_change: Callable[[], None]) -> Sitter:
        def give_seat(folder: str | None) -> None:
            household.give_seat(seat, folder)
            on_change()

        def name_of(folder: str | None) -> str:
            return tr("Guest") if folder is None else others[folder]

        heading: str | Choice[str | None] = tr("Player {number}", number=seat + 1)
        if others and seat:
            held_by = household.profile.value.company.get(seat)
            now = held_by if held_by in others else None
            heading = Choice("", [None, *others], now, give_seat, ROW_WIDTH, describe=name_of)
        elif others:
            heading = household.name
        return Sitter(heading, household.looks_in(seat), assist_rows(stage, seat, ROW_WIDTH))

    def done(seated: dict[int, Seated]) -> None:
        """Whoever sat beyond an empty seat moves up, and takes their name and assists with them."""
        company, assists = household.profile.value.company, household.assists
        for seat, was in enumerate(sorted(seated)):
            if seat != was and seat:
                household.give_seat(seat, company.get(was))
                household.change_assists(seat, assists[was])
        on_done([seated[was] for was in sorted(seated)])

    return Lobby(stage.base, stage.devices, players, sitter, done, on_back, fixed=fixed)
