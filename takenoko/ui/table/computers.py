"""The computers' moves, at a pace that can be followed."""

from ...bots import BotError
from ...bots.asking import ask
from ...game import Chooser, Game, View
from ...rules.moves import Move
from ..parts.job import Job, Work
from ..parts.voice import Voice

# Seconds to read each of a computer's moves; at "manual" the player asks for every move.
PACES = {"manual": 0.0, "slow": 3.5, "normal": 1.6, "fast": 0.15}
USUAL_PACE = "normal"


class Computers:
    def __init__(self, game: Game, voice: Voice, pace: str) -> None:
        self._game, self._voice, self.pace = game, voice, pace
        self._urged = False  # the player has asked for the next move
        self._stalled = False  # the computer has failed to move
        self._hurried = False  # until it is a human's turn

    @property
    def in_turn(self) -> bool:
        return not self._game.over and self._game.state.current in self._game.computers

    @property
    def stepped(self) -> bool:
        """Whether the computer in turn moves only when it is asked to."""
        return self.in_turn and (self.pace == "manual" or self._stalled)

    def urge(self) -> None:
        self._urged = self.in_turn

    def hurry(self) -> None:
        self._hurried = self.in_turn

    def moved(self) -> None:
        self._hurried &= self.in_turn
        self._urged = self._stalled = False

    def job(self) -> Job | None:
        if not self.in_turn or (self.stepped and not self._urged):
            return None
        state, view, lang = self._game.state, self._game.view(), self._voice.lang
        chooser = self._game.computers[state.current]
        pause = 0 if self._urged or self._hurried else PACES[self.pace]
        return Job((self, state, pause), _choosing(chooser, view, lang), self._chose, pause)

    def _chose(self, move: Move | Exception) -> None:
        if isinstance(move, Exception):
            self._urged, self._stalled = False, True
            trace = move.trace if isinstance(move, BotError) else ""
            self._voice.warn("ui-error", str(move), self._voice.say("ui-game-kept"), code=trace)
        else:
            self._game.play(move)


def _choosing(chooser: Chooser, view: View, lang: str) -> Work[Move]:
    yield 0.0
    return ask(chooser, view, lang)
