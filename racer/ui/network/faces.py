"""The people in a lobby, as the rest of the interface knows drivers."""

from panda3d.core import NodePath

from racer.ai.roster import CAST, Character
from racer.language import tr_driver
from racer.net.lobby.model import Member
from racer.profile.player import Pick
from racer.view import style
from racer.view.colours import PAINT

_BY_NAME = {character.name: character for character in CAST}


def character_of(pick: Pick) -> Character:
    """A name that this game does not know races as the first of the cast."""
    return _BY_NAME.get(pick.driver, CAST[0])


def name_of(member: Member) -> str:
    """Somebody with no name goes by their driver's, which each player reads in their own language."""
    picks = member.wishes.picks
    return tr_driver(member.name, character_of(picks[0]).animal) if picks else member.name


def add_picks_face(parent: NodePath, pick: Pick, diameter: float, at: tuple[float, float]) -> None:
    """On their colour, if they have asked for one."""
    style.make_disc(parent, diameter, at)
    style.make_disc(parent, diameter * 0.88, at, style.MIST if pick.colour is None else PAINT[pick.colour])
    style.make_picture(parent, style.picture(f"portraits/{character_of(pick).animal}"), diameter * 0.9, at)
