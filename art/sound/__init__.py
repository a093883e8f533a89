"""Composes the music and synthesises the effects in sounds/. See docs/sound.md."""
