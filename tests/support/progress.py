"""What a household has won, read from its files, and what has been lost between two such readings."""

import json
import shutil

from racer.files import user_folder
from racer.profile.player import PROFILE_FILE, Profile
from tests.support.releases import RELEASE_1


def win_some_things(stage):
    """For the one who is playing, and for another."""
    won = {"stars": {"an earlier tour's": 3}, "looks": ("party_hat",), "trophies": {"Gloss Cup": 2}}
    stage.profile.change(**won)
    PROFILE_FILE.within("players/other").save(Profile(name="Ωμέγα", **won))
    for folder in ("", "players/other"):
        shutil.copytree(RELEASE_1 / "records", user_folder() / folder / "records")


def progress():
    """By each player's folder. A player who has been removed has one in `deleted`."""
    found = {}
    for path in user_folder().rglob(PROFILE_FILE.name):
        records = {
            it.name: json.loads(it.read_bytes())["splits"][-1] for it in path.parent.glob("records/*.json")
        }
        found[path.parent.relative_to(user_folder())] = json.loads(path.read_bytes()) | {"records": records}
    return found


def losses(before, after, pages_seen):
    """Looks may be changed in the garage, and a player who is removed, after the question, is kept whole."""
    removed = [each for folder, each in after.items() if folder not in before and "deleted" in folder.parts]
    found = [f"{path.name} was set aside" for path in user_folder().rglob("unreadable-*")]
    for folder, had in before.items():
        places = [after[folder]] if folder in after else removed * ("remove-player" in pages_seen)
        lost = min((_lost(had, has, pages_seen) for has in places), key=len, default=["everything"])
        found += [f"{folder} lost {what}" for what in lost]
    return found


def _lost(had, has, pages_seen):
    lost = [
        f"{kind} for {name}"
        for kind, better in (("stars", max), ("statistics", max), ("trophies", min), ("records", min))
        for name, value in had[kind].items()
        if name not in has[kind] or better(value, has[kind][name]) != has[kind][name]
    ]
    return lost + [
        field
        for field, changed_on in (("looks", "garage"), ("name", "own-name"))
        if had[field] != has[field] and changed_on not in pages_seen
    ]
