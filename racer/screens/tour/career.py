"""The current player's way through the tour and the daily events, as their profile keeps it."""

from datetime import date

from racer.language import tr, tr_count, tr_name
from racer.screens.menus.choices import last_players
from racer.screens.stage import Stage
from racer.sim.looks import Look, earned_by, wearable
from racer.tour.attempt import Attempt, stars_for
from racer.tour.daily import days_running
from racer.tour.event import TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.tour.progress import TourProgress
from racer.tour.staging import options_for
from racer.tour.tour_file import shipped_tour
from racer.track import library
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.ui.tour.bill import EventBill
from racer.ui.tour.outcome_page import EventOutcome, Tidings


class Career:
    def __init__(self, stage: Stage) -> None:
        self._stage, self.tour = stage, shipped_tour()
        self._venues = {track.key: track.name for cup in library.cups() for track in cup.tracks}
        self._venues |= {key: arena_file(key).design().name for key in SHIPPED_ARENAS}

    @property
    def progress(self) -> TourProgress:
        return TourProgress(self.tour, self._stage.profile.value.stars)

    def is_in_the_tour(self, event: TourEvent) -> bool:
        """Otherwise it is a daily event, whose key is its date."""
        return event in self.tour.events

    def bill_of(self, event: TourEvent) -> EventBill:
        profile, player, kind = (
            self._stage.profile.value,
            last_players(self._stage)[0],
            EVENT_KINDS[event.kind],
        )
        best = kind.score(profile.scores[event.key]) if event.key in profile.scores else None
        if self.is_in_the_tour(event):
            chapter, stars = self.tour.chapter_of(event), self.progress.stars(event)
            occasion = tr(
                "{chapter}, event {number} of {count}",
                chapter=tr(chapter.name),
                number=chapter.events.index(event) + 1,
                count=len(chapter.events),
            )
        else:
            occasion, stars = tr("A new one every day"), 0 if best is None else stars_for(event, best)
        duel = event if event.rival else self.tour.final
        return EventBill(
            event,
            occasion,
            tr_name(self._venues.get(event.venue, "")),
            player=options_for(event, player).roster()[-1],
            rival=options_for(duel, player).roster()[0],
            is_the_champion=duel.rival == self.tour.final.rival,
            stars=stars,
            best=best,
        )

    def enter(self, attempt: Attempt) -> EventOutcome:
        """Keeps whatever it has bettered."""
        event, profile, before = attempt.event, self._stage.profile, self.progress
        score, earlier = attempt.kind.score(attempt.figure), profile.value.scores.get(event.key)
        changes: dict[str, object] = {}
        if attempt.finished and (earlier is None or score > earlier):
            changes["scores"] = {**profile.value.scores, event.key: score}
        if self.is_in_the_tour(event) and attempt.stars > before.stars(event):
            changes["stars"] = {**profile.value.stars, event.key: attempt.stars}
        profile.change(**changes)
        looks = earned_by(self.progress.total)[len(earned_by(before.total)) :]
        tidings = [self._tidings_of(look) for look in looks]
        tidings += self._opened_since(before) if self.is_in_the_tour(event) else self._run_of_days(event)
        figure, is_a_best = (
            attempt.figure if attempt.finished else None,
            "scores" in changes and earlier is not None,
        )
        return EventOutcome(self.bill_of(event), figure, attempt.stars, is_a_best, tidings, looks)

    def wear(self, outcome: EventOutcome) -> EventOutcome:
        """Puts on its looks, and gives it as it then stands."""
        profile, looks = self._stage.profile, outcome.looks
        profile.change(looks=wearable([*profile.value.worn, *(look.name for look in looks)]))
        tidings = [self._tidings_of(look) for look in looks] + list(outcome.tidings[len(looks) :])
        return outcome._replace(tidings=tidings, looks=())

    def _tidings_of(self, look: Look) -> Tidings:
        is_on = look.name in self._stage.profile.value.worn
        what = tr("You are wearing it") if is_on else tr("New in your garage")
        return Tidings(f"looks/{look.name}", what, tr(look.label))

    def _opened_since(self, before: TourProgress) -> list[Tidings]:
        now, tidings = self.progress, []
        for chapter in self.tour.chapters:
            if before.total < chapter.opens_at <= now.total:
                tidings.append(Tidings("looks/pennant", tr("A new island is open"), tr(chapter.name)))
        for event in now.open_events:
            if event.rival and before.lacking(event):
                rival = self.bill_of(event).rival
                words = tr("{name} waits for you on the map", name=rival.shown_name)
                tidings.append(Tidings(f"portraits/{rival.animal}", words, tr(event.name)))
        return tidings

    def _run_of_days(self, event: TourEvent) -> list[Tidings]:
        days = days_running(self._stage.profile.value.scores, date.fromisoformat(event.key))
        words = tr_count("{count} day in a row", "{count} days in a row", days)
        return [Tidings("looks/sunflower", tr("Tomorrow brings another event"), words)] * bool(days)
