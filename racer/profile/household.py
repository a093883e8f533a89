"""The named players on this machine, and which of them is playing.

Each has a folder, and there is no list of them to fall out of step with it. The first player's is the user
folder itself, so what was stored before there were players is theirs, and is never moved.
"""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from racer.causes import Cause, Sayable
from racer.files import (
    InputError,
    deleted_folder,
    file_name_for,
    saving_alone,
    set_aside,
    unused_path,
    user_folder,
)
from racer.language import tr
from racer.profile.player import PROFILE_FILE, Profile, fitted_persons_name
from racer.profile.settings import NO_ASSISTS, SETTINGS_FILE, Help, SeatAssists, Settings
from racer.profile.stored import Remembered

_FIRST, _OTHERS = "", "players"
_OWN_FILES = ("cup.json", "cups", "records", PROFILE_FILE.name)  # all else in the user folder is everybody's
_SIGNS_OF_PLAY = (PROFILE_FILE.name, "cup.json", "records/*.json")


class Resident(NamedTuple):
    folder: str  # within the user's
    name: str
    profile: Profile


class Household:
    def __init__(self, settings: Remembered[Settings], report: Callable[[Sayable], None]) -> None:
        self._settings, self._report = settings, report
        folders = _folders()
        self.folder = settings.value.player if settings.value.player in folders else folders[0]
        self.profile = Remembered(PROFILE_FILE.within(self.folder), report)
        self._meet_the_company()

    @property
    def name(self) -> str:
        return _name_of(self.folder, self.profile.value)

    @property
    def assists(self) -> tuple[Help, ...]:
        """By seat. A named player brings their own to any seat."""
        return tuple(self._assists_of(owner)[own] for owner, own in map(self._keeper, range(len(NO_ASSISTS))))

    def change_assists(self, seat: int, wanted: Help) -> None:
        owner, own = self._keeper(seat)
        assists = list(self._assists_of(owner))
        assists[own] = wanted
        owner.change(assists=tuple(assists))

    def in_seat(self, seat: int) -> Remembered[Profile] | None:
        """Whoever is playing has the first. None is a guest, who has no profile."""
        return self._company.get(self.profile.value.company.get(seat)) if seat else self.profile

    def looks_in(self, seat: int) -> tuple[str, ...]:
        return profile.value.worn if (profile := self.in_seat(seat)) else ()

    def give_seat(self, seat: int, folder: str | None) -> None:
        """None gives it to a guest."""
        company = {each: held for each, held in self.profile.value.company.items() if each != seat}
        self.profile.change(company=company if folder is None else company | {seat: folder})
        self._meet_the_company()

    def everyone(self) -> list[Resident]:
        """By name."""
        found = []
        for folder in dict.fromkeys((*_folders(), self.folder)):
            profile = self.profile.value if folder == self.folder else self._remembered(folder).value
            found.append(Resident(folder, _name_of(folder, profile), profile))
        return sorted(found, key=lambda each: (each.name.casefold(), each.folder))

    def catch_up(self) -> None:
        """Takes in what other copies of the game have done. One may have removed this player."""
        if self.folder in (folders := _folders()) or self.profile.unsaved:
            self.profile.catch_up()
            self._meet_the_company()
        else:
            self._open(folders[0])

    def switch_to(self, folder: str) -> None:
        self._keep_progress()
        self._open(folder)

    @saving_alone()
    def add(self, name: str) -> None:
        """They start afresh, and are now the one playing."""
        name = self._free_name(name, None)
        self._keep_progress()
        if not (own := PROFILE_FILE.within(self.folder)).path.exists():
            own.save(self.profile.value)  # or somebody who had saved nothing would vanish
        folder = f"{_OTHERS}/{secrets.token_hex(4)}"
        PROFILE_FILE.within(folder).save(Profile(name=name, assists=NO_ASSISTS))
        self._open(folder)

    @saving_alone()
    def rename(self, folder: str, name: str) -> None:
        profile = self.profile if folder == self.folder else self._remembered(folder)
        profile.change(name=self._free_name(name, folder))

    @saving_alone()
    def remove(self, resident: Resident) -> None:
        """Their files are set aside, together."""
        if not (others := [folder for folder in _folders() if folder != resident.folder]):
            raise InputError(resident.name, Cause("is the only player, and cannot be removed"))
        stem, folder = f"player-{file_name_for(resident.name)}", user_folder() / resident.folder
        if resident.folder == _FIRST:
            _move_own_files(unused_path(deleted_folder(), stem, ""))
        elif folder.exists():
            set_aside(folder, deleted_folder(), stem)
        if resident.folder == self.folder:
            self._open(others[0])
        self._meet_the_company()

    def _open(self, folder: str) -> None:
        self.folder = folder
        self.profile.open(PROFILE_FILE.within(folder))
        self._settings.change(player=folder)
        self._meet_the_company()

    def _meet_the_company(self) -> None:
        folders = {*self.profile.value.company.values()} & {*_folders()} - {self.folder}
        self._company: dict[str | None, Remembered[Profile]] = {it: self._remembered(it) for it in folders}

    def _keeper(self, seat: int) -> tuple[Remembered[Profile], int]:
        """The profile that has this seat's assists, and the seat that it has them under."""
        return (own, 0) if (own := self.in_seat(seat)) else (self.profile, seat)

    def _assists_of(self, profile: Remembered[Profile]) -> SeatAssists:
        return profile.value.assists or self._settings.value.assists

    def _remembered(self, folder: str) -> Remembered[Profile]:
        return Remembered(PROFILE_FILE.within(folder), self._report)

    def _keep_progress(self) -> None:
        self.profile.save()
        if self.profile.unsaved:
            raise InputError(self.name, Cause("cannot be left until their progress has been saved"))

    def _free_name(self, typed: str, for_folder: str | None) -> str:
        name = fitted_persons_name(typed)
        if any(it.name.casefold() == name.casefold() and it.folder != for_folder for it in self.everyone()):
            raise InputError(name, Cause("another player has that name"))
        return name


def last_household(report: Callable[[Sayable], None]) -> Household:
    """For a command that has no window yet."""
    return Household(Remembered(SETTINGS_FILE, report), report)


def _folders() -> list[str]:
    """With nobody else, the first player is there even before they have saved anything."""
    home = user_folder()
    others = sorted(f"{_OTHERS}/{path.name}" for path in home.glob(f"{_OTHERS}/*/"))
    has_a_first = not others or any(any(home.glob(pattern)) for pattern in _SIGNS_OF_PLAY)
    return [_FIRST] * has_a_first + others


def _move_own_files(kept: Path) -> None:
    try:
        kept.mkdir(parents=True)
        for name in _OWN_FILES:
            if (path := user_folder() / name).exists():
                path.rename(kept / name)
    except OSError as error:
        raise InputError(user_folder(), Cause("cannot be moved: {detail}", detail=error.strerror)) from error


def _name_of(folder: str, profile: Profile) -> str:
    return fitted_persons_name(profile.name) or (tr("First player") if folder == _FIRST else tr("No name"))
