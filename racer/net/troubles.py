"""What a player is told when a game cannot be joined, or has ended: the cause, and what to do."""

import racer
from racer.causes import Cause
from racer.net.transport.handshake import Why
from racer.net.transport.protocol import MOST_PEOPLE

NEEDS_A_CODE = Cause("this game needs a join code").with_remedy("ask the host for it")
WRONG_CODE = Cause("that is not the join code").with_remedy("ask the host for it")
HOST_LEFT = Cause("the host has ended the game")
NO_ANSWER = Cause("nothing answered").with_remedy(
    "check the address and the port, that the game is still open, and that the host's firewall lets UDP in"
)
LOST = Cause("the host has stopped answering").with_remedy("join again to take your kart back")
NONSENSE = Cause("the host sent something that makes no sense").with_remedy("join again, or update the game")
_CAUSES = {
    Why.CODE: WRONG_CODE,
    Why.FULL: Cause("there is no room: a game holds {most} people", most=MOST_PEOPLE).with_remedy(
        "wait for somebody to leave, or bring fewer players"
    ),
    Why.REMOVED: Cause("the host has removed you from this game"),
    Why.REPLACED: Cause("another copy of the game has taken your place"),
    Why.HOST_LEFT: HOST_LEFT,
    Why.BUSY: Cause("too many have tried to join").with_remedy("wait a minute, and try again"),
    Why.NONSENSE: Cause("the host could not understand this game").with_remedy("update both to one version"),
}


def cause_of(why: int, their_version: str = "") -> Cause:
    if why == Why.RULES and their_version == racer.__version__:
        cause = Cause("the host's karts or rules differ from yours")
        return cause.with_remedy("both need the same release, unchanged")
    if why in (Why.VERSION, Why.RULES):
        cause = Cause(
            "the host has version {theirs}, which cannot play with your {ours}",
            theirs=their_version,
            ours=racer.__version__,
        )
        return cause.with_remedy("update both to one version")
    return next((cause for known, cause in _CAUSES.items() if known == why), HOST_LEFT)
