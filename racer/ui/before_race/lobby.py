"""Where up to four people join by pressing a button, and each sets up their own kart at the same time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.ai.colouring import deal_colours
from racer.ai.roster import CAST, Character, Player, draw_roster
from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.controls import MAX_LOCAL_PLAYERS
from racer.input.controller import Controller
from racer.input.devices import Devices
from racer.input.pad_labels import pad_label
from racer.input.press import Press
from racer.language import either, tr, tr_count
from racer.sim.tuning import KART_TYPES
from racer.ui.kit.colour_choice import ColourChoice
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.names import kart_name
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note
from racer.ui.kit.showroom import DisplayStand
from racer.ui.kit.widgets import Button, Choice, Widget
from racer.view import style
from racer.view.colours import PAINT

ROW_WIDTH = 0.57
_CARD_WIDTH, _CARD_HEIGHT, _CARD_Z = 0.6, 1.53, -0.04
_CARD_PITCH = (2 * HALF_WIDTH - _CARD_WIDTH - 0.024) / (MAX_LOCAL_PLAYERS - 1)

_MENU_ACTIONS = {"up", "down", "left", "right", "choose", "back"}


Seated = tuple[Controller, Player]


class Sitter(NamedTuple):
    """Whoever has a seat."""

    heading: str | Widget  # their name, or a choice of who they are
    looks: tuple[str, ...]
    rows: Sequence[Widget]  # their own settings


class _Seat:
    def __init__(
        self, page: "Lobby", number: int, controller: Controller, player: Player, fixed: bool
    ) -> None:
        self.number, self.controller, self.player = number, controller, player
        self.ready = False
        self.node = page.root.attach_new_node("seat")
        self.node.set_x(_card_x(number))
        add_card(self.node, _CARD_WIDTH, _CARD_HEIGHT, (0.0, _CARD_Z))
        heading, looks, own_rows = page.sitter(number, partial(page.seat_again, self))
        add_note(self.node, controller.name, (0.0, 0.535), _CARD_WIDTH, 0.042, lines=1)
        self.turntable = DisplayStand(self.node, (0.0, 0.235), ROW_WIDTH * 0.75, style.SLATE)
        self._ready_button = Button(_ask_if_ready(controller), partial(page.toggle_ready, self), ROW_WIDTH)
        kart = player.kart or player.character.kart
        choices: list[Widget] = [
            Choice(
                "", CAST, player.character, lambda who: self._show(character=who), ROW_WIDTH, describe=_name
            ),
            Choice(
                "", list(KART_TYPES), kart, lambda kart: self._show(kart=kart), ROW_WIDTH, describe=kart_name
            ),
            ColourChoice("", player.colour or 0, lambda colour: self._show(colour=colour), ROW_WIDTH),
        ]
        self.rows = [*([] if fixed else choices), *own_rows, self._ready_button]
        page.add_column(self.rows, (0.0, 0.15), self.node)
        if isinstance(heading, str):
            style.make_text(
                self.node, heading, 0.075, (0.0, 0.61), style.CREAM, style.CENTRE, max_width=ROW_WIDTH
            )
        else:
            self.rows.insert(0, page.add(heading, (0.0, 0.65), self.node))
        self.point_at(self.rows[0])
        self._show(kart=kart, looks=looks)
        for line, words in enumerate(_how_to_drive(controller, page.is_a_pad(controller))):
            at = 0.0, -0.675 - 0.05 * line
            style.make_text(
                self.node, words, 0.042, at, style.MIST, style.CENTRE, outlined=False, max_width=ROW_WIDTH
            )

    def point_at(self, row: Widget) -> None:
        self.row = row
        for each in self.rows:
            each.show_focus(each is row)

    def set_ready(self, ready: bool) -> None:
        self.ready = ready
        self._ready_button.label.set(tr("Ready!") if ready else _ask_if_ready(self.controller))
        self.point_at(self._ready_button if ready else self.rows[0])

    def _show(self, **changes: Any) -> None:  # noqa: ANN401
        self.player = self.player._replace(**changes)
        (entrant,) = draw_roster(1, 0, [self.player])
        self.turntable.show(entrant)
        self.turntable.set_plate(PAINT[entrant.colour])


class Lobby(Page):
    def __init__(
        self,
        base: ShowBase,
        devices: Devices,
        players: Sequence[Player],
        sitter: Callable[[int, Callable[[], None]], Sitter],
        on_done: Callable[[dict[int, Seated]], None],
        on_back: Callable[[], None],
        *,
        fixed: bool = False,
    ) -> None:
        """`players` are what each seat begins with. If they are `fixed`, every one must be taken as it is.

        `sitter` is given a seat, and what to call if somebody else comes to have it.
        """
        super().__init__(base, "lobby", on_back)
        add_heading(self, tr("Who is playing?"))
        self.sitter = sitter
        self._devices, self._on_done, self._fixed = devices, on_done, fixed
        colours = deal_colours([player.colour for player in players])
        self._players = [each._replace(colour=colour) for each, colour in zip(players, colours, strict=True)]
        self._seats: dict[int, _Seat] = {}
        self._vacancies: list[Widget] = []
        self._status = style.make_text(self.root, "", 0.056, (0.25, -0.91), style.CREAM, style.CENTRE)
        add_back_button(self)
        self._refresh()

    def focus(self, widget: Widget) -> None:
        """Each seat has a focus of its own."""
        self.focused = widget
        for seat in self._seats.values():
            if widget in seat.rows:
                seat.point_at(widget)

    def press(self, press: Press) -> None:
        for seat in list(self._seats.values()):
            if "unplugged" in press and press.source in seat.controller.parts:
                self._leave(seat)
            elif (own := seat.controller.own(press)).actions & _MENU_ACTIONS:
                self._press_at(seat, own)
                return
        if press.pointer or ("back" in press and (press.source is self._devices.keyboard or not self._seats)):
            super().press(press)
        elif not (press.repeated or "back" in press):
            self._join(next((each for each in self._free() if each.own(press).actions - {"back"}), None))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._pad_buttons() != self._offered_buttons:
            self._show_vacancies()
        for seat in self._seats.values():
            (seat.turntable.cheer if seat.ready else seat.turntable.turn)(dt)

    def toggle_ready(self, seat: _Seat) -> None:
        seat.set_ready(not seat.ready)
        self._refresh()

    def seat_again(self, seat: _Seat) -> None:
        self._remove_seat(seat)
        self._seats[seat.number] = _Seat(self, seat.number, seat.controller, seat.player, self._fixed)

    def is_a_pad(self, controller: Controller) -> bool:
        return controller not in self._devices.halves

    def _press_at(self, seat: _Seat, press: Press) -> None:
        if "back" in press and not seat.ready:
            self._leave(seat)
        elif "choose" in press or "back" in press:
            self.toggle_ready(seat)
        elif press.upward and not seat.ready:
            seat.point_at(seat.rows[(seat.rows.index(seat.row) - press.upward) % len(seat.rows)])
        elif not (press.across and seat.row.adjust(press.across)):
            return
        play_interface_sound(Cue.MENU_MOVE)

    def _free(self) -> list[Controller]:
        taken = [seat.controller for seat in self._seats.values()]
        pads = [controller for pad, controller in self._devices.pads.items() if pad.connected]
        return [each for each in (*pads, *self._devices.halves) if each not in taken]

    def _join(self, controller: Controller | None) -> None:
        number = next((number for number in range(len(self._players)) if number not in self._seats), None)
        if controller and number is not None:
            play_interface_sound(Cue.MENU_CHOOSE)
            self._seats[number] = _Seat(self, number, controller, self._players[number], self._fixed)
            self._refresh()

    def _leave(self, seat: _Seat) -> None:
        self._remove_seat(seat)
        self._refresh()

    def _remove_seat(self, seat: _Seat) -> None:
        self.remove(seat.rows)
        self._seats.pop(seat.number).node.remove_node()

    def _pad_buttons(self) -> list[str]:
        """What the button for joining is called on the pads that are free."""
        labels = {each.labels["choose"] for each in self._free() if self.is_a_pad(each)}
        return sorted(labels) or [pad_label("face_a")]

    def _show_vacancies(self) -> None:
        self.remove(self._vacancies)
        self._offered_buttons = self._pad_buttons()
        self._vacancies = [self._add_vacancy(n) for n in range(len(self._players)) if n not in self._seats]

    def _refresh(self) -> None:
        self._show_vacancies()
        seats = [seat for _, seat in sorted(self._seats.items())]
        missing = (len(self._players) if self._fixed else 2) - len(seats)
        self._status.set(
            tr_count("Waiting for {count} more", "Waiting for {count} more", missing)
            if missing > 0
            else tr("It begins when everyone is ready")
        )
        if missing <= 0 and all(seat.ready for seat in seats):
            self._on_done({seat.number: (self._widened(seat.controller), seat.player) for seat in seats})

    def _widened(self, controller: Controller) -> Controller:
        """Someone who has the keyboard to themselves may use all of it."""
        halves = self._devices.halves
        alone = controller in halves and any(half in self._free() for half in halves)
        return self._devices.whole_keyboard if alone else controller

    def _add_vacancy(self, number: int) -> Widget:
        vacancy = Widget(_CARD_WIDTH, _CARD_HEIGHT, lambda: self._join(next(iter(self._free()), None)))
        keys = [half.labels["choose"] for half in self._devices.halves if half in self._free()]
        vacancy.add_text(tr("Join"), (0.0, 0.25), size=0.095)
        buttons = either(self._offered_buttons)
        how = (
            tr("Press {buttons} on a gamepad, or {keys} on the keyboard", buttons=buttons, keys=either(keys))
            if keys
            else tr("Press {buttons} on a gamepad", buttons=buttons)
        )
        add_note(vacancy.face, how, (0.0, 0.05), 0.5, 0.052)
        return self.add(vacancy, (_card_x(number), _CARD_Z))


def _ask_if_ready(controller: Controller) -> str:
    return tr("{choose} when ready", **controller.labels)


def _how_to_drive(controller: Controller, is_a_pad: bool) -> list[str]:
    labels = controller.labels
    return [
        tr("Drive: {throttle} and the stick", **labels)
        if is_a_pad
        else tr("Drive: {throttle} {steer_left} {brake} {steer_right}", **labels),
        tr("Drift: {drift}", **labels),
        tr("Item: {item}", **labels),
    ]


def _card_x(number: int) -> float:
    return (number - (MAX_LOCAL_PLAYERS - 1) / 2) * _CARD_PITCH


def _name(character: Character) -> str:
    return character.shown_name
