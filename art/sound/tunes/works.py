"""A clanking funk in D minor: a saxophone over slap bass and a clavinet, with tins and pipes for drums.

The brass takes the B section round F major. The descant is for a square wave, the machine's own voice.
"""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_CLAVINET, _TUBULAR_BELLS, _SLAP_BASS, _BRASS, _SQUARE_WAVE = 7, 14, 36, 61, 80
_CLAP, _CLOSED_HAT, _RIDE_BELL, _COWBELL, _HIGH_AGOGO, _LOW_AGOGO, _STEAM = 39, 42, 53, 56, 67, 68, 69

_BASS = Part(_SLAP_BASS, -2, pattern="1 - . 8 . . 1 . . 1 5 . 8 . 5 8", lowest="E1", length=0.8, reverb=0.02)
_RATCHET = Part(_CLAVINET, -8, pan=-0.5, pattern=". a x . a . x x . a x . a x . a", length=0.55, reverb=0.1)
_DRUMS = {
    gm.KICK: "X..x..x...X.....",
    gm.SNARE: "....X..o.o..X...",
    _CLOSED_HAT: "x.xox.x.x.xox...",
    _STEAM: "..............X.",
    _COWBELL: "x.....x.....o...",
    _HIGH_AGOGO: "..x........x...o",
    _LOW_AGOGO: "...o....x.....x.",
}

_A = Section(
    Phrase(
        "Dm7 | Dm7 | G7 | Dm7",
        "D5 . D5 . . A4 . C5 D5 . F5 . . G#5 A5 - | . . C6 . A5 . . G5 . F5 G5 - F5 . D5 . |"
        "B4 . B4 . . G4 . A4 B4 . D5 . . E5 F5 - | . . A5 . A5 . C5 C#5 D5 - - . . . . .",
        "A4 - F4 A4 D5 - C5 A4 | F4 A4 C5 D5 - C5 A4 F4 | G4 - D4 G4 B4 - A4 G4 | F4 A4 F4 . A4 C5 D5 F5",
    ),
    Phrase(
        "Bbmaj7 | Am7 | Gm7 | A7",
        "F5 . F5 . . D5 . F5 A5 - - . F5 . D5 . | E5 . E5 . . C5 . E5 G5 - - . E5 . C5 . |"
        "D5 . F5 . . G5 . Bb5 - . A5 . G5 . F5 . | E5 . . E5 . . C#5 . A4 . . . A4 . C5 C#5",
        "D5 - Bb4 D5 F5 - D5 Bb4 | C5 - A4 C5 E5 - C5 A4 |"
        "Bb4 G4 Bb4 D5 - C5 Bb4 D5 | C#5 A4 G4 E4 - G4 E4 A4",
    ),
    Phrase(
        "Bbmaj7 | A7 | Dm7 | Dm7 D7",
        "F5 . F5 . . D5 . F5 A5 - - . Bb5 . A5 . | G5 . . G5 . . E5 . C#5 . E5 . G5 . F5 E5 |"
        "D5 - - . . . A4 . C5 . D5 . . F5 D5 . | . . . . D5 . D5 . F#5 - . A5 - . C6 .",
        "D5 - Bb4 D5 F5 - D5 Bb4 | C#5 - A4 C#5 E5 C#5 A4 G4 |"
        "F4 A4 D5 F5 - A4 F4 A4 | D5 C5 A4 F4 A4 - D5 F#5",
    ),
    parts=(
        Part(gm.ALTO_SAX, -1, octave=-1, length=0.85),
        Part(gm.STEEL_DRUM, -6, pan=0.25, on_repeat_only=True),
        Part(_BRASS, -9, pan=0.45, pattern="x . . . . . . . . . . . . . x .", lowest="C4", length=0.8),
        _RATCHET,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Gm7 | C7 | Fmaj7 | Bbmaj7",
        "Bb5 - - - - - A5 . G5 . . D5 - . F5 . | G5 - - . E5 . . C5 - - . . C5 . E5 G5 |"
        "A5 - - - - - G5 . F5 . . C5 - . E5 . | F5 - - . D5 . . Bb4 - - . . D5 . F5 A5",
        "G4 Bb4 D5 F5 D5 - Bb4 D5 | E5 - C5 G4 Bb4 C5 E5 - |F4 A4 C5 E5 C5 - A4 C5 | D5 - Bb4 F4 A4 Bb4 D5 -",
    ),
    Phrase(
        "Gm7 | Am7 | Dm7 | D7",
        "G5 . G5 . . Bb5 . G5 D5 - - . . . . . | A5 . A5 . . C6 . A5 E5 - - . . . G5 . |"
        "F5 . E5 . D5 . C5 . D5 - - . A4 . C5 . | D5 . . D5 . . F#5 . A5 - - . . . A5 .",
        "Bb4 - D5 - G4 Bb4 D5 F5 | C5 - E5 - A4 C5 E5 C5 | A4 - F4 A4 F5 D5 C5 A4 | F#4 A4 C5 D5 - C5 A4 F#4",
    ),
    Phrase(
        "Gm7 | Bb7 | A7 | A7",
        "G5 . G5 . . Bb5 . G5 D5 - - . . . . . | G#5 . G#5 . . Bb5 . G#5 F5 - - . D5 . F5 . |"
        "A5 . . A5 . . A5 . G5 . E5 . C#5 . E5 . | A5 - - . . . . . A4 . . A4 . . C5 C#5",
        "Bb4 - D5 - G4 Bb4 D5 F5 | D5 - F5 - Bb4 D5 F5 D5 |"
        "C#5 - E5 C#5 A4 G4 E4 G4 | A4 C#5 E5 G5 E5 C#5 A4 G4",
    ),
    parts=(
        Part(_BRASS, -1, octave=-1, reverb=0.3),
        Part(gm.XYLOPHONE, -6, pan=0.25, on_repeat_only=True),
        Part(gm.ELECTRIC_PIANO, -10, pan=0.45, pattern="x - - x - - . ."),
        Part(_TUBULAR_BELLS, -13, pan=-0.2, pattern="1 - . .", lowest="C4", reverb=0.4),
        _RATCHET,
        _BASS,
    ),
    drums={**_DRUMS, _CLAP: "....x.......x...", _RIDE_BELL: "..o...o...o...o."},
)
TUNE = Tune(
    120,
    (_A, _B),
    fill={
        gm.SNARE: "....X..oX.X.....",
        _HIGH_AGOGO: "........XX.X....",
        _LOW_AGOGO: "............XX.X",
        gm.FLOOR_TOM: "............x.XX",
    },
    descant_parts=(
        Part(_SQUARE_WAVE, 0, pan=0.15, length=0.7, reverb=0.3),
        Part(gm.VIBRAPHONE, -4, pan=-0.3, octave=1),
    ),
    drums_db=-3.0,
)
