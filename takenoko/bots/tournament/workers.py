"""Sharing a tournament's games between processes."""

import marshal
import os
import sys
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from signal import SIG_DFL, SIGINT, signal
from tempfile import TemporaryDirectory
from types import CodeType

import cloudpickle

from ...explain.catalogue import MAX_QUOTE, catalogue
from ..asking import BotError
from .matches import Match
from .tables import Played

# A forked worker needs no main guard in a script, but only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle can send a notebook's classes, but drops the file names that a crash needs."""

    def reducer_override(self, thing: object) -> object:
        if isinstance(thing, CodeType):
            return marshal.loads, (marshal.dumps(thing),)
        return super().reducer_override(thing)


def play_in_workers(match: Match, games: int, workers: int) -> Generator[Played, None, None]:
    """Each game, in order."""
    # The bots go by file: a large one would block the pipe to a worker that fails to start.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "match")
        try:
            with path.open("wb") as file:
                _Pickler(file).dump(match)
        except Exception as error:
            raise _cannot_send(error, match.lang) from error
        count = min(workers, os.cpu_count() or 1)
        # An interrupt ends the workers, or a bot that loops for ever would start its next game.
        pool = ProcessPoolExecutor(count, get_context(START_METHOD), signal, (SIGINT, SIG_DFL))
        try:
            for game in [pool.submit(_play, path, match.lang, number) for number in range(games)]:
                yield game.result()
        except BrokenProcessPool as error:
            raise BotError(catalogue(match.lang).say("tournament-worker-died")) from error
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _play(path: Path, lang: str, number: int) -> Played:
    return _received(path, lang).play(number)


@cache
def _received(path: Path, lang: str) -> Match:
    """A worker keeps its copy of the bots from game to game."""
    try:
        match: Match = cloudpickle.loads(path.read_bytes())
    except Exception as error:
        raise _cannot_send(error, lang) from error
    return match


def _cannot_send(error: Exception, lang: str) -> BotError:
    return BotError(catalogue(lang).say("tournament-cannot-send", error=str(error)[:MAX_QUOTE]))
