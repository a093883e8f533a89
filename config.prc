# Engine and window settings. Game rules live in racer/sim/tuning.py.
window-title Wet Paint
win-size 1280 720
sync-video true
load-display pandagl
audio-library-name null
textures-power-2 none
model-cache-dir
notify-level warning
# A machine with no input devices folder is not worth an error.
notify-level-device fatal
default-directnotify-level warning
# A machine with no input devices folder is not worth an error.
notify-level-device fatal
print-pipe-types false
