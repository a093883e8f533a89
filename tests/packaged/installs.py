"""Unpacks an archive as a player would, and runs what is inside."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import ImageGrab

import racer
from racer.files import install_folder

PATIENCE_S = 240
NOBODY = 65534


def archive(platform):
    found = list((install_folder() / "dist").glob(f"*-{racer.__version__}_{platform}.*"))
    assert found, f"dist/ has no archive for {platform}; run scripts/package"
    return found[0]


def unpack(platform, folder):
    shutil.unpack_archive(archive(platform), folder)
    return folder / "wet-paint"


def colours_in(picture):
    return len(np.unique(np.array(picture.convert("RGB")).reshape(-1, 3) // 8, axis=0))


@dataclass
class Install:
    command: list
    environment: dict
    folder: Path  # where commands run
    user_folder: Path
    account: dict = field(default_factory=dict)

    def save(self, name, text):
        """In the user folder, as the account that plays."""
        script = 'mkdir -p "$0" && cat >"$0/$1"'
        subprocess.run(
            ["sh", "-c", script, self.user_folder, name], input=text.encode(), check=True, **self.account
        )

    def run(self, *arguments, status=0):
        with self.started(*arguments) as game:
            assert game.process.wait(PATIENCE_S) == status, game.report()
        return game.out, game.err

    @contextmanager
    def started(self, *arguments, **environment):
        # Pipes, because Python under Wine 8 cannot start with its output in a file.
        process = subprocess.Popen(
            [*self.command, *map(str, arguments)],
            env=self.environment | environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **self.account,
        )
        os.set_blocking(process.stdout.fileno(), False)
        os.set_blocking(process.stderr.fileno(), False)
        running = Running(self, process)
        with process:
            try:
                yield running
            finally:
                process.kill()
                running.listen()


@dataclass
class Running:
    install: Install
    process: subprocess.Popen
    out: str = ""
    err: str = ""

    def listen(self):
        self.out += (self.process.stdout.read() or b"").decode().replace("\r\n", "\n")
        self.err += (self.process.stderr.read() or b"").decode().replace("\r\n", "\n")

    @property
    def log(self):
        path = self.install.user_folder / "wet-paint.log"
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def report(self):
        self.listen()
        return f"stdout: {self.out}\nstderr: {self.err}\nlog: {self.log}"

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline and self.process.poll() is None, self.report()
            time.sleep(0.5)
            self.listen()

    def is_drawn(self):
        """A world, and not just a HUD over black."""
        picture = ImageGrab.grab(xdisplay=self.install.environment["DISPLAY"])
        return colours_in(picture) > 500 and np.median(picture.convert("L")) > 20

    def has_window(self, title):
        return self._xdotool("search", "--onlyvisible", "--name", title).returncode == 0

    def press(self, key, title="Wet Paint"):
        self._xdotool("search", "--onlyvisible", "--name", title, "windowfocus", "--sync", "sleep", "1")
        self._xdotool("key", key)

    def _xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.install.environment["DISPLAY"]}
        return subprocess.run(
            ["xdotool", *arguments], env=environment, capture_output=True, timeout=PATIENCE_S
        )
