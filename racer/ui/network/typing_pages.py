"""An address, a join code and a player's name, typed or picked out letter by letter."""

from racer.net.addresses import MOST_ADDRESS_LETTERS
from racer.profile.player import MOST_NAME_LETTERS
from racer.ui.workshop.name_page import NamePage


class OwnNamePage(NamePage):
    page_id, longest = "own-name", MOST_NAME_LETTERS


class AddressPage(NamePage):
    page_id, longest = "address", MOST_ADDRESS_LETTERS
    keys = ("1234567890.:", "abcdefghijkl", "mnopqrstuvwx", "yz-_[]%")

    def complaint(self, name: str) -> str:
        return ""


class CodePage(NamePage):
    """It may be left empty."""

    page_id, longest = "join-code", 60

    def wants_a_capital(self, after: str) -> bool:
        return True

    def complaint(self, name: str) -> str:
        return ""
