"""Many games between the same bots, with the seats taken in turn."""

import pickle
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing import get_context
from random import Random

from msgspec import Struct

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint, speaking
from ...explain.labels import told_apart
from ...formats.position import read_rules, read_seed
from ...game import Chooser, Game
from ...rules.components import PLAYER_COUNTS
from ...rules.ending import cards_to_end
from ..asking import BotError, ask, check_chooser, name_of
from ..bot import Bot, RandomBot
from .progress_bar import progress_bar
from .standings import Record, Result, Standing

# A forked worker inherits the classes of a notebook, but only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"


class _Match(Struct, frozen=True):
    bots: tuple[Chooser | str, ...]
    rules: str
    seed: int
    lang: str

    def play(self, number: int) -> list[Record]:
        """Play one game, and return a record for each bot."""
        count, rng = len(self.bots), Random(f"{self.seed} {number}")
        say = catalogue(self.lang).say
        names = [say("default-name", number=seat + 1) for seat in range(count)]
        game = Game(names, self.rules, rng.getrandbits(48))
        seats = [(index + number) % count for index in range(count)]
        seated = {
            seat: _entrant(bot, rng.getrandbits(48))
            for seat, bot in zip(seats, self.bots, strict=True)
        }
        try:
            while not game.over:
                game.play(ask(seated[game.state.current], game.view(), self.lang))
        except BotError as error:
            where = {"number": number + 1, "round": game.state.round}
            error.args = (say("tournament-failed", why=str(error), **where),)
            error.game = game
            raise
        return [_record(game, seat) for seat in seats]


def tournament(
    bots: Sequence[Chooser | str],
    games: int = 100,
    *,
    rules: str = "svenska",
    seed: int = 0,
    workers: int = 1,
    progress: bool | Callable[[float], object] = True,
    lang: str = DEFAULT_LANGUAGE,
) -> Result:
    """Let 2-4 bots play each other. A bot is a level, "random", or anything with `choose(view)`.

    `progress` shows a bar, or is called with the fraction that has been played.

    >>> result = tournament(["medium", "random"], games=2)
    >>> [standing.wins.value for standing in result.standings]
    [1.0, 0.0]
    """
    with speaking(lang):
        if not isinstance(bots, list | tuple) or len(bots) not in PLAYER_COUNTS:
            raise complaint("bot-count")
        for key, value, least in (("games", games, 2), ("workers", workers, 1)):
            if type(value) is not int or value < least:
                raise complaint("bad-count", key=key, value=repr(value), least=least)
        entrants = [_entrant(bot, 0) for bot in bots]
        for entrant in entrants:
            check_chooser(entrant, lang)
        match, played = _Match(tuple(bots), read_rules(rules).name, read_seed(seed), lang), []

    report = progress_bar(games, lang) if progress is True else progress
    with closing(_play_all(match, games, workers)) as results:
        for records in results:
            played.append(records)
            if report:
                report(len(played) / games)
    by_bot = zip(told_apart([*map(name_of, entrants)]), zip(*played, strict=True), strict=True)
    return Result(tuple(Standing.of(*bot) for bot in by_bot), games, rules, lang)


def _entrant(bot: Chooser | str, seed: int) -> Chooser:
    if not isinstance(bot, str):
        return bot
    return RandomBot(seed) if bot == RandomBot.name else Bot(bot, seed)


def _record(game: Game, seat: int) -> Record:
    ends = [s.before for s in game.history if s.move.verb == "end" and s.before.current == seat]
    done = (
        n for n, state in enumerate(ends, 1) if len(state.player.claimed) >= cards_to_end(state)
    )
    win = (seat in game.winners) / len(game.winners)
    return Record(seat, win, game.scores[seat], len(ends), next(done, None))


def _play_all(match: _Match, games: int, workers: int) -> Generator[list[Record], None, None]:
    if workers == 1:
        yield from map(match.play, range(games))
        return
    if START_METHOD != "fork":
        _check_sendable(match)
    pool = ProcessPoolExecutor(min(workers, games), get_context(START_METHOD), _adopt, (match,))
    try:
        yield from pool.map(_play_adopted, range(games))
    except BrokenProcessPool as error:
        raise BotError(catalogue(match.lang).say("tournament-worker-died")) from error
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _check_sendable(match: _Match) -> None:
    """A spawned worker must be able to import each bot's class, and a notebook is no module."""
    for bot in match.bots:
        try:
            pickle.dumps(bot)
            sendable = hasattr(sys.modules[type(bot).__module__], "__file__")
        except (pickle.PicklingError, AttributeError, TypeError):
            sendable = False
        if not (sendable or isinstance(bot, str)):
            raise BotError(catalogue(match.lang).say("tournament-cannot-send", bot=name_of(bot)))


_adopted: _Match  # in a worker, which gets it at its start so that a fork need not pickle it


def _adopt(match: _Match) -> None:
    global _adopted
    _adopted = match


def _play_adopted(number: int) -> list[Record]:
    return _adopted.play(number)
