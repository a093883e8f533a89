"""What to use: each node knows one good moment for one item."""

from typing import ClassVar, Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.nodes.goals import TURBOS, has_a_turbo
from racer.ai.tree import FAILURE, RUNNING, SUCCESS, Action, Status
from racer.sim import tuning
from racer.sim.tuning import Boost, Item
from racer.track.route import Surface

_LINED_UP_M: Final = 1.6


def is_holding_an_item(board: Blackboard) -> bool:
    return board.item is not None


def is_on_the_last_lap(board: Blackboard) -> bool:
    return board.last_lap


def is_under_attack(board: Blackboard) -> bool:
    return board.me.threat is not None


class _Use(Action):
    items: ClassVar[tuple[Item, ...]] = tuple(Item)
    behind = False

    def is_the_moment(self, board: Blackboard) -> bool:
        raise NotImplementedError

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.item not in self.items or not self.is_the_moment(board):
            return FAILURE
        intent.use_item, intent.aim_behind = True, self.behind
        return SUCCESS


def _road_is_open(board: Blackboard) -> bool:
    """Whether a boost now would not have to be braked away."""
    ahead = board.guide.note_at(board.along + 25.0)
    flat_out = min(board.note.drift_speed, ahead.drift_speed) > board.speed_class * 1.3
    return flat_out and abs(board.nose_angle) < 0.6 and not (ahead.exposed or board.me.spin_ticks)


class TurboOnOpenRoad(_Use):
    items: ClassVar = TURBOS

    def is_the_moment(self, board: Blackboard) -> bool:
        return not board.me.boosts and _road_is_open(board)


class TurboOverRoughGround(_Use):
    items: ClassVar = TURBOS

    def is_the_moment(self, board: Blackboard) -> bool:
        route = board.guide.route
        soon = route.span_at(
            board.along + board.me.speed * board.limits.item_reaction_ticks * tuning.DT + 2.0
        )[0]
        rough = route.surface(soon, board.offset) is Surface.VERGE
        return rough and abs(board.nose_angle) < 0.6 and Boost.TURBO not in board.me.boosts


class SaveTurboForAShortcut(Action):
    """Keeps the nodes after it from spending the last turbo."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        fork = board.fork
        wanted = fork is not None and fork.rough and (fork.ahead > 0.0 or board.guide.course == fork.course)
        return RUNNING if wanted and has_a_turbo(board) and board.me.item_uses == 1 else FAILURE


class PuddleForAFollower(_Use):
    items: ClassVar = (Item.PUDDLE,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return any(abs(rival.offset - board.offset) < _LINED_UP_M for rival in board.heard)


class PuddleAgainstADart(_Use):
    items: ClassVar = (Item.PUDDLE,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return board.me.threat is Item.DART and board.me.threat_ticks < tuning.ticks(0.8)


class MarbleAtAKartAhead(_Use):
    items: ClassVar = (Item.MARBLE,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return any(
            3.0 < rival.ahead < 30.0 and rival.off_the_path_of(board.me) < _LINED_UP_M for rival in board.seen
        )


class MarbleAtAFollower(PuddleForAFollower):
    items: ClassVar = (Item.MARBLE,)
    behind = True


class DartAtTheKartAhead(_Use):
    items: ClassVar = (Item.DART,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return board.gap_ahead < 90.0


class BombThePack(_Use):
    items: ClassVar = (Item.PAINT_BOMB,)

    def is_the_moment(self, board: Blackboard) -> bool:
        flight = tuning.BOMB_FLIGHT_TICKS * tuning.DT
        landing = tuning.BOMB_RANGE * board.speed_class
        return any(
            abs(rival.ahead + rival.speed * flight - landing) < tuning.BOMB_RADIUS for rival in board.seen
        )


class BombABend(_Use):
    """For the paint, which it will drive over at once."""

    items: ClassVar = (Item.PAINT_BOMB,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return board.guide.note_at(board.along + tuning.BOMB_RANGE * board.speed_class).bend_in == 0.0


class BubbleAgainstAThreat(_Use):
    items: ClassVar = (Item.BUBBLE,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return board.me.threat is not None and not board.me.bubble_ticks


class RollerOnOpenRoad(_Use):
    items: ClassVar = (Item.ROLLER,)

    def is_the_moment(self, board: Blackboard) -> bool:
        return _road_is_open(board)


class MakeRoomForABox(_Use):
    def is_the_moment(self, board: Blackboard) -> bool:
        return bool(board.boxes) and not board.note.exposed


class UseWhateverItHolds(_Use):
    """When its patience runs out."""

    def __init__(self, after_seconds: float) -> None:
        self._after_ticks = tuning.ticks(after_seconds)

    def is_the_moment(self, board: Blackboard) -> bool:
        wasted = has_a_turbo(board) and Boost.TURBO in board.me.boosts
        return board.held_ticks >= self._after_ticks and not (wasted or board.note.exposed)
