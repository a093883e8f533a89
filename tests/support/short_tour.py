"""The tour's first two events and its last, on the visitor's small ring, where their kart drives itself."""

from msgspec import structs

from racer.screens.tour import career
from racer.tour import staging
from racer.tour.tour_file import shipped_tour


def shorten_the_tour(visitor):
    """The first gives two stars, the second none, and the duel opens at two."""
    tour = shipped_tour()
    first, second = tour.events[:2]
    events = (
        structs.replace(first, goals=(99.0, 98.0, 1.0)),
        structs.replace(second, goals=(50.0, 60.0, 70.0), teaches=()),
        structs.replace(tour.final, laps=1, skill=0.0, opens_at=2, goals=(-900.0, 500.0, 600.0)),
    )
    short = structs.replace(tour, chapters=(structs.replace(tour.chapters[0], events=events),))
    ring = staging._opened_track("ring", False)
    visitor.monkeypatch.setattr(career, "shipped_tour", lambda: short)
    visitor.monkeypatch.setattr(staging, "_opened_track", lambda key, mirror: ring)
    visitor.go_to_title()
    return short
