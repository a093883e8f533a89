"""A limit on a rate."""


class Allowance:
    """It fills steadily, up to a most that can be spent at once."""

    def __init__(self, each_second: float, most: float) -> None:
        self._each_second, self._most = each_second, most
        self._left, self._at = most, float("-inf")

    def has(self, now: float, amount: float = 1.0) -> bool:
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._each_second), now
        return self._left >= amount

    def spend(self, now: float, amount: float = 1.0) -> bool:
        """Whether there was that much."""
        if could := self.has(now, amount):
            self._left -= amount
        return could
