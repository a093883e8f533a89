"""After a time trial: the time, the record, the medals, and each lap by its sectors."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.language import numeral, tr, tr_count, tr_later, tr_name
from racer.profile.records import Record
from racer.replay.run import SECTORS, lap_times, sector_times
from racer.session.time_trial import Medal, best_medal, medal_for
from racer.sim.setup import RaceSetup
from racer.ui.after_race import coach_card
from racer.ui.after_race.coach_card import Coaching
from racer.ui.after_race.race_results import add_corner_buttons
from racer.ui.kit import earlier_record
from racer.ui.kit.names import medal_name
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.colours import Colour
from racer.view.time_style import MEDAL_COLOURS, gap_colour, make_medal, signed

_MARGIN, _PADDING, _WIDTH = 0.06, 0.06, 1.56
_LAPS_LISTED, _ROW_HEIGHT = 5, 0.125
_SECTOR_X, _SECTOR_PITCH = 0.46, 0.27
_NEXT_MEDAL: Mapping[Medal, str] = {
    "bronze": tr_later("Next: bronze, {seconds} s quicker than this run"),
    "silver": tr_later("Next: silver, {seconds} s quicker than this run"),
    "gold": tr_later("Next: gold, {seconds} s quicker than this run"),
    "master": tr_later("Next: the master's medal, {seconds} s quicker than this run"),
}


class TimeTrialOutcome(NamedTuple):
    splits: list[float]
    before: Record | None  # the record as it stood
    medal_times: Mapping[Medal, float]
    earlier: Record | None = None  # the record under earlier rules

    @property
    def seconds(self) -> float:
        return self.splits[-1]

    @property
    def is_record(self) -> bool:
        return self.before is None or self.seconds < self.before.seconds

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.seconds, self.medal_times)

    @property
    def medal_held(self) -> Medal | None:
        return best_medal(self.medal, self.before.medal if self.before else None)

    @property
    def verdict(self) -> str:
        if self.before is None:
            return tr("First record under today's rules!") if self.earlier else tr("New record!")
        gap = signed(self.seconds - self.before.seconds)
        return (
            tr("New record!  {gap}", gap=gap)
            if self.is_record
            else tr("{gap} to your best, {time}", gap=gap, time=style.clock(self.before.seconds))
        )

    @property
    def advice(self) -> str:
        held = self.medal_held
        aim = next((medal for medal in self.medal_times if best_medal(medal, held) != held), None)
        if aim:
            return tr(_NEXT_MEDAL[aim], seconds=numeral(self.seconds - self.medal_times[aim], ".2f"))
        return (
            tr("You have every medal here")
            if self.medal_times
            else tr("The expert set no time here, so there are no medals")
        )


class TrialResults(Page):
    def __init__(
        self,
        base: ShowBase,
        setup: RaceSetup,
        outcome: TimeTrialOutcome,
        buttons: Sequence[Widget],
        coaching: Coaching | None = None,
    ) -> None:
        super().__init__(base, "time-trial-results")
        self._outcome = outcome
        self._sheet = self.edge(-1).attach_new_node("results")
        backing = self._sheet.attach_new_node("backing")
        self._z = 0.0
        self._add_heading(setup)
        self._add_laps()
        self._add_medals()
        if outcome.earlier:
            self._add_earlier(outcome.earlier)
        height = _PADDING - self._z
        style.make_panel(backing, _WIDTH, height, (_WIDTH / 2, -height / 2), alpha=0.9, radius=0.06)
        self._sheet.set_pos(_MARGIN, 0.0, height / 2)
        add_corner_buttons(self, buttons)
        if coaching:
            coach_card.add_coach_card(self.edge(1), coaching, (-_MARGIN - coach_card.WIDTH / 2, 1 - _MARGIN))

    def _write(
        self,
        text: str,
        size: float,
        x: float,
        colour: Colour,
        align: int = style.LEFT,
        room: float = _WIDTH - 2 * _PADDING,
        lift: float = 0.0,
    ) -> None:
        style.make_text(
            self._sheet, text, size, (x, self._z + lift), colour, align, outlined=False, max_width=room
        )

    def _add_heading(self, setup: RaceSetup) -> None:
        outcome, rules = self._outcome, setup.rules
        self._z -= 0.13
        self._write(tr_name(setup.ground.name), 0.1, _PADDING, style.GOLD)
        self._z -= 0.075
        about = tr_count(
            "Time trial  ·  {count} lap  ·  {speed} km/h",
            "Time trial  ·  {count} laps  ·  {speed} km/h",
            rules.laps,
            speed=numeral(rules.speed_class * 3.6, ".0f"),
        )
        self._write(about, 0.045, _PADDING, style.MIST)
        self._z -= 0.205
        self._write(style.clock(outcome.seconds), 0.21, _PADDING, style.WHITE, room=1.05)
        if medal := outcome.medal:
            make_medal(self._sheet, medal, 0.25, (_WIDTH - 0.22, self._z + 0.12))
        self._z -= 0.095
        self._write(
            outcome.verdict, 0.064, _PADDING, style.GREEN if outcome.is_record else style.MIST, room=1.05
        )
        if medal:
            self._write(
                medal_name(medal), 0.055, _WIDTH - 0.22, MEDAL_COLOURS[medal], style.CENTRE, lift=-0.035
            )

    def _add_laps(self) -> None:
        splits, before = self._outcome.splits, self._outcome.before
        laps, sectors = lap_times(splits), sector_times(splits)
        best_sectors = sector_times(before.splits) if before else None
        listed = sorted(sorted(range(len(laps)), key=laps.__getitem__)[:_LAPS_LISTED])
        self._z -= 0.125
        self._write(tr("Lap") if len(listed) == len(laps) else tr("Best laps"), 0.04, _PADDING, style.MIST)
        for sector in range(SECTORS):
            self._write(
                tr("Sector {number}", number=sector + 1),
                0.04,
                _SECTOR_X + sector * _SECTOR_PITCH,
                style.MIST,
                style.CENTRE,
            )
        self._write(tr("Time"), 0.04, _WIDTH - _PADDING, style.MIST, style.RIGHT)
        self._z += 0.02
        for lap in listed:
            self._z -= _ROW_HEIGHT
            middle = (_WIDTH / 2, self._z + 0.02)
            style.make_panel(self._sheet, _WIDTH - 0.05, _ROW_HEIGHT - 0.012, middle, style.SLATE, 0.6)
            self._write(str(lap + 1), 0.056, _PADDING + 0.02, style.CREAM)
            for sector, index in enumerate(range(lap * SECTORS, (lap + 1) * SECTORS)):
                gap = sectors[index] - best_sectors[index] if best_sectors else None
                under = "" if gap is None else signed(gap)
                x = _SECTOR_X + sector * _SECTOR_PITCH
                self._cell(numeral(sectors[index], ".3f"), under, x, gap_colour(gap), style.CENTRE)
            best = laps[lap] == min(laps)
            record = best and (before is None or laps[lap] < before.best_lap)
            colour = style.GOLD if best else style.CREAM
            under = tr("lap record") if record else ""
            self._cell(style.clock(laps[lap]), under, _WIDTH - _PADDING, colour, style.RIGHT)
        if before and before.best_lap <= min(laps):
            self._z -= 0.095
            standing = tr("Lap record {time}", time=style.clock(before.best_lap))
            self._write(standing, 0.04, _WIDTH - _PADDING, style.MIST, style.RIGHT)

    def _cell(self, text: str, under: str, x: float, colour: Colour, align: int) -> None:
        self._write(text, 0.054, x, colour, align, _SECTOR_PITCH, lift=0.02 if under else 0.0)
        self._write(under, 0.036, x, colour, align, _SECTOR_PITCH, lift=-0.022)

    def _add_medals(self) -> None:
        outcome, held = self._outcome, self._outcome.medal_held
        self._z -= 0.16 * bool(outcome.medal_times)
        pitch = (_WIDTH - 2 * _PADDING) / (len(outcome.medal_times) or 1)
        for column, (medal, seconds) in enumerate(outcome.medal_times.items()):
            x = _PADDING + 0.06 + column * pitch
            make_medal(self._sheet, medal, 0.105, (x, self._z + 0.024), best_medal(medal, held) == held)
            self._write(style.clock(seconds)[:-2], 0.066, x + 0.07, style.CREAM, room=pitch - 0.14)
        self._z -= 0.125
        self._write(outcome.advice, 0.052, _WIDTH / 2, style.CREAM, style.CENTRE)

    def _add_earlier(self, record: Record) -> None:
        self._z -= 0.05 + earlier_record.HEIGHT / 2
        earlier_record.add_earlier_record(self._sheet, record, (_PADDING + earlier_record.WIDTH / 2, self._z))
        left = 1.7 * _PADDING + earlier_record.WIDTH
        why = tr("The game's rules have changed since this record, so it is kept apart.")
        style.make_text(
            self._sheet,
            why,
            0.042,
            (left, self._z + 0.012),
            style.MIST,
            outlined=False,
            wrap_width=_WIDTH - _PADDING - left,
            max_lines=2,
        )
        self._z -= earlier_record.HEIGHT / 2 - 0.02
