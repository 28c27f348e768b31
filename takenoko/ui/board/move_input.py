"""Turns clicks into moves. Every question goes to the rules."""

from collections.abc import Collection

from ...draw.geometry import cell_at, edge_at
from ...formats.notation import read_move
from ...rules import chips, engine, weather
from ...rules.cards import claimable
from ...rules.components import DECK_OF, PLOTS, Improvement
from ...rules.ending import is_last_turn
from ...rules.hexes import Cell
from ...rules.moves import Move
from ...rules.rulebook import Refusal
from ...rules.state import State
from ..parts.messages import (
    Escape,
    Grip,
    Message,
    MoveButton,
    OnBoard,
    OnDie,
    PickChip,
    PickPlot,
    Play,
    Reply,
)
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice, Voice

AIMED = (
    MoveButton.PANDA,
    MoveButton.GARDENER,
    MoveButton.CARD,
    MoveButton.LAY,
    MoveButton.CHIP,
)  # a second click says where


class MoveInput:
    """The move that the player in turn is putting together. `offers.py` shows it."""

    def __init__(
        self, voice: Voice, verbs: Collection[str] = engine.VERBS, *, reminds: bool = True
    ) -> None:
        self._voice, self.verbs, self._reminds = voice, verbs, reminds
        self.aim: MoveButton | None = None  # the verb that is waiting for its target
        self.plot = 0  # which of the drawn plots is selected
        self.chip: Improvement | None = None
        self.reminded = False  # of a card that could be claimed before the turn ends

    def cancel(self) -> None:
        self.aim, self.chip, self.reminded = None, None, False

    def moved(self, state: State) -> None:
        """The game has changed, by a click here or by anyone else."""
        self.cancel()
        if self.plot >= len(state.drawn):
            self.plot = 0

    def played(self, move: Move, state: State) -> None:
        """A channel that has just been taken is offered for laying."""
        self.moved(state)
        if move.verb == "channel" and "lay" in self.verbs and not engine.why_closed(state, "lay"):
            self.aim = MoveButton.LAY

    def pick(self, move: Move, state: State) -> None:
        """Select the drawn plot that a move places, if it places one."""
        if move.verb == "place":
            self.plot, self.chip = state.drawn.index(move.piece), move.chip

    def takes(self, message: Message, state: State) -> bool:
        """Whether a message is part of a move, and not a question about what is shown."""
        match message:
            case OnBoard():
                return self.board_verb(state) is not None
            case OnDie():
                return state.phase == "roll"
        return isinstance(message, MoveButton | Reply | Grip | Play | PickPlot | PickChip | Escape)

    def read(self, message: Message, view: Viewpoint) -> Move | Refusal | None:
        """A legal move, or the refusal that has just been shown, or None if more is needed."""
        result = self._meaning(message, view.state)
        move = result if isinstance(result, Move) else None
        if move and move.verb not in self.verbs:
            self._voice.tell("ui-not-here")
            return None
        if isinstance(result := (move and engine.refusal(view.state, move)) or result, Refusal):
            self._voice.refuse(view, result, move)
        return result

    def _meaning(self, message: Message, state: State) -> Move | Refusal | None:
        reminded, self.reminded = self.reminded, False
        match message:
            case MoveButton():
                return engine.why_closed(state, message) or self._begin(message, state)
            case Grip(figure, dragged) if not (dragged and self.aim == figure):
                if self.board_verb(state) != "storm":  # which has taken hold of the panda already
                    return self._meaning(figure, state)
            case Reply.END_ANYWAY if reminded:
                return Move("end")
            case Reply() | Escape():
                self.cancel()
            case Play(move):
                return read_move(move, state)
            case OnDie():
                return Move("roll")
            case OnBoard(at):
                return self.move_at(state, edge_at(at) if self.aim == "lay" else (cell_at(at),))
            case PickPlot(index) if index < len(state.drawn):
                self.plot, self.chip = index, None
            case PickChip(chip):
                if refusal := self.chip_refusal(state, chip):
                    return refusal
                self.chip = None if self.chip == chip and self.aim != "chip" else chip
        return None

    def _begin(self, verb: MoveButton, state: State) -> Move | None:
        if verb in AIMED:
            self.aim = None if self.aim == verb else verb
            self.chip = chips.kept_chips(state)[0] if self.aim == "chip" else None
        elif verb == "end" and self._reminds and (cards := claimable(state, state.current)):
            self.aim, self.reminded = None, True
            self._remind(state, tuple(cards))
        else:
            return Move(verb.value)
        return None

    def _remind(self, state: State, cards: tuple[str, ...]) -> None:
        say = self._voice.say
        # Patterns and eaten sections keep, but a stalk may grow or be eaten.
        perishable = any(DECK_OF[card] == "gardener" for card in cards)
        risk = "last" if is_last_turn(state) else "bamboo" if perishable else "none"
        text = say("ui-reminder", count=len(cards), risk=risk)
        self._voice.notice = Notice("praise", say("ui-wait"), (text,), cards=cards)

    def chip_refusal(self, state: State, chip: Improvement) -> Refusal | None:
        """What keeps a chip off the selected plot, if one is being placed."""
        placing = self.board_verb(state) == "place"
        return chips.chip_fault(state, chip, PLOTS[state.drawn[self.plot]], ()) if placing else None

    def board_verb(self, state: State) -> str | None:
        """The kind of move that a click on the board would be."""
        if self.aim:
            return None if self.aim == "card" else self.aim.value
        if state.phase == "weather" and state.weather != "clouds":
            return weather.VERB_OF[state.weather]
        return "place" if state.phase == "place" else None

    def move_at(self, state: State, cells: tuple[Cell, ...]) -> Move | None:
        match self.board_verb(state):
            case None:
                return None
            case "place":
                return Move("place", state.drawn[self.plot], cells, self.chip)
            case verb:
                return Move(verb, self.chip if verb == "chip" else "", cells)
