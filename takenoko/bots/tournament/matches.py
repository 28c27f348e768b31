"""One game of a tournament."""

from random import Random

from msgspec import Struct

from ...explain.catalogue import catalogue
from ...game import Chooser, Game
from ...rules.ending import cards_to_end
from ...rules.rulebook import RuleSet
from ..asking import BotError, ask
from ..seating import as_chooser
from .tables import Played, Record


class Match(Struct, frozen=True):
    """All that decides the games, so that any process can play any of them."""

    bots: tuple[Chooser | str, ...]
    rules: RuleSet
    seed: int
    lang: str

    def play(self, number: int) -> Played:
        count, rng = len(self.bots), Random(f"{self.seed} {number}")
        say = catalogue(self.lang).say
        names = [say("default-name", number=seat + 1) for seat in range(count)]
        game = Game(names, self.rules, rng.getrandbits(48), lang=self.lang)
        seats = [(index + number) % count for index in range(count)]
        seated = {
            seat: as_chooser(bot, rng.getrandbits(48), self.lang)
            for seat, bot in zip(seats, self.bots, strict=True)
        }
        try:
            while not game.over:
                game.play(ask(seated[game.state.current], game, self.lang))
        except BotError as error:
            error.args += (say("tournament-failed", number=number + 1, round=game.state.round),)
            error.game = game
            raise
        moves = "\n".join([str(step.move) for step in game.history])
        return Played(game.start.seed, moves, tuple(_record(game, seat) for seat in seats))


def _record(game: Game, seat: int) -> Record:
    ends = [s.before for s in game.history if s.move.verb == "end" and s.before.current == seat]
    done = (
        n for n, state in enumerate(ends, 1) if len(state.player.claimed) >= cards_to_end(state)
    )
    win = (seat in game.winners) / len(game.winners)
    emperor = game.state.emperor == seat
    return Record(seat, win, game.scores[seat], len(ends), next(done, None), emperor)
