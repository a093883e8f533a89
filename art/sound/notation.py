"""How a tune is written down.

A line of music is bars separated by "|". The words in a bar share it equally: "-" holds the last
note, "." is a rest, and anything else starts a note. A melody's words are pitches ("F#5"), a harmony's
are chords ("Gm7"), and an accompaniment's are parts of whichever chord is sounding:

    1 3 5 8    its root, third, fifth and octave
    a b c d    its notes from the bottom up, packed into the octave above the part's lowest note
    x          all of those together
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

BEATS_PER_BAR = 4
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11)}


class Word(NamedTuple):
    beat: float
    beats: float
    text: str


@dataclass(frozen=True)
class Phrase:
    """Four bars."""

    harmony: str
    melody: str
    descant: str = ""  # a second melody, which the game brings in with flow


@dataclass(frozen=True)
class Part:
    program: int  # General MIDI, from 0
    level_db: float  # beside the lead
    pan: float = 0.0
    pattern: str = ""  # one bar of accompaniment; without one, the part plays the melody
    lowest: str = "G3"  # of an accompaniment
    octave: int = 0  # of a melody
    length: float = 0.92  # the share of its written length that a note lasts
    reverb: float = 0.25
    on_repeat_only: bool = False  # so that the second time through is fuller


@dataclass(frozen=True)
class Section:
    """Sixteen bars: the opening, the first ending, the opening again and the second ending."""

    opening: Phrase
    first_ending: Phrase
    second_ending: Phrase
    parts: tuple[Part, ...]
    drums: Mapping[int, str]  # a bar for each General MIDI drum: "X" hard, "x" medium, "o" soft

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return self.opening, self.first_ending, self.opening, self.second_ending


@dataclass(frozen=True)
class Tune:
    beats_per_minute: int  # one with only small prime factors makes the loop quick to filter
    sections: tuple[Section, ...]
    fill: Mapping[int, str]  # the drums' eighth bar
    descant_parts: tuple[Part, ...] = ()
    kit: int = 0
    drums_db: float = -4.0
    swing: float = 0.5  # how far through a beat its second half starts
    loudness_db: float = -14.5


def words(line: str) -> list[Word]:
    found: list[Word] = []
    for number, bar in enumerate(line.split("|")):
        texts = bar.split()
        if len(texts) not in (1, 2, 4, 8, 12, 16):
            raise ValueError(f"'{bar}' does not divide a bar evenly")
        beats = BEATS_PER_BAR / len(texts)
        for index, text in enumerate(texts):
            if text == "-":
                found[-1] = found[-1]._replace(beats=found[-1].beats + beats)
            else:
                found.append(Word(number * BEATS_PER_BAR + index * beats, beats, text))
    return [word for word in found if word.text != "."]


def key_of(pitch: str) -> int:
    """The MIDI number: C4 is 60."""
    semitone, octave = _split(pitch)
    return semitone + 12 * (int(octave) + 1)


def chord_keys(chord: str, which: str, lowest: int) -> list[int]:
    root, quality = _split(chord)
    steps = _CHORDS[quality]
    if which in "1358":
        return [lowest + (root - lowest) % 12 + (*steps[:3], 12)["1358".index(which)]]
    # Staying in one octave makes each voice move by a small step from chord to chord.
    # A seventh chord leaves its root to the bass.
    packed = sorted(lowest + (root + step - lowest) % 12 for step in steps[-3:])
    return packed if which == "x" else [(*packed, packed[0] + 12)["abcd".index(which)]]


def _split(name: str) -> tuple[int, str]:
    letter, accidental, rest = re.split(r"(?<=^[A-G])([#b]?)", name, maxsplit=1)
    return _SEMITONES[letter] + _ACCIDENTALS[accidental], rest
