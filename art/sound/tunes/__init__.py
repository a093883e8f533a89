"""The scores. art/sound/notation.py explains how to read one."""

from art.sound.tunes import canyon, forest, harbour, menu, snowfield

TUNES = {
    "harbour": harbour.TUNE,
    "canyon": canyon.TUNE,
    "snowfield": snowfield.TUNE,
    "forest": forest.TUNE,
    "menu": menu.TUNE,
}
