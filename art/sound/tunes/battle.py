"""Surf rock in G minor. A twanging guitar squares up over rolling toms, and the brass answers in B flat.

The descant is for strings, and never stops running: it is what makes a battle's last stretch urgent.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.PICKED_BASS, -2, pattern="1 1 5 1 8 1 5 3", lowest="E1", length=0.8, reverb=0.04)
_ORGAN = Part(gm.ROCK_ORGAN, -8, pan=-0.45, pattern=". . x x . . x .", lowest="A3", length=0.55)
_DRUMS = {
    gm.KICK: "X.......X.x.....",
    gm.SNARE: "....X.x.....X...",
    gm.FLOOR_TOM: "x.o...o.x.o...oo",
}

_A = Section(
    Phrase(
        "Gm | Gm | Eb7 | D7",
        "G4 . G4 Bb4 . G4 C#5 D5 | . D5 . C5 Bb4 G4 F4 G4 | G4 . G4 Bb4 . G4 Db5 Eb5 | D5 - - C5 A4 F#4 D4 .",
        "D5 G5 Bb5 G5 D5 G5 Bb5 G5 | D5 G5 Bb5 G5 D6 Bb5 G5 Bb5 |"
        "Eb5 G5 Bb5 G5 Eb5 G5 Bb5 G5 | F#5 A5 C6 A5 D6 C6 A5 F#5",
    ),
    Phrase(
        "Cm | Gm | A7 | D7",
        "C5 . C5 Eb5 . C5 F#5 G5 | . G5 . F5 D5 Bb4 C5 D5 |"
        "E5 - C#5 - A4 - G4 A4 | D5 D5 D5 D5 C5 C5 C5 C5 Bb4 Bb4 Bb4 Bb4 A4 A4 F#4 F#4",
        "Eb5 G5 C6 G5 Eb5 G5 C6 Eb6 | D6 Bb5 G5 Bb5 D6 Bb5 G5 Bb5 |"
        "C#6 A5 E5 A5 C#6 A5 E6 C#6 | F#5 A5 F#5 A5 D6 G5 C6 A5",
    ),
    Phrase(
        "Cm | Gm | Eb7 D7 | Gm",
        "C5 . C5 Eb5 . G5 A5 Bb5 | . Bb5 . A5 G5 D5 Bb4 D5 |Eb5 - Db5 Bb4 A4 - F#4 A4 | G4 - . G4 G4 . F4 A4",
        "Eb5 G5 C6 G5 Eb6 C6 Eb6 G5 | D6 G5 Bb5 D6 Bb5 G5 D6 Bb5 |"
        "G5 Bb5 G5 Db6 C6 A5 D6 C6 | Bb5 G5 D5 G5 Bb5 D6 A5 C6",
    ),
    parts=(
        Part(gm.ELECTRIC_GUITAR, 0, octave=-1, reverb=0.45),
        Part(gm.ROCK_ORGAN, -6, pan=0.2, length=0.8),
        Part(gm.BARITONE_SAX, -6, pan=0.4, octave=-2, length=0.7, on_repeat_only=True),
        _ORGAN,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Bb | F | Cm | Gm",
        "F5 - - D5 - - Bb4 - | C5 - F5 - A5 - G5 F5 | G5 - - Eb5 - - C5 - | Bb4 - D5 - G5 - F5 D5",
        "Bb5 D6 Bb5 F5 Bb5 D6 F6 D6 | A5 C6 A5 C6 F6 C6 A5 C6 |"
        "C6 Eb6 C6 G5 C6 Eb6 G5 C6 | D6 Bb5 G5 Bb5 D6 Bb5 D6 Bb5",
    ),
    Phrase(
        "Eb | Bb | C7 | F7",
        "Eb5 . Eb5 G5 . Bb5 . G5 | F5 . F5 D5 . Bb4 . D5 | E5 - G5 - Bb5 - G5 E5 | F5 - - . Eb5 . C5 .",
        "G5 Bb5 G5 Bb5 Eb6 G5 Eb6 Bb5 | D6 Bb5 D6 Bb5 F5 D6 F5 Bb5 |"
        "G5 C6 E6 C6 G5 C6 E6 C6 | A5 C6 Eb6 C6 A5 C6 A5 F5",
    ),
    Phrase(
        "Eb | Cm | D7 | D7",
        "Eb5 . Eb5 G5 . Bb5 . G5 | C6 . C6 G5 . Eb5 . G5 |"
        "A5 - F#5 - D5 - F#5 A5 | D6 . C6 . Bb5 . A5 . G5 G5 F#5 F#5 Eb5 Eb5 D5 D5",
        "G5 Bb5 G5 Bb5 Eb6 G5 Eb6 Bb5 | Eb6 C6 G5 C6 Eb6 C6 G5 C6 |"
        "F#5 A5 D6 A5 F#5 A5 D6 C6 | F#5 A5 G5 C6 Bb5 A5 C6 F#5",
    ),
    parts=(
        Part(gm.BRASS, 0, length=0.85),
        Part(gm.ELECTRIC_GUITAR, -7, pan=0.45, pattern="a b c b d c b c", lowest="G3", reverb=0.45),
        Part(gm.BARITONE_SAX, -6, pan=-0.2, octave=-2, length=0.8, on_repeat_only=True),
        _ORGAN,
        _BASS,
    ),
    drums={**_DRUMS, gm.TAMBOURINE: "o.x.o.x.o.x.o.x."},
)
TUNE = Tune(
    175,
    (_A, _B),
    fill={
        gm.SNARE: "Xoxo............",
        gm.HIGH_TOM: "....Xoxo........",
        gm.LOW_TOM: "........Xoxo....",
        gm.FLOOR_TOM: "............XxXX",
    },
    descant_parts=(Part(gm.STRINGS, 0, pan=0.25, length=0.9), Part(gm.XYLOPHONE, -3, pan=-0.3)),
    drums_db=-3.0,
)
