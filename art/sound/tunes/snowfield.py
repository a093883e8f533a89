"""A swung sleigh ride in A major for bells and a jazz guitar, with a clarinet in F sharp minor.

The descant is for a saxophone.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.UPRIGHT_BASS, -4, pattern="1 3 5 3", lowest="G#1", length=0.85, reverb=0.04)
_GUITAR = Part(gm.JAZZ_GUITAR, -7, pan=-0.45, pattern=". . x . . . x x", lowest="A3", length=0.7)
_DRUMS = {gm.KICK: "X...X..o", gm.SNARE: "..x...x.", gm.SLEIGH_BELLS: "XoXxXoXx"}

_A = Section(
    Phrase(
        "A | F#m | Bm | E7",
        "E5 . E5 F#5 E5 - C#5 - | A5 . A5 B5 A5 - F#5 - | D5 F#5 B5 - F#5 - D5 - | E5 - G#5 - B5 - . .",
        "A4 C#5 . A4 C#5 B4 A4 E4 | F#4 A4 . C#5 F#5 E5 C#5 A4 |"
        "B4 . D5 B4 . A4 F#4 B4 | G#4 B4 D5 B4 E5 D5 B4 G#4",
    ),
    Phrase(
        "C#m | F#7 | Bm | E7",
        "C#6 - G#5 - E5 - G#5 - | A#5 - F#5 - C#5 - E5 - | D5 - F#5 A5 B5 - A5 - | G#5 - E5 - D5 - B4 -",
        "E4 G#4 . C#5 G#4 B4 C#5 E5 | C#5 . A#4 C#5 . A#4 F#4 A#4 |"
        "B4 D5 . F#5 D5 B4 F#4 A4 | B4 . G#4 B4 . G#4 E4 G#4",
    ),
    Phrase(
        "A7 | D Dm | A E7 | A",
        "C#6 - A5 - G5 - E5 - | F#5 - A5 - F5 - D5 - | C#5 - E5 - D5 - B4 - | A4 - - - . . . .",
        "A4 C#5 . E5 C#5 A4 G4 A4 | D5 . F#4 A4 D5 . F4 A4 |"
        "A4 E4 . C#5 B4 G#4 E4 G#4 | C#5 . A4 C#5 E5 F#5 E5 C#5",
    ),
    parts=(
        Part(gm.CELESTA, 0, reverb=0.35),
        Part(gm.FLUTE, -5, pan=-0.15, length=0.7),
        Part(gm.MUSIC_BOX, -8, pan=0.35, octave=1, reverb=0.4, on_repeat_only=True),
        Part(gm.STRINGS, -11, pan=0.3, pattern="x - x -", lowest="E3", length=0.98),
        _GUITAR,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "F#m | C#7 | F#m | B7",
        "F#5 - - - A5 - C#6 - | B5 - - - G#5 - E#5 - | F#5 - - G#5 A5 - F#5 - | D#5 - - - - - . .",
        "A4 C#5 . A4 F#4 . A4 C#5 | G#4 C#5 . G#4 E#4 . G#4 B4 |"
        "A4 C#5 . E5 C#5 . A4 C#5 | B4 . F#4 A4 B4 D#5 F#5 D#5",
    ),
    Phrase(
        "D | A | Bm | C#7",
        "F#5 - - - A5 - D6 - | C#6 - - - A5 - E5 - | D5 - - E5 F#5 - B5 - | G#5 - - - - - . .",
        "D5 A4 . F#4 A4 D5 F#5 D5 | E5 C#5 . A4 C#5 E5 C#5 A4 |"
        "B4 F#4 . B4 D5 . F#5 D5 | C#5 . G#4 B4 C#5 E#5 C#5 B4",
    ),
    Phrase(
        "D | Dm | Bm | E7",
        "F#5 - - - A5 - D6 - | D6 - - - A5 - F5 - | F#5 - - - D5 - F#5 - | G#5 - B5 - G#5 - D5 -",
        "D5 A4 . F#4 A4 D5 F#5 D5 | F5 D5 . A4 F4 A4 D5 A4 |B4 D5 . B4 F#4 . B4 D5 | E5 . D5 B4 E5 B4 G#4 B4",
    ),
    parts=(
        Part(gm.CLARINET, -0.5, octave=-1),
        Part(gm.STRINGS, -5, pan=-0.2, reverb=0.4, on_repeat_only=True),
        Part(gm.MUSIC_BOX, -7, pan=0.5, pattern="a b c d c b c d", lowest="C#5", reverb=0.4),
        _GUITAR,
        _BASS,
    ),
    drums={**_DRUMS, gm.TRIANGLE: "o......."},
)
TUNE = Tune(
    160,
    (_A, _B),
    fill={gm.SNARE: "..x.xxXX", gm.HIGH_BLOCK: "....x.x."},
    descant_parts=(
        Part(gm.ALTO_SAX, 0, pan=0.15, length=0.85),
        Part(gm.GLOCKENSPIEL, -8, pan=-0.3, octave=1),
    ),
    swing=0.62,
    drums_db=-5,
)
