import pytest
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data, unload_prc_file

from racer.files import install_folder
from racer.view.rendering.renderer import Renderer


@pytest.fixture(scope="module")
def base():
    """A small window that is not on any display."""
    settings = "audio-library-name null\nwin-size 320 180\n" + (install_folder() / "config.prc").read_text()
    page = load_prc_file_data("tests", settings)
    made = ShowBase(windowType="offscreen")
    yield made
    made.destroy()
    unload_prc_file(page)


@pytest.fixture(scope="module")
def renderer(base):
    return Renderer(base, "low")
