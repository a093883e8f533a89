"""A tea-party rag in G major: a parlour piano skips over an oom-pah, then a flute leads a polka in C.

Blocks and a triangle stand in for spoons on china. The descant is for a clarinet.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.UPRIGHT_BASS, -3.5, pattern="1 . 5 .", lowest="E1", length=1.1, reverb=0.03)
_BASSOON = Part(gm.BASSOON, -10, pan=-0.15, pattern="1 . 5 .", lowest="E2", length=0.6)
_BANJO = Part(gm.BANJO, -9, pan=-0.45, pattern=". . x . . . x x", lowest="B3", length=0.7)
_DRUMS = {
    gm.KICK: "X...x...",
    gm.SNARE: "..x...xo",
    gm.HIGH_BLOCK: "...o.o..",
    gm.LOW_BLOCK: "o......o",
}

_RAG = Section(
    Phrase(
        "G | E7 | A7 | D7",
        "D5 G5 A#5 B5 - G5 D6 - | B5 G#5 . E5 - F#5 G#5 B5 | C#6 A5 . E5 - G5 B5 A5 | F#5 . D6 . A5 - . C#5",
        "B4 - - D5 G5 - D5 B4 | G#4 - B4 D5 E5 - D5 B4 | A4 - C#5 E5 G5 - E5 C#5 | D5 C5 A4 F#4 D4 F#4 A4 .",
    ),
    Phrase(
        "C | G Em | A7 | D7",
        "E5 G5 B5 C6 - G5 E6 - | D6 B5 . G5 - E5 G5 B5 | A5 . C#5 E5 - G5 F#5 E5 | D5 . A5 . D6 . C5 C#5",
        "G4 - - C5 E5 - C5 G4 | B4 - D5 B4 G4 - E4 G4 | C#5 - A4 C#5 E5 - C#5 A4 | F#4 A4 C5 D5 F#5 D5 A4 .",
    ),
    Phrase(
        "C Cm | G E7 | A7 D7 | G",
        "E5 G5 C6 Eb6 - C6 G5 - | D6 B5 G5 G#5 - B5 E6 - | C#6 A5 E5 F#5 - A5 C6 A5 | G5 . D5 . G5 . . .",
        "G4 - C5 - Eb5 - C5 - | B4 - D5 - E5 D5 B4 G#4 | A4 - C#5 - D5 C5 A4 F#4 | G4 B4 D5 B4 G4 . . .",
    ),
    parts=(
        Part(gm.PARLOUR_PIANO, 0, length=0.8),
        Part(gm.XYLOPHONE, -7, pan=0.3, on_repeat_only=True),
        Part(gm.PARLOUR_PIANO, -8, pan=0.35, pattern=". x . x", lowest="G3", length=0.45),
        _BANJO,
        _BASSOON,
        _BASS,
    ),
    drums=_DRUMS,
)
_POLKA = Section(
    Phrase(
        "C | C | G7 | G7",
        "G5 . E5 F5 G5 . C6 . | E6 - D6 C6 G5 . G5 . | F5 . D5 E5 F5 . B5 . | D6 - C6 B5 F5 . F5 .",
        "E4 - G4 - C5 - G4 - | C5 D5 E5 - . C5 E5 C5 | B4 - G4 - D5 - G4 - | B4 C5 D5 - . B4 D5 B4",
    ),
    Phrase(
        "Am | E7 | F D7 | G7",
        "E5 . A5 B5 C6 . A5 . | B5 - A5 G#5 E5 . D6 . | C6 A5 F5 A5 C6 A5 F#5 A5 | G5 . B5 . D6 . . .",
        "A4 - C5 - E5 - C5 - | G#4 A4 B4 - . G#4 B4 G#4 | A4 - C5 - D5 - C5 - | B4 D5 G5 F5 D5 B4 G4 F4",
    ),
    Phrase(
        "C | Am | A7 | D7",
        "E5 . G5 A5 C6 . E6 . | E6 - D6 C6 A5 . A5 . | C#6 . A5 . G5 E5 G5 A5 | D6 . . C6 A5 F#5 D5 C#5",
        "G4 - C5 - E5 - C5 - | A4 B4 C5 - . C5 E5 C5 | E5 - C#5 - A4 - C#5 - | F#5 D5 A4 . F#4 A4 C5 .",
    ),
    parts=(
        Part(gm.FLUTE, -2, length=0.75),
        Part(gm.PIZZICATO, -4, pan=-0.25, octave=-1),
        Part(gm.GLOCKENSPIEL, -9, pan=0.3, on_repeat_only=True),
        Part(gm.ACCORDION, -10, pan=0.45, pattern=". x . x", lowest="G3", length=0.45),
        _BANJO,
        _BASSOON,
        _BASS,
    ),
    drums={**_DRUMS, gm.TRIANGLE: "o...o..."},
)
TUNE = Tune(
    168,
    (_RAG, _POLKA),
    fill={gm.HIGH_BLOCK: "..XxX...", gm.LOW_BLOCK: ".....xX.", gm.SNARE: "x......X"},
    descant_parts=(Part(gm.CLARINET, 0, pan=0.15, length=0.85), Part(gm.CELESTA, -7, pan=-0.3, octave=1)),
    drums_db=-5.0,
    swing=0.56,
)
