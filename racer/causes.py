"""Why something failed, kept as data so that it can be said in English or in the player's language.

`str()` of a cause or an error is always English, for the command line, its JSON and the log.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce

from racer.language import in_english, tr, tr_count


@dataclass(init=False)
class Cause:
    """A message and its fields, such as `Cause("has two columns named {name}", name=name)`.

    One that may follow a file's name has no capital and no full stop. Whatever comes from a user
    goes in a field, never in the message. A field may be another cause, or an error.
    """

    message: str
    fields: dict[str, object]
    plural: tuple[str, int] | None = None  # the message's other form, and the count that chooses
    remedy: "Cause | None" = None

    def __init__(self, message: str, /, **fields: object) -> None:
        self.message, self.fields = message, fields

    @classmethod
    def verbatim(cls, text: str) -> "Cause":
        """Text that has no translation, and whose braces mean nothing."""
        return cls("{text}", text=text)

    def with_remedy(self, message: str, /, **fields: object) -> "Cause":
        """What to do about it."""
        changed = copy(self)
        changed.remedy = Cause(message, **fields)
        return changed

    def with_fields(self, **fields: object) -> "Cause":
        changed = copy(self)
        changed.fields = self.fields | fields
        return changed

    @property
    def trouble(self) -> "Cause":
        """Without its remedy."""
        changed = copy(self)
        changed.remedy = None
        return changed

    def __str__(self) -> str:
        if self.remedy:
            return f"{self.trouble}; {self.remedy}"
        if self.plural:
            plural, count = self.plural
            return (self.message if count == 1 else plural).format(count=count, **self.fields)
        return self.message.format(**self.fields)

    def translated(self) -> str:
        if self.remedy:
            trouble, remedy = self.trouble.translated(), self.remedy.translated()
            return tr("{trouble}; {remedy}", trouble=trouble, remedy=remedy)
        fields = {
            name: value.translated() if isinstance(value, Cause | CausedError) else value
            for name, value in self.fields.items()
        }
        return tr_count(self.message, *self.plural, **fields) if self.plural else tr(self.message, **fields)

    def sentence(self) -> str:
        """In the player's language, to be shown by itself."""
        said = self.translated().removesuffix(".")
        # Translators: how a sentence ends.
        return tr("{sentence}.", sentence=said[:1].upper() + said[1:])


def counted_cause(singular: str, plural: str, count: int, /, **fields: object) -> Cause:
    """Said in the form that suits `count`, which is also the field `{count}`."""
    cause = Cause(singular, **fields)
    cause.plural = plural, count
    return cause


Causes = Cause | Sequence[Cause] | str  # a str is taken word for word


class CausedError(Exception):
    """Something that the user can put right, and one or more causes of it."""

    def __init__(self, cause: Causes) -> None:
        super().__init__(cause)
        given = Cause.verbatim(cause) if isinstance(cause, str) else cause
        self.causes = (given,) if isinstance(given, Cause) else tuple(given)

    @property
    def reason(self) -> Cause:
        """All of the causes as one."""
        return reduce(lambda one, other: Cause("{one}, and {other}", one=one, other=other), self.causes)

    @property
    def cause(self) -> str:
        """In English."""
        return str(self.reason)

    def __str__(self) -> str:
        return self.cause

    def translated(self) -> str:
        """What `str()` says, in the player's language."""
        return self.reason.translated()


class Wording:
    """For words with translated fields, such as `Wording(lambda: tr("Kept as {lap}", lap=name_of(lap)))`."""

    def __init__(self, word: Callable[[], str]) -> None:
        self._english, self._translated = in_english(word), word()

    def __str__(self) -> str:
        return self._english

    def translated(self) -> str:
        return self._translated


Sayable = Cause | CausedError | Wording  # `str()` for the log, `translated()` for the window
