# Engine and window settings. Game rules live in racer/sim/tuning.py.
window-title Wet Paint
sync-video true
load-display pandagl
audio-library-name p3openal_audio
# A tune decodes this far ahead when it starts, all in one frame.
audio-buffering-seconds 0.5
# The tunes already join up, and blending across the seam would only smear it.
vorbis-seek-lap false
# With a stencil, depths have 24 bits, which are quicker without a GPU than the 32 that it would choose.
stencil-bits 8
textures-power-2 none
# Once Mesa's software renderer has made a texture's mipmaps, it may stall at every use of it.
driver-generate-mipmaps false
# Either way of tinting the interface needs shaders of its own, which stutter when first used.
color-scale-via-lighting false
alpha-scale-via-texture false
model-cache-dir
# Nearly every transform is new in each frame, so remembering them only costs time.
transform-cache false
notify-level warning
# A machine with no input devices folder is not worth an error.
notify-level-device fatal
default-directnotify-level warning
print-pipe-types false
