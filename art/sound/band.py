"""Turns a written tune into notes, has each part played, and mixes the parts into a loop."""

import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.general_midi import CRASH, RATE, Note, perform
from art.sound.notation import BEATS_PER_BAR, Part, Phrase, Section, Tune, Word, chord_keys, key_of, words

_SECTION_BARS = 16
_SECTION_BEATS = _SECTION_BARS * BEATS_PER_BAR
_FILL_EVERY_BARS = 8
_DRUM_VELOCITIES = {"X": 108, "x": 84, "o": 58}
_STRUM_S = 0.006
_DRUM_REVERB = 0.12
_ROOM_S = 1.5


def record(tune: Tune, soundfont: Path, rate: int, peak: float) -> Wave:
    return _mixed(tune, chain(_part_stems(tune, soundfont), [_drum_stem(tune, soundfont)]), rate, peak)


def record_descant(tune: Tune, soundfont: Path, rate: int, peak: float) -> Wave:
    """Exactly as long as the tune, so that the two go round together."""
    alone = replace(tune, sections=tuple(_descant_alone(each, tune.descant_parts) for each in tune.sections))
    return _mixed(tune, _part_stems(alone, soundfont), rate, peak)


def part_notes(tune: Tune, number: int, part: Part) -> list[Note]:
    """What one part plays in one section."""
    touch = random.Random(part.program)
    notes = []
    for word, keys in _keys_played(tune.sections[number], part):
        if part.on_repeat_only and word.beat < _SECTION_BEATS / 2:
            continue
        beat = number * _SECTION_BEATS + word.beat
        start = _seconds(tune, beat)
        seconds = (_seconds(tune, beat + word.beats) - start) * part.length
        accent = 10 if word.beat % 2 == 0 or word.beats > 1 else 0
        for string, key in enumerate(keys):
            notes.append(Note(start + string * _STRUM_S, seconds, key, 84 + accent + touch.randint(-5, 5)))
    return notes


def drum_notes(tune: Tune) -> list[Note]:
    touch = random.Random(0)
    notes = []
    for bar in range(len(tune.sections) * _SECTION_BARS):
        patterns = dict(tune.sections[bar // _SECTION_BARS].drums)
        if bar % _FILL_EVERY_BARS == _FILL_EVERY_BARS - 1:
            patterns.update(tune.fill)
        elif bar % _FILL_EVERY_BARS == 0:
            patterns[CRASH] = "o"
        for drum, pattern in patterns.items():
            for hit in words(" ".join(pattern)):
                start = _seconds(tune, bar * BEATS_PER_BAR + hit.beat)
                notes.append(Note(start, 0.09, drum, _DRUM_VELOCITIES[hit.text] + touch.randint(-5, 5)))
    return notes


def _descant_alone(section: Section, parts: tuple[Part, ...]) -> Section:
    phrases = section.opening, section.first_ending, section.second_ending
    opening, first_ending, second_ending = (Phrase(each.harmony, each.descant) for each in phrases)
    return Section(opening, first_ending, second_ending, parts, drums={})


def _length(tune: Tune) -> int:
    return round(_seconds(tune, len(tune.sections) * _SECTION_BEATS) * RATE)


def _mixed(tune: Tune, stems: Iterable[tuple[Wave, float]], rate: int, peak: float) -> Wave:
    dry, send = np.zeros((2, _length(tune))), np.zeros(_length(tune))
    for stem, reverb in stems:
        dry += stem
        send += reverb * stem.mean(axis=0)
    wet = np.array([dsp.reverberated(send, dsp.room(RATE, _ROOM_S, seed=ear)) for ear in range(2)])
    mix = dsp.band(dry + wet, RATE, 35, 11_000)
    return dsp.limited(dsp.resampled(_at_level(mix, tune.loudness_db), RATE, rate), rate, peak)


def _part_stems(tune: Tune, soundfont: Path) -> Iterator[tuple[Wave, float]]:
    """Each part at its level, with its share of reverb. Levels are measured, so any instrument fits."""
    for number, section in enumerate(tune.sections):
        for part in section.parts:
            played = perform(part_notes(tune, number, part), part.program, soundfont)
            mono = _at_level(dsp.folded(played.mean(axis=0), _length(tune)), part.level_db)
            angle = (part.pan + 1) * math.pi / 4
            yield math.sqrt(2) * np.outer([math.cos(angle), math.sin(angle)], mono), part.reverb


def _drum_stem(tune: Tune, soundfont: Path) -> tuple[Wave, float]:
    drums = perform(drum_notes(tune), tune.kit, soundfont, drums=True)
    return _at_level(dsp.folded(drums, _length(tune)), tune.drums_db), _DRUM_REVERB


def _keys_played(section: Section, part: Part) -> Iterator[tuple[Word, list[int]]]:
    if not part.pattern:
        for word in words("|".join(phrase.melody for phrase in section.phrases)):
            yield word, [key_of(word.text) + 12 * part.octave]
        return
    harmony = words("|".join(phrase.harmony for phrase in section.phrases))
    for word in words("|".join([part.pattern] * _SECTION_BARS)):
        chord = next(chord for chord in reversed(harmony) if chord.beat <= word.beat + 1e-6)
        within_chord = word._replace(beats=min(word.beats, chord.beat + chord.beats - word.beat))
        # The bass announces a new chord with its root, wherever in the bar it arrives.
        which = "1" if word.text in "358" and math.isclose(word.beat, chord.beat) else word.text
        yield within_chord, chord_keys(chord.text, which, key_of(part.lowest))


def _seconds(tune: Tune, beat: float) -> float:
    whole, share = divmod(beat, 1)
    swung = whole + float(np.interp(share, (0, 0.5, 1), (0, tune.swing, 1)))
    return swung * 60 / tune.beats_per_minute


def _at_level(wave: Wave, decibels: float) -> Wave:
    return wave * math.pow(10, (decibels - dsp.loudness_db(wave, RATE)) / 20)
