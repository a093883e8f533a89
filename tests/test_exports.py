import importlib
import pkgutil

import racer


def test_every_exported_name_exists():
    """ruff does not check this in a package's `__init__.py`."""
    for found in pkgutil.walk_packages(racer.__path__, "racer."):
        module = importlib.import_module(found.name)
        assert [name for name in getattr(module, "__all__", ()) if not hasattr(module, name)] == [], (
            found.name
        )
