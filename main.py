"""Starts Wet Paint. `python main.py --help` lists the commands."""

import sys

from racer.cli import main

if __name__ == "__main__":
    sys.exit(main())
