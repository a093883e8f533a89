"""The reel of each mode that has one."""

from racer.replay.arena.reel import BattleReel
from racer.replay.creek.reel import CreekReel
from racer.replay.reel import Reel
from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.creek.creek_run import CreekRun

_REELS: dict[str, type[Reel]] = {CreekRun.name: CreekReel, Battle.name: BattleReel}


def reel_for(mode: str) -> Reel:
    return _REELS.get(mode, Reel)()
