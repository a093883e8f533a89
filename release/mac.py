"""Finishes the Mac bundle that Panda3D leaves: its name, its version, a command and valid signatures."""

import hashlib
import plistlib
import struct
from collections.abc import Iterator
from pathlib import Path

_UNIVERSAL, _MACH_O_64 = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
_LC_CODE_SIGNATURE = 0x1D
_CODE_DIRECTORY, _AD_HOC = 0xFADE0C02, 0x2
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}

# Going through a shell keeps PWD true, and the program needs it to find the files that it is given.
_COMMAND = '#!/bin/sh\nexec "$(dirname "$0")/{bundle}/Contents/MacOS/{program}" "$@"\n'


def finish_bundle(bundle: Path, title: str, version: str) -> None:
    program = bundle.stem
    bundle = bundle.rename(bundle.with_stem(title))
    info = bundle / "Contents" / "Info.plist"
    details = {
        "CFBundleName": title,
        "CFBundleDisplayName": title,
        "CFBundleIdentifier": f"game.{program}",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "CFBundleSignature": "????",
        "LSApplicationCategoryType": "public.app-category.racing-games",
    }
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | details))

    command = bundle.with_name(program)
    command.write_text(_COMMAND.format(bundle=bundle.name, program=program), newline="\n")
    command.chmod(0o755)

    for path in [*bundle.glob("Contents/MacOS/*"), *bundle.glob("Contents/Frameworks/*")]:
        path.write_bytes(signed_again(path.read_bytes()))


def signed_again(binary: bytes) -> bytes:
    """An ad hoc signature is a hash of each page, and Apple Silicon will not run a page that differs.

    Freezing edits a few pages. Their hashes are renewed in place, because the game's code lies past the end
    of the Mach-O image, where a signer that lays the file out afresh would not keep it.
    """
    signed = bytearray(binary)
    for image, directory in _code_directories(binary):
        flags, hashes, pages, limit, size, kind, page_bits = struct.unpack_from(
            ">12xII8xIIBBxB", binary, directory
        )
        for page in range(pages):
            content = binary[image + (page << page_bits) : image + min((page + 1) << page_bits, limit)]
            slot = directory + hashes + page * size
            signed[slot : slot + size] = _HASHES[kind](content).digest()[:size]
        if not flags & _AD_HOC and signed[directory : slot + size] != binary[directory : slot + size]:
            raise ValueError("a library that its maker signed has been changed")
    return bytes(signed)


def _code_directories(binary: bytes) -> Iterator[tuple[int, int]]:
    """Where each architecture's image starts, and where a list of its hashes does."""
    images = [0]
    if binary.startswith(_UNIVERSAL):
        images = [_big(binary, 16 + 20 * index) for index in range(_big(binary, 4))]
    for image in images:
        if not binary.startswith(_MACH_O_64, image):
            continue
        command = image + 32
        for _ in range(struct.unpack_from("<I", binary, image + 16)[0]):
            kind, size, offset = struct.unpack_from("<III", binary, command)
            command += size
            if kind == _LC_CODE_SIGNATURE:
                signature = image + offset
                for index in range(_big(binary, signature + 8)):
                    blob = signature + _big(binary, signature + 16 + 8 * index)
                    if _big(binary, blob) == _CODE_DIRECTORY:
                        yield image, blob


def _big(binary: bytes, at: int) -> int:
    return int.from_bytes(binary[at : at + 4], "big")
