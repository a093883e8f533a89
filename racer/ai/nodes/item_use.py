"""What to use. Each item's own module says when it is worth using; these nodes ask it."""

from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.nodes.goals import has_a_turbo
from racer.ai.tree import FAILURE, RUNNING, SUCCESS, Action, Node, Status, words
from racer.sim import tuning
from racer.sim.items import ITEMS, RACE_ITEMS
from racer.sim.items.item import Item
from racer.sim.items.moments import Moment, Purpose
from racer.sim.tuning import Boost

_BETWEEN_USES_TICKS: Final = tuning.SPIN_TICKS + tuning.IMMUNE_TICKS


def is_holding_an_item(board: Blackboard) -> bool:
    return board.item is not None


def is_on_the_last_lap(board: Blackboard) -> bool:
    return board.last_lap


def is_fully_loaded(board: Blackboard) -> bool:
    return board.me.item_uses >= tuning.MOST_USES


def is_under_attack(board: Blackboard) -> bool:
    return board.me.threat is not None


def moments_to(purpose: Purpose, items: list[Item] = RACE_ITEMS) -> list[Node]:
    """A node for each moment that any of those items has for that purpose."""
    moments = dict.fromkeys([moment for item in items for moment in item.moments])
    return [UseAtItsMoment(moment) for moment in moments if moment.purpose is purpose]


class _Use(Action):
    behind = False

    def is_the_moment(self, board: Blackboard) -> bool:
        raise NotImplementedError

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.item is None or self._is_too_soon(board) or not self.is_the_moment(board):
            return FAILURE
        intent.use_item, intent.aim_behind = True, self.behind
        return SUCCESS

    @staticmethod
    def _is_too_soon(board: Blackboard) -> bool:
        """Whoever the last one hit is still immune. A turbo's own moments know when the last is over."""
        return board.tick - board.used_item_at < _BETWEEN_USES_TICKS and not has_a_turbo(board)


class UseAtItsMoment(_Use):
    def __init__(self, moment: Moment) -> None:
        self._moment, self.behind = moment, moment.behind
        self._items = {item.name for item in ITEMS.values() if moment in item.moments}

    @property
    def name(self) -> str:
        return words(self._moment.is_now.__name__)

    def is_the_moment(self, board: Blackboard) -> bool:
        return board.item in self._items and self._moment.is_now(board.outlook)


class SaveTurboForAShortcut(Action):
    """Keeps the nodes after it from spending the last turbo."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        fork = board.fork
        wanted = fork is not None and fork.rough and (fork.ahead > 0.0 or board.guide.course == fork.course)
        return RUNNING if wanted and has_a_turbo(board) and board.me.item_uses == 1 else FAILURE


class MakeRoomForABox(_Use):
    def is_the_moment(self, board: Blackboard) -> bool:
        return bool(board.boxes) and not board.is_near_a_drop()


class UseWhateverItHolds(_Use):
    """When its patience runs out."""

    def __init__(self, after_seconds: float) -> None:
        self._after_ticks = tuning.ticks(after_seconds)

    def is_the_moment(self, board: Blackboard) -> bool:
        wasted = has_a_turbo(board) and Boost.TURBO in board.me.boosts
        return board.held_ticks >= self._after_ticks and not (wasted or board.is_near_a_drop())
