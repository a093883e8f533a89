"""A dance in A minor, three and three and two: marimba over hand drums, then a flute that climbs into C.

The descant is for a kalimba and pan pipes.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.UPRIGHT_BASS, -4, pattern="1 - . 5 - . 8 5", lowest="E1", reverb=0.03)
_DRUMS = {
    gm.KICK: "X.....x.X.......",
    gm.LOW_CONGA: "x..X..x....x..Xo",
    gm.HIGH_CONGA: "..o.X..o..x.X...",
    gm.HIGH_BONGO: ".o...o...o...x.o",
    gm.SHAKER: "xoooxoooxoooxooo",
}

_A = Section(
    Phrase(
        "Am | D | Am | G Em",
        "A4 - . E5 - . A5 - G5 - E5 - . D5 E5 - | F#5 - . D5 - . A4 - . . A4 B4 D5 - B4 - |"
        "A4 - . E5 - . A5 - C6 - B5 - . A5 E5 - | G5 - . D5 - . B4 - E5 - . G5 - . E5 -",
        "E5 C5 A4 C5 E5 C5 A4 C5 | A4 D5 F#5 A5 F#5 D5 F#5 D5 |"
        "E5 C5 A4 C5 E5 G5 E5 C5 | B4 G4 B4 D5 B4 G4 B4 G4",
    ),
    Phrase(
        "F | C | D | E7",
        "A5 - . F5 - . C5 - . . C5 D5 F5 - A5 - | G5 - . E5 - . C5 - . . G4 A4 C5 - E5 - |"
        "F#5 - . A5 - . F#5 - D5 - E5 - F#5 - D5 - | E5 - . E5 - . G#5 - B5 - . . . . . .",
        "C5 A4 F4 A4 C5 A4 C5 F5 | E5 C5 G4 E4 G4 E5 G5 C5 |"
        "A4 D5 A4 D5 F#4 A4 D5 A4 | B4 G#4 B4 D5 E5 D5 B4 G#4",
    ),
    Phrase(
        "F | C | Dm Em | Am",
        "A5 - . F5 - . C5 - . . C5 D5 F5 - A5 - | C6 - . G5 - . E5 - . . E5 G5 C6 - G5 - |"
        "A5 - . F5 - . D5 - G5 - . E5 - . B4 - | A4 - . A4 - . A5 - . . . . . . . .",
        "C5 A4 F4 A4 C5 A4 C5 F5 | E5 C5 G4 C5 E5 C5 E5 C5 |"
        "F5 D5 A4 F4 B4 G4 B4 G4 | C5 E5 C5 E5 A5 G5 E5 D5",
    ),
    parts=(
        Part(gm.MARIMBA, 0, pan=0.1),
        Part(gm.FLUTE, -5, pan=-0.3, length=0.7, on_repeat_only=True),
        Part(gm.MARIMBA, -7, pan=-0.45, pattern=". . x . . x . . . . x . . x . x", lowest="E3"),
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "F | G | C | Am",
        "C5 - - F5 - - G5 A5 | B5 - - G5 - - D5 - | E5 - - G5 - - C6 D6 | E6 - - C6 - - A5 .",
        "A4 C5 A4 C5 F4 A4 C5 F5 | D5 B4 G4 B4 D5 B4 G4 B4 |"
        "C5 G4 C5 E5 C5 G4 E5 G5 | A5 E5 C5 E5 A4 C5 E5 C5",
    ),
    Phrase(
        "Dm | Am | F | G",
        "D6 - - A5 - - F5 A5 | C6 - - A5 - - E5 - | F5 G5 A5 C6 - A5 G5 F5 | G5 - - - - - . .",
        "F5 D5 A4 D5 F5 D5 A4 D5 | E5 C5 A4 C5 E5 C5 A4 C5 |"
        "A4 C5 F5 A4 C5 F5 C5 A4 | B4 D5 B4 G4 B4 D5 G5 D5",
    ),
    Phrase(
        "Dm | Am | F | E7",
        "D6 - - A5 - - D6 F6 | E6 - - C6 - - A5 - | C6 A5 F5 A5 - C6 A5 F5 | E5 - - G#5 - - B5 .",
        "F5 D5 A4 D5 F5 D5 A4 D5 | E5 C5 A4 C5 E5 C5 A4 C5 |"
        "A4 C5 A4 F4 A4 F5 C5 A4 | G#4 B4 D5 B4 E5 D5 B4 G#4",
    ),
    parts=(
        Part(gm.FLUTE, 0, reverb=0.4),
        Part(gm.PAN_FLUTE, -7, pan=-0.3, octave=-1, on_repeat_only=True),
        Part(gm.MARIMBA, -5, pan=0.4, pattern="a c d a c d b c a c d a c d c b", lowest="G3"),
        Part(gm.STRINGS, -14, pan=-0.4, pattern="x", reverb=0.5),
        _BASS,
    ),
    drums={**_DRUMS, gm.LOW_BLOCK: "x..x..x...x.x...", gm.FLOOR_TOM: "x.......x.....o."},
)
TUNE = Tune(
    128,
    (_A, _B),
    fill={
        gm.HIGH_BONGO: "........XxXx....",
        gm.HIGH_CONGA: "..o.X..o....Xx..",
        gm.LOW_CONGA: "x..X..x.......XX",
    },
    descant_parts=(Part(gm.KALIMBA, 0, pan=0.2), Part(gm.PAN_FLUTE, -4, pan=-0.25, length=0.8)),
    drums_db=-2.5,
)
