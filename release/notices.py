"""Gathers the licences of everything in an archive into one file."""

import re
import sysconfig
from collections.abc import Iterator
from email.parser import BytesParser
from pathlib import Path
from zipfile import ZipFile

FILE_NAME = "THIRD-PARTY-NOTICES.txt"
_TEXTS = Path(__file__).with_name("licences")

# Panda3D's wheel carries its own licence alone. These are built into its libraries.
_INSIDE_PANDA3D = {
    "Bullet": "bullet",
    "OpenAL Soft, in the replaceable libp3openal_audio. Source: https://openal-soft.org": "openal-soft",
    "libogg": "ogg",
    "libvorbis": "vorbis",
    "Opus": "opus",
    "opusfile": "opusfile",
    "OpenEXR": "openexr",
    "OpenSSL": "openssl",
    "libsquish": "squish",
    "Eigen. Source: https://eigen.tuxfamily.org": "eigen",
}
_CREDITS = """Wet Paint includes the work below. Its models, tracks, tunes and effects are its own.

Panda3D also has FreeType, HarfBuzz, libjpeg, libpng, libtiff and zlib built in; their licences are under
pillow, which has them too. Portions of this software are copyright The FreeType Project (www.freetype.org).
It is based in part on the work of the Independent JPEG Group. It includes software developed by the OpenSSL
Project for use in the OpenSSL Toolkit, and cryptographic software written by Eric Young.

PySDL2, by Marcus von Appen and others, is in the public domain.
On Linux, the message about a crash is drawn by Panda3D's altered version of TinyGL, by Fabrice Bellard."""

# Each text goes in if the archive has a file whose name begins so.
_BY_FILE = {
    "SDL": ("sdl", r"(lib)?sdl2"),
    "Software inside SDL": ("sdl-incorporated", r"(lib)?sdl2"),
    "TinyGL, in libp3tinydisplay": ("tinygl", r"libp3tinydisplay"),
    "mypyc's runtime, in the compiled simulation": ("mypyc", r"wet_paint__mypyc"),
    "Zig's runtime, in the compiled simulation": ("zig", r"wet_paint__mypyc"),
    "MinGW-w64's runtime, in the compiled simulation": ("mingw-w64", r"wet_paint__mypyc\.pyd"),
    "NVIDIA's Cg runtime": ("cg", r"(lib)?cg(gl)?\."),
    "Microsoft's Visual C++ runtime": ("visual-cpp-runtime", r"vcruntime|msvcp"),
    "Microsoft's Universal C runtime, from the Windows SDK": ("universal-c-runtime", r"api-ms-win-"),
}

# What may be taken from Panda3D's wheel: Panda3D, Python, libffi and those above.
_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)", re.IGNORECASE)
_CREDITED = re.compile(
    "|".join(["lib(panda|p3|ffi)|(lib)?python3", *(file for _, file in _BY_FILE.values())]), re.IGNORECASE
)


def write_notices(folder: Path, wheels: list[Path]) -> None:
    _refuse_uncredited(folder, next(wheel for wheel in wheels if wheel.name.startswith("panda3d-")))
    files = [path.name.lower() for path in folder.rglob("*")]
    libraries = _INSIDE_PANDA3D | {
        title: name for title, (name, file) in _BY_FILE.items() if any(re.match(file, each) for each in files)
    }
    sections = [
        *((f"Fonts: {path.name}", path.read_bytes()) for path in sorted(Path("fonts").glob("*.txt"))),
        (
            "The Fluid soundfont, which plays the tunes",
            Path("sounds/music/SOUNDFONT-LICENSE.txt").read_bytes(),
        ),
        ("Python", Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_bytes()),
        ("Software inside Python", (_TEXTS / "python-incorporated.txt").read_bytes()),
        *(section for wheel in sorted(wheels) for section in _licences_in(wheel)),
        *((title, (_TEXTS / f"{name}.txt").read_bytes()) for title, name in libraries.items()),
    ]
    rule = "=" * 100
    texts = [
        f"{rule}\n{title}\n{rule}\n\n{text.decode(errors='replace').strip()}" for title, text in sections
    ]
    notices = "\n\n\n".join([_CREDITS, *texts]).replace("\r\n", "\n")
    (folder / FILE_NAME).write_text(notices + "\n", encoding="utf-8")


def _licences_in(wheel: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(wheel) as files:
        names = files.namelist()
        metadata = BytesParser().parsebytes(
            files.read(next(n for n in names if n.endswith("-info/METADATA")))
        )
        licences = [name for name in names if re.match(r"LICEN[CS]E|COPYING|NOTICE", name.split("/")[-1])]
        if not licences:
            raise ValueError(f"{wheel.name} has no licence file")
        for name in licences:
            yield f"{metadata['Name']} {metadata['Version']}: {name}", files.read(name)


def _refuse_uncredited(folder: Path, panda3d: Path) -> None:
    with ZipFile(panda3d) as files:
        bundled = {Path(name).name for name in files.namelist()} & {path.name for path in folder.rglob("*")}
    if unknown := sorted(name for name in bundled if _LIBRARY.fullmatch(name) and not _CREDITED.match(name)):
        raise ValueError(f"{', '.join(unknown)} would ship with no notice; see {__file__}")
