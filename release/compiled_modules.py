"""The modules that mypyc compiles: those that run every tick."""

from pathlib import Path

PATTERNS = (
    *("controls.py", "geometry.py", "track/laps/racing_line.py", "track/route.py", "track/track.py"),
    *("track/surfaces.py", "sim/kart.py", "sim/state.py", "sim/tuning.py", "sim/paint.py", "sim/physics.py"),
    *("sim/race.py", "sim/rules/*.py", "sim/grounds/ground.py", "sim/grounds/road*.py"),
    *("sim/hazards/hits.py", "sim/hazards/kind.py", "sim/hazards/spills.py"),
    *("sim/items/[!_]*.py", "ai/outlook.py"),
    *("sim/machinery.py", "sim/set_pieces/[!_]*.py", "ai/foresight.py"),
    *("sim/grounds/arena.py", "sim/modes/battle/brushwork.py"),
    *("ai/arena/driver.py", "ai/arena/pilot.py", "ai/arena/senses.py"),
    *("replay/film.py", "replay/tape.py"),
    *("ai/blackboard.py", "ai/*/blackboard.py", "ai/driver.py", "ai/guide.py", "ai/intent.py"),
    *("ai/paint_plan.py", "ai/senses.py", "ai/skills.py", "ai/tree.py", "ai/nodes/*.py", "ai/pilot/*.py"),
    *("ai/planner/chart.py", "ai/planner/imagined_kart.py", "ai/planner/lookahead.py", "ai/planner/marks.py"),
    *("ai/planner/planner.py", "ai/planner/promise.py", "ai/planner/strokes.py"),
)


def compiled_modules(root: Path) -> list[Path]:
    """The files in root/racer that the patterns match, relative to `root`."""
    matches = {pattern: list((root / "racer").glob(pattern)) for pattern in PATTERNS}
    if unmatched := [pattern for pattern, files in matches.items() if not files]:
        raise FileNotFoundError(f"Nothing in racer/ matches {', '.join(unmatched)}: edit {__file__}")
    return sorted({file.relative_to(root) for files in matches.values() for file in files})
