"""Every module here that defines `PERSONALITY` is in the game."""

import importlib
import pkgutil

from racer.ai.personality import Personality

PERSONALITIES: dict[str, Personality] = {
    personality.name: personality
    for module in pkgutil.iter_modules(__path__)
    for personality in [importlib.import_module(f"{__name__}.{module.name}").PERSONALITY]
}
