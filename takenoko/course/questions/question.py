"""One predict or referee question, with the answer and the reasons that the engine gives."""

from functools import cached_property
from typing import get_args

from msgspec import Struct

from ...draw.overlay import Attempt
from ...explain.catalogue import complaint
from ...explain.journal import Told, told_by
from ...explain.sentences import Narrator
from ...formats.notation import known_word, read_move
from ...rules.bamboo import water_report
from ...rules.components import CARDS
from ...rules.ending import game_length, winners
from ...rules.engine import Step, refusal, step
from ...rules.hexes import POND, Cell
from ...rules.moves import Move
from ...rules.rulebook import Event, Refusal, Rule
from ...rules.state import State
from ...rules.turn import actions_left, begin_turn
from ..lessons.exercises import Ask, MarkAsk, Part, Quiz, lesson_state, tile
from .growth import why_it_grows, why_not

Answer = frozenset[Cell] | str
ALLOWED = "allowed"
COUNTED = ("height", "sheet", "actions", "score")  # the questions that a number answers
REACHING = ("panda", "gardener", "rain", "storm", "chip")


class Question(Struct, frozen=True, dict=True):
    """A referee judges the last move, after the others; a prediction is about them all."""

    start: State
    ask: Ask
    moves: tuple[Move, ...]
    about: str
    rules: tuple[Rule, ...]
    names_rules: bool  # it says which rule set applies
    is_dealt: bool = False  # from twins, so that no answer is a better guess than another
    choices: tuple[str, ...] = ()  # if only these outcomes are on offer
    claim: Answer | None = None  # if someone else's answer is to be judged, with a yes or a no

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The moves up to the first that is refused."""
        state, steps = self.start, list[Step]()
        for move in self.moves:
            if refusal(state, move):
                break
            steps.append(step(state, move))
            state = steps[-1].after
        return tuple(steps)

    @property
    def premise(self) -> tuple[Step, ...]:
        """The steps that are already made when the question is put."""
        return self.steps[: len(self.moves) - 1] if self.ask == "allowed" else ()

    @property
    def proposed(self) -> list[tuple[State, Move]]:
        """The moves that are asked about, each with the state that it is made in."""
        states = (self.start, *(played.after for played in self.steps))
        return list(zip(states, self.moves, strict=False))[len(self.premise) :]

    @property
    def proposed_cells(self) -> tuple[Cell, ...]:
        return tuple(cell for _, move in self.proposed for cell in move.cells)

    @property
    def passes_turn(self) -> bool:
        """Whether it is the next player's move that is judged."""
        return any(played.move.verb == "end" for played in self.premise)

    @property
    def shown(self) -> State:
        """The board to put the question on. One with the game over would give the answer away."""
        return self.premise[-1].after if self.premise and not self.passes_turn else self.start

    @property
    def after(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def seat(self) -> int:
        return self.start.current

    @cached_property
    def stop(self) -> Refusal | None:
        rest = self.moves[len(self.steps) :]
        return refusal(self.after, rest[0]) if rest else None

    @property
    def refused(self) -> Attempt | None:
        return Attempt(self.moves[len(self.steps)], self.stop) if self.stop else None

    @property
    def is_sound(self) -> bool:
        """Whether every move can be made, but for the one that a referee is to judge."""
        return len(self.steps) >= len(self.moves) - (self.ask == "allowed")

    @property
    def is_marked(self) -> bool:
        return self.claim is None and self.ask in get_args(MarkAsk)

    @property
    def plot(self) -> Cell:
        """The plot whose height is asked for."""
        return tile(self.about, self.after) if self.about else self.moves[-1].cells[0]

    @property
    def tiles(self) -> list[Cell]:
        """What can be marked. Not the panda's own tile in a storm, where the sources disagree."""
        garden = self.after.garden
        if self.ask != "reach":
            return [*garden.land.plots]
        tiles = (POND, *garden.land.plots)
        return [cell for cell in tiles if (self.about, cell) != ("storm", garden.panda)]

    @property
    def is_disputed(self) -> bool:
        return bool(self.stop and is_disputed(self.stop))

    @property
    def answer(self) -> Answer:
        if self.claim is None:
            return self.outcome
        return "yes" if self.claim == self.outcome else "no"

    @cached_property
    def outcome(self) -> Answer:
        after = self.after
        match self.ask:
            case "allowed":
                return str(self.stop.rule) if self.stop else ALLOWED
            case "grows":
                return frozenset(e.cells[0] for _, _, e in self._played if e.kind == "grew")
            case "wet":
                return frozenset(after.garden.land.water)
            case "reach":
                return frozenset(c for c in self.tiles if not refusal(after, self._move_to(c)))
            case "eats":
                meals = (told.event for told in self._played if told.event.kind == "ate")
                return next((str(meal.facts["colour"]) for meal in meals), "nothing")
            case "height":
                return str(after.garden.height(self.plot))
            case "sheet":
                return str(sum(after.players[self.seat].eaten))
            case "actions":
                return str(actions_left(after))
            case "next":
                return "over" if after.phase == "over" else str(after.current)
            case "score":
                return str(after.scores[self.seat])
            case "winner":
                return str(winners(after)[0]) if len(winners(after)) == 1 else "shared"
        return "right"

    @cached_property
    def told(self) -> list[Told]:
        """All that the engine has to say about the answer."""
        if self.stop:
            return [self._now(self.stop)]
        if self.ask in ("wet", "reach"):
            return [told for cell in self.tiles for told in self.reasons(cell)]
        if self.ask == "fact":
            return [self._now(Event(f"rule-{rule}.text", rule)) for rule in self.rules]
        total = [self._now(self._sum())] if self.ask == "score" else []
        return self._untriggered + self._played + total

    def reasons(self, cell: Cell) -> list[Told]:
        """Why a tile should be marked, or should not."""
        if self.ask == "wet":
            return [self._now(water_report(self.after.garden.land, cell))]
        if self.ask == "reach":
            if fault := refusal(self.after, self._move_to(cell)):
                return [self._now(fault)]
            rule = step(self.after, self._move_to(cell)).events[0].rule
            facts = {"at": cell, "verb": self.about}
            return [self._now(Event("course-reachable", rule, (cell,), facts))]
        grows = not isinstance(self.outcome, str) and cell in self.outcome
        return (why_it_grows if grows else why_not)(self.steps, cell, self.seat)

    @property
    def _played(self) -> list[Told]:
        return told_by(self.steps, self.seat)

    @property
    def _untriggered(self) -> list[Told]:
        """The rules at stake that show in what does not happen: no die yet, or no end yet."""
        events = [game_length(self.start)]
        begin_turn(self.start, events)
        silent = set(self.rules).difference(told.event.rule for told in self._played)
        return [Told(self.start, self.seat, event) for event in events if event.rule in silent]

    def _now(self, event: Event) -> Told:
        return Told(self.after, self.seat, event)

    def _move_to(self, cell: Cell) -> Move:
        chips = self.after.player.chips
        return Move(self.about, chips[0] if self.about == "chip" and chips else "", (cell,))

    def _sum(self) -> Event:
        player, total = self.after.players[self.seat], self.after.scores[self.seat]
        terms = " + ".join(str(CARDS[card].points) for card in player.claimed) or "0"
        facts = {"terms": terms, "bonus": total - player.card_points}
        return Event("course-sum", Rule.MOST_POINTS, (), facts | {"total": total})


def is_disputed(fault: Refusal) -> bool:
    """The engine keeps its ruling on these, but no learner is marked on it."""
    return fault.kind == "storm-in-place"


def question(quiz: Quiz, part: Part) -> Question:
    """A part of a quiz, read and checked."""
    start = state = lesson_state(quiz.position | part.position)
    moves = []
    for number, text in enumerate(part.moves, 1):
        moves.append(read_move(text, state))
        if not (fault := refusal(state, moves[-1])):
            state = step(state, moves[-1]).after
        elif part.ask != "allowed" or number < len(part.moves):
            raise complaint("course-illegal", text=text, why=Narrator(state).sentence(fault))
    if part.ask == "reach":
        known_word(part.about, REACHING)
    return Question(start, part.ask, tuple(moves), part.about, part.rules, quiz.names_rules)


def questions(quiz: Quiz) -> list[Question]:
    return [question(quiz, part) for part in quiz.parts]
