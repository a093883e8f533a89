"""The inspector's words for things that the AI names for itself."""

from racer.language import tr_later
from racer.sim.tuning import Item

ITEM_NAMES = {
    Item.TURBO: tr_later("turbo"),
    Item.TRIPLE_TURBO: tr_later("triple turbo"),
    Item.PUDDLE: tr_later("puddle"),
    Item.MARBLE: tr_later("marble"),
    Item.DART: tr_later("dart"),
    Item.PAINT_BOMB: tr_later("paint bomb"),
    Item.BUBBLE: tr_later("bubble"),
    Item.ROLLER: tr_later("roller"),
}

# These are shown under the AI's own names, and are listed so that they reach the catalogue.
PERSONALITY_NAMES = (
    tr_later("ace"),
    tr_later("bruiser"),
    tr_later("magpie"),
    tr_later("painter"),
    tr_later("echo"),
    tr_later("plain"),
)
GROUP_NAMES = (
    tr_later("front"),
    tr_later("middle"),
    tr_later("close"),
    tr_later("back"),
    tr_later("nemesis"),
)
GOAL_NAMES = (
    tr_later("box"),
    tr_later("pad"),
    tr_later("own paint"),
    tr_later("rival paint"),
    tr_later("slipstream"),
    tr_later("overtake"),
    tr_later("block"),
    tr_later("barge"),
    tr_later("a node"),
    tr_later("round a node"),
    tr_later("a ladybird"),
    tr_later("a skater"),
    tr_later("a butterfly"),
    tr_later("a dragonfly"),
)
