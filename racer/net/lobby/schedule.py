"""What a host plays next: the ballot, the vote, the races of a cup, and the points."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from racer.ai.difficulty import FIRST_AUTO_RATING
from racer.ai.roster import CAST, Player
from racer.net.lobby.model import MOST_ON_A_BALLOT, Member, Programme, ScoreSheet, Standing
from racer.net.lobby.room import Attendee
from racer.net.transport.protocol import MOST_PEOPLE
from racer.session import NO_LINE, RaceOptions
from racer.session.options import Venue
from racer.sim import tuning
from racer.sim.coverage import top_painter
from racer.sim.crews import points_for
from racer.sim.entrant import Entrant
from racer.sim.modes import MODES
from racer.sim.modes.battle.battle import Battle
from racer.sim.setup import USUAL_MODE
from racer.sim.state import RaceState
from racer.track import library
from racer.track.arena.arena_files import arena_file, arena_names
from racer.track.laps.line import Line

ARMING_TICKS = tuning.ticks(0.25)  # long enough for word of a new hazard to reach everybody
MINDING_SKILL = 0.4  # of the AI that minds a person's kart: being away must not be the quick way round
_MOST_ROWS = 40


@dataclass(frozen=True)
class Fixture:
    """One race, ready to run."""

    venue: Venue
    line: Line
    options: RaceOptions
    players_of: dict[int, list[int]]  # by member: the numbers of its players


class Schedule:
    def __init__(
        self,
        programme: Programme,
        base: RaceOptions,
        only: tuple[Venue, Line] | None = None,
    ) -> None:
        """`base` has the seed, and whatever else a programme does not say. With `only`, there is no vote."""
        self.scores = ScoreSheet()
        self._base, self._only, self._races_run = base, only, 0
        self._chance = random.Random(base.seed)
        self._cup_tracks: list[str] = []
        self._rows: dict[Hashable, Standing] = {}
        self._people: list[Hashable] = []  # who each player of the latest race is, whatever they are called
        self._last_chosen = ""
        self._struck_off: set[str] = set()
        self._auto_rating = FIRST_AUTO_RATING
        self.programme = programme
        self._keys = self._list()

    @property
    def ballot(self) -> tuple[str, ...]:
        return tuple(self._keys)

    def change(self, programme: Programme) -> None:
        """Another kind of event ends any cup, and the vote is open again. It also notices new tracks."""
        if programme.kind != self.programme.kind:
            self._only, self.scores, self._rows = None, ScoreSheet(), {}
        self.programme = programme
        self._keys = self._list()

    def next_fixture(self, attendees: Sequence[Attendee]) -> Fixture:
        """Raises `InputError` if what was chosen cannot be opened."""
        members = [each.member for each in attendees]
        self._people = [
            (each.token, each.asked_for, twin, seat)
            for number, each in enumerate(attendees)
            for twin in [
                sum((it.token, it.asked_for) == (each.token, each.asked_for) for it in attendees[:number])
            ]
            for seat in range(len(each.member.wishes.picks))
        ]
        programme, choices = self.programme, self.programme.choices
        venue, line = self._venue(members)
        players: list[Player] = []
        players_of = {}
        for member in members:
            players_of[member.id] = list(range(len(players), len(players) + len(member.wishes.picks)))
            players += _players(member)
        is_a_battle = programme.kind == "battle"
        rules = choices.rules_on(venue.track.design if isinstance(venue, library.Entry) else None)
        karts = min(max(choices.karts, len(players), 2 if is_a_battle else 1), MOST_PEOPLE)
        if is_a_battle and karts == len(players) and len({it.colour for it in players}) == 1:
            players = [it._replace(colour=None) for it in players]  # or there would be one crew
        options = replace(
            self._base,
            mode=Battle.name if is_a_battle else USUAL_MODE,
            karts=karts,
            crew_count=programme.crew_count,
            rules=replace(rules, minutes=programme.minutes, arming_ticks=ARMING_TICKS),
            players=tuple(players),
            difficulty=choices.difficulty,
            auto_rating=self._auto_rating,
            stand_in=MINDING_SKILL,
        )
        # The same seed draws the same rivals all evening. The leader starts last.
        grid = sorted(options.roster(), key=lambda entrant: self._points_of(entrant))
        options = replace(options, grid=tuple(grid), seed=options.seed + self._races_run)
        return Fixture(venue, line, options, players_of)

    def record(self, state: RaceState, auto_rating: float) -> None:
        self._races_run, self._auto_rating = self._races_run + 1, auto_rating
        rows = {who: structs.replace(row, latest=0) for who, row in self._rows.items()}
        painter = top_painter(state) if MODES[state.setup.mode].has_laps else None
        for kart in state.standings:
            who, earned = kart.entrant, points_for(kart.position, len(state.karts)) + (kart is painter)
            points = self._points_of(who) + earned
            rows[self._identity(who)] = Standing(who.name, who.animal, who.colour, who.player, points, earned)
        self._rows = dict(sorted(rows.items(), key=lambda it: (-it[1].points, -it[1].latest))[:_MOST_ROWS])
        self.scores = structs.replace(
            self.scores, races_run=self.scores.races_run + 1, rows=tuple(self._rows.values())
        )

    def strike_off_the_last(self) -> None:
        """What was chosen could not be played. It leaves the ballot, and any cup ends."""
        self._struck_off.add(self._last_chosen)
        self._only, self.scores = None, structs.replace(self.scores, races=0)
        self._keys = self._list()

    def _identity(self, entrant: Entrant) -> Hashable:
        """Names come and go, and a person may take a rival's."""
        return entrant.animal if entrant.player_number is None else self._people[entrant.player_number]

    def _points_of(self, entrant: Entrant) -> int:
        row = self._rows.get(self._identity(entrant))
        return row.points if row else 0

    def _list(self) -> dict[str, str]:
        """Each name on the ballot, with what opens it."""
        if self._only:
            venue = self._only[0]
            return {venue.track.name if isinstance(venue, library.Entry) else venue.name: ""}
        if self.programme.kind == "battle":
            found = arena_names()
        elif self.programme.kind == "cup":
            found = [(cup.name, cup.name) for cup in library.cups()]
        else:
            found = [(it.name, it.key) for it in library.listings() if not it.problem]
        found = [it for it in found if it[1] not in self._struck_off] or found
        keys: dict[str, str] = {}
        for name, key in found[:MOST_ON_A_BALLOT]:
            keys.setdefault(name, key)
        return keys

    def _voted_for(self, members: Sequence[Member]) -> str:
        """The most votes win. A tie, or no vote at all, is settled by lot."""
        votes = Counter(member.wishes.vote for member in members for _ in member.wishes.picks)
        most = max(votes[name] for name in self._keys)
        self._last_chosen = self._keys[self._chance.choice([it for it in self._keys if votes[it] == most])]
        return self._last_chosen

    def _venue(self, members: Sequence[Member]) -> tuple[Venue, Line]:
        if self._only:
            venue, line = self._only
            if not isinstance(venue, library.Entry) or venue.mirror == self.programme.choices.mirror:
                return venue, line
            return self._with_its_line(venue.mirrored())
        if self.programme.kind == "battle":
            return arena_file(self._voted_for(members)).open(), NO_LINE
        if self.programme.kind == "cup" and not self.scores.is_in_a_cup:
            name = self._voted_for(members)
            self._cup_tracks = [it.key for cup in library.cups() if cup.name == name for it in cup.tracks]
            self.scores, self._rows = ScoreSheet(name, 0, len(self._cup_tracks)), {}
        in_a_cup = self.scores.is_in_a_cup
        entry = library.open_track(
            self._cup_tracks[self.scores.races_run] if in_a_cup else self._voted_for(members)
        )
        return self._with_its_line(entry.mirrored() if self.programme.choices.mirror else entry)

    def _with_its_line(self, entry: library.Entry) -> tuple[Venue, Line]:
        return entry, entry.default_line(self.programme.choices.difficulty)[0]


def _players(member: Member) -> list[Player]:
    by_name = {character.name: character for character in CAST}
    looks = dict(enumerate(member.wishes.looks))
    return [
        Player(
            by_name.get(pick.driver, CAST[0]),
            pick.kart,
            colour=pick.colour,
            name=name,
            looks=looks.get(seat, ()),
        )
        for seat, (name, pick) in enumerate(zip(member.names, member.wishes.picks, strict=True))
    ]
