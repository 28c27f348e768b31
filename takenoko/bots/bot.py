"""The computer opponent, at four levels."""

from collections.abc import Sequence
from itertools import product
from random import Random

from ..explain.catalogue import catalogue, complaint, languages
from ..formats.arguments import checked
from ..formats.position import read_seed
from ..formats.vocabulary import MAX_LENGTH, words
from ..game import Game, View
from ..rules import engine
from ..rules.moves import Move
from .beginner import simple_move
from .greedy import greedy_move
from .search import planned_move
from .views import view_in_turn

LEVELS = ("beginner", "easy", "medium", "hard")
BLUR = {"easy": 0.8, "medium": 1e-6}  # medium's only breaks ties


def read_level(name: object, known: Sequence[str]) -> str:
    """The level that a name means, in any of our languages and in any case.

    >>> read_level(" Svår", LEVELS)
    'hard'
    """
    word = " ".join(words(str(name)[:MAX_LENGTH]))
    if word in known:
        return word
    for lang, level in product(languages(), known):
        if word in catalogue(lang).say("bot-names", bot=level).split(", "):
            return level
    raise complaint("bad-level", level=str(name), known=", ".join(known))


class Bot:
    """An opponent whose move is a function of its level, its seed and the view.

    >>> fed = {"hand": ["panda-green"], "eaten": {"green": 2}}
    >>> game = Game.from_position({"players": [fed, {}]})
    >>> Bot("easy").choose(game.view())
    <claim panda-green>
    """

    @checked
    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        self.level, self.seed = read_level(level, LEVELS), read_seed(seed)

    @property
    def name(self) -> str:
        return self.level

    @checked
    def choose(self, view: View | Game) -> Move:
        state = view_in_turn(view).state
        moves = engine.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        rng = Random(f"{self.seed} {state.round} {state.current} {state.phase} {state.actions}")
        if self.level == "beginner":
            return simple_move(state, moves, rng)
        if self.level == "hard":
            return planned_move(state, rng)
        return greedy_move(state, moves, rng, BLUR[self.level])

    def __repr__(self) -> str:
        return f"Bot({self.level!r}, seed={self.seed})"


class RandomBot:
    """Plays any legal move, each as likely as another: the yardstick for the levels."""

    name = "random"

    @checked
    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(read_seed(seed))

    @checked
    def choose(self, view: View | Game) -> Move:
        return self._rng.choice(view_in_turn(view).legal_moves())
