"""Whether a move may be made, told with nothing that the player could not know."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from ..draw.overlay import overlay_of, refusal_overlay
from ..draw.tray import refused_shelf, tray_of
from ..explain.catalogue import catalogue, complaint
from ..explain.journal import Journal, Told, lines, told_by
from ..explain.labels import player_names
from ..explain.moves import move_phrase
from ..formats.notation import read_move
from ..rules import engine
from ..rules.engine import Step
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.rulebook import Event, Refusal, Rule
from ..rules.state import State
from .cards import cards_in, withheld
from .illustration import illustrated
from .result import Result, Shown


class Ruling(Shown, Struct, frozen=True):
    """The ruling on a move, which is made after the `_premises` and the game's `_history`."""

    move: Move
    refusal: Refusal | None
    _state: State
    _premises: tuple[Step, ...]
    _history: tuple[Step, ...]
    _new: frozenset[Rule]  # told in full, if the history has not told them
    _reader: int | None
    _lang: str

    @property
    def allowed(self) -> bool:
        return self.refusal is None

    @property
    def rule(self) -> str | None:
        """The slug of the rule that stops the move."""
        return self.refusal.rule.value if self.refusal else None

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The tiles at fault."""
        return self.refusal.cells if self.refusal else ()

    def _foreseen(self) -> tuple[Sequence[Step], list[Told]]:
        """The steps that can be shown, and what can be told of the move."""
        state, steps = self._state, self._premises
        if self.refusal or self.move.verb == "roll":
            event = self.refusal or Event("result-unrolled", Rule.ROLL_FIRST)
            return steps, [Told(state, state.current, event)]
        steps = (*steps, engine.step(state, self.move))
        # News of the player's cards would include the one that is drawn.
        draws = any(step.move.verb == "card" for step in steps)
        told = told_by(steps[-1:], None if draws else self._reader)
        return steps, [each for each in told if each.event.kind != "went-under"]

    def result(self) -> Result:
        state, reader, lang = self._state, self._reader, self._lang
        if reader is None and self.move.verb in ("claim", "place"):
            return withheld(state, lang)
        say, (steps, told) = catalogue(lang).say, self._foreseen()
        events = [event for _, _, event in told]
        new = self._new & Journal(state, reader).untold(self._history)
        result = Result(
            tone="allowed" if self.allowed else "refused",
            heading=say(
                "result-allowed" if self.allowed else "result-refused",
                name=player_names(state)[state.current],
                you="yes" if reader == state.current else "no",
                move=move_phrase(state, self.move, lang),
            ),
            lines=tuple(lines(told, reader, new, lang)),
            cards=cards_in(events, lang),
            note=say("result-supposed") if self.allowed else "",
            lang=lang,
        )
        shown = steps[-1].after if steps else state
        draws = any(step.move.verb == "draw" for step in steps)
        tray = tray_of(shown, None if draws else reader, steps)
        if self.refusal:
            overlay = refusal_overlay(steps, state, self.move, self.refusal)
            return illustrated(result, state, overlay, (*tray, refused_shelf(self.move)))
        return illustrated(result, shown, overlay_of(steps, events), tray)


def _check_foreseeable(move: Move, state: State, premises: Sequence[Step]) -> None:
    """Refuse to judge a move whose ruling would give away a roll, a draw or another hand."""
    verbs = {step.move.verb for step in premises}
    if "roll" in verbs:
        raise complaint("result-unforeseeable", cause="roll")
    if move.verb == "place" and "draw" in verbs:
        raise complaint("result-unforeseeable", cause="draw")
    if move.verb == "claim" and verbs & {"card", "end"}:
        claims = sum(step.move == move for step in premises)
        if "end" in verbs or premises[0].before.player.hand.count(move.piece) <= claims:
            raise complaint("result-unforeseeable", cause="card")


def judge(
    state: State,
    moves: Iterable[Move | str],
    history: Sequence[Step],
    new: frozenset[Rule],
    reader: int | None,
    lang: str,
) -> Ruling:
    """The ruling on the last move, or on the first that is refused."""
    premises: list[Step] = []
    ruling = None
    for given in moves:
        if ruling:
            premises.append(engine.step(state, ruling.move))
            state = premises[-1].after
        known = not any(step.move.verb in ("card", "end") for step in premises)
        move = read_move(str(given), state, own_hand=known and reader == state.current)
        _check_foreseeable(move, state, premises)
        refusal = engine.refusal(state, move)
        ruling = Ruling(move, refusal, state, tuple(premises), tuple(history), new, reader, lang)
        if refusal:
            break
    if not ruling:
        raise complaint("result-no-move")
    return ruling
