"""Choosing a cup, and the points after each of its races."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import ordinal, tr, tr_count
from racer.profile.cup import CupProgress, MostPaint
from racer.sim.crews import points_for
from racer.track.library import Cup
from racer.ui.after_race.podium import PODIUM_PLACES
from racer.ui.after_race.race_results import BUTTON_WIDTH, add_corner_buttons, add_remark, evened_out
from racer.ui.before_race.track_page import RulesButton, add_rules_button
from racer.ui.before_race.track_pictures import add_view
from racer.ui.kit.driver_table import MARGIN, DriverTable, role_of
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.names import crew_title
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note
from racer.ui.kit.showroom import add_trophy
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge

_CUP_HEIGHT = 0.7
_PAINT_POINT_HEIGHT = 0.2


def cup_choice(
    base: ShowBase,
    cups: Sequence[Cup],
    trophies: Mapping[str, int],
    rules: RulesButton,
    on_done: Callable[[Cup], None],
    on_back: Callable[[], None],
) -> Page:
    page = Page(base, "choose-cup", on_back)
    add_heading(page, tr("Choose a cup"))
    for row, cup in enumerate(cups):
        tile = Widget(2 * HALF_WIDTH, _CUP_HEIGHT, partial(on_done, cup))
        tile.add_text(cup.name, (0.06 - HALF_WIDTH, 0.245), size=0.095, align=style.LEFT)
        if place := trophies.get(cup.name):
            best = tr("Your best: {place}", place=ordinal(place))
            tile.add_text(best, (HALF_WIDTH - 0.24, 0.245), align=style.RIGHT)
            if place <= PODIUM_PLACES:
                style.make_disc(tile.face, 0.18, (HALF_WIDTH - 0.13, 0.245))
                add_trophy(tile.face, (HALF_WIDTH - 0.13, 0.19), 0.11, place)
        for column, track in enumerate(cup.tracks):
            x = (column - (len(cup.tracks) - 1) / 2) * 0.625
            add_view(tile.face, track, 0.59, (x, -0.035), rules.mirror)
            tile.add_text(track.name, (x, -0.265), size=0.054, room=0.58)
        page.add(tile, (0.0, 0.34 - row * (_CUP_HEIGHT + 0.04)))
    add_rules_button(page, rules)
    add_back_button(page)
    return page


def standings(base: ShowBase, cup: CupProgress, coming: str, buttons: Sequence[Widget]) -> Page:
    page, by_crew, paint = Page(base, "standings"), cup.choices.crews, cup.last_most_paint
    table = DriverTable(page, (tr("Style"), tr("Points"), tr("Last race")), cup.entrants, by_crew)
    table.title.set(cup.name)
    if by_crew:
        table.crews.show(cup.crews)
    for place, racer in enumerate(cup.order, start=1):
        entrant = cup.entrants[racer]
        role = tr("Your rival") if entrant.name == cup.rival else role_of(entrant)
        gained = f"+{points_for(cup.races[-1].index(racer) + 1, len(cup.racers))}" if cup.races else "-"
        if paint and paint.racer == racer and not by_crew:
            gained += " +1"
        table.rows[racer].set(place, role, str(cup.points[racer]), gained)

    card = page.edge(1).attach_new_node("next")
    card.set_pos(-MARGIN - BUTTON_WIDTH / 2, 0.0, 0.72)
    add_card(card, BUTTON_WIDTH, 0.4)
    progress = tr_count(
        "After {run} of {count} races", "After {run} of {count} races", len(cup.tracks), run=len(cup.races)
    )
    add_note(card, progress, (0.0, 0.1), BUTTON_WIDTH, 0.052)
    style.make_text(card, coming, 0.08, (0.0, -0.02), style.GOLD, style.CENTRE, max_width=BUTTON_WIDTH - 0.1)
    add_note(card, _rivalry(cup), (0.0, -0.12), BUTTON_WIDTH - 0.06)
    top = -0.25
    if paint:
        top -= _add_paint_point(card, cup, paint, top)
    for remark in _remarks(cup):
        top -= add_remark(card, remark, (0.0, top))
    add_corner_buttons(page, buttons)
    return page


def _add_paint_point(parent: NodePath, cup: CupProgress, paint: MostPaint, top: float) -> float:
    """Gives the height that it takes up."""
    painter, z, left = cup.racers[paint.racer], top - _PAINT_POINT_HEIGHT / 2, -BUTTON_WIDTH / 2
    add_card(parent, BUTTON_WIDTH, _PAINT_POINT_HEIGHT, (0.0, z))
    if cup.choices.crews:
        what, who = tr("Most road in the last race"), crew_title(paint.crew)
        make_crew_badge(parent, paint.crew, 0.13, (left + 0.11, z))
    else:
        what, who = tr("Most paint in the last race"), painter.name
        style.make_disc(parent, 0.13, (left + 0.11, z), PAINT[painter.colour])
        style.make_picture(parent, style.picture(f"portraits/{painter.animal}"), 0.14, (left + 0.11, z))
    style.make_text(parent, what, 0.042, (left + 0.21, z + 0.025), style.MIST, outlined=False, max_width=0.52)
    style.make_text(parent, who, 0.066, (left + 0.21, z - 0.055), style.CREAM, outlined=False, max_width=0.52)
    style.make_text(parent, "+1", 0.1, (-left - 0.04, z - 0.035), style.GOLD, style.RIGHT, outlined=False)
    return _PAINT_POINT_HEIGHT + 0.05


def _remarks(cup: CupProgress) -> list[str]:
    points = [crew.points for crew in cup.crews] if cup.choices.crews else cup.points
    level = bool(cup.races) and len(set(points)) < len(points)
    remarks = [tr("Where points are level, the last race decides.")] * level
    return remarks + evened_out(cup.crews) if cup.choices.crews else remarks


def _rivalry(cup: CupProgress) -> str:
    rival = next((index for index, racer in enumerate(cup.racers) if racer.name == cup.rival), None)
    if rival is None:
        return ""
    name, lead = cup.racers[rival].name, cup.points[rival] - cup.points[cup.best_player]
    if cup.choices.crews:
        colour, crews = cup.racers[rival].colour, cup.crews
        theirs = next(crew for crew in crews if crew.colour == colour)
        name, lead = crew_title(colour), theirs.points - crews[cup.players_place - 1].points
    if lead > 0:
        return tr_count("{name} is {count} ahead", "{name} is {count} ahead", lead, name=name)
    if lead < 0:
        return tr_count("{name} is {count} behind", "{name} is {count} behind", -lead, name=name)
    return tr("{name} is level", name=name)
