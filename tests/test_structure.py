"""The shape that docs/architecture.md describes. import-linter holds the layers; these hold the rest."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from racer.files import install_folder

MODULES = {
    ".".join(path.relative_to(install_folder()).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (install_folder() / "racer").rglob("*.py")
}


def imported_by(module):
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("racer"):
            for name in node.names:
                choices = (f"{node.module}.{name.name}", node.module, f"{node.module}.__init__")
                yield from [choice for choice in choices if choice in MODULES][:1] * (
                    f"{choices[0]}.__init__" not in MODULES
                )


def classes_of(module):
    return [node.name for node in MODULES[module].body if isinstance(node, ast.ClassDef)]


def test_no_module_imports_itself_by_way_of_others():
    graph = {module: set(imported_by(module)) for module in MODULES}
    assert "racer.sim.race" in graph["racer.session.session"]
    TopologicalSorter(graph).prepare()


def test_a_packages_front_holds_no_classes():
    assert [module for module in MODULES if module.endswith("__init__") and classes_of(module)] == []


def test_a_class_name_means_one_thing():
    names = Counter(name for module in MODULES for name in classes_of(module) if not name.startswith("_"))
    assert len(names) > 200 and [name for name, count in names.items() if count > 1] == []


def test_outside_its_own_folders_only_tables_know_of_the_creek():
    knowing = {
        module.removeprefix("racer.")
        for module in MODULES
        if "creek" not in module and any("creek" in other for other in imported_by(module))
    }
    assert knowing == {
        *("sim.modes.__init__", "session.session", "replay.reels", "replay.replay_file"),
        *("screens.views", "screens.modes.plans"),
        "replay.format_1",  # whose keys name it
        "track.library.folders",  # which keeps its name from any track
    }
