"""What every screen is given, and what it must do in return."""

import logging
import time
from collections.abc import Callable
from itertools import chain
from typing import Protocol, TypeVar, cast

from direct.showbase.ShowBase import ShowBase

from racer.audio.system import Audio
from racer.causes import Sayable
from racer.files import plain_text
from racer.input.devices import Devices
from racer.input.press import Press
from racer.profile.household import Household
from racer.profile.settings import SETTINGS_FILE
from racer.profile.stored import Remembered
from racer.screens.languages import speak
from racer.screens.pointer import ShyPointer
from racer.screens.spare_memory import return_spare_memory
from racer.screens.window import fit_window
from racer.track.arena.arena import Arena
from racer.track.track import Track
from racer.track.venue_cache import forget_venue
from racer.ui.kit.page import Page
from racer.ui.overlays.notice import Notice
from racer.view import style
from racer.view.arena.arena_world import ArenaWorld
from racer.view.colours import use_palette
from racer.view.hud.shouted import shouted_words
from racer.view.options import ViewOptions
from racer.view.rendering.renderer import Quality, Renderer, suggested_quality
from racer.view.world import World
from racer.view.world.layout import Layout

_CHORES_S_A_FRAME = 0.012

_W = TypeVar("_W", bound=World)

_log = logging.getLogger(__name__)


class Screen(Protocol):
    def update(self, dt: float) -> None: ...

    def press(self, press: Press) -> None: ...

    def lose_focus(self) -> None: ...

    def close(self) -> None: ...


class Lingering(Protocol):
    """What stays in the scene from one screen to the next."""

    def update(self, dt: float) -> None: ...

    def destroy(self) -> None: ...


class Memory:
    """What the game remembers about its player, and what it has to tell them. It needs no window."""

    def __init__(self) -> None:
        self.unsaid: list[str | Sayable] = []  # not yet translated, since the language is a setting
        self.settings = Remembered(SETTINGS_FILE, self.say)
        self.household = Household(self.settings, self.say)
        self.profile = self.household.profile

    def say(self, message: str | Sayable) -> None:
        """A cause or an error goes to the log and the terminal in English."""
        self.unsaid.append(message)
        logged = plain_text(str(message))
        _log.info("%s", logged)
        print(logged, flush=True)


class Stage:
    def __init__(self, base: ShowBase, memory: Memory) -> None:
        self.base = base
        self.settings, self.profile, self.say = memory.settings, memory.profile, memory.say
        self.household = memory.household
        self.renderer = Renderer(base, self._quality())
        self._scaling = 1.0, False  # as last set by the player, since the scale may have moved since
        self.audio = Audio()
        self.devices = Devices(base, self.say)
        self.running = True
        self.coming: tuple[Callable[[], Screen], str] | None = None
        self.backdrop: Lingering | None = None  # the race behind the menus
        self._chores = chain(self.audio.effects.decode_ahead(), style.draw_glyphs_ahead(shouted_words()))
        self._pointer = ShyPointer(base)
        self._unsaid = memory.unsaid
        self._built: tuple[Track | Arena, World] | None = None
        top = base.aspect2d.attach_new_node("notices", sort=5)
        top.set_z(0.94)
        self.notice = Notice(top)
        self._apply_settings()

    @property
    def key_labels(self) -> dict[str, str]:
        """What each action's button is called on the device in hand."""
        return self.devices.labels

    @property
    def built_track(self) -> Track | None:
        return self._built[0] if self._built and isinstance(self._built[0], Track) else None

    @property
    def quality_has_changed(self) -> bool:
        return self.renderer.quality != self._wanted_quality

    def go(self, make: Callable[[], Screen], waiting_for: str = "") -> None:
        """Close the screen after this frame, then make the next. Name what is loading if that takes time."""
        self.coming = make, waiting_for

    def quit(self) -> None:
        self.running = False

    def update(self, dt: float) -> None:
        self._do_chores()
        self._pointer.update(self.devices.pointer, dt)
        if messages := self._unsaid[:]:  # another thread may be adding one
            self.notice.show("\n".join(it if isinstance(it, str) else it.translated() for it in messages))
            del self._unsaid[: len(messages)]
        self.notice.update(min(dt, 0.1))

    def change_settings(self, **fields: object) -> None:
        self.settings.change(**fields)
        self._apply_settings()
        if fields.keys() & {"full_screen", "resolution", "full_screen_resolution"}:
            fit_window(self.base, self.settings.value)
        if "language" in fields:
            speak(self.settings.value.language)
            self._chores = chain(self._chores, style.draw_glyphs_ahead(shouted_words()))
        if "palette" in fields:
            self.drop_backdrop()  # the menu starts another

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.value.muted)

    def catch_up_with_quality(self) -> None:
        """Call with no view open but the menus' own."""
        if self.quality_has_changed:
            self.clear_scene()
            self.renderer.set_quality(self._wanted_quality)

    def world_of(self, track: Track) -> World:
        return self._kept(track, lambda: World(self.base.render, Layout(track), self.renderer))

    def arena_world_of(self, arena: Arena) -> ArenaWorld:
        return self._kept(arena, lambda: ArenaWorld(self.base.render, arena, self.renderer))

    def clear_scene(self) -> None:
        """For a screen that draws a scene of its own, or none."""
        self.drop_backdrop()
        if self._built:
            self._built[1].destroy()
            forget_venue(self._built[0])
            self._built = None
            return_spare_memory()

    def drop_backdrop(self) -> None:
        if self.backdrop:
            self.backdrop.destroy()
        self.backdrop = None

    def _kept(self, venue: Track | Arena, build: Callable[[], _W]) -> _W:
        """The scenery is kept from one race to the next in the same place, so a restart is quick."""
        self.drop_backdrop()
        if self._built is None or self._built[0] is not venue:
            self.clear_scene()
            self._built = venue, build()
            return_spare_memory()  # building takes tens of megabytes more than it keeps
        return cast(_W, self._built[1])

    def _do_chores(self) -> None:
        """Spread over the first countdown or the title, so as not to delay the first picture."""
        until = time.perf_counter() + _CHORES_S_A_FRAME
        for _ in self._chores:
            if time.perf_counter() > until:
                break

    def _quality(self) -> Quality:
        chosen = self.settings.value.quality
        return suggested_quality(self.base) if chosen == "auto" else chosen

    def _apply_settings(self) -> None:
        settings = self.settings.value
        self._wanted_quality = self._quality()
        if self._scaling != (settings.render_scale, bool(settings.held_rate)):
            self._scaling = settings.render_scale, bool(settings.held_rate)
            self.renderer.set_scale(*self._scaling)
        use_palette(settings.palette)
        Page.interface_size = settings.interface_size
        self.view_options = ViewOptions(
            settings.reduced_motion, settings.reduced_flashes, settings.field_of_view, settings.interface_size
        )
        self.audio.set_volumes(music=settings.music_volume, effects=settings.effects_volume)
        self.audio.mute(settings.muted)
        self.devices.configure(settings.bindings, settings.dead_zone, settings.rumble, settings.pad_setups)
