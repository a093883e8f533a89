"""The kinds of event: one class each, and one row each in the table at the end."""

from racer.language import numeral, ordinal, tr, tr_count, tr_later
from racer.sim.kart import KartState
from racer.sim.modes.battle import score
from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.circuit import TimeTrial
from racer.sim.state import RaceState
from racer.tour.kind import EventKind

_POINTS_FOR_A_HIT = 2
_DUEL_BAR_M = 150.0


class _Race(EventKind):
    name = "race"
    title = tr_later("Race")
    how = tr_later("Ride your own colour, drift the bends with {drift}, and use items with {item}.")
    picture = "looks/chequered_flag"
    least_karts = 4
    has_items = less_is_better = counts_places = True
    adds_up = False
    easiest_goal = 3

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return kart.position

    def reading(self, figure: float) -> str:
        return ordinal(round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return (
            tr("Win the race") if figure == 1 else tr("Finish {place} or better", place=self.reading(figure))
        )

    def share_of(self, figure: float, goal: float) -> float:
        return goal / figure


class _Duel(EventKind):
    """The figure is the player's lead in metres, when the first of the two crosses the line."""

    name = "duel"
    title = tr_later("Duel")
    how = tr_later("There are no items. Keep off your rival's paint, or drift over it with {drift}.")
    picture = "looks/crown"
    needs_a_rival = counts_places = True
    adds_up = False
    easiest_goal, goal_step = 0, 10

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        lead = kart.distance - max(other.distance for other in state.karts if other is not kart)
        return max(0, round(lead)) if kart.position == 1 else min(-1, round(lead))

    def reading(self, figure: float) -> str:
        metres = round(abs(figure))
        return tr("{metres} m behind", metres=metres) if figure < 0 else tr("{metres} m ahead", metres=metres)

    def goal(self, figure: float, rival: str) -> str:
        if figure > 0:
            return tr("Beat {rival} by {metres} m", rival=rival, metres=round(figure))
        return tr("Beat {rival}", rival=rival)

    def is_settled(self, kart: KartState, state: RaceState) -> bool:
        return state.standings[0].finish_time is not None

    def share_of(self, figure: float, goal: float) -> float:
        return 1.0 - (goal - figure) / max(goal, _DUEL_BAR_M)


class _AgainstTheClock(EventKind):
    name = "time-trial"
    title = tr_later("Time trial")
    how = tr_later("Hold {throttle}, and steer with {steering}. Boosts save time.")
    picture = "icons/turbo"
    mode = TimeTrial.name
    less_is_better = True
    adds_up = False
    easiest_goal = 3600

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return round(kart.finish_time or max(state.time, 0.0), 1)

    def reading(self, figure: float) -> str:
        return tr("{seconds} s", seconds=numeral(figure, ".1f"))

    def goal(self, figure: float, rival: str) -> str:
        return tr("Finish in {seconds} s", seconds=numeral(figure, "g"))

    def star_at_stake(self, goals_met: int) -> int:
        """The stars go out one by one."""
        return max(goals_met - 1, 0)

    def share_of(self, figure: float, goal: float) -> float:
        return 1.0 - figure / goal


class _PaintTarget(EventKind):
    name = "paint"
    title = tr_later("Paint target")
    how = tr_later("You lay paint whenever you drift, boost or have flow. Hold {drift} in every bend.")
    picture = "icons/roller"
    goal_step = 50
    mode = TimeTrial.name

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return int(kart.tally.painted_m2)

    def reading(self, figure: float) -> str:
        return tr("{area} m²", area=numeral(figure, ",.0f"))

    def goal(self, figure: float, rival: str) -> str:
        return tr("Paint {area} of road", area=self.reading(figure))


class _DriftTrial(EventKind):
    name = "drift"
    title = tr_later("Drift trial")
    how = tr_later("In a bend, steer and hold {drift} until sparks fly. Then let go to boost.")
    picture = "looks/whitewalls"
    mode = TimeTrial.name

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return kart.tally.drift_boosts

    def reading(self, figure: float) -> str:
        return tr_count("{count} boost", "{count} boosts", round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return tr_count("Boost out of {count} drift", "Boost out of {count} drifts", round(figure))


class _OverADistance(EventKind):
    """Judged in metres, since seconds would reward crawling."""

    goal_step = 10

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return int(counted_m)

    def reading(self, figure: float) -> str:
        return tr("{metres} m", metres=round(figure))


class _FlowTrial(_OverADistance):
    name = "flow"
    title = tr_later("Flow trial")
    how = tr_later("Your own colour has white arrows on it, and makes you faster. Follow it.")
    picture = "icons/rainbow"
    one_crew = True

    def counts_the_road(self, kart: KartState) -> bool:
        return kart.own_paint_ticks > 0

    def goal(self, figure: float, rival: str) -> str:
        return tr("Ride {metres} m of your colour", metres=round(figure))


class _PaintRaid(_OverADistance):
    name = "steal"
    title = tr_later("Paint raid")
    how = tr_later("Other colours are sticky. Drift over them with {drift}, and they become yours.")
    picture = "icons/sponge"
    least_karts = 2

    def counts_the_road(self, kart: KartState) -> bool:
        return kart.stealing_ticks > 0

    def goal(self, figure: float, rival: str) -> str:
        return tr("Steal {metres} m of paint", metres=round(figure))


class _TrickTrial(EventKind):
    name = "trick"
    title = tr_later("Trick trial")
    how = tr_later("Tap {drift} as you leave a ramp. The trick gives you a boost when you land.")
    picture = "icons/pogo"
    mode = TimeTrial.name

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return kart.tally.tricks

    def reading(self, figure: float) -> str:
        return tr_count("{count} trick", "{count} tricks", round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return tr_count("Land {count} trick", "Land {count} tricks", round(figure))


class _ItemTrial(EventKind):
    name = "item"
    title = tr_later("Item trial")
    how = tr_later("Drive through a box, then press {item}. Each use is a point, and each hit is two more.")
    picture = "icons/dart"
    has_items = True

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return kart.tally.items_used + _POINTS_FOR_A_HIT * kart.tally.hits_dealt

    def reading(self, figure: float) -> str:
        return tr_count("{count} point", "{count} points", round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return tr_count("Score {count} point with items", "Score {count} points with items", round(figure))


class _BugHunt(EventKind):
    name = mode = "creek"
    title = tr_later("Creek Run")
    how = tr_later("Drive into bugs. A drift with {drift} catches them from further away.")
    picture = "icons/bug"

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return kart.tally.bugs

    def reading(self, figure: float) -> str:
        return tr_count("{count} bug", "{count} bugs", round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return tr_count("Catch {count} bug", "Catch {count} bugs", round(figure))


class _FloorFight(EventKind):
    name = mode = Battle.name
    title = Battle.title
    how = tr_later("You have one minute. Hold {drift} for a wide brush, and let go to splash.")
    picture = "icons/paint_bomb"
    has_items = True
    adds_up = False

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        return round(100 * score.floor_shares(state)[kart.entrant.colour])

    def reading(self, figure: float) -> str:
        return tr("{share}%", share=round(figure))

    def goal(self, figure: float, rival: str) -> str:
        return tr("End with {share} of the floor", share=self.reading(figure))

    def is_secret(self, state: RaceState) -> bool:
        return score.seconds_left(state) <= score.HIDDEN_S


EVENT_KINDS: dict[str, EventKind] = {
    kind.name: kind
    for kind in (
        _Race(),
        _Duel(),
        _AgainstTheClock(),
        _PaintTarget(),
        _DriftTrial(),
        _FlowTrial(),
        _PaintRaid(),
        _TrickTrial(),
        _ItemTrial(),
        _BugHunt(),
        _FloorFight(),
    )
}
