"""The numbers of Creek Run. The kart's own are in tuning.py, and are the same as on the road."""

from racer.sim.tuning import ticks

RULES_VERSION = 1  # a creek's replay carries a hash of this module too

GRID_SPACING = 4.0

# Water. Speeds are shares of the speed class.
WADING_SPEED = 0.56
WATER_DRAG = 4.0  # the share of any speed above that which is lost each second
SLIP_TURN = 12.0  # radians a second at which the current turns a nose along a rock or a bank

# The camera, which shows this much of the stream, and the soft buffer at each end of it
VIEW_DEPTH = 44.0
BACK_BUFFER = 7.0
FRONT_BUFFER = 14.0  # deep, so that a kart at full throttle can still see what is coming
GRID_IN_VIEW = 13.0
CAMERA_PACE = 0.36
CAMERA_ACCELERATION = 4.0
CAMERA_OVERRUN = 2.0  # it stops with its back edge this far past the finish
SHOVE_SPEED = 22.0  # at the very edge of the view
SIDE_SHOVE_SPEED = 7.0
SIDE_SHOVE_RATE = 1.5  # metres a second for each metre to the node's side
DEEPEST_SHOVE = 1.5  # in buffers
HEAD_WAVE = 5.0  # the front buffer also takes away this share of any speed beyond the camera's, a second
BACK_WAVE_TURN = 3.0  # and the back one swings a kart's nose toward the node, in radians a second

# Bugs
CATCH_REACH = 1.9
DRIFT_REACH = 2.8  # a drift's spray knocks them in from further
HATCH_TICKS = ticks(0.6)  # seen coming, and not yet to be caught
HATCH_IN_VIEW = (0.7, 1.15)  # how far up the view a swarm appears
LADYBIRDS_AHEAD = 1.8  # they are afloat before they come into the picture
BANK_MARGIN = 2.2
ROCK_MARGIN = 1.5
STRING_GAP = 3.6
LADYBIRD_SPEED = 1.6
SKATER_DART_SPEED = 11.0
SKATER_GLIDE = 2.6  # the share of its speed that it loses each second
SKATER_REST_TICKS = ticks(1.1)
SKATER_SHY = 6.5
BUTTERFLY_SPEED = 3.6
BUTTERFLY_DRIFT = 2.5
DRAGONFLY_SPEED = 7.5  # across the stream, while it nearly keeps up with the camera
DRAGONFLY_PACE = 0.7
