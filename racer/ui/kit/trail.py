"""Which row each page was left by, so that going back to the page lands on that row."""


class Trail:
    def __init__(self) -> None:
        self._left_by: dict[str, int] = {}
        self._going_back = False

    def go_on(self, page_id: str, row: int) -> None:
        self._left_by[page_id], self._going_back = row, False

    def go_back(self, page_id: str) -> None:
        """From that page, which starts afresh the next time."""
        self._left_by.pop(page_id, None)
        self._going_back = True

    def arrive(self, page_id: str) -> int | None:
        """The row to begin on, if the player has come back here."""
        came_back, self._going_back = self._going_back, False
        return self._left_by.get(page_id) if came_back else None


TRAIL = Trail()  # pages are made anew at each visit, by many screens, and there is only one window
