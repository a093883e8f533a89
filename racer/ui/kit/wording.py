"""Turns of phrase that many pages need."""


def counted(count: int, thing: str) -> str:
    """Such as "1 lap" or "3 laps"."""
    return f"{count} {thing}{'s' * (count != 1)}"
