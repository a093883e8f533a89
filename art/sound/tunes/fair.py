"""A galop in E flat major. A fairground organ scampers over a tuba's oom-pah, and a trombone has the trio.

The descant is for a piccolo.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_OOM = Part(gm.TUBA, -3, pattern="1 . 5 . 1 . 5 .", lowest="F1", length=0.9, reverb=0.04)
_PAH = Part(gm.REED_ORGAN, -7, pan=-0.4, pattern=". x . x . x . x", lowest="G3", length=0.6)
_DRUMS = {
    gm.KICK: "X...x...X...x...",
    gm.SNARE: "..xo..x...xo..x.",
    gm.TRIANGLE: "o.......o.......",
}

_A = Section(
    Phrase(
        "Eb | Eb | Bb7 | Bb7",
        "Bb4 . Eb5 F5 G5 F#5 G5 Bb5 | G5 . Eb5 . Bb4 A4 Bb4 . |"
        "D5 . F5 G5 Ab5 G5 Ab5 C6 | Bb5 - - . Ab5 - . . F5 G5 F5 Eb5 D5 - . .",
        "G5 - - - Bb5 - Eb5 - | Eb5 G5 Bb5 G5 Eb6 - Bb5 G5 | F5 - - - D5 - F5 - | D5 F5 Bb5 F5 Ab5 - F5 Ab5",
    ),
    Phrase(
        "Eb | Cm | F7 | Bb7",
        "Eb5 . G5 Ab5 Bb5 A5 Bb5 Eb6 | D6 . C6 . G5 - Eb5 . |"
        "F5 G5 A5 C6 Eb6 . C6 A5 | Bb5 - . . Bb5 A5 Ab5 G5 Gb5 F5 E5 Eb5 D5 Db5 C5 B4",
        "G5 - - - Eb5 - G5 - | Eb5 G5 Eb5 G5 C6 - G5 Eb5 | A5 - F5 - C5 - Eb5 F5 | D5 F5 Bb5 - - - Ab5 F5",
    ),
    Phrase(
        "Eb7 | Ab Abm | Eb Bb7 | Eb",
        "Eb5 . G5 Ab5 Bb5 C6 Db6 Bb5 | C6 . Eb6 . B5 - Ab5 . |"
        "G5 Bb5 Eb6 Bb5 Ab5 F5 D5 F5 | Eb5 . Bb5 . Eb6 - . .",
        "G5 - - - Eb5 - G5 - | Ab5 Eb5 Ab5 C6 Ab5 - Eb5 B4 |"
        "Bb4 - G5 - F5 - Bb5 Ab5 | G5 Eb5 G5 Eb5 G5 Bb5 G5 Eb5",
    ),
    parts=(
        Part(gm.CALLIOPE, 0, length=0.8),
        Part(gm.REED_ORGAN, -5, pan=0.15, octave=-1, length=0.8),
        Part(gm.XYLOPHONE, -6, pan=0.4, on_repeat_only=True),
        _PAH,
        _OOM,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Ab | Ab | Eb | C7",
        "Eb5 - - - C5 - Eb5 - | Ab5 - - G5 Ab5 - C6 - | Bb5 - - - G5 - Eb5 - | E5 - G5 - Bb5 - . .",
        "C6 Ab5 C6 Ab5 Eb5 . Ab5 . | C5 Eb5 C5 Eb5 C6 . Ab5 . |"
        "G5 Eb5 G5 Eb5 Bb5 . G5 . | G5 E5 C5 E5 G5 C6 G5 E5",
    ),
    Phrase(
        "Fm | Bb7 | Eb | Eb7",
        "Ab5 - - G5 F5 - C5 - | D5 - F5 - Bb5 - Ab5 - | G5 . G5 F#5 G5 . Bb5 . | Db6 - - - Bb5 G5 F5 E5",
        "C6 Ab5 F5 Ab5 C6 . Ab5 . | Bb5 F5 D5 Bb4 D5 . F5 . |"
        "Eb5 Bb4 Eb5 . Bb5 G5 Eb5 G5 | G5 Eb5 G5 Bb5 Db6 - Bb5 G5",
    ),
    Phrase(
        "Fm | B7 | Eb | Bb7",
        "Ab5 - - G5 F5 - Ab5 - | B5 - - A5 F#5 - A5 - |"
        "Bb5 . G5 . Eb5 . G5 . | F5 - . . Bb5 - . . Ab5 G5 F5 Eb5 D5 C5 Bb4 A4",
        "C6 Ab5 F5 Ab5 C6 . F5 . | Eb5 F#5 B5 F#5 Eb5 . F#5 . |"
        "G5 Eb5 Bb5 G5 Eb6 Bb5 Eb5 G5 | D5 F5 D5 F5 Bb5 - Ab5 F5",
    ),
    parts=(
        Part(gm.TROMBONE, -1, octave=-1),
        Part(gm.CALLIOPE, -5, pan=-0.15),
        Part(gm.GLOCKENSPIEL, -8, pan=0.3, on_repeat_only=True),
        Part(gm.XYLOPHONE, -10, pan=0.5, pattern="a b c d c b c b", lowest="C5"),
        _PAH,
        _OOM,
    ),
    drums={**_DRUMS, gm.HIGH_BLOCK: "o.oo....o.oo....", gm.LOW_BLOCK: "....o.oo....o.oo"},
)
TUNE = Tune(
    160,
    (_A, _B),
    fill={gm.SNARE: "..xo..x.ooxxxxXX"},
    descant_parts=(Part(gm.PICCOLO, 0, pan=0.2, octave=1, length=0.8), Part(gm.CLARINET, -4, pan=-0.3)),
    drums_db=-5.0,
)
