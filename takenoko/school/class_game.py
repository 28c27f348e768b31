"""The game that a whole class is dealt, and what a pupil's device remembers of it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import inf

from msgspec import Struct, json

from ..bots import LEVELS, Bot
from ..course.links import MAX_SEED, ClassLink
from ..explain.catalogue import catalogue
from ..formats.envelope import Envelope
from ..formats.save import GAME, parse_save
from ..game import Game
from ..rules.dealing import new_game
from ..rules.rulebook import RULE_SETS
from ..storage.folder import device
from ..storage.games import SavedFile, saved_files, saved_games
from ..storage.home import home
from ..storage.kept import Kept, Kind, shared, the_later

USUAL = ClassLink(2023)


class Latest(Struct, frozen=True):
    """The game that the pupils' page was last used for on this device."""

    name: str = ""  # of the pupil, as 0.2.0 kept it
    game: ClassLink = USUAL


def _read_latest(data: bytes) -> Latest:
    latest = json.decode(data, type=Latest)
    return latest if latest.game.rules in RULE_SETS else Latest(latest.name)


_LATEST = Kind(Envelope("class-game", 1, 2_000), Latest(), _read_latest, json.encode, the_later)


def kept_latest() -> Kept[Latest]:
    return shared(_LATEST, device(), "pupil.json")


def deal(link: ClassLink, name: str, lang: str) -> Game:
    """The pupil begins, against the gentlest computer."""
    computer = catalogue(lang).say("ui-computer", number=1, count=1)
    game = Game([name, computer], link.rules, link.seed, lang)
    game.computers[1] = Bot(LEVELS[0], seed=1)
    return game


class Begun(Struct, frozen=True):
    """A game at a table, which may be unable to save it."""

    game: Game
    newest_save: SavedFile | None  # as the table was opened


def latest_game(link: ClassLink, begun: Begun | None) -> Game | None:
    """The game in memory, unless it has no move, or another of the class's has been saved since."""
    file, game = newest_save(link), begun.game if begun and begun.game.history else None
    if not (file and file.game):
        return game
    if begun and game and (file == begun.newest_save or carries_on(game, file.game)):
        return game
    return file.game


def furthest_game(link: ClassLink, latest: Game | None) -> Game | None:
    """The one to hand in, so that starting over costs nothing. Of equals, it is the latest."""
    games = [latest] if latest else []
    with suppress(OSError):
        lines = (file for each in saved_games() for file in each.branches)
        games += (file.game for file in _of_the_class(link, lines) if file.game)
    return max(games, key=lambda game: inf if game.over else game.state.round, default=None)


def carries_on(game: Game, earlier: Game) -> bool:
    return game.start == earlier.start and game.history[: len(earlier.history)] == earlier.history


def newest_save(link: ClassLink) -> SavedFile | None:
    with suppress(OSError):
        return next(_of_the_class(link, saved_files()), None)
    return None


def _of_the_class(link: ClassLink, files: Iterable[SavedFile]) -> Iterator[SavedFile]:
    for file in files:
        with suppress(OSError, ValueError):
            start = parse_save(home().read(file.name, GAME.max_bytes)).start
            if start.get("seed") == link.seed and file.game and dealt_by(file.game) == link:
                yield file


def dealt_by(game: Game) -> ClassLink | None:
    """The class game that a game began as, if any. None has house rules."""
    start, rules = game.start, game.start.rules.base
    names = [player.name for player in start.players[:2]]
    fresh = 0 <= start.seed <= MAX_SEED and start == new_game(names, rules, start.seed)
    return ClassLink(start.seed, rules.name) if fresh else None
