"""The game that a whole class is dealt, and what a pupil's device remembers of it."""

from contextlib import suppress

from msgspec import Struct, json

from ..bots import LEVELS, Bot
from ..course.links import MAX_SEED, ClassLink
from ..explain.catalogue import catalogue
from ..formats.save import GAME, parse_save
from ..game import Game
from ..rules.dealing import new_game
from ..rules.rulebook import RULE_SETS
from ..storage.games import SavedFile, saved_files
from ..storage.home import home

USUAL = ClassLink(2023)

_FILE, _LIMIT = "pupil.json", 2_000


class Pupil(Struct, frozen=True):
    """Who last used the pupils' page on this device, and for which game."""

    name: str = ""
    game: ClassLink = USUAL


def last_pupil() -> Pupil:
    with suppress(OSError, ValueError):
        pupil = json.decode(home().read(_FILE, _LIMIT), type=Pupil)
        if pupil.game.rules in RULE_SETS:
            return pupil
    return Pupil()


def remember(pupil: Pupil) -> None:
    with suppress(OSError):  # it only saves some typing
        home().write(_FILE, json.encode(pupil))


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
    """The game in memory, unless another with the class's deal has been saved since it began."""
    file = newest_save(link)
    if not (file and file.game):
        return begun.game if begun else None
    saved = file.game.history
    if begun and (file == begun.newest_save or begun.game.history[: len(saved)] == saved):
        return begun.game
    return file.game


def newest_save(link: ClassLink) -> SavedFile | None:
    with suppress(OSError):
        for file in saved_files():
            with suppress(OSError, ValueError):
                start = parse_save(home().read(file.name, GAME.max_bytes)).start
                if start.get("seed") == link.seed and file.game and dealt_by(file.game) == link:
                    return file
    return None


def dealt_by(game: Game) -> ClassLink | None:
    """The class game that a game began as, if any."""
    start = game.start
    names = [player.name for player in start.players[:2]]
    fresh = 0 <= start.seed <= MAX_SEED and start == new_game(names, start.rules, start.seed)
    return ClassLink(start.seed, start.rules.name) if fresh else None
