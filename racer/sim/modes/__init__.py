"""The modes: one module each, and one row each in this table. docs/architecture.md has the recipe."""

from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.circuit import Circuit, TimeTrial
from racer.sim.modes.creek.creek_run import CreekRun
from racer.sim.modes.free_drive import FreeDrive
from racer.sim.modes.mode import Mode

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Circuit(), TimeTrial(), Battle(), CreekRun(), FreeDrive())
}
OFFERED_MODES = [mode for mode in MODES.values() if mode.title]  # on the menus and the command line
