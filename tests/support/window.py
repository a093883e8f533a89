"""Runs the real game in a real window on a display of its own, and presses real keys."""

import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from racer.files import install_folder, user_folder
from tests.support.title import PAD_BUTTONS, X_KEYS, way_to

PATIENCE_S = 60


@contextmanager
def private_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Game:
    def __init__(self, display, process):
        self._display, self.process = display, process
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=lambda: [self._lines.put(line) for line in process.stdout])
        self._reader.start()
        self.said = []
        self._log_read = 0

    def xdotool(self, *arguments, even_if_loading=False):
        if not even_if_loading:
            self._wait_out_the_curtain()
        environment = os.environ | {"DISPLAY": self._display}
        command = ["xdotool", *arguments]
        return subprocess.run(
            command, env=environment, check=True, capture_output=True, text=True, timeout=PATIENCE_S
        )

    def _wait_out_the_curtain(self):
        """The game drops whatever is pressed while it loads."""
        log, deadline = user_folder() / "wet-paint.log", time.monotonic() + PATIENCE_S
        while self.process.poll() is None:
            assert time.monotonic() < deadline
            text = log.read_text(encoding="utf-8") if log.exists() else ""
            if text.rfind("racer.app: Ready\n") > text.rfind("Page: loading\n"):
                return
            time.sleep(0.05)

    def focus(self):
        search = "search", "--sync", "--onlyvisible", "--name", "Wet Paint"
        window = self.xdotool(*search, even_if_loading=True).stdout.split()[0]
        self.xdotool("windowfocus", "--sync", window, even_if_loading=True)

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            time.sleep(0.25)

    def enter(self, entry, pad=None):
        """From the title, by an id of `title_layout`. By the keys, unless there is a pad."""
        (pad or self).press(*way_to(entry, PAD_BUTTONS if pad else X_KEYS))

    def hold(self, *keys):
        self.xdotool("keydown", *keys)

    def release(self, *keys):
        self.xdotool("keyup", *keys)

    def hears(self, words, seconds=PATIENCE_S):
        """The next line that the game prints with these words in it, or None."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                self.said.append(self._lines.get(timeout=0.05))
            except queue.Empty:
                assert self._reader.is_alive(), "".join(self.said)
            else:
                if words in self.said[-1]:
                    self._wait_out_the_curtain()
                    return self.said[-1]
        return None

    def shows(self, page_id, seconds=PATIENCE_S):
        return self.logs(f"Page: {page_id}", seconds)

    def loads(self, track_name):
        return self.shows("loading") and self.logs(f"Loading {track_name}")

    def logs(self, line, seconds=PATIENCE_S):
        """Whether a line of the log ends like this, after the last one that was waited for."""
        log, deadline = user_folder() / "wet-paint.log", time.monotonic() + seconds
        while time.monotonic() < deadline:
            assert self.process.poll() is None, "".join(self._lines.queue)
            text = log.read_text(encoding="utf-8") if log.exists() else ""
            if (found := text.find(f"{line}\n", self._log_read)) >= 0:
                self._log_read = found + 1
                self._wait_out_the_curtain()
                return True
            time.sleep(0.05)
        return False

    def picture(self):
        return ImageGrab.grab(xdisplay=self._display)

    def wait_until(self, looks_right):
        deadline = time.monotonic() + PATIENCE_S
        while not looks_right(self.picture()):
            assert time.monotonic() < deadline and self.process.poll() is None
            time.sleep(0.1)

    def quit_from_menu(self):
        self.press("Up", "Return")
        assert self.process.wait(PATIENCE_S) == 0


@contextmanager
def running_game(display, *arguments, flights=False, **variables):
    (user_folder() / "wet-paint.log").unlink(missing_ok=True)
    command = [sys.executable, install_folder() / "main.py", *map(str, arguments), "--size", "640x360"]
    command += [] if flights or arguments else ["--no-flights"]
    environment = (
        os.environ
        | {"DISPLAY": display, "ALSOFT_DRIVERS": "null", "PANDA_PRC_PATH": str(Path(__file__).parent)}
        | variables
    )
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            game = Game(display, process)
            game.focus()
            yield game
        finally:
            process.kill()
