"""An archive carries the terms of the libraries that are in it, and SDL without its companions."""

from zipfile import ZipFile

import pytest

from racer.files import install_folder
from release.notices import FILE_NAME, write_notices
from release.sdl import add_sdl

TERMS = {
    "libp3tinydisplay.so": "(C) 1997-1998 Fabrice Bellard",
    "libCg.dylib": "License For Customer Use of NVIDIA Software",
    "VCRUNTIME140.dll": "MICROSOFT VISUAL C++",
    "api-ms-win-crt-math-l1-1-0.dll": "MICROSOFT WINDOWS SOFTWARE DEVELOPMENT KIT",
    "SDL2.dll": "Sam Lantinga",
}


def wheel_of(path, *names):
    with ZipFile(path, "w") as wheel:
        for name in names:
            wheel.writestr(name, "")
    return path


@pytest.mark.parametrize("library", TERMS)
def test_a_library_brings_its_own_terms_and_no_others(library, tmp_path, monkeypatch):
    monkeypatch.chdir(install_folder())
    (tmp_path / library).touch()
    write_notices(tmp_path, [wheel_of(tmp_path / "panda3d-1.whl", "a-info/METADATA", "LICENSE", library)])
    notices = (tmp_path / FILE_NAME).read_text(encoding="utf-8")
    assert [name for name, words in TERMS.items() if words in notices] == [library]


@pytest.mark.parametrize("library", ["libSDL2-2.0.so", "SDL2.dll", "SDL2.framework/Versions/A/SDL2"])
def test_only_sdl_itself_is_taken_from_its_wheel(library, tmp_path):
    others = [f"sdl2dll/dll/{name}" for name in (library.replace("SDL2", "SDL2_mixer"), "libgme.dll")]
    with pytest.raises(ValueError, match="no SDL"):
        add_sdl(tmp_path, wheel_of(tmp_path / "a.whl", *others))
    add_sdl(tmp_path, wheel_of(tmp_path / "a.whl", *others, f"sdl2dll/dll/{library}"))
    assert [path for path in tmp_path.glob("*/**/*") if path.is_file()] == [tmp_path / "sdl" / library]
