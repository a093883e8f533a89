"""The points after each of a cup's races."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import tr, tr_count, tr_driver, tr_name
from racer.profile.cup import CupProgress, MostPaint
from racer.sim.crews import points_for
from racer.ui.after_race.race_results import BUTTON_WIDTH, add_corner_buttons, add_remark, evened_out
from racer.ui.ceremony.rivalry_words import on_points
from racer.ui.kit.driver_table import MARGIN, DriverTable, role_of
from racer.ui.kit.names import crew_title
from racer.ui.kit.page import Page, add_card, add_note
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge

_PAINT_POINT_HEIGHT = 0.2


def standings(base: ShowBase, cup: CupProgress, coming: str, buttons: Sequence[Widget]) -> Page:
    page, by_crew, paint = Page(base, "standings"), cup.choices.crews, cup.last_most_paint
    table = DriverTable(page, (tr("Style"), tr("Points"), tr("Last race")), cup.entrants, by_crew)
    table.title.set(tr_name(cup.name))
    if by_crew:
        table.crews.show(cup.crews)
    players_colours = {entrant.colour for entrant in cup.entrants if entrant.player}
    for place, racer in enumerate(cup.order, start=1):
        entrant = cup.entrants[racer]
        role = tr("Cup rival") if entrant.name == cup.rival else role_of(entrant)
        if by_crew and not entrant.player and entrant.colour in players_colours:
            role = tr("Crewmate")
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
    add_note(
        card, progress if cup.races else tr("The first race"), (0.0, 0.1), BUTTON_WIDTH - 0.06, 0.052, lines=1
    )
    style.make_text(card, coming, 0.08, (0.0, -0.02), style.GOLD, style.CENTRE, max_width=BUTTON_WIDTH - 0.1)
    add_note(card, on_points(cup), (0.0, -0.12), BUTTON_WIDTH - 0.06, lines=1)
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
        who = crew_title(paint.crew)
        make_crew_badge(parent, paint.crew, 0.13, (left + 0.11, z))
    else:
        who = tr_driver(painter.name, painter.animal)
        style.make_disc(parent, 0.13, (left + 0.11, z), PAINT[painter.colour])
        style.make_picture(parent, style.picture(f"portraits/{painter.animal}"), 0.14, (left + 0.11, z))
    what = tr("Most paint in the last race")
    style.make_text(parent, what, 0.042, (left + 0.21, z + 0.025), style.MIST, outlined=False, max_width=0.52)
    style.make_text(parent, who, 0.066, (left + 0.21, z - 0.055), style.CREAM, outlined=False, max_width=0.52)
    style.make_text(parent, "+1", 0.1, (-left - 0.04, z - 0.035), style.GOLD, style.RIGHT, outlined=False)
    return _PAINT_POINT_HEIGHT + 0.05


def _remarks(cup: CupProgress) -> list[str]:
    points = [crew.points for crew in cup.crews] if cup.choices.crews else cup.points
    level = bool(cup.races) and len(set(points)) < len(points)
    remarks = [tr("Where points are level, the last race decides.")] * level
    return remarks + evened_out(cup.crews) if cup.choices.crews else remarks
