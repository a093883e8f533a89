"""From a choice of mode to the start of a race: driver, track or cup, and rules."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import partial

from racer.ai.roster import CAST
from racer.causes import Cause
from racer.language import tr, tr_count, tr_name
from racer.profile.cup import CupProgress, end_cup
from racer.profile.player import RaceChoices
from racer.screens.ceremony.opening import Billing
from racer.screens.menus import track_facts
from racer.screens.menus.battle_setup import ask_arena
from racer.screens.menus.choices import (
    ALL_RULES,
    Party,
    alone,
    in_their_looks,
    last_players,
    remember_players,
    rule_row,
    rules_menu,
    summary,
)
from racer.screens.menus.lobby_page import lobby_page
from racer.screens.menus.page_screen import show_page
from racer.screens.menus.settings_menu import assist_rows
from racer.screens.modes.grand_prix import GrandPrix, new_cup, saved_cup
from racer.screens.modes.plans import race_screen
from racer.screens.stage import Screen, Stage
from racer.session import Player, RaceOptions
from racer.sim.modes.circuit import TimeTrial
from racer.sim.modes.mode import Mode
from racer.sim.setup import Rules
from racer.track import library
from racer.ui.before_race import driver_page, lobby
from racer.ui.before_race.cup_page import CupPage
from racer.ui.before_race.track_page import RulesButton, TrackFacts, TrackPage
from racer.ui.kit.menu import Menu, confirmation
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button
from racer.view.crews import crew_name

Back = Callable[[], None]
Next = Callable[[Party, Back], None]  # is told who is playing, and how to come back to that question


def ask_driver(stage: Stage, then: Next, back: Back) -> None:
    def done(player: Player) -> None:
        remember_players(stage, [player])
        then(alone(stage), partial(ask_driver, stage, then, back))

    rows = partial(assist_rows, stage, 0, driver_page.ROW_WIDTH)
    show_page(stage, lambda: driver_page.DriverPage(stage.base, last_players(stage)[0], rows(), done, back))


def ask_who_is_playing(stage: Stage, then: Next, back: Back, fixed: Sequence[Player] = ()) -> None:
    def done(seated: list[lobby.Seated]) -> None:
        controllers, players = zip(*seated, strict=True)
        remember_players(stage, players)
        then(Party(players, controllers), partial(ask_who_is_playing, stage, then, back, fixed))

    show_page(stage, partial(lobby_page, stage, fixed or last_players(stage), done, back, fixed=bool(fixed)))


def ask_track(
    stage: Stage,
    rules: Sequence[str],
    then: Callable[[library.Listing, Back], None],
    back: Back,
    facts: Callable[[library.Listing], TrackFacts] = track_facts.features,
) -> None:
    """`rules` are those of `ALL_RULES` that can be changed here."""
    again = partial(ask_track, stage, rules, then, back, facts)

    def done(track: library.Listing) -> None:
        if track.problem:
            raise track.problem
        stage.profile.change(track=track.key)
        then(track, again)

    def page() -> Page:
        def change_rules() -> None:
            stage.profile.change(track=made.chosen.key)
            show_page(stage, partial(rules_menu, stage, rules, again))

        profile = stage.profile.value
        button = _rules_button(profile.choices, rules, change_rules) if rules else None
        made = TrackPage(stage.base, library.listings(), profile.track, facts, button, done, back)
        return made

    show_page(stage, page)


def _rules_button(choices: RaceChoices, rules: Sequence[str], change: Back) -> RulesButton:
    return RulesButton(summary(choices, rules), change, choices.mirror, choices.laps)


def set_up(stage: Stage, mode: Mode, party: Party, back: Back) -> None:
    """Asks whatever the mode leaves to be chosen, and starts it."""
    if mode.needs_a_track:
        facts = partial(track_facts.records, stage) if isinstance(mode, TimeTrial) else track_facts.features
        ask_track(stage, _rules_to_choose(mode), partial(_start_on_a_track, stage, mode, party), back, facts)
    elif mode.needs_an_arena:
        ask_arena(stage, party, back)
    else:
        _brief(stage, mode, party, back)


def _rules_to_choose(mode: Mode) -> list[str]:
    """Those that the mode does not overrule."""
    one, other = mode.fit(Rules(2, False, 20.0, False)), mode.fit(Rules(3, True, 30.0, True))
    fixed = {field.name for field in fields(Rules) if getattr(one, field.name) == getattr(other, field.name)}
    if mode.most_karts == 1:
        fixed |= {"karts", "difficulty"}
    return [rule for rule in ALL_RULES if rule not in fixed]


def _start_on_a_track(stage: Stage, mode: Mode, party: Party, track: library.Listing, back: Back) -> None:
    def make() -> Screen:
        choices = stage.profile.value.choices
        entry = track.open().mirrored() if choices.mirror else track.open()
        line, passed_over = entry.default_line(choices.difficulty)
        for error in passed_over:
            stage.say(Cause("Not used: {error}", error=error))
        options = replace(party.options(choices, entry.track.design), mode=mode.name)
        return race_screen(
            stage,
            options,
            venue=entry,
            line=line,
            controllers=party.controllers,
            on_leave=back,
            billing=Billing(),
        )

    stage.go(make, tr_name(track.name))


def _brief(stage: Stage, mode: Mode, party: Party, back: Back) -> None:
    """A mode with a ground of its own has one page, which says what to do there."""

    def begin() -> None:
        chosen = party.options(stage.profile.value.choices, None)
        options = replace(chosen, mode=mode.name, karts=mode.usual_karts, rules=Rules())
        stage.go(
            partial(
                race_screen, stage, options, controllers=party.controllers, on_leave=again, billing=Billing()
            ),
            tr(mode.title),
        )

    def page() -> Page:
        rivals = [rule_row(stage, "difficulty")] * (len(party.players) < mode.usual_karts)
        rows = [Button(tr("Go"), begin), *rivals, Button(tr("Back"), back)]
        title, footer = tr(mode.title), _lent_colours(mode, party)
        return Menu(
            stage.base, f"{mode.name}-setup", title, rows, footer, message=tr(mode.briefing), on_back=back
        )

    again = partial(show_page, stage, page)
    again()


def _lent_colours(mode: Mode, party: Party) -> str:
    """Tells a player who cannot have the colour that they chose."""
    from_the_back = RaceOptions(mode=mode.name, players=party.players).roster()[::-1]
    return "\n".join(
        tr(
            "There are no crews here, so player {number} is {colour}.",
            number=number,
            colour=crew_name(it.colour),
        )
        for number, (player, it) in enumerate(zip(party.players, from_the_back, strict=False), start=1)
        if player.colour not in (None, it.colour)
    )


def grand_prix(stage: Stage, home: Back, party: Party, back: Back, last: str = "") -> None:
    """`last` is the name of the cup to begin on."""

    def back_to(cup: library.Cup) -> Back:
        return partial(grand_prix, stage, home, party, back, cup.name)

    def begin(cup: library.Cup) -> None:
        GrandPrix(stage, new_cup(stage, cup, party), party, home).race()

    def chosen(cup: library.Cup) -> None:
        if not ((old := saved_cup(stage)) and old.races):
            begin(cup)
            return

        def end_it_and_begin() -> None:
            end_cup(old, stage.household.folder)
            begin(cup)

        warning = tr_count(
            "You have run {count} of the {cup}'s races. A new cup ends that one.",
            "You have run {count} of the {cup}'s races. A new cup ends that one.",
            len(old.races),
            cup=tr_name(old.name),
        )
        show_page(
            stage,
            lambda: confirmation(
                stage.base,
                "replace-cup",
                tr("New cup?"),
                warning,
                tr("Begin"),
                end_it_and_begin,
                back_to(cup),
            ),
        )

    def page() -> Page:
        def change_rules() -> None:
            show_page(stage, partial(rules_menu, stage, ALL_RULES, back_to(made.chosen)))

        profile = stage.profile.value
        rules = _rules_button(profile.choices, ALL_RULES, change_rules)
        made = CupPage(stage.base, library.cups(), last, profile.trophies, rules, chosen, back)
        return made

    show_page(stage, page)


def resume_cup(stage: Stage, cup: CupProgress, home: Back) -> None:
    def carry_on(party: Party, _back: Back) -> None:
        GrandPrix(stage, cup, party, home).show_standings()

    by_animal = {character.animal: character for character in CAST}
    racers = sorted((each for each in cup.entrants if each.player), key=lambda each: each.player_number or 0)
    players = in_their_looks(
        stage, (Player(by_animal[it.animal], it.kart, colour=it.colour) for it in racers)
    )
    if len(players) == 1:
        carry_on(Party(players, (stage.devices.anyone,)), home)
    else:
        ask_who_is_playing(stage, carry_on, home, players)
