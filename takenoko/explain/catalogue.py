"""The message catalogues: every word a player reads comes from a Fluent file in locales/."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parent / "locales"
DEFAULT_LANGUAGE = "sv"
MAX_QUOTE = 500

_MESSAGE = re.compile(r"^(\w[\w-]*) =.*(?:\n(?![\w#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*(\w[\w-]*)")

_spoken = ContextVar("spoken", default=DEFAULT_LANGUAGE)


def _ending(name: str) -> str:
    """How a name ends, for choosing its genitive."""
    last = name.rstrip()[-1:].lower()
    return "sibilant" if last in ("s", "x", "z") else "digit" if last.isdigit() else "other"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Catalogue:
    """The messages of one language. A missing message or argument raises."""

    def __init__(self, lang: str) -> None:
        from fluent.runtime import FluentBundle  # slow to import

        self.lang = lang
        functions: dict[str, Any] = {"ENDING": _ending, "CAPITAL": _capital}
        self._bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        files = (path.read_text(encoding="utf-8") for path in (LOCALES / lang).glob("*.ftl"))
        self._sources = {found[1]: found[0] for found in _MESSAGE.finditer("\n".join(files))}
        self.say = lru_cache(maxsize=4096)(self._format)

    def _parse(self, name: str) -> None:
        """Parse a message when it is first needed: all of them would delay the first board."""
        from fluent.runtime import FluentResource

        if name in self._sources and not self._bundle.has_message(name):
            for other in set(_REFERENCE.findall(self._sources[name])) - {name}:
                self._parse(other)
            self._bundle.add_resource(FluentResource(self._sources[name]))

    def _format(self, key: str, /, **facts: str | int) -> str:
        """The message `key`, or its attribute if the key is `message.attribute`."""
        name, _, attribute = key.partition(".")
        self._parse(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text")
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text).replace("\n", " ")

    def listing(self, items: Iterable[str]) -> str:
        """Join items the way a sentence does.

        >>> catalogue().listing("ABC")
        'A, B och C'
        """
        *first, last = list(items) or [""]
        return self.say("listing", first=", ".join(first), last=last) if first else last


def languages() -> list[str]:
    return sorted(path.name for path in LOCALES.iterdir())


@cache
def _load(lang: str) -> Catalogue:
    if lang not in languages():
        raise complaint("unknown-language", lang=str(lang), known=", ".join(languages()))
    return Catalogue(lang)


def catalogue(lang: str | None = None) -> Catalogue:
    """The catalogue of a language; by default, of the one being spoken."""
    return _load(lang or _spoken.get())


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Have errors worded in a language, without telling every reader of input about it."""
    token = _spoken.set(catalogue(lang).lang)  # an unknown one could not word its own error
    try:
        yield
    finally:
        _spoken.reset(token)


def _clipped(text: str) -> str:
    """Bad input can be any length, and Fluent refuses a long argument."""
    half = MAX_QUOTE // 2
    return text if len(text) <= MAX_QUOTE else f"{text[:half]}…{text[-half:]}"


def complaint(problem: str, /, **facts: str | int) -> ValueError:
    """The error for bad input, worded for the player."""
    quoted = {key: _clipped(v) if isinstance(v, str) else v for key, v in facts.items()}
    return ValueError(catalogue().say(f"error-{problem}", **quoted))
