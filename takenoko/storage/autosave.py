"""Saving a game as it is played."""

from collections.abc import Sequence

from ..game import Game
from ..rules.engine import Step
from .games import new_name
from .home import home


class Autosave:
    """Writes only files that it made itself, so two tables or two kernels need no lock."""

    def __init__(self, game: Game, file: str = "") -> None:
        self.game = game
        self.trouble: OSError | None = None
        self.files = [file] if file else []  # where it came from, and where it has been saved
        self._name = ""
        self._saved: Sequence[Step] = list(game.history)

    @property
    def begun(self) -> bool:
        """A game is saved from the first move, or undo, that a human makes after it is shown."""
        return bool(self._name)

    def save(self) -> bytes | None:
        """Save the game if it has changed; returns the save even if it could not be written."""
        history, saved = self.game.history, self._saved
        common = min(len(history), len(saved))
        while common and history[common - 1] is not saved[common - 1]:
            common -= 1
        undone, played = saved[common:], history[common:]
        by_human = undone or any(step.before.current not in self.game.computers for step in played)
        if not (by_human or (self.begun and (played or self.trouble))):
            return None
        # Going back to an earlier turn makes a branch, and the old line stays.
        if not self.begun or any(step.move.verb == "end" for step in undone):
            self._name = new_name()
            self.files.append(self._name)
        data, self._saved, self.trouble = self.game.to_bytes(), list(history), None
        try:
            home().write(self._name, data)
        except OSError as error:
            self.trouble = error
        return data
