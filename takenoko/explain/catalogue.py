"""The message catalogues: every word a player reads comes from a Fluent file in locales/."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

LOCALES = Path(__file__).parent / "locales"
SHARED_WORDS = "words.ftl"
DEFAULT_LANGUAGE = "sv"
MAX_QUOTE = 500

# In Fluent, only the first line of a message or a comment begins with a word or a `#`.
_MESSAGE = re.compile(r"^(([\w-]+) *=.*(?:\n(?![\w#-]).*)*)", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*([\w-]+)")

Error = TypeVar("Error", bound=BaseException)

_spoken = ContextVar("spoken", default=DEFAULT_LANGUAGE)


def _ending(name: str) -> str:
    """How a name ends, for choosing its genitive."""
    last = name.rstrip()[-1:].lower()
    return "sibilant" if last in ("s", "x", "z") else "digit" if last.isdigit() else "other"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Catalogue:
    """The messages of one language. A missing message or argument raises.

    A message is parsed when it is first needed, since all of them would delay the first board.
    """

    def __init__(self, lang: str) -> None:
        from fluent.runtime import FluentBundle  # slow to import

        self.lang = lang
        functions: dict[str, Any] = {"ENDING": _ending, "CAPITAL": _capital}
        self._bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        files = sorted((LOCALES / lang).glob("[!.]*.ftl"))  # macOS leaves "._x.ftl" on some disks
        text = "\n".join(path.read_text(encoding="utf-8") for path in files)
        self._unparsed = {name: source for source, name in _MESSAGE.findall(text)}
        self._parsing = Lock()
        self.say = lru_cache(maxsize=4096)(self._say)

    def _say(self, key: str, /, **facts: str | int) -> str:
        """The message `key`, or its attribute if the key is `message.attribute`."""
        name, _, attribute = key.partition(".")
        message = self._message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{name} has no text")
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{name}: {errors[0]}")
        return str(text).replace("\n", " ")

    def attributes(self, name: str) -> dict[str, str]:
        """Every attribute of a message, as text."""
        return {key: self.say(f"{name}.{key}") for key in self._message(name).attributes}

    def parse_ahead(self) -> Iterator[None]:
        """The messages that nothing has needed yet, a few at a time."""
        while self._unparsed:
            self._parse(*list(self._unparsed)[:50])
            yield

    def _message(self, name: str) -> Any:
        self._parse(name)
        return self._bundle.get_message(name)

    def _parse(self, *names: str) -> None:
        """These messages, and those that they refer to."""
        from fluent.runtime import FluentResource

        wanted = list(names)
        with self._parsing:
            while wanted:
                if source := self._unparsed.pop(wanted.pop(), ""):
                    self._bundle.add_resource(FluentResource(source))
                    wanted += _REFERENCE.findall(source)

    def listing(self, items: Iterable[str]) -> str:
        """Join items the way a sentence does.

        >>> catalogue().listing("ABC")
        'A, B och C'
        """
        *first, last = list(items) or [""]
        return self.say("listing", first=", ".join(first), last=last) if first else last


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LOCALES.glob(f"??/{SHARED_WORDS}")))


def _language(lang: str | None) -> str:
    if lang and lang not in languages():
        raise complaint("unknown-language", lang=str(lang), known=", ".join(languages()))
    return lang or _spoken.get()


_load = cache(Catalogue)


def catalogue(lang: str | None = None) -> Catalogue:
    """The catalogue of a language; by default, of the one being spoken."""
    return _load(_language(lang))


@contextmanager
def speaking(lang: str | None) -> Iterator[None]:
    """Have errors worded in a language, without telling every reader of input about it."""
    token = _spoken.set(_language(lang))
    try:
        yield
    finally:
        _spoken.reset(token)


def _quotable(text: str) -> str:
    """Bad input can be any length and hold half a character. Fluent refuses a long argument."""
    half = MAX_QUOTE // 2
    clipped = text if len(text) <= MAX_QUOTE else f"{text[:half]}…{text[-half:]}"
    return clipped.encode(errors="replace").decode()


def error_text(problem: str, facts: Mapping[str, str | int]) -> str:
    quoted = {key: _quotable(v) if isinstance(v, str) else v for key, v in facts.items()}
    return catalogue().say(f"error-{problem}", **quoted)


def stackless(error: Error, message: str = "") -> Error:
    """The error, which a notebook cell will show as its message alone. It can still be pickled."""
    vars(error)["_render_traceback_"] = partial(list, [message or str(error)])
    return error


def complaint(problem: str, /, **facts: str | int) -> ValueError:
    """The error for bad input, worded for the player."""
    return stackless(ValueError(error_text(problem, facts)))
