"""Many games between the same bots, with the seats taken in turn."""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Annotated

from msgspec import Meta

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint
from ...explain.labels import told_apart
from ...formats.arguments import argument, checked
from ...formats.house_rules import GivenRules, read_rules
from ...formats.position import read_seed
from ...game import Chooser
from ...rules.components import PLAYER_COUNTS
from ..asking import name_of
from ..seating import as_chooser
from .charts import chart as chart
from .estimates import mean as mean
from .estimates import share as share
from .matches import Match
from .progress_bar import progress_bar
from .standings import Result, Standing
from .tables import Played


@checked
def tournament(
    bots: Sequence[Chooser | str],
    games: int = 100,
    *,
    rules: GivenRules = "svenska",
    seed: int = 0,
    workers: int = 1,
    progress: bool | Callable[[float], object] = True,
    lang: str = DEFAULT_LANGUAGE,
) -> Result:
    """Let 2-4 bots play each other. A bot is a level, "random", or anything with `choose(view)`.

    `progress` shows a bar, or is called with the fraction that has been played.
    If the run is interrupted, it says so and returns the games that were finished.

    >>> result = tournament(["medium", "random"], games=2)
    >>> [standing.wins.value for standing in result.standings]
    [1.0, 0.0]
    """
    if not isinstance(bots, list | tuple) or len(bots) not in PLAYER_COUNTS:
        raise complaint("bot-count")
    games = argument("games", games, Annotated[int, Meta(ge=2)])  # one gives no interval
    workers = argument("workers", workers, Annotated[int, Meta(ge=1)])
    names = told_apart([name_of(as_chooser(bot)) for bot in bots])
    match = Match(tuple(bots), read_rules(rules), read_seed(seed), lang)
    report = progress if callable(progress) else None
    if not report and argument("progress", progress, bool | None):
        report = progress_bar(games, lang)

    played = []
    try:
        with closing(_play_all(match, games, workers)) as results:
            for game in results:
                played.append(game)
                if report:
                    report(len(played) / games)
    except KeyboardInterrupt:
        if not played:
            raise
        said = catalogue(lang).say("tournament-interrupted", done=len(played), games=games)
        print(said, file=sys.stderr)
    by_bot = zip(names, zip(*(game.records for game in played), strict=True), strict=True)
    return Result(tuple(Standing.of(*bot) for bot in by_bot), tuple(played), match.rules, lang)


def _play_all(match: Match, games: int, workers: int) -> Generator[Played, None, None]:
    if workers == 1:
        yield from map(match.play, range(games))
    else:
        from .workers import play_in_workers  # a Python in the browser has no processes

        yield from play_in_workers(match, games, workers)
