"""The game's messages as a translator gets them, and a made-up language to translate them into."""

import gettext
import io
import string
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PIL import ImageFont

from racer.files import install_folder
from racer.view import lettering
from release import messages

template = cache(messages.template)

# The capital of ß is SS, which would look like English.
_ACCENTED = [letter for letter in map(chr, range(0xC0, 0x100)) if letter.isalpha() and letter != "ß"]


@cache
def pseudo_language():
    """Each message is as wide as in the language where it is widest, so whatever fits here fits in all.

    It has no plain Latin letter, and only the messages that extraction finds. So any English left is a miss.
    """
    languages = [gettext.NullTranslations(), *map(_catalogue_of, messages.TRANSLATED)]
    made_up = Catalog("en", fuzzy=False)
    for message in messages.messages_in(template()):
        if message.pluralizable:
            said = [[it.ngettext(*message.id, count) for it in languages] for count in (1, 2)]
        elif message.context:
            said = [[it.pgettext(message.context, message.id) for it in languages]]
        else:
            said = [[it.gettext(message.id) for it in languages]]
        forms = tuple(_disguised(max(form, key=_width)) for form in said)
        made_up.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    compiled = io.BytesIO()
    write_mo(compiled, made_up)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _catalogue_of(code):
    return gettext.GNUTranslations(io.BytesIO((messages.FOLDER / f"{code}.mo").read_bytes()))


def _width(words):
    return max(sum(map(_advance, line)) for line in words.split("\n"))


@cache
def _advance(letter):
    return _font(lettering.runs(letter)[0].face).getlength(letter)


@cache
def _font(face):
    return ImageFont.truetype(install_folder() / "fonts" / face, 100)


@cache
def _look_alikes():
    """For each plain letter, the accented one that is nearest to it in width."""
    return {
        ord(plain): min(_ACCENTED, key=lambda it: abs(_advance(it) - _advance(plain)))
        for plain in string.ascii_letters
    }


def _disguised(message):
    disguised = ""
    for words, field, form, conversion in string.Formatter().parse(message):
        disguised += words.translate(_look_alikes()).replace("{", "{{").replace("}", "}}")
        if field is not None:
            disguised += f"{{{field}{f'!{conversion}' if conversion else ''}:{form}}}"
    return disguised
