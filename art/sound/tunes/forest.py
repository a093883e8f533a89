"""A jig in D major and twelve-eight: ocarina and marimba over a bassoon, then pan pipes in B minor.

The descant is for a fiddle.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.UPRIGHT_BASS, -4.5, pattern="1 - . 5 - . 1 - . 5 - 3", lowest="G1", reverb=0.03)
_BASSOON = Part(gm.BASSOON, -10, pan=-0.2, pattern="1 . . 5 . . 8 . . 5 . .", lowest="G2", length=1.2)
_DRUMS = {
    gm.KICK: "X.....X....o",
    gm.FLOOR_TOM: "x.o..ox.o...",
    gm.TAMBOURINE: "...x.....x..",
    gm.RIM: "...X.....X..",
    gm.SHAKER: "xooxooxooxoo",
}

_A = Section(
    Phrase(
        "D | G D | Bm | C A",
        "A4 - D5 F#5 - D5 A5 - - F#5 - D5 | G5 - B5 G5 - D5 F#5 - A5 F#5 - - |"
        "B4 - D5 F#5 - D5 B5 - - A5 - F#5 | G5 - E5 C5 - E5 A5 - - - - .",
        "D5 A4 F#4 A4 - F#4 D5 E5 F#5 D5 - A4 | B4 - D5 B4 - G4 A4 - D5 A4 F#4 A4 |"
        "D5 B4 F#4 B4 - F#4 D5 E5 F#5 D5 - B4 | C5 - G4 E4 G4 C5 C#5 B4 A4 E5 C#5 A4",
    ),
    Phrase(
        "G | D | Em | A7",
        "B5 A5 G5 D5 - G5 B5 - - . . . | A5 G5 F#5 D5 - F#5 A5 - - . . . |"
        "G5 F#5 E5 B4 - E5 G5 - A5 B5 - G5 | A5 - - E5 - - C#5 - - . . .",
        "G4 - B4 G4 - B4 D5 B4 G4 B4 D5 G5 | D5 - A4 F#4 - A4 F#5 D5 A4 D5 E5 F#5 |"
        "E5 - B4 G4 - B4 E5 - B4 G4 B4 E5 | C#5 B4 A4 C#5 - A4 E4 G4 A4 C#5 E5 C#5",
    ),
    Phrase(
        "G | D | Em A7 | D",
        "B5 A5 G5 D5 - G5 B5 - - . . . | A5 G5 F#5 D5 - F#5 A5 - - . . . |"
        "G5 F#5 E5 B5 - G5 E5 - C#5 A4 - C#5 | D5 - - - - - . . . . . .",
        "G4 - B4 G4 - B4 D5 B4 G4 B4 D5 G5 | D5 - A4 F#4 - A4 F#5 D5 A4 D5 E5 F#5 |"
        "E5 - B4 G4 - B4 C#5 - A4 E4 - G4 | F#4 A4 D5 F#5 E5 D5 A4 B4 C#5 D5 E5 F#5",
    ),
    parts=(
        Part(gm.OCARINA, -1, length=0.85),
        Part(gm.MARIMBA, -5, pan=0.25, octave=-1),
        Part(gm.CELESTA, -9, pan=-0.3, octave=1, on_repeat_only=True),
        Part(gm.NYLON_GUITAR, -7, pan=-0.45, pattern=". . x x - . . . x x - ."),
        _BASSOON,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Bm | G | D | A",
        "F#5 - B5 F#5 | G5 - - - - F#5 G5 - A5 B5 - - | A5 - F#5 D5 | E5 - - - - - . . . C#5 D5 E5",
        "B4 D5 B4 F#4 - B4 D5 F#5 D5 B4 - D5 | B4 D5 B4 G4 - B4 D5 B4 D5 G5 - D5 |"
        "D5 F#5 D5 A4 - D5 A4 F#4 A4 F#5 - D5 | C#5 A4 C#5 E5 C#5 A4 E4 A4 C#5 A4 - .",
    ),
    Phrase(
        "Bm | E7 | G | F#7",
        "F#5 - B5 D6 | B5 G#5 E5 - | D5 G5 B5 G5 | F#5 - A#4 C#5",
        "B4 D5 B4 F#4 - B4 D5 F#5 D5 B4 - D5 | G#4 B4 G#4 E4 - B4 G#4 B4 D5 B4 - G#4 |"
        "G4 B4 G4 B4 - D5 G5 D5 B4 D5 - B4 | A#4 C#5 A#4 F#4 - A#4 C#5 E5 C#5 A#4 - F#4",
    ),
    Phrase(
        "Bm | C | G | A7",
        "F#5 - B5 D6 | C6 G5 E5 - | D5 - G5 B5 - G5 D6 - - B5 - G5 | A5 G5 E5 C#5",
        "B4 D5 B4 F#4 - B4 D5 F#5 D5 B4 - D5 | C5 E5 C5 G4 - C5 G4 C5 E5 G5 - E5 |"
        "B4 G4 B4 D5 - B4 G5 D5 B4 D5 - B4 | C#5 E5 C#5 A4 - C#5 A4 G4 A4 E4 - G4",
    ),
    parts=(
        Part(gm.PAN_FLUTE, 0, reverb=0.4),
        Part(gm.CLARINET, -6, pan=-0.25, octave=-1, on_repeat_only=True),
        Part(gm.KALIMBA, -7, pan=0.45, pattern="a b c d c b a b c d c b", lowest="A3"),
        Part(gm.HARP, -9, pan=-0.45, pattern="x - x -", lowest="F#3"),
        _BASSOON,
        _BASS,
    ),
    drums={**_DRUMS, gm.HIGH_BLOCK: "..o..o..o.oo"},
)
TUNE = Tune(
    135,
    (_A, _B),
    fill={gm.HIGH_TOM: "......Xxx...", gm.LOW_TOM: ".........XxX"},
    descant_parts=(Part(gm.FIDDLE, 0, pan=0.15, length=0.95), Part(gm.GLOCKENSPIEL, -7, pan=-0.3, octave=1)),
)
