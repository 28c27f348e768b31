"""Where a user can be. A screen never opens another: it returns a place, or links to one.

A place's address is its name, its first fields as a path, and the others as a query.

>>> Example("panda", page=3, rules="original").address
'example/panda?page=3&rules=original'
>>> read_address("example/3?page=2") == Example("3", page=2)
True
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal
from urllib.parse import parse_qsl, quote, unquote, urlencode

from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from ...course.lessons.exercises import Exercise as Task
from ...course.links import Link, Seed
from ...explain.catalogue import complaint
from ...game import Game
from ...rules.rulebook import Rule
from ...rules.state import State

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_NAMED: dict[str, type["Place"]] = {}


class Place(Struct, frozen=True, omit_defaults=True):
    """One with no `name` holds what only this Python has. Its screen gives it an address."""

    name: ClassVar[str] = ""
    path: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if cls.name and _NAMED.setdefault(cls.name, cls) is not cls:
            raise TypeError(f"Two places are named {cls.name}")

    @property
    def address(self) -> str:
        if not self.name:
            return ""
        given = to_builtins(self)
        steps = (quote(str(given.pop(field, "")), safe="") for field in self.path)
        path = "/".join((self.name, *steps)).rstrip("/")
        return f"{path}?{urlencode(given)}" if given else path


class Aside(Struct, frozen=True):
    """Go to a place, with a way back to this very screen."""

    to: Place


Way = Place | Aside


def read_address(address: str) -> Place:
    """One that names no place is a ValueError. Whether its chapter exists is for the screen."""
    path, _, query = address.partition("?")
    name, _, rest = path.partition("/")
    if kind := _NAMED.get(name):
        steps = zip(kind.path, rest.split("/", len(kind.path) - 1), strict=False)
        given = dict(parse_qsl(query)) | {field: unquote(step) for field, step in steps if step}
        with suppress(ValidationError):
            return convert(given, kind, strict=False)
    raise complaint("no-such-place", address=address)


class Ruled(Place, frozen=True, kw_only=True):
    """`rules` holds in place of the learner's rule set, there and wherever its screen leads."""

    rules: str | None = None


# The course


class Night(Ruled, frozen=True):
    name = "night"


class Map(Ruled, frozen=True):
    name = "course"
    after_night: bool = False  # then its next step is not to go back there


class Left(Ruled, frozen=True):
    """Where the course was left."""

    name = "left"


class Reset(Ruled, frozen=True):
    name = "reset"


class Example(Ruled, frozen=True):
    name, path = "example", ("chapter",)
    chapter: str = "1"  # its number or its id
    page: Count = 0  # counted from 1; by default where it was left


class Exercise(Ruled, frozen=True):
    name, path = "exercises", ("chapter", "at")
    chapter: str = "1"
    at: str = ""  # a number, an id or SUMMARY; by default where they were left
    again: bool = False
    asked: Count = 0  # of a quiz, as its bookmark has them
    right: Count = 0


SUMMARY = "summary"


class Lesson(Ruled, frozen=True):
    """The exercise that teaches a rule."""

    name, path = "lesson", ("rule",)
    rule: Rule


class Practice(Ruled, frozen=True):
    """Questions without end: on one rule, or on the weakest of a chapter or of the course."""

    name, path = "practice", ("rule",)
    rule: str = ""
    chapter: str = ""
    asked: Count = 0
    right: Count = 0
    last: str = ""  # the rule that was just asked about
    pause: bool = False  # between two rounds


class Review(Ruled, frozen=True):
    """A round of the rules that are due."""

    name = "review"
    asked: Count = 0
    right: Count = 0


class Check(Ruled, frozen=True):
    """A few questions that count, on what the game night has told. By default where it was left."""

    name = "check"
    again: bool = False


class Exam(Ruled, frozen=True):
    name = "exam"
    begun: bool = False


class OwnExercise(Place, frozen=True):
    task: Task


class Book(Ruled, frozen=True):
    name, path = "rules", ("about",)
    about: str = "book"  # or "cards", "aid" or a rule
    page: Count = 0  # of a rule's example
    q: str = ""  # the question


class Asking(Book, frozen=True, kw_only=True):
    """The book, for questions about a game as a seat sees it. None is an onlooker."""

    name = ""
    state: State
    seat: int | None


# Games


class Table(Place, frozen=True):
    """A saved game or else the set-up form, which deals by `seed` and offers `rules`."""

    name, path = "play", ("file",)
    file: str = ""
    seed: int | None = None
    rules: str | None = None


class Library(Place, frozen=True):
    name = "games"
    deleted: bool = False


class AtTable(Place, frozen=True):
    game: Game
    seed: int | None = None  # for the next game
    from_start: bool = False
    note: str = ""  # the message to meet the player with


class Sandbox(Place, frozen=True):
    """What was last built: under `rules` if they are given, or on the board of a dispute."""

    name, path = "sandbox", ("dispute",)
    dispute: str = ""
    rules: str | None = None


class InSandbox(Place, frozen=True):
    position: Mapping[str, Any]
    note: str = ""


Part = Literal["start", "setup", "explain", "aid", "disputes", "score"]


class Companion(Place, frozen=True):
    """By default where it was left. `rules` answer its question of which."""

    name, path = "companion", ("part",)
    part: Part | None = None
    rules: str | None = None


# Links and classes


class Open(Place, frozen=True):
    """What a link leads to or, with none, the page that asks for one."""

    name, path = "open", ("link",)
    link: str = ""


class Unopened(Place, frozen=True):
    why: str


class Share(Place, frozen=True):
    link: Link
    with_secrets: Link | None = None  # the sender may ask for this one instead


class Pupil(Place, frozen=True):
    """With neither a seed nor rules, the pupil chooses the class's game."""

    name, path = "pupil", ("seed",)
    seed: Seed | None = None
    rules: str | None = None
    who: bool = False  # a page that is already open asks again who is there


class Teacher(Place, frozen=True):
    name, path = "teacher", ("seed",)
    seed: Seed | None = None
    rules: str | None = None


class Marking(Place, frozen=True):
    """The teacher's page, with these files read."""

    page: Teacher
    files: list[Path]
