"""A cup: four races against one field, with points, a steady rival and a podium. It is saved after each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from racer.ai.roster import dressed
from racer.causes import Wording
from racer.files import InputError
from racer.language import tr, tr_driver, tr_name
from racer.profile.cup import CupProgress, MostPaint, Racer, cup_to_continue, end_cup, keep_cup
from racer.profile.rivalry import Meeting, choose_rival, joined, open_score
from racer.screens.ceremony.opening import Billing, race_of_a_cup
from racer.screens.menus.choices import Party
from racer.screens.menus.page_screen import show_page
from racer.screens.modes.quick_race import IN_ANY_RACE, QUICK_RACE
from racer.screens.racing.race_screen import RacePart, RaceScreen
from racer.screens.stage import Stage
from racer.session import RaceOptions
from racer.sim.chance import random_stream
from racer.sim.coverage import road_shares, top_painter
from racer.sim.entrant import Entrant
from racer.sim.events import Event
from racer.sim.tuning import ticks
from racer.track import library
from racer.ui.after_race.podium import LastWord, Podium, placings_in
from racer.ui.after_race.race_results import BUTTON_WIDTH, Results
from racer.ui.ceremony.rivalry_words import after_the_cup, before_the_cup, on_points
from racer.ui.cup_pages import standings
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button

_MOST_DRAWS = 40
_RIVAL_NAMED_AT = ticks(4.0)  # any sooner, it would hide the hint that says how to drive


def new_cup(stage: Stage, cup: library.Cup, party: Party) -> CupProgress:
    choices = stage.profile.value.choices
    first, meetings = party.options(choices, None), stage.profile.value.meetings
    owed = {meeting.animal for meeting in meetings if any(open_score(meetings, meeting.animal))}
    # A small field is drawn again until it has a rival with a score to settle.
    draws = (replace(first, seed=first.seed + more) for more in range(_MOST_DRAWS if owed else 0))
    options = next((it for it in draws if owed & {rival.animal for rival in _opponents(it)}), first)
    rivals, chance = _opponents(options), random_stream(options.seed, "nemesis")
    return CupProgress(
        name=cup.name,
        tracks=tuple(track.key for track in cup.tracks),
        choices=choices,
        seed=options.seed,
        racers=tuple(Racer.of(entrant) for entrant in options.roster()),
        rival=choose_rival(meetings, rivals, chance).name if rivals else None,
    )


def _opponents(options: RaceOptions) -> list[Entrant]:
    field = options.roster()
    allied = {entrant.colour for entrant in field if entrant.player and options.rules.crews}
    return [entrant for entrant in field if not (entrant.player or entrant.colour in allied)]


def saved_cup(stage: Stage) -> CupProgress | None:
    cup, problem = cup_to_continue(stage.household.folder)
    if problem:
        stage.say(problem)
    return cup


class GrandPrix:
    def __init__(self, stage: Stage, cup: CupProgress, party: Party, on_leave: Callable[[], None]) -> None:
        self.stage, self.cup, self.party, self.leave = stage, cup, party, on_leave

    def race(self) -> None:
        self.record(self.cup)
        self.stage.go(self._race_screen, self._next_track())

    def record(self, cup: CupProgress) -> None:
        self.cup = cup
        try:
            keep_cup(cup, self.stage.household.folder)
        except InputError as error:
            self.stage.say(error)

    def show_standings(self) -> None:
        def page() -> Page:
            onward = (tr("To the podium"), self._podium) if self.cup.over else (tr("Next race"), self.race)
            buttons = [Button(*onward, BUTTON_WIDTH), Button(tr("Leave for now"), self.leave, BUTTON_WIDTH)]
            made = standings(self.stage.base, self.cup, self._next_track(), buttons)
            made.on_back = self.leave
            return made

        show_page(self.stage, page)

    def _race_screen(self) -> RaceScreen:
        cup = self.cup
        entry = library.open_track(cup.tracks[len(cup.races)])
        entry = entry.mirrored() if cup.choices.mirror else entry
        options = replace(
            self.party.options(cup.choices, entry.track.design),
            seed=cup.seed + len(cup.races),
            grid=dressed([cup.entrants[racer] for racer in cup.next_grid], self.party.players),
            nemesis=cup.rival,
        )
        return RaceScreen(
            self.stage,
            replace(QUICK_RACE, parts=(*IN_ANY_RACE, partial(_CupRound, self))),
            options,
            venue=entry,
            line=entry.default_line(options.difficulty)[0],
            controllers=self.party.controllers,
            on_leave=self.leave,
            billing=self._billing(),
        )

    def _billing(self) -> Billing:
        """The rival is shown before the first race, and again before the last."""
        cup, number = self.cup, len(self.cup.races) + 1
        occasion = race_of_a_cup(cup.name, number, len(cup.tracks))
        history = on_points(cup)
        if number == 1 and cup.rivals_index is not None:
            rival = cup.racers[cup.rivals_index]
            history = before_the_cup(
                self.stage.profile.value.meetings, rival.animal, tr_driver(rival.name, rival.animal)
            )
        return Billing(occasion, history, introduces_the_rival=number in (1, len(cup.tracks)))

    def _next_track(self) -> str:
        if self.cup.over:
            return tr("The cup is over")
        key = self.cup.tracks[len(self.cup.races)]
        return next((tr_name(track.name) for track in library.listings() if track.key == key), key)

    def _podium(self) -> None:
        cup, profile = self.cup, self.stage.profile
        place, last_word = cup.players_place, None
        if cup.rivals_index is not None:
            rival, won = cup.entrants[cup.rivals_index], cup.leads_the_rival
            meetings = joined(profile.value.meetings, [Meeting(cup.identity, rival.animal, won)])
            upshot = after_the_cup(meetings, rival.animal, tr_driver(rival.name, rival.animal))
            last_word = LastWord(rival, "sulk" if won else "taunt", upshot)
            best = min(place, profile.value.trophies.get(cup.name, place))
            profile.change(trophies={**profile.value.trophies, cup.name: best}, meetings=meetings)
        show_page(
            self.stage,
            partial(
                Podium,
                self.stage.base,
                cup.name,
                placings_in(cup, self.party.players),
                place,
                self.leave,
                last_word,
            ),
        )
        if not profile.unsaved:  # or the cup is all that is left of the trophy
            end_cup(cup, self.stage.household.folder)


class _CupRound(RacePart):
    def __init__(self, prix: GrandPrix, screen: RaceScreen) -> None:
        super().__init__(screen)
        self._prix, self._before = prix, prix.cup

    def on_tick(self, events: Sequence[Event]) -> None:
        """For whoever has skipped the flight."""
        cup = self._before
        if (
            cup.rivals_index is not None
            and not cup.races
            and self.screen.session.state.tick == _RIVAL_NAMED_AT
        ):
            rival = cup.entrants[cup.rivals_index]
            self.screen.stage.say(
                Wording(lambda: tr("Watch out for {name}, your rival for this cup.", name=rival.shown_name))
            )

    def on_finish(self) -> None:
        self._score()

    def results_page(self) -> Page:
        onward = Button(tr("Standings"), self._carry_on, BUTTON_WIDTH)
        return Results(
            self.screen.stage.base,
            self.screen.session.state,
            [onward, *self.screen.replay_buttons(), *self.screen.picture_buttons()],
            self.screen.retired,
        )

    def _carry_on(self) -> None:
        self._score()
        self._prix.show_standings()

    def _score(self) -> None:
        """Those still racing are placed as they stand, and so is the paint."""
        grid, state = self._before.next_grid, self.screen.session.state
        painter = top_painter(state)
        most_paint = MostPaint(grid[painter.id], next(iter(road_shares(state)))) if painter else None
        self._prix.record(self._before.after(tuple(grid[kart.id] for kart in state.standings), most_paint))
