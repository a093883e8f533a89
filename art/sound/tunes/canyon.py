"""A gallop in E Dorian, whistled over a banjo. A trumpet takes the B section into G major.

The descant is for a twanging guitar.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.PICKED_BASS, -3, pattern="1 - . 1 5 - . 5", lowest="E1", reverb=0.02)
_GALLOP = Part(gm.STEEL_GUITAR, -8, pan=-0.5, pattern=". . x x . . x x . . x x . . x x", length=0.8)
_DRUMS = {
    gm.KICK: "X.....o.X.......",
    gm.SNARE: "..ooX.oo..ooX.oo",
    gm.LOW_BLOCK: "x...x...x...x...",
    gm.HIGH_BLOCK: "..oo..oo..oo..oo",
}

_A = Section(
    Phrase(
        "Em | Em | A | Em",
        "B4 - E5 - - - G5 F#5 | E5 - B5 - - - . . | A5 - E5 - C#5 - E5 F#5 | G5 F#5 E5 - - - . .",
        "E4 E4 G4 B4 E5 B4 G4 B4 | G4 G4 B4 D5 E5 D5 B4 G4 |"
        "A4 A4 C#5 E5 A4 E5 C#5 A4 | B4 . G4 B4 E5 D5 B4 G4",
    ),
    Phrase(
        "C | G | Am | B7",
        "E5 - G5 - C6 - - B5 | B5 - G5 - D5 - - - | C5 - E5 - A5 - G5 E5 | F#5 - - - D#5 - B4 .",
        "G4 G4 C5 E5 G4 E5 C5 G4 | G4 G4 B4 D5 G5 D5 B4 G4 |"
        "A4 A4 C5 E5 C5 A4 E4 A4 | B4 B4 D#5 B4 F#4 A4 F#4 D#4",
    ),
    Phrase(
        "C | D | Em | Em D7",
        "E5 - G5 - C6 - - B5 | A5 - F#5 - D5 - F#5 A5 | G5 - - F#5 E5 - - - | . . . . D5 - F#5 -",
        "G4 G4 C5 E5 G4 E5 C5 G4 | F#4 F#4 A4 D5 F#5 D5 A4 F#4 |"
        "E4 G4 B4 . G4 B4 E5 B4 | E5 D5 B4 G4 A4 F#4 A4 D5",
    ),
    parts=(
        Part(gm.WHISTLE, -1, reverb=0.4),
        Part(gm.HARMONICA, -5, pan=0.2, octave=-1, on_repeat_only=True),
        Part(gm.BANJO, -7, pan=0.5, pattern="a b d a b d c b"),
        _GALLOP,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "G | D | C | G",
        "G5 - - - - - D5 G5 | A5 - - - F#5 - D5 - | E5 - G5 - E5 - C5 E5 | D5 - - - B4 - . .",
        "B4 B4 D5 B4 G4 B4 G4 D4 | F#4 F#4 A4 D5 A4 F#4 A4 D5 |"
        "C5 C5 E5 C5 G4 C5 G4 E4 | G4 G4 B4 D5 G5 D5 B4 G4",
    ),
    Phrase(
        "Am | Em | A7 | D7",
        "C5 - E5 - A5 - - - | G5 - E5 - B4 - - - | C#5 - E5 - G5 - E5 - | F#5 - - - D5 E5 F#5 -",
        "A4 A4 C5 A4 E5 C5 A4 C5 | B4 B4 G4 B4 E5 G4 B4 E5 |"
        "A4 A4 C#5 A4 E5 C#5 A4 G4 | A4 A4 D5 C5 A4 . D5 A4",
    ),
    Phrase(
        "Am | C | B7 | B7",
        "C5 - E5 - A5 - - B5 | C6 - - - G5 - E5 - | F#5 - - - A5 - - - | B5 - A5 - F#5 - D#5 -",
        "A4 A4 C5 A4 E5 C5 A4 E4 | G4 G4 C5 E5 C5 G4 C5 E5 |"
        "D#5 D#5 B4 D#5 F#5 D#5 B4 A4 | B4 . F#4 A4 B4 A4 F#4 B4",
    ),
    parts=(
        Part(gm.TRUMPET, -1, octave=-1, reverb=0.35),
        Part(gm.XYLOPHONE, -6, pan=0.25, on_repeat_only=True),
        Part(gm.FRENCH_HORN, -10, pan=-0.2, pattern="x - x -", lowest="D3"),
        Part(gm.BANJO, -9, pan=0.5, pattern="a c b d a c b d", lowest="B3"),
        _GALLOP,
        _BASS,
    ),
    drums={**_DRUMS, gm.TAMBOURINE: "....x.......x..."},
)
TUNE = Tune(
    147,
    (_A, _B),
    fill={gm.SNARE: "..ooX.ooXxxx....", gm.HIGH_TOM: "............Xx..", gm.LOW_TOM: "..............XX"},
    descant_parts=(
        Part(gm.ELECTRIC_GUITAR, 0, pan=0.15, reverb=0.35),
        Part(gm.GLOCKENSPIEL, -6, pan=-0.3, octave=1),
    ),
)
