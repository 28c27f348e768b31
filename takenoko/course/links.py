"""What a link can lead to, and its address on the site."""

import os
from typing import Annotated, Any, Literal, Self, get_args

from msgspec import Meta, Struct, to_builtins

from ..bots.seating import described
from ..explain.catalogue import DEFAULT_LANGUAGE, complaint
from ..formats.link import pack, unpack
from ..formats.shapes import shaped
from ..formats.snapshot import Snapshot
from ..game import Game
from ..rules.rulebook import SVENSKA, Rule
from ..rules.state import State
from .lessons.exercises import Exercise, Puzzle
from .questions.question import questions

MAX_SEED = 999_999_999  # of a class game, which pupils may have to type

Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
_Words = Annotated[str, Meta(max_length=2000)]
_CHANCE = frozenset({"roll", "draw", "card"})  # the moves whose outcome is hidden


class _Link(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class PositionLink(_Link, frozen=True, tag="position"):
    setting: Snapshot
    computers: list[str | None] = []  # their levels, by seat
    sandbox: bool = False  # it opens there, and not at a table

    @classmethod
    def at_table(cls, setting: Snapshot, game: Game) -> Self:
        seats = map(game.computers.get, range(len(game.start.players)))
        return cls(setting, [described(seat).level if seat else None for seat in seats])


class ExerciseLink(_Link, frozen=True, tag="exercise"):
    id: str
    rules: str = SVENSKA.name


class OwnExerciseLink(_Link, frozen=True, tag="own-exercise"):
    """What `make_exercise` was given. The answer is worked out again, and never sent."""

    setting: Snapshot
    goal: dict[str, Any] | None = None
    controls: list[str] = []
    moves: Annotated[list[str], Meta(max_length=100)] = []
    ask: str = "allowed"
    about: str = ""
    words: dict[Literal["title", "task", "hint"], _Words] = {}

    @classmethod
    def of(cls, task: Exercise, *, secrets: bool = False) -> Self:
        """What is hidden is sent if that is asked for, or if the answer may turn on it."""
        words = {part: text for part, text in task.words.items() if text}
        if isinstance(task, Puzzle):
            # A puzzle lasts one turn, so its only roll is one that is still to be made.
            chance = _CHANCE if task.start.phase == "roll" else _CHANCE - {"roll"}
            setting = _setting(task.start, whole=secrets or bool(chance & {*task.controls}))
            return cls(setting, to_builtins(task.goal), list(task.controls), words=words)
        (asked,) = questions(task)
        verbs = {move.verb for move in asked.moves}
        hidden = bool(verbs & _CHANCE) or {"end", "claim"} <= verbs  # the next player's hand
        setting, moves = _setting(asked.start, whole=secrets or hidden), list(map(str, asked.moves))
        return cls(setting, moves=moves, ask=asked.ask, about=asked.about, words=words)


class RuleLink(_Link, frozen=True, tag="rule"):
    rule: Rule
    rules: str = SVENSKA.name


class ClassLink(_Link, frozen=True, tag="class"):
    seed: Seed
    rules: str = SVENSKA.name


Link = PositionLink | ExerciseLink | OwnExerciseLink | RuleLink | ClassLink


def _setting(state: State, *, whole: bool) -> Snapshot:
    return Snapshot.whole(state) if whole else Snapshot.seen_by(state, state.current)


def site() -> str:
    """The address of the published site, if this copy knows of one."""
    return os.environ.get("TAKENOKO_SITE", "").strip().rstrip("/")


def write_link(link: Link, lang: str = DEFAULT_LANGUAGE) -> str:
    """The whole address; with no site, only the data."""
    data = pack(to_builtins(link))
    try:
        read_link(data)
    except ValueError:  # the reader's limits are the only ones
        raise complaint("link-too-much") from None
    folder = "" if lang == DEFAULT_LANGUAGE else f"{lang}/"
    return f"{site()}/{folder}open.html#{data}" if site() else data


def read_link(text: str) -> Link:
    """A link that cannot be read is a ValueError that says why.

    >>> read_link(write_link(ClassLink(2023)))
    ClassLink(seed=2023, rules='svenska')
    """
    content = unpack(text)
    for shape in get_args(Link):
        if isinstance(content, dict) and content.get("kind") == shape.__struct_config__.tag:
            link: Link = shaped(content, shape, "link-content")
            return link
    raise complaint("link-kind")
