"""Who each of the cast is, in a player's words. Pass them to `tr` to show them."""

from typing import Literal, NamedTuple

from racer.language import tr_later

Mood = Literal["taunt", "sulk"]


class Sketch(NamedTuple):
    about: str
    driving: str  # what a player sees of their personality
    taunt: str  # when they have the better of someone
    sulk: str  # when someone has the better of them

    def says(self, mood: Mood) -> str:
        return self.taunt if mood == "taunt" else self.sulk


# By animal, which stays the same when a character goes by another name.
SKETCHES = {
    "fox": Sketch(
        tr_later("Polishes every trophy before she has won it."),
        tr_later("Takes the clean line and every shortcut."),
        tr_later("Do keep up."),
        tr_later("I let you do that."),
    ),
    "bear": Sketch(
        tr_later("Was woken in the middle of winter, and is still cross."),
        tr_later("Barges through, and blocks the road."),
        tr_later("Out of my way!"),
        tr_later("I need a nap."),
    ),
    "mouse": Sketch(
        tr_later("Has a drawer full of things that you have lost."),
        tr_later("Darts across the road for every box."),
        tr_later("Finders keepers!"),
        tr_later("That was mine!"),
    ),
    "raccoon": Sketch(
        tr_later("Signs every wall in town, always after dark."),
        tr_later("Drifts every bend, to leave a mark on it."),
        tr_later("Signed, me."),
        tr_later("You smudged it!"),
    ),
    "rabbit": Sketch(
        tr_later("Lost to a tortoise once, and has not slept since."),
        tr_later("Hugs the inside, and never misses a shortcut."),
        tr_later("Can't stop!"),
        tr_later("Not again!"),
    ),
    "dog": Sketch(
        tr_later("Chased karts for years, and at last caught one."),
        tr_later("Bumps into everyone, and throws all that he finds."),
        tr_later("Fetch!"),
        tr_later("Was I bad?"),
    ),
    "panda": Sketch(
        tr_later("Is sure that one of those boxes has lunch in it."),
        tr_later("Opens every box, and saves the best for the last lap."),
        tr_later("Delicious."),
        tr_later("Oh, crumbs."),
    ),
    "duck": Sketch(
        tr_later("Has never in her life gone round a puddle."),
        tr_later("Swerves for any splash of her own colour."),
        tr_later("Splish, splash!"),
        tr_later("My feathers!"),
    ),
    "crocodile": Sketch(
        tr_later("Lies very still, and then has somehow won."),
        tr_later("Drives tidily, and keeps an item for the right moment."),
        tr_later("Snap."),
        tr_later("These tears are real."),
    ),
    "frog": Sketch(
        tr_later("Says that he is a prince, and that this is his road."),
        tr_later("Picks fights with bigger karts, and wrecks your stripe."),
        tr_later("Hop it!"),
        tr_later("How dare you!"),
    ),
    "cat": Sketch(
        tr_later("If it is a box, she must be in it."),
        tr_later("Pounces on boxes and boost pads, then strikes late."),
        tr_later("Oh, were you racing?"),
        tr_later("I meant to do that."),
    ),
    "pig": Sketch(
        tr_later("Gave up mud on the day that he found paint."),
        tr_later("Slides through every bend, and wallows in his own colour."),
        tr_later("Lovely mess!"),
        tr_later("Oh, hogwash."),
    ),
}
