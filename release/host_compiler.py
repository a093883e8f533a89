"""Finds out in a moment whether this machine can build an extension module."""

import tempfile
from pathlib import Path

from setuptools import Distribution, Extension


def check_compiler() -> None:
    """Raises if there is no C compiler, or if Python's headers are missing."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
        project = Distribution({"ext_modules": [Extension("trial", [str(source)])]})
        command = project.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        project.run_command("build_ext")
