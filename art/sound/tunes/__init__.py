"""The scores. art/sound/notation.py explains how to read one."""

from art.sound.tunes import battle, canyon, fair, forest, harbour, jungle, menu, picnic, snowfield, works

TUNES = {
    "harbour": harbour.TUNE,
    "canyon": canyon.TUNE,
    "snowfield": snowfield.TUNE,
    "forest": forest.TUNE,
    "works": works.TUNE,
    "picnic": picnic.TUNE,
    "fair": fair.TUNE,
    "jungle": jungle.TUNE,
    "battle": battle.TUNE,
    "menu": menu.TUNE,
}
