"""A creek's pieces as a replay stores them, so that it is the same stream after the game's pieces change."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from racer.replay.fingerprints import numbers_in, short_hash
from racer.replay.ground_format import GroundFormat
from racer.sim.grounds.ground import Ground
from racer.sim.modes.creek import creek_tuning
from racer.sim.modes.creek.ground import CreekGround
from racer.track.creek import Creek, lay_creek
from racer.track.creek.piece import Fall, Obstacle, Piece, Sight, Species, Spot, Swarm

_Along = Annotated[float, Meta(ge=-100, le=20_000)]
_Offset = Annotated[float, Meta(ge=-200, le=200)]
_Size = Annotated[float, Meta(ge=0.1, le=200)]
_Small = Annotated[float, Meta(ge=-20, le=20)]
_Prop = Annotated[str, Meta(pattern=r"^[a-z_]{1,40}$")]
_Kind = Literal["rock", "island", "log"]
_FEW, _SOME = Meta(max_length=100), Meta(min_length=1, max_length=100)


class StoredPiece(Struct, frozen=True):
    name: Annotated[str, _FEW]
    length: Annotated[float, Meta(ge=10, le=500)]
    widths: Annotated[list[Annotated[float, Meta(ge=4, le=100)]], _FEW]
    turns: Annotated[list[Annotated[float, Meta(ge=-180, le=180)]], _SOME]
    pace: _Small
    falls: Annotated[list[tuple[_Along, _Small]], _FEW]
    obstacles: Annotated[list[tuple[_Kind, _Along, _Offset, _Size, _Size, _Small]], _FEW]
    nodes: Annotated[list[tuple[_Along, _Offset]], _SOME]
    swarms: Annotated[list[tuple[Species, _Along, _Offset, Annotated[int, Meta(ge=1, le=50)]]], _FEW]
    sights: Annotated[list[tuple[_Prop, _Along, _Offset]], _FEW]


StoredCreek = Annotated[list[StoredPiece], Meta(min_length=2, max_length=40)]


def _store(ground: Ground) -> list[StoredPiece]:
    assert isinstance(ground, CreekGround)
    return [
        StoredPiece(
            piece.name,
            piece.length,
            list(piece.widths),
            list(piece.turns),
            piece.pace,
            [(it.along, it.drop_m) for it in piece.falls],
            [
                (it.kind, it.along, it.offset, it.half_length, it.half_width, it.slant)
                for it in piece.obstacles
            ],
            [(it.along, it.offset) for it in piece.nodes],
            [(it.species, it.along, it.offset, it.size) for it in piece.swarms],
            [(it.prop, it.along, it.offset) for it in piece.sights],
        )
        for piece in ground.creek.pieces
    ]


def _restore(pieces: Sequence[StoredPiece]) -> Creek:
    return lay_creek(
        [
            Piece(
                name=piece.name,
                length=piece.length,
                widths=tuple(piece.widths),
                turns=tuple(piece.turns),
                pace=piece.pace,
                falls=tuple(Fall(*values) for values in piece.falls),
                obstacles=tuple(Obstacle(*values) for values in piece.obstacles),
                nodes=tuple(Spot(*values) for values in piece.nodes),
                swarms=tuple(Swarm(*values) for values in piece.swarms),
                sights=tuple(Sight(*values) for values in piece.sights),
            )
            for piece in pieces
        ]
    )


CREEK_FORMAT = GroundFormat(
    StoredCreek,
    _store,
    lambda pieces: CreekGround(_restore(pieces)),
    lambda ground: short_hash((ground.track.lap.spans, numbers_in(creek_tuning))),
)
