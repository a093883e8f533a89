"""profile.json in the user's folder."""

from typing import Annotated

import msgspec

from racer.files import InputError, read_text, unused_path, user_folder, write_atomically

FORMAT_VERSION = 1


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    format: int
    auto_rating: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None


def load_profile() -> tuple[Profile, str | None]:
    """The profile, and a message if one that could not be read has been set aside for a fresh one."""
    path, fresh = user_folder() / "profile.json", Profile(format=FORMAT_VERSION)
    if not path.is_file():
        return fresh, None
    try:
        profile = msgspec.json.decode(read_text(path), type=Profile)
        if profile.format == FORMAT_VERSION:
            return profile, None
        problem = "is from a newer version of the game"
    except (msgspec.DecodeError, InputError, RecursionError):
        problem = "is damaged"
    aside = unused_path(path.parent, "unreadable-profile", ".json")
    try:
        path.rename(aside)
    except OSError as error:
        raise InputError(path, f"{problem}, and cannot be set aside: {error.strerror}") from error
    return fresh, f"Your profile {problem}. It is kept as {aside}"


def save_profile(profile: Profile) -> None:
    write_atomically(
        user_folder() / "profile.json", msgspec.json.format(msgspec.json.encode(profile)) + b"\n"
    )
