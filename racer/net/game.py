"""What the menus, or a headless machine, ask of a network game. A host and a guest both answer."""

from typing import Protocol

from racer.causes import Cause
from racer.net.lobby.model import LobbyNews, Wishes
from racer.net.messages import Remark
from racer.net.racing.net_race import NetRace
from racer.net.transport.protocol import Endpoint


class NetGame(Endpoint, Protocol):
    remarks: list[Remark]  # that have not been shown; whoever shows them clears it

    @property
    def lobby(self) -> LobbyNews: ...

    @property
    def member(self) -> int | None:
        """This machine's id in the lobby. None until a guest is let in, and for a headless host."""

    @property
    def wishes(self) -> Wishes | None:
        """The mark of being ready is taken off as each race begins."""

    @property
    def race(self) -> NetRace | None:
        """The latest. It is a new object when another has begun."""

    @property
    def trouble(self) -> Cause | None:
        """Why the game is over for this machine. The lobby's scores are still there."""

    def wish(self, wishes: Wishes) -> None: ...

    def say(self, phrase: int) -> None: ...

    def leave(self) -> None:
        """Send once more afterwards, so that the others are told."""
