"""An easy bossa nova in C major, the key of the fanfares and the menu's own clicks."""

from art.sound import general_midi as gm
from art.sound.notation import Part, Phrase, Section, Tune

_BASS = Part(gm.UPRIGHT_BASS, -4.5, pattern="1 - - 1 5 - - 5", lowest="G1", reverb=0.04)
_GUITAR = Part(gm.NYLON_GUITAR, -6, pan=-0.4, pattern="x - . x - . x -", lowest="F3")
_DRUMS = {gm.KICK: "x..ox..o", gm.RIM: "x..x..x.", gm.SHAKER: "xooxxoox"}

_A = Section(
    Phrase(
        "Cmaj7 | Am7 | Dm7 | G7",
        "E5 - - G5 - - B5 - | A5 - - - E5 - - - | F5 - - A5 - - C6 - | B5 - - - G5 - . .",
    ),
    Phrase(
        "Em7 | A7 | Dm7 | G7",
        "G5 - - E5 - - D5 - | C#5 - - - E5 - G5 - | F5 - - E5 D5 - A4 - | B4 - - - - - . .",
    ),
    Phrase(
        "Em7 | A7 | Dm7 G7 | C",
        "G5 - - E5 - - B5 - | A5 - - - G5 - E5 - | F5 - A5 - D5 - B4 - | C5 - - - - - . .",
    ),
    parts=(
        Part(gm.VIBRAPHONE, 0, reverb=0.35),
        Part(gm.ELECTRIC_PIANO, -9, pan=0.4, pattern=". a b c - - b -", lowest="C4", on_repeat_only=True),
        _GUITAR,
        _BASS,
    ),
    drums=_DRUMS,
)
_B = Section(
    Phrase(
        "Fmaj7 | Fm | Em7 | Am7",
        ". . A4 C5 E5 - - - | . . Ab4 C5 F5 - - - | G5 - - - E5 - D5 - | C5 - - - - - . .",
    ),
    Phrase(
        "Dm7 | G7 | Cmaj7 | C7",
        ". . D5 F5 A5 - - - | G5 - - - F5 - D5 - | E5 - - - G5 - - - | Bb4 - - - - - . .",
    ),
    Phrase(
        "D7 | D7 | Dm7 | G7",
        ". . D5 F#5 A5 - - - | C6 - - - A5 - F#5 - | F5 - - - A5 - - - | G5 - - - F5 - D5 -",
    ),
    parts=(
        Part(gm.FLUTE, -1, reverb=0.35),
        Part(gm.CELESTA, -8, pan=0.3, on_repeat_only=True),
        Part(gm.ELECTRIC_PIANO, -8, pan=0.4, pattern="x - - x - - . .", lowest="A3"),
        _GUITAR,
        _BASS,
    ),
    drums=_DRUMS,
)
TUNE = Tune(112, (_A, _B), fill={gm.SNARE: "....o.ox"}, kit=gm.BRUSH_KIT, drums_db=-9, loudness_db=-17)
