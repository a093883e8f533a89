"""A driver's thumb on the item button, which takes a moment to follow its mind."""

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent


class ItemButton:
    def __init__(self, board: Blackboard) -> None:
        self._board = board
        self._wanted_ticks = 0

    def presses(self, intent: Intent) -> bool:
        self._wanted_ticks = self._wanted_ticks + 1 if intent.use_item else 0
        if self._wanted_ticks <= self._board.limits.item_reaction_ticks:
            return False
        self._wanted_ticks = 0
        return True
