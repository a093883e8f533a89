"""What has passed between the player and a cup's rival, in a sentence."""

from collections.abc import Sequence

from racer.language import tr, tr_count
from racer.profile.cup import CupProgress
from racer.profile.rivalry import Meeting, open_score, results_against


def before_the_cup(meetings: Sequence[Meeting], animal: str, name: str) -> str:
    results, (mine, theirs) = results_against(meetings, animal), open_score(meetings, animal)
    if not results:
        return tr("Finish the cup ahead of {name}, who will remember it.", name=name)
    if mine and theirs:
        return tr("You have a cup each. This one settles it.")
    if results[-1]:
        return tr("You beat {name} last time, and {name} wants revenge.", name=name)
    return tr("{name} beat you last time, and has told everybody.", name=name)


def after_the_cup(meetings: Sequence[Meeting], animal: str, name: str) -> str:
    """`meetings` include that cup."""
    is_settled = not any(open_score(meetings, animal))
    if results_against(meetings, animal)[-1]:
        if is_settled:
            return tr("That is twice you have beaten {name}. It is settled.", name=name)
        return tr("You beat {name}, who will be back for revenge.", name=name)
    if is_settled:
        return tr("{name} has beaten you twice, and goes to find a new rival.", name=name)
    return tr("{name} beat you, and will be waiting in the next cup.", name=name)


def on_points(cup: CupProgress) -> str:
    if (rival := cup.rivals_index) is None:
        return ""
    name, lead = cup.entrants[rival].shown_name, cup.points[rival] - cup.points[cup.best_player]
    if cup.choices.crews:
        colour, crews = cup.racers[rival].colour, cup.crews
        theirs = next(crew for crew in crews if crew.colour == colour)
        return _on_crews_points(name, theirs.points - crews[cup.players_place - 1].points)
    if lead > 0:
        return tr_count("{name} is {count} point ahead", "{name} is {count} points ahead", lead, name=name)
    if lead < 0:
        return tr_count("{name} is {count} point behind", "{name} is {count} points behind", -lead, name=name)
    return tr("{name} is level", name=name)


def _on_crews_points(name: str, lead: int) -> str:
    """By the rival's name, since a colour's would be taken for that of the cup's leader."""
    if lead > 0:
        return tr_count(
            "{name}'s crew leads yours by {count} point",
            "{name}'s crew leads yours by {count} points",
            lead,
            name=name,
        )
    if lead < 0:
        return tr_count(
            "Your crew leads {name}'s by {count} point",
            "Your crew leads {name}'s by {count} points",
            -lead,
            name=name,
        )
    return tr("Your crew is level with {name}'s", name=name)
