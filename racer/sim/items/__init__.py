"""The items: one module each, and one row each in this table. docs/architecture.md has the recipe."""

from typing import Final

from racer.sim.items import (
    ball,
    bubble,
    cloud,
    dart,
    marble,
    paint_bomb,
    pogo,
    puddle,
    rainbow,
    roller,
    sponge,
    sprinkler,
    tin,
    turbo,
)
from racer.sim.items.item import Item

ITEMS: Final[dict[str, Item]] = {
    item.name: item
    for item in (
        turbo.ITEM,
        turbo.TRIPLE,
        puddle.ITEM,
        marble.ITEM,
        dart.ITEM,
        paint_bomb.ITEM,
        bubble.ITEM,
        roller.ITEM,
        tin.ITEM,
        sponge.ITEM,
        rainbow.ITEM,
        sprinkler.ITEM,
        pogo.ITEM,
        ball.ITEM,
        cloud.ITEM,
    )
}
RACE_ITEMS: Final[list[Item]] = [item for item in ITEMS.values() if item.odds]
BATTLE_ITEMS: Final[list[Item]] = [item for item in ITEMS.values() if item.battle_odds]
