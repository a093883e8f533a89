"""The game's messages as a translator gets them, and a made-up language to translate them into."""

import gettext
import io
import string
import subprocess
import sys
from functools import cache

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from racer.files import install_folder

_CYRILLIC = {ord(letter): 0x430 + place for place, letter in enumerate(string.ascii_lowercase)}
_CYRILLIC |= {ord(letter): 0x410 + place for place, letter in enumerate(string.ascii_uppercase)}


@cache
def _extracted():
    command = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "extract"]
    command += ["--mapping-file", "babel.toml", "--output-file", "/dev/stdout", "racer", "tracks"]
    return subprocess.run(command, cwd=install_folder(), capture_output=True, check=True).stdout


def template():
    return read_po(io.BytesIO(_extracted()))


def forms_of(message):
    return message.id if message.pluralizable else (message.id,)


def pseudo_language():
    """Has no Latin letter, and only the messages that extraction finds. So any English left is a miss."""
    catalogue = template()
    catalogue.locale = "en"
    for message in catalogue:
        if message.id:
            forms = tuple(map(_disguised, forms_of(message)))
            message.string = forms if message.pluralizable else forms[0]
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _disguised(message):
    disguised = ""
    for words, field, form, conversion in string.Formatter().parse(message):
        disguised += words.translate(_CYRILLIC).replace("{", "{{").replace("}", "}}")
        if field is not None:
            disguised += f"{{{field}{f'!{conversion}' if conversion else ''}:{form}}}"
    return disguised
