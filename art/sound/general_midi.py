"""The instruments that the tunes use, by their General MIDI numbers, and a player for them."""

import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from art.sound.dsp import Wave

RATE = 44_100

PARLOUR_PIANO, PIZZICATO = 3, 45
ELECTRIC_PIANO, CELESTA, GLOCKENSPIEL, MUSIC_BOX, VIBRAPHONE, MARIMBA, XYLOPHONE = 4, 8, 9, 10, 11, 12, 13
ACCORDION, HARMONICA, NYLON_GUITAR, STEEL_GUITAR, JAZZ_GUITAR, ELECTRIC_GUITAR = 21, 22, 24, 25, 26, 27
UPRIGHT_BASS, FINGERED_BASS, PICKED_BASS = 32, 33, 34
HARP, STRINGS, TRUMPET, FRENCH_HORN, ALTO_SAX = 46, 48, 56, 60, 65
BASSOON, CLARINET, FLUTE, PAN_FLUTE, WHISTLE, OCARINA = 70, 71, 73, 75, 78, 79
BANJO, KALIMBA, FIDDLE, STEEL_DRUM = 105, 108, 110, 114
REED_ORGAN, TROMBONE, TUBA, PICCOLO, CALLIOPE = 20, 57, 58, 72, 82
ROCK_ORGAN, BRASS, BARITONE_SAX = 18, 61, 67

BRUSH_KIT = 40
KICK, RIM, SNARE, OPEN_HAT, CRASH, TAMBOURINE = 36, 37, 38, 46, 49, 54
FLOOR_TOM, LOW_TOM, HIGH_TOM, HIGH_BONGO, HIGH_CONGA, LOW_CONGA = 41, 45, 48, 60, 63, 64
HIGH_BLOCK, LOW_BLOCK, TRIANGLE, SHAKER, SLEIGH_BELLS = 76, 77, 81, 82, 83

_DRUM_CHANNEL = 9
_TICKS_PER_SECOND = 2000  # MIDI's default tempo is two beats a second
_RING_S = 3.0


class Note(NamedTuple):
    start_s: float
    seconds: float
    key: int
    velocity: int


def perform(notes: list[Note], program: int, soundfont: Path, *, drums: bool = False) -> Wave:
    """One instrument, dry and in stereo, until its last note has died away."""
    with tempfile.TemporaryDirectory() as folder:
        score, recording = Path(folder, "score.mid"), Path(folder, "recording.raw")
        score.write_bytes(_midi_file(notes, program, _DRUM_CHANNEL if drums else 0))
        options = f"-niq -R 0 -C 0 -r {RATE} -T raw -O float -E little -o synth.dynamic-sample-loading=1"
        command = ["fluidsynth", *options.split(), "-F", str(recording), str(soundfont), str(score)]
        subprocess.run(command, check=True, capture_output=True)
        return np.fromfile(recording, "<f4").reshape(-1, 2).T.astype(np.float64)


def _midi_file(notes: list[Note], program: int, channel: int) -> bytes:
    # At the same instant, a key comes up before it goes down again.
    messages = sorted(
        [(note.start_s + note.seconds, bytes([0x80 | channel, note.key, 0])) for note in notes]
        + [(note.start_s, bytes([0x90 | channel, note.key, note.velocity])) for note in notes]
    )
    end_of_track = messages[-1][0] + _RING_S, b"\xff\x2f\x00"
    track, now = bytes([0, 0xC0 | channel, program]), 0
    for seconds, message in (*messages, end_of_track):
        tick = round(seconds * _TICKS_PER_SECOND)
        track += _variable_length(tick - now) + message
        now = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, _TICKS_PER_SECOND // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def _variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(0x80 | number & 0x7F)
    return bytes(reversed(groups))
