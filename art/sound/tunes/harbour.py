"""A calypso in F major. Steel drums skip along in three-three-two, and an accordion answers.

The descant is for a trumpet.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.FINGERED_BASS, -3, pattern="1 - . 3 5 - 1 .", lowest="E1", reverb=0.02)
_GUITAR = Part(gm.NYLON_GUITAR, -7, pan=-0.45, pattern=". x . x . x x x", lowest="A3", length=0.6)
_DRUMS = {
    gm.KICK: "X...x...X...x...",
    gm.RIM: "...X..X....X..X.",
    gm.SHAKER: "xoxoxoxoxoxoxoxo",
    gm.HIGH_CONGA: "......xo......x.",
    gm.LOW_CONGA: "..........x....o",
}

_A = Section(
    Phrase(
        "F | Bb | C7 | F",
        "A4 - - C5 - - F5 - | D5 - - F5 - - Bb5 - | G5 - E5 C5 . E5 G5 - | A5 - G5 F5 - - . .",
        "F5 F5 . A4 . C5 A4 C5 | Bb4 Bb4 . D5 . F5 D5 F5 | E5 . G5 E5 C5 . Bb4 C5 | F5 . C5 A4 C5 F5 A5 F5",
    ),
    Phrase(
        "Dm | Gm | G7 | C7",
        "A5 - - F5 - - D5 - | Bb5 - - G5 - - D5 - | B4 D5 F5 G5 - F5 D5 - | E5 - C5 - - - . .",
        "F5 F5 . A4 . D5 F5 A4 | D5 D5 . Bb4 . D5 G5 Bb4 | G4 B4 D5 B4 . D5 G5 F5 | G5 . E5 G4 Bb4 C5 E5 G5",
    ),
    Phrase(
        "Dm | Bb | Gm C7 | F",
        "A5 - - F5 - - D5 - | Bb5 - - F5 - - D5 - | G5 - Bb5 A5 G5 - E5 - | F5 - - - . . . .",
        "F5 F5 . A4 . D5 F5 A4 | D5 D5 . Bb4 . D5 F5 D5 | Bb4 D5 G5 . E5 C5 Bb4 G4 | A4 . C5 A4 C5 F5 A5 F5",
    ),
    parts=(
        Part(gm.STEEL_DRUM, 0),
        Part(gm.MARIMBA, -5, pan=-0.15),  # steadies the steel drum's pitch
        Part(gm.FLUTE, -6, pan=0.2, on_repeat_only=True),
        Part(gm.MARIMBA, -10, pan=0.5, pattern="a . c b . c a c", lowest="F3"),
        _GUITAR,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Bb | C | Am | Dm",
        "D5 - - - F5 - Bb5 - | G5 - - - - - E5 G5 | A5 - - G5 E5 - C5 - | D5 E5 F5 - - - . .",
        "Bb4 . F5 F5 D5 . F5 D5 | E5 . C5 E5 G5 E5 C5 . | C5 . E5 E5 C5 . A4 E5 | F5 . D5 A4 D5 F5 A5 F5",
    ),
    Phrase(
        "Gm | C7 | F | F7",
        "G5 - - F5 D5 - Bb4 - | C5 - E5 - G5 - Bb5 - | A5 - - - F5 - C5 - | Eb5 - - - - - . .",
        "Bb4 . D5 D5 Bb4 . G5 D5 | E5 . G5 G5 E5 . C5 E5 | F5 . C5 F5 A5 . F5 C5 | A4 . C5 A4 F5 Eb5 C5 A4",
    ),
    Phrase(
        "Gm | Bbm | F | C7",
        "G5 - - A5 Bb5 - D6 - | Db6 - - - Bb5 - F5 - | A5 - C6 - A5 - F5 - | G5 - - - E5 - C5 .",
        "Bb4 . D5 D5 G5 . D5 Bb4 | F5 . Db5 Bb4 Db5 F5 Db5 Bb4 |"
        "C5 . F5 F5 C5 . A4 C5 | E5 . C5 Bb4 G4 C5 E5 G5",
    ),
    parts=(
        Part(gm.ACCORDION, -1, octave=-1),
        Part(gm.VIBRAPHONE, -5, pan=0.2, on_repeat_only=True),
        Part(gm.STEEL_DRUM, -8, pan=0.5, pattern="a . . b . . c .", lowest="C5"),
        Part(gm.STRINGS, -12, pan=-0.2, pattern="x - x -", lowest="F3", length=0.98),
        _GUITAR,
        _BASS,
    ),
    drums={**_DRUMS, gm.OPEN_HAT: "..o...o...o...o."},
)
TUNE = Tune(
    140,
    (_A, _B),
    fill={
        gm.HIGH_BONGO: "........XxXx....",
        gm.HIGH_CONGA: "............Xx..",
        gm.LOW_CONGA: "..............XX",
    },
    descant_parts=(Part(gm.TRUMPET, 0, pan=0.15, length=0.7), Part(gm.GLOCKENSPIEL, -7, pan=-0.3, octave=1)),
)
