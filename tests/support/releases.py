"""User folders as each release wrote them. Never remake or edit one: if a test fails, mend the loader."""

import json
from pathlib import Path

import msgspec

RELEASE_1, RELEASE_2 = (Path(__file__).parents[1] / "fixtures" / f"release-{number}" for number in (1, 2))


def keeps_every_value(file):
    """Whether a `StoredFile` loads with all that is written in it. It may have gained keys since."""
    written = json.loads(file.path.read_bytes())
    content, problem = file.load()
    return problem is None and _within(written, json.loads(msgspec.json.encode(content)))


def _within(written, loaded):
    if isinstance(written, dict):
        return all(_within(value, loaded[key]) for key, value in written.items() if key != "format")
    if isinstance(written, list):
        return all(_within(*pair) for pair in zip(written, loaded, strict=True))
    return written == loaded
