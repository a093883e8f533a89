"""What a player's stars have opened, and where they would go next."""

from collections.abc import Mapping
from dataclasses import dataclass

from racer.tour.event import MOST_STARS, Tour, TourEvent


@dataclass(frozen=True)
class TourProgress:
    tour: Tour
    best: Mapping[str, int]  # stars, by an event's key

    def stars(self, event: TourEvent) -> int:
        return self.best.get(event.key, 0)

    @property
    def total(self) -> int:
        return sum(map(self.stars, self.tour.events))

    @property
    def most(self) -> int:
        return MOST_STARS * len(self.tour.events)

    @property
    def is_won(self) -> bool:
        return self.stars(self.tour.final) > 0

    def lacking(self, event: TourEvent) -> int:
        """The stars still needed to open it."""
        return max(0, max(event.opens_at, self.tour.chapter_of(event).opens_at) - self.total)

    @property
    def open_events(self) -> list[TourEvent]:
        return [event for event in self.tour.events if not self.lacking(event)]

    def next_event(self, after: TourEvent | None = None) -> TourEvent:
        """The first that is open with no star, or else with one to spare. It goes round from `after`."""
        events = self.open_events
        start = events.index(after) + 1 if after in events else 0
        others = [event for event in events[start:] + events[:start] if event != after] or events
        return min(others, key=lambda event: (self.stars(event) > 0, self.stars(event) == MOST_STARS))
