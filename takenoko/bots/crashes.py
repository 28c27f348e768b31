"""Where in its author's own code a bot raised."""

import linecache
import sys
from pathlib import Path
from traceback import format_exception_only, format_list, walk_tb
from types import FrameType
from typing import NamedTuple, Self

from msgspec import Struct

from ..explain.catalogue import MAX_QUOTE, catalogue

MOST_CALLS = 30  # an endless recursion has a thousand
INSTALLED = {"site-packages", "dist-packages"}


class Call(NamedTuple):
    file: str
    line: int
    function: str

    @property
    def source(self) -> str:
        return linecache.getline(self.file, self.line).strip()

    @property
    def file_title(self) -> str:
        """A notebook's cell goes by its number, as in IPython's own tracebacks."""
        ipython = sys.modules.get("IPython")
        shell = ipython and ipython.get_ipython()
        cell = shell and shell.compile.format_code_name(self.file)
        return " ".join(cell) if cell else self.file


class Crash(Struct, frozen=True):
    """It is worded only when read, since a tournament's worker lacks the source of the cells."""

    bot: str
    error: str
    calls: tuple[Call, ...]  # the innermost last
    lang: str

    @classmethod
    def of(cls, error: BaseException, chooser: object, bot: str, lang: str) -> Self:
        calls = [
            Call(frame.f_code.co_filename, line, frame.f_code.co_name)
            for frame, line in walk_tb(error.__traceback__)
            if _is_own(frame, type(chooser).__module__)
        ]
        what = "".join(format_exception_only(error)).strip()
        return cls(bot, what[:MAX_QUOTE], tuple(calls[-MOST_CALLS:]), lang)

    @property
    def _readable(self) -> list[Call]:
        """The calls with a source, if any has one. Generated code, as a dataclass's, has none."""
        return [call for call in self.calls if call.source] or list(self.calls)

    @property
    def trace(self) -> str:
        rows = [(call.file_title, call.line, call.function, call.source) for call in self._readable]
        return "".join(["Traceback:\n", *format_list(rows), self.error]) if rows else ""

    def __str__(self) -> str:
        line = self._readable[-1].source[:MAX_QUOTE] if self.calls else ""
        key = "bot-raised-on-line" if line else "bot-raised"
        return catalogue(self.lang).say(key, bot=self.bot, error=self.error, line=line)


def _is_own(frame: FrameType, bots_module: str) -> bool:
    """Neither ours nor a library's. The bot's own package counts even if it is installed."""
    package = _package(frame.f_globals.get("__name__", ""))
    folders = Path(frame.f_globals.get("__file__", "")).parts
    library = package in sys.stdlib_module_names or not INSTALLED.isdisjoint(folders)
    return package != _package(__name__) and (package == _package(bots_module) or not library)


def _package(module: str) -> str:
    return module.partition(".")[0]
