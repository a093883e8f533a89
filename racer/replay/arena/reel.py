"""A battle's score, as a film holds it. It is exact, though a film's paint is only near the real thing."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from racer.replay.columns import Column
from racer.replay.reel import Extras, Reel, Row
from racer.sim.modes.battle.score import score_of
from racer.sim.state import RaceState


class BattleReel(Reel):
    tables: ClassVar[Mapping[str, Sequence[Column]]] = {
        "crews": (Column("colour"), Column("cells")),
        "shares": (Column("kart"), Column("cells")),
    }

    def film(self, state: RaceState) -> dict[str, list[Row]]:
        score = score_of(state)
        return {"crews": list(enumerate(score.by_colour)), "shares": list(enumerate(score.by_kart))}

    def project(self, state: RaceState, extras: Extras, frame: int, elapsed: int) -> None:
        score = score_of(state)
        for table, counts in (("crews", score.by_colour), ("shares", score.by_kart)):
            filmed = {int(number): int(cells) for number, cells in extras[table].get(frame, ())}
            counts[:] = [filmed.get(number, 0) for number in range(len(counts))]
