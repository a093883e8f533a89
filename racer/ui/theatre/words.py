"""How an incident is told."""

from racer.language import ordinal, tr
from racer.replay.incidents import Deed, Incident
from racer.sim.modes import MODES
from racer.sim.setup import RaceSetup
from racer.view.crews import crew_name


def told(incident: Incident, setup: RaceSetup) -> str:
    _, deed, kart, other_kart, number = incident
    name, mode = setup.roster[kart].shown_name, MODES[setup.mode]
    other = "" if other_kart is None else setup.roster[other_kart].shown_name
    match deed:
        case Deed.PASS:
            return tr("{name} passes {other} for {place}", name=name, other=other, place=ordinal(number))
        case Deed.LEAD if other:
            return tr("{name} takes the lead from {other}", name=name, other=other)
        case Deed.LEAD:
            leader = crew_name(setup.roster[kart].colour) if mode.needs_an_arena else name
            return tr("{name} takes the lead!", name=leader)
        case Deed.HIT:
            return tr("{name} hits {other}", name=name, other=other)
        case Deed.HIT_TAKEN if other:
            return tr("{name} is hit by {other}", name=name, other=other)
        case Deed.HIT_TAKEN:
            return tr("{name} is hit", name=name)
        case Deed.LAP:
            return tr("{name} begins lap {number}", name=name, number=number)
        case Deed.FINISH if mode.reveal_s:
            return tr("Time is up")
        case Deed.FINISH if len(setup.roster) == 1:
            return tr("{name} finishes", name=name)
        case Deed.FINISH if number == 1:
            return tr("{name} wins!", name=name)
        case Deed.FINISH:
            return tr("{name} finishes {place}", name=name, place=ordinal(number))
        case Deed.CATCH:
            return tr("{name} catches bug number {number}", name=name, number=number)
        case Deed.TRICK:
            return tr("{name} pulls a trick", name=name)
        case Deed.BIG_BOOST:
            return tr("{name} lets loose a big boost", name=name)
