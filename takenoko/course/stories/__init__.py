"""A chapter's story, played through the rules. Its notebook and its pages are both made from it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from ...bots import Bot
from ...bots.coach import Analysis
from ...draw.overlay import Attempt
from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint, speaking
from ...formats.arguments import checked
from ...formats.position import write_position
from ...game import Game
from ...results.result import Result, Shown
from ...rules.engine import Step
from ...rules.rulebook import RULE_SETS, Rule
from ...rules.state import State
from ...storage.settings import learners_rules
from ..lessons.exercises import Chapter, Goal, Position, lesson_state
from ..syllabus import DATA, load, syllabus
from .tasks import Task

# What a scene takes over from the one before. The rest of the turn begins anew.
LASTING = ("rules", "plots", "channels", "panda", "gardener", "players", "round", "emperor")
T = TypeVar("T")


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """A few words, and what they are about. course/README.md explains each field."""

    id: str
    only: Rule | None = None
    scene: Position | None = None
    moves: tuple[str, ...] = ()
    judge: str = ""
    analyse: tuple[str, ...] | None = None  # the moves to ask the coach about, or none
    goal: Goal | None = None
    tries: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    position: Position
    beats: tuple[Beat, ...]


class Words(Struct, frozen=True):
    """The attributes of a beat's message, in the order that they are read."""

    heading: str = ""
    say: str = ""
    ask: str = ""
    tell: str = ""


class Moment(Struct, frozen=True):
    """A beat as it plays out."""

    beat: Beat
    words: Words
    before: Game
    steps: Sequence[Step] = ()  # its moves, or what the move that it judges would do
    refused: Attempt | None = None

    @property
    def analysis(self) -> Analysis | None:
        return None if self.beat.analyse is None else self.before.analyse(self.beat.analyse)

    @property
    def rules(self) -> set[Rule]:
        """The rules that it shows or quotes. A task's answer may go unread, so not those."""
        steps = () if self.beat.goal else self.steps
        events = (event for one in steps for event in one.seen_by(one.before.current))
        refusals = [self.refused.refusal] if self.refused else []
        return {*self.beat.rules, *(event.rule for event in (*events, *refusals))}


class Story(Shown):
    """A chapter's story, for those who play by one rule set."""

    def __init__(self, lesson: Chapter, rules: str, lang: str = DEFAULT_LANGUAGE) -> None:
        (path,) = DATA.glob(f"stories/[0-9]*-{lesson.id}.toml")
        self.script = load(f"stories/{path.name}", Script)
        self.lesson, self.rules, self.lang = lesson, RULE_SETS[rules], lang
        self.start = lesson_state({"rules": rules} | self.script.position)
        self.seat = self.start.current  # the learner's

    @checked
    def scene(self, number: int) -> Game:
        """The game as a scene begins. Scenes are counted from 1."""
        scenes = [moment.before for moment in self.moments if moment.beat.scene is not None]
        return self._numbered(scenes, number, "scene").after()

    @checked
    def task(self, number: int) -> Task:
        """One of the goals that the learner is to reach, counted from 1."""
        moment = self._numbered([m for m in self.moments if m.beat.goal], number, "task")
        assert moment.beat.goal
        game = moment.before.after()
        game.new_rules = frozenset()  # a task is about its goal
        return Task(game, moment.beat.goal, moment.words.say, moment.beat.tries)

    def result(self) -> Result:
        return Result(heading=self.lesson.title(self.lang), sentences=(self.intro,), lang=self.lang)

    @property
    def intro(self) -> str:
        return catalogue(self.lang).say(f"story-{self.script.id}")

    @property
    def summary(self) -> list[str]:
        """The three things to remember."""
        keys = (f"story-{self.script.id}.{nth}" for nth in ("first", "second", "third"))
        return [catalogue(self.lang).say(key, **self.rules.points) for key in keys]

    @cached_property
    def moments(self) -> list[Moment]:
        """The beats, and last the chapter's rules that none of them has shown."""
        found, untold = list[Moment](), list(self.lesson.rules)
        game = self._game(self.start, untold)
        for beat in self.script.beats:
            if beat.only and not self.rules.follows(beat.only):
                continue
            if beat.scene is not None:
                game = self._game(self._staged(game.state, beat.scene), untold)
            found.append(self._played(beat, game))
            game = game.after(beat.moves)
            untold = [rule for rule in untold if rule not in found[-1].rules]
        rest = Moment(Beat("rest", rules=tuple(untold)), self._words("story-rest"), game)
        return [*found, rest] if untold else found

    def _game(self, state: State, new: Sequence[Rule]) -> Game:
        """The learner reads every turn against computers, and knows all rules but the `new`."""
        game = Game.from_state(state, lang=self.lang)
        game.reader, game.new_rules = self.seat, frozenset(new)
        others = set(range(len(state.players))) - {self.seat}
        game.computers = {other: Bot("easy", seed=other) for other in others}
        return game

    def _played(self, beat: Beat, game: Game) -> Moment:
        words = self._words(f"story-{self.script.id}-{beat.id}")
        ruling = game.judge(beat.judge) if beat.judge else None
        refused = Attempt(ruling.move, ruling.refusal) if ruling and ruling.refusal else None
        shown = game.after([beat.judge] if beat.judge and not refused else beat.moves)
        return Moment(beat, words, game, shown.history[len(game.history) :], refused)

    def _staged(self, state: State, scene: Position) -> State:
        """A new turn in the garden as it stands, with the scene's changes."""
        now = write_position(state)
        changes: Sequence[Mapping[str, object]] = scene.get("players", [{}] * len(state.players))
        merged = {
            "plots": now["plots"] | scene.get("plots", {}),
            "players": [old | new for old, new in zip(now["players"], changes, strict=True)],
        }
        lasting = {key: now[key] for key in LASTING}
        return lesson_state(self.script.position | lasting | scene | merged)

    def _words(self, message: str) -> Words:
        return Words(**catalogue(self.lang).attributes(message))

    def _numbered(self, items: Sequence[T], number: int, kind: str) -> T:
        if number not in range(1, len(items) + 1):
            with speaking(self.lang):
                raise complaint("story-no-such", kind=kind, number=repr(number), count=len(items))
        return items[int(number) - 1]


@checked
def story(chapter: int | str, rules: str | None = None, lang: str = DEFAULT_LANGUAGE) -> Story:
    """A chapter's story. By default `rules` is the learner's rule set.

    >>> story(3, rules="svenska").scene(1).judge("pandan D").rule
    'no-gaps'
    """
    course = syllabus(rules or learners_rules())
    return Story(course.chapter(chapter), course.rules, lang)
