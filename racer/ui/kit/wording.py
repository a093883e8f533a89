"""Turns of phrase that many pages need."""


def counted(count: int, thing: str) -> str:
    """Such as "1 lap" or "3 laps"."""
    return f"{count} {thing}{'s' * (count != 1)}"


def sentence(cause: str) -> str:
    """An error's cause, to be shown by itself."""
    return f"{cause[:1].upper()}{cause[1:].removesuffix('.')}."
