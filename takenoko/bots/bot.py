"""The computer opponent, at three levels."""

from random import Random

from ..explain.catalogue import complaint
from ..formats.position import read_seed
from ..game import View
from ..rules.moves import Move
from .greedy import greedy_move
from .search import planned_move

LEVELS = ("easy", "medium", "hard")
BLUR = {"easy": 0.8, "medium": 1e-6}  # medium's only breaks ties


class Bot:
    """An opponent whose move is a function of its level, its seed and the view.

    >>> from takenoko import Game
    >>> fed = {"hand": ["panda-green"], "eaten": {"green": 2}}
    >>> game = Game.from_position({"players": [fed, {}]})
    >>> Bot("easy").choose(game.view())
    <claim panda-green>
    """

    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        if level not in LEVELS:
            raise complaint("bad-level", level=str(level), known=", ".join(LEVELS))
        self.level, self.seed = level, read_seed(seed)

    @property
    def name(self) -> str:
        return self.level

    def choose(self, view: View) -> Move:
        moves, state = view.legal_moves(), view.state
        if not moves:
            raise complaint("no-move-to-choose")
        if len(moves) == 1:
            return moves[0]
        rng = Random(f"{self.seed} {state.round} {state.current} {state.phase} {state.actions}")
        if self.level == "hard":
            return planned_move(state, rng)
        return greedy_move(state, moves, rng, BLUR[self.level])

    def __repr__(self) -> str:
        return f"Bot({self.level!r}, seed={self.seed})"


class RandomBot:
    """Plays any legal move, each as likely as another: the yardstick for the levels."""

    name = "random"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(view.legal_moves())
