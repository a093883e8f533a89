"""Where things are on the title, by their ids."""

from racer.sim.modes import OFFERED_MODES
from racer.sim.setup import USUAL_MODE

# Below whatever the title suggests doing next.
ROWS = (
    ("tour", USUAL_MODE),
    ("more-modes", "with-friends"),
    ("garage", "create"),
    ("players", "replays"),
    ("settings", "quit"),
)
GROUPS = {
    "more-modes": ("grand-prix", *(mode.name for mode in OFFERED_MODES if mode.name != USUAL_MODE)),
    "with-friends": ("play-together", "network"),
    "create": ("drive-a-track", "workshop", "echo"),
}
