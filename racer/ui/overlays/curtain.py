"""What is on screen while something loads."""

import logging

from direct.showbase.ShowBase import ShowBase

from racer.files import plain_text
from racer.language import tr
from racer.ui.kit.page import Page, add_note, add_title, add_veil

_log = logging.getLogger(__name__)


def curtain(base: ShowBase, waiting_for: str) -> Page:
    page = Page(base, "loading")
    _log.info("Loading %s", plain_text(waiting_for))
    add_veil(page.root, alpha=1.0)
    add_title(page.root, waiting_for, 0.0, 0.17)
    add_note(page.root, tr("Loading"), (0.0, -0.2), 1.0, 0.06)
    return page
