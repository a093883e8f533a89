"""Which language the player reads, and its catalogue."""

import gettext
import io
import logging
import os
import struct
import sys

from racer.files import install_folder
from racer.language import ENGLISH, LANGUAGES, language_for, use_catalogue

_log = logging.getLogger(__name__)


def speak(setting: str) -> None:
    """An empty setting, or one that this version does not know, is the system's language."""
    code = setting if setting in LANGUAGES else system_language()
    if code == ENGLISH:
        use_catalogue()
        return
    try:
        compiled = (install_folder() / "translations" / f"{code}.mo").read_bytes()
        use_catalogue(gettext.GNUTranslations(io.BytesIO(compiled)), code)
    except (OSError, ValueError, struct.error) as error:  # the game is still good in English
        _log.warning("No catalogue for %s: %s", code, error)
        use_catalogue()


def system_language() -> str:
    """The first of the player's preferred languages that the game has."""
    return next(filter(None, map(language_for, _preferred_locales())), ENGLISH)


def _preferred_locales() -> list[str]:
    listed = os.environ.get("LANGUAGE", "").split(":")
    if sys.platform == "linux":  # where SDL reads LANG alone, and puts it before LANGUAGE
        return [*listed, next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")]
    from racer.input.sdl import desktop_languages

    return [*listed, *desktop_languages()]
