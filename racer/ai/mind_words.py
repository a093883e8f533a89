"""The inspector's words for things that the AI names for itself."""

from racer.language import tr_later

ITEM_NAMES = {
    "turbo": tr_later("turbo"),
    "triple_turbo": tr_later("triple turbo"),
    "puddle": tr_later("puddle"),
    "marble": tr_later("marble"),
    "dart": tr_later("dart"),
    "paint_bomb": tr_later("paint bomb"),
    "bubble": tr_later("bubble"),
    "roller": tr_later("roller"),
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
