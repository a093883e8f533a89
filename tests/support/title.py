"""The way to any entry on the title, worked out from its layout, so that no test counts buttons."""

from racer.screens.menus.title_layout import GROUPS, ROWS

X_KEYS = {"back": "Escape", "up": "Up", "down": "Down", "left": "Left", "choose": "Return"}
ENGINE_KEYS = {
    "back": "escape",
    "up": "arrow_up",
    "down": "arrow_down",
    "left": "arrow_left",
    "choose": "enter",
}
PAD_BUTTONS = {"back": "b", "up": "up", "down": "down", "left": "left", "choose": "a"}


def way_to(entry, names):
    """The presses, by their `names`, that open it, wherever the focus is and whatever is suggested."""
    door = next((group for group, members in GROUPS.items() if entry in members), entry)
    ((rows_up, row),) = ((number, row) for number, row in enumerate(reversed(ROWS)) if door in row)
    steps = ["back", *["up"] * rows_up, *["left"] * (len(row) - 1 - row.index(door)), "choose"]
    if door != entry:
        steps += [*["down"] * GROUPS[door].index(entry), "choose"]
    return [names[step] for step in steps]
