"""From the players to the start of a battle: the arena and the rules."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from racer.language import tr, tr_count, tr_in, tr_name
from racer.screens.ceremony.opening import Billing
from racer.screens.menus.choices import Party, fresh_seed, minutes_in_words, rule_row, summary
from racer.screens.menus.page_screen import show_page
from racer.screens.modes.plans import race_screen
from racer.screens.stage import Stage
from racer.session import RaceOptions
from racer.session.arena.crews import crew_counts, even_crews, kart_counts
from racer.sim.modes.battle.battle import Battle
from racer.sim.setup import MAX_MINUTES, Rules
from racer.track.arena.arena_files import ArenaFile, arena_files
from racer.ui.battle.arena_page import ArenaPage
from racer.ui.before_race.track_page import RulesButton
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice


def ask_arena(stage: Stage, party: Party, back: Callable[[], None]) -> None:
    again = partial(ask_arena, stage, party, back)
    options = battle_options(stage, party)  # once, so that the battle is the one that the page shows

    def begin(file: ArenaFile) -> None:
        arena = file.open()
        stage.profile.change(arena=file.key)
        make = partial(
            race_screen,
            stage,
            options,
            venue=arena,
            controllers=party.controllers,
            on_leave=again,
            billing=Billing(),
        )
        stage.go(make, tr_name(arena.name))

    def page() -> Page:
        def change_rules() -> None:
            stage.profile.change(arena=made.chosen.key)
            show_page(stage, partial(_rules_menu, stage, party, again))

        profile = stage.profile.value
        words = (
            minutes_in_words(options.rules.minutes),
            tr_count("{count} kart", "{count} karts", options.karts),
            summary(profile.battle, ("difficulty", "items", "speed_class")),
        )
        rules = RulesButton("  ·  ".join(words), change_rules)
        made = ArenaPage(
            stage.base, arena_files(), profile.arena, options.roster(), options.seed, rules, begin, back
        )
        return made

    show_page(stage, page)


def battle_options(stage: Stage, party: Party) -> RaceOptions:
    chosen = stage.profile.value.battle
    crews, karts = even_crews(party.players, chosen.crew_count, chosen.karts)
    return RaceOptions(
        mode=Battle.name,
        karts=karts,
        crew_count=crews,
        rules=Rules(items=chosen.items, speed_class=float(chosen.speed_class), minutes=chosen.minutes),
        seed=fresh_seed(),
        players=party.players,
        difficulty=chosen.difficulty,
    )


def _rules_menu(stage: Stage, party: Party, on_done: Callable[[], None]) -> Menu:
    """Only even crews are offered, so the karts follow the crews."""

    def fitted() -> tuple[int, int]:
        return even_crews(
            party.players, stage.profile.value.battle.crew_count, stage.profile.value.battle.karts
        )

    def change(rule: str, value: int) -> None:
        stage.profile.change(battle=structs.replace(stage.profile.value.battle, **{rule: value}))
        crews, karts = fitted()
        karts_row.offer(kart_counts(party.players, crews), karts)

    def row(
        rule: str, label: str, values: range, now: int, describe: Callable[[int], str], tip: str = ""
    ) -> Choice[int]:
        return Choice(label, values, now, partial(change, rule), describe=describe, scale=True, tip=tip)

    def in_crews(karts: int) -> str:
        return tr("{karts}, {each} to a crew", karts=karts, each=karts // fitted()[0])

    (crews, karts), minutes = fitted(), stage.profile.value.battle.minutes
    together = tr("Your colour is your crew. Friends of one colour play together.")
    karts_row = row(
        "karts", tr("Karts"), kart_counts(party.players, crews), karts, in_crews, tr("Players included.")
    )
    rivals = rule_row(stage, "difficulty", "battle")
    rivals.tip = tr("It goes for your crewmates too. Auto keeps to the level that your races have set.")
    rows = [
        row(
            "minutes",
            tr_in("length of a battle", "Time"),
            range(1, MAX_MINUTES + 1),
            minutes,
            minutes_in_words,
        ),
        row("crew_count", tr("Crews"), crew_counts(party.players), crews, str, together),
        karts_row,
        rivals,
        rule_row(stage, "items", "battle"),
        rule_row(stage, "speed_class", "battle"),
        Button(tr("Done"), on_done),
    ]
    return Menu(stage.base, "battle-rules", tr("Rules"), rows, on_back=on_done)
