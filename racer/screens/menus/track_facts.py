"""What the track page says of the track in focus: its records before a time trial, or else what is on it."""

from racer.language import tr
from racer.profile.records import RecordBook
from racer.screens.stage import Stage
from racer.track.library import Listing
from racer.track.mirror import mirrored_design
from racer.ui.before_race.track_page import Fact, TrackFacts
from racer.ui.kit.names import medal_name, theme_name
from racer.view import style
from racer.view.time_style import MEDAL_COLOURS


def features(track: Listing) -> TrackFacts:
    if (design := track.design) is None:
        return TrackFacts()
    return TrackFacts(
        [
            Fact(tr("Scenery"), theme_name(design.theme)),
            Fact(tr("Shortcuts"), str(len(design.shortcuts))),
            Fact(tr("Ramps"), str(len(design.ramps))),
            Fact(tr("Boost pads"), str(len(design.pads))),
        ]
    )


def records(stage: Stage, track: Listing) -> TrackFacts:
    if track.design is None:
        return TrackFacts()
    choices = stage.profile.value.choices
    design = mirrored_design(track.design) if choices.mirror else track.design
    book = RecordBook(design, choices.rules_on(design), stage.say, folder=stage.household.folder)
    record = book.record
    colour = style.MIST if not record else MEDAL_COLOURS[record.medal] if record.medal else style.CREAM
    best = Fact(tr("Your best"), style.clock(record.seconds) if record else tr("None yet"), colour)
    medals = [
        Fact(medal_name(medal), style.clock(seconds), MEDAL_COLOURS[medal])
        for medal, seconds in book.medal_times.items()
    ] or [Fact(tr("Medal times"), tr("After one try"), style.MIST)]
    return TrackFacts([best, *medals], book.earlier.record)
