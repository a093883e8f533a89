"""On the host: who is in the game, and when the next race should start."""

import math
from dataclasses import dataclass, field
from itertools import count
from typing import Final

from msgspec import structs

from racer.net.lobby.model import Member, Wishes
from racer.net.transport.allowance import Allowance
from racer.net.transport.protocol import MOST_PEOPLE
from racer.profile.player import MOST_NAME_LETTERS, fitted_persons_name
from racer.sim.looks import wearable

WAITS_FOR_THE_UNREADY_S: Final = 30.0  # once half of the machines are ready
WAITS_FOR_THE_IDLE_S: Final = 90.0  # once any is
SETTLING_S: Final = 1.0  # once all are


@dataclass
class Attendee:
    member: Member
    token: bytes
    asked_for: str  # its name, before that was made unlike the others
    remarks: Allowance = field(default_factory=lambda: Allowance(0.5, 3))


class Room:
    def __init__(self) -> None:
        self.attendees: dict[int, Attendee] = {}
        self._ids = count(1)
        self.restart_the_countdown()

    @property
    def members(self) -> tuple[Member, ...]:
        return tuple(each.member for each in self.attendees.values())

    @property
    def connected(self) -> list[Member]:
        return [member for member in self.members if member.is_connected]

    @property
    def present(self) -> list[Attendee]:
        return [each for each in self.attendees.values() if each.member.is_connected]

    @property
    def people(self) -> int:
        return sum(len(member.wishes.picks) for member in self.members)

    def add(self, name: str, token: bytes, wishes: Wishes, is_the_host: bool = False) -> int | None:
        """Its id, or None if there is no room."""
        if self.people + len(wishes.picks) > MOST_PEOPLE:
            return None
        stem = fitted_persons_name(name) or fitted_persons_name(wishes.picks[0].driver) or "?"
        taken = {member.name.casefold() for member in self.members}
        numbered = (f"{stem[: MOST_NAME_LETTERS - 5]} ({number})" for number in range(2, MOST_PEOPLE + 2))
        unlike = next(it for it in (stem, *numbered) if it.casefold() not in taken)
        member = Member(next(self._ids), unlike, _cleaned(wishes), is_the_host=is_the_host)
        self.attendees[member.id] = Attendee(member, token, name)
        return member.id

    def known_as(self, name: str, token: bytes) -> list[int]:
        return [key for key, each in self.attendees.items() if (each.asked_for, each.token) == (name, token)]

    def change(self, member: int, **fields: object) -> None:
        attendee = self.attendees[member]
        attendee.member = structs.replace(attendee.member, **fields)

    def wish(self, member: int, wishes: Wishes) -> None:
        """More players are let in only if there is room for them."""
        before = self.attendees[member].member.wishes
        room = MOST_PEOPLE - self.people + len(before.picks)
        self.change(member, wishes=_cleaned(structs.replace(wishes, picks=wishes.picks[:room])))

    def take_off_the_marks(self) -> None:
        for member in self.members:
            self.change(member.id, wishes=structs.replace(member.wishes, ready=False))
        self.restart_the_countdown()

    def restart_the_countdown(self) -> None:
        self._since: dict[float, float] = {}  # for each wait that is running, when it began

    def forget_the_dropped(self) -> None:
        self.attendees = {key: each for key, each in self.attendees.items() if each.member.is_connected}

    def starts_in_s(self, now: float) -> float:
        """Infinite while nobody is ready. A host with a kart of its own must be one of them."""
        members = self.connected
        ready = [member for member in members if member.wishes.ready]
        shares = {WAITS_FOR_THE_IDLE_S: 0.0, WAITS_FOR_THE_UNREADY_S: 0.5, SETTLING_S: 1.0}
        can_start = ready and all(it in ready for it in members if it.is_the_host)
        running = [wait for wait, share in shares.items() if can_start and len(ready) >= share * len(members)]
        self._since = {wait: self._since.get(wait, now) for wait in running}
        return min((since + wait - now for wait, since in self._since.items()), default=math.inf)


def _cleaned(wishes: Wishes) -> Wishes:
    picks = [structs.replace(pick, driver=fitted_persons_name(pick.driver)) for pick in wishes.picks]
    return structs.replace(wishes, picks=tuple(picks), looks=tuple(map(wearable, wishes.looks)))
