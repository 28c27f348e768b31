"""What a lesson is made of: puzzles and quizzes, all plain data."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...formats.notation import read_cell
from ...formats.position import read_position
from ...rules.components import Colour, Improvement
from ...rules.ending import winners
from ...rules.hexes import Cell
from ...rules.rulebook import RULE_SETS, Rule, RuleSet
from ...rules.state import State

Position = dict[str, Any]
# Answered by marking tiles, and by choosing an option.
MarkAsk = Literal["grows", "wet", "reach"]
Ask = Literal[
    MarkAsk, "allowed", "eats", "height", "sheet", "actions", "next", "score", "winner", "fact"
]

NAMES = ("Alva", "Bo", "Cleo", "Dan")


def lesson_state(position: Mapping[str, Any]) -> State:
    """A position as a lesson uses it: the same every time, and with names at the table."""
    players = position.get("players", [{}, {}])
    if isinstance(players, list) and all(isinstance(sheet, dict) for sheet in players):
        players = [{"name": NAMES[seat % 4]} | sheet for seat, sheet in enumerate(players)]
    seed = position.get("seed")
    return read_position({**position, "players": players, "seed": 1 if seed is None else seed})


def tile(name: str, state: State) -> Cell:
    return read_cell(name.lower(), state)


_Few = Meta(max_length=50)  # more than there are plots or cards


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """What must hold at once. Plots are named by label or cell; the sheet is the learner's."""

    claimed: Annotated[tuple[str, ...], _Few] = ()
    eaten: dict[Colour, int] = {}  # at least
    hand: int = 0  # at least this many cards
    points: int = 0  # at least
    bamboo: int = 0  # at least this many sections in the garden
    wet: Annotated[tuple[str, ...], _Few] = ()
    heights: Annotated[dict[str, int], _Few] = {}
    improved: Annotated[dict[str, Improvement], _Few] = {}
    turn_ended: bool = False
    won: bool = False

    def reached(self, start: State, state: State) -> bool:
        return self.check(start)(state)

    def check(self, start: State) -> Callable[[State], bool]:
        """Whether a state reaches the goal. Its plots are looked up once, for a search's sake."""
        seat, wet = start.current, {tile(name, start) for name in self.wet}
        heights = {tile(name, start): height for name, height in self.heights.items()}
        improved = {tile(name, start): chip for name, chip in self.improved.items()}

        def holds(state: State) -> bool:
            garden, player, plots = state.garden, state.players[seat], state.garden.land.plots
            return (
                all(card in player.claimed for card in self.claimed)
                and all(getattr(player.eaten, colour) >= n for colour, n in self.eaten.items())
                and len(player.hand) >= self.hand
                and (not self.points or state.scores[seat] >= self.points)
                and sum(garden.heights) >= self.bamboo
                and all(cell in garden.land.water for cell in wet)
                and all(c in plots and garden.height(c) == height for c, height in heights.items())
                and all(c in plots and plots[c].improvement == chip for c, chip in improved.items())
                and (not self.turn_ended or turn_is_over(start, state))
                and (not self.won or winners(state) == [seat])
            )

        return holds


def turn_is_over(start: State, state: State) -> bool:
    return state.phase == "over" or state.current != start.current


class _Exercise(
    Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind"
):
    id: str = ""  # names its words in the catalogues, and its stars in the progress
    position: Position = {}
    only: Rule | None = None  # the rule that a set must follow to have this exercise
    words: dict[Literal["title", "task", "hint"], str] = {}  # a teacher's own, instead of an id

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def text(self, part: Literal["title", "task", "hint"], lang: str = DEFAULT_LANGUAGE) -> str:
        if not self.id:
            return self.words.get(part, "")
        points = RULE_SETS[self.position["rules"]].points
        suffix = "" if part == "title" else f".{part}"
        return catalogue(lang).say(f"course-x-{self.id}{suffix}", **points)


class Puzzle(_Exercise, frozen=True, kw_only=True, tag="do"):
    """Reach a goal within the turn, in as few moves as `par`."""

    goal: Goal
    par: int
    controls: tuple[str, ...]  # the verbs on offer
    rules: tuple[Rule, ...] = ()

    @cached_property
    def start(self) -> State:
        return lesson_state(self.position)

    def under(self, rules: RuleSet) -> Self:
        position = self.position | {"rules": rules.name}
        return replace(self, position=position, rules=_versions(self.rules, rules))


class Combination(Puzzle, frozen=True, kw_only=True, tag="combine"):
    """A puzzle that chains weather, free moves and actions into a claimed card."""


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """One question of a quiz. The engine works out the answer."""

    ask: Ask = "allowed"
    moves: tuple[str, ...] = ()
    about: str = ""  # the verb of "reach", the plot of "height" or the message of "fact"
    rules: tuple[Rule, ...] = ()
    position: Position = {}  # keys that replace those of the quiz
    only: Rule | None = None

    def under(self, rules: RuleSet) -> Self:
        return replace(self, rules=_versions(self.rules, rules))


class Quiz(_Exercise, frozen=True, kw_only=True, tag="predict"):
    """Say what will happen, before it is shown."""

    parts: Annotated[tuple[Part, ...], Meta(min_length=1)]
    names_rules: bool = True  # its questions say which rule set applies

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(dict.fromkeys(rule for part in self.parts for rule in part.rules))

    def under(self, rules: RuleSet) -> Self:
        position = self.position | {"rules": rules.name}
        parts = tuple(part.under(rules) for part in _kept(self.parts, rules))
        return replace(self, position=position, parts=parts, names_rules=False)


class Refereeing(Quiz, frozen=True, kw_only=True, tag="referee"):
    """Say whether a move is allowed and, if not, which rule stops it."""


Exercise = Puzzle | Combination | Quiz | Refereeing


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    notebook: str
    exercises: tuple[Exercise, ...]
    rules: tuple[Rule, ...] = ()  # those that it is the lesson for
    compares: bool = False  # its positions name their rule sets, and it teaches the others' rules
    mentions: tuple[Rule, ...] = ()  # later rules that the engine names in passing

    def title(self, lang: str = DEFAULT_LANGUAGE) -> str:
        return catalogue(lang).say(f"course-chapter-{self.id}")

    def under(self, rules: RuleSet) -> Self:
        """The chapter as it is taught to those who play by a rule set."""
        if self.compares:
            return replace(self, rules=tuple(rule for rule in Rule if not rules.follows(rule)))
        return replace(
            self,
            exercises=tuple(exercise.under(rules) for exercise in _kept(self.exercises, rules)),
            rules=_versions(self.rules, rules),
            mentions=_versions(self.mentions, rules),
        )


_Conditional = TypeVar("_Conditional", bound=Exercise | Part)


def _kept(items: Iterable[_Conditional], rules: RuleSet) -> list[_Conditional]:
    return [item for item in items if not item.only or rules.follows(item.only)]


def _versions(named: Iterable[Rule], rules: RuleSet) -> tuple[Rule, ...]:
    return tuple(map(rules.version_of, named))
