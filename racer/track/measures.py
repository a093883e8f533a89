"""The kinds of value that every part of a track file is made of."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_LAP_M = 80_000
MAX_WIDTH_M = 60

Along = Annotated[float, Meta(ge=0, le=MAX_LAP_M)]
Across = Annotated[float, Meta(ge=-MAX_WIDTH_M, le=MAX_WIDTH_M)]


class DesignTable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass
