"""The games of a tournament: kept as little as will replay them, and read out as flat rows."""

from collections.abc import Callable, Iterator, Sequence
from sys import intern
from typing import Any, Literal

from msgspec import Struct

from ...formats.notation import read_move
from ...formats.soundness import MAX_NAME
from ...rules.components import CARDS, DECK_OF
from ...rules.dealing import new_game
from ...rules.engine import Step, step
from ...rules.rulebook import RuleSet

Table = Literal["games", "cards", "moves"]
Row = dict[str, Any]


class Record(Struct, frozen=True):
    """How one bot did in one game."""

    seat: int
    win: float  # a shared win is split
    points: int
    turns: int
    turns_to_goal: int | None  # until it had the cards that trigger the end, if it got there
    emperor: bool


class Played(Struct, frozen=True):
    """One game. Its history would take a hundred times the room."""

    seed: int
    moves: str  # one to a line
    records: tuple[Record, ...]  # in the order the bots were given

    def seated(self, names: Sequence[str]) -> list[tuple[str, Record]]:
        return sorted(zip(names, self.records, strict=True), key=lambda bot: bot[1].seat)

    def steps(self, names: Sequence[str], rules: RuleSet) -> list[Step]:
        players = [name.strip()[:MAX_NAME] or "?" for name, _ in self.seated(names)]
        state, steps = new_game(players, rules, self.seed), []
        for move in self.moves.splitlines():
            steps.append(step(state, read_move(move, state)))
            state = steps[-1].after
        return steps


def _games(game: Played, names: Sequence[str], rules: RuleSet) -> Iterator[Row]:
    for name, record in game.seated(names):
        outcome = {key: getattr(record, key) for key in ("win", "points", "turns", "emperor")}
        yield {"seat": record.seat, "bot": name, **outcome}


def _cards(game: Played, names: Sequence[str], rules: RuleSet) -> Iterator[Row]:
    def held(seat: int, card: str, drawn: int) -> Row:
        about = {"card": card, "deck": DECK_OF[card], "points": CARDS[card].points}
        return {"seat": seat, **about, "drawn": drawn, "claimed": None}

    steps = game.steps(names, rules)
    dealt = enumerate(steps[0].before.players)
    seats = [[held(seat, card, 0) for card in player.hand] for seat, player in dealt]
    for each in steps:
        seat, now = each.before.current, each.before.round
        if each.move.verb == "card":
            seats[seat].append(held(seat, each.after.player.hand[-1], now))
        elif each.move.verb == "claim":  # of two that are alike, the one held longest
            copies = (row for row in seats[seat] if row["card"] == each.move.piece)
            next(row for row in copies if row["claimed"] is None)["claimed"] = now
    return (row for rows in seats for row in rows)


def _moves(game: Played, names: Sequence[str], rules: RuleSet) -> Iterator[Row]:
    for each in game.steps(names, rules):
        yield {
            "round": each.before.round,
            "seat": each.before.current,
            "weather": each.after.weather,
            "verb": intern(each.move.verb),  # a large table has millions of these
            "move": intern(str(each.move)),
        }


ROWS: dict[Table, Callable[[Played, Sequence[str], RuleSet], Iterator[Row]]] = {
    "games": _games,
    "cards": _cards,
    "moves": _moves,
}
