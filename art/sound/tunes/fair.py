"""To be built."""

from art.sound.tunes import forest

TUNE = forest.TUNE
