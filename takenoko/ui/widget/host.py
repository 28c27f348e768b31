"""The widget that a cell shows: every message goes to `handle`, and then `scene` is drawn."""

import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from ...explain.catalogue import speaking
from ...formats.house_rules import read_rules
from ...game import Game
from ...results.bundles import stored
from ...results.result import Result
from ...rules.rulebook import Rule
from ...storage.home import home, pupils, using
from ...storage.kept import Kept
from ...storage.settings import kept_rules, learners_rules, rule_followers
from ..parts.job import Job
from ..parts.messages import AskButton, Button, Go, Message, OnBoard, OpenRule, Play, decode
from ..parts.places import Aside, Book, Place, Pupil, Way, read_address
from ..parts.scene import Scene
from ..parts.still import still_of
from ..parts.voice import Voice
from .buttons import Areas, Buttons, group
from .files import Files, Found, Restore, Upload
from .jobs import JobRunner
from .keeping import AboutKept, ChangePupil, Keeping
from .reruns import close_all
from .view import SceneView

if TYPE_CHECKING:
    from .router import Router

_WORDS = (  # of the messages `ui-name-...`
    *("board", "zoom", "timeline", "news", "history", "hand", "page", "again", "full", "busy"),
    *("gone", "gone-app", "reload", "found", "restore", "later", "forget", "game", "progress"),
    *("save-game", "save-progress"),
)


class Host(widgets.Box):  # type: ignore[misc]
    """A screen's widget. It is first drawn when a router enters it."""

    router: "Router"
    is_personal = True  # or else it stays, and names nobody, when another pupil sits down

    def __init__(
        self, voice: Voice, kind: str, areas: Areas, before_view: Sequence[str] = ()
    ) -> None:
        super().__init__(_dom_classes=["tk-host"])
        self.voice, self._keeping = voice, Keeping(voice)
        self.folder = home()  # whose work it shows
        self._lock = RLock()  # clicks may come on another thread than a cell's moves
        self._depth = 0
        self._left = False
        self._jobs = JobRunner(self.changing)
        self.view = SceneView(layout=self.layout)
        self.view.on_msg(self.receive)
        self.buttons = Buttons(areas, self.layout, self.click)
        self.files = Files(self.view, voice)
        boxes = dict(self.buttons.boxes)  # the Tab key follows their order
        first = [boxes.pop(area) for area in before_view]
        grid = group("grid", self.layout, *first, self.view, *boxes.values())
        self.children = [widgets.Box([grid], layout=self.layout, _dom_classes=["tk", f"tk-{kind}"])]
        rule_followers.append(self._rules_chosen)

    # What a subclass provides

    @property
    def place(self) -> Place | None:
        """The place that would show this again. None if it is the one that led here."""
        return None

    @property
    def rules(self) -> str | None:
        """The rules that hold here, as an address spells them, unless they are the learner's."""
        return None

    def book(self) -> Book:
        """Where a question is asked from here."""
        return Book(rules=self.rules)

    def turn_to(self, place: Place) -> bool:
        """Show another place; False if that takes a new screen."""
        return place == self.place

    def handle(self, message: Message) -> Way | None:
        """Answer a message; returns where to go, if it leads away."""
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def job(self) -> Job | None:
        """The slow work that this moment waits for, if any."""
        return None

    def follow_rules(self) -> bool:
        """Take up the learner's rule set; True if that changed what is shown."""
        return False

    def returned(self) -> None:
        """The user is back from another screen, where anything may have been saved."""

    def keep(self) -> bool:
        """Save what has just been drawn, so that no click waits for a disk; True to draw again."""
        return False

    def kept(self) -> Sequence[Kept[Any]]:
        """What it keeps. The user is told if one is unsaved, or has another version."""
        return ()

    def reopen(self) -> None:
        """The user has switched to another version of something that it keeps: load that."""

    def take_in(self, files: Upload | Restore) -> None:
        """By default they are the user's own games and progress."""
        if game := self.files.take_in(files):
            self.opened(game, restored=isinstance(files, Restore))

    def opened(self, game: Game, *, restored: bool) -> None:
        """A game has come from the browser: from a file, or from its own copy."""

    # From a click to the screen

    def receive(self, _: object, content: dict[str, Any], buffers: Sequence[bytes]) -> None:
        with self.changing():
            click = decode(content | ({"files": list(map(bytes, buffers))} if buffers else {}))
            if isinstance(click, Found):  # no click of the player's, so the notice stays
                self.files.offer(click.homes)
            elif isinstance(click, OnBoard) and click.dropped and self.voice.notice:
                pass  # the piece could not be lifted, and the notice says why
            elif content["moment"] == self.view.moment or not isinstance(click, OnBoard | Play):
                self.click(click)

    def click(self, message: Message) -> None:
        with self.changing():
            if isinstance(message, Button) and message not in self.view.controls:
                return  # an earlier click has taken the button away
            self.voice.notice = None
            match message:
                case Upload() | Restore():
                    self.take_in(message)
                case AboutKept():
                    if self._keeping.handle(message):
                        self.reopen()
                case ChangePupil():
                    self.router.show(Pupil(who=True))
                case _ if self.follow_rules():  # they were changed in another notebook
                    self.voice.tell("ui-rules-changed")
                case Go(address, aside):
                    self.lead(Aside(read_address(address)) if aside else read_address(address))
                case OpenRule(rule):
                    self.lead(Aside(Book(rule, rules=self._rules_with(rule))))
                case AskButton.ASK:
                    self.lead(Aside(self.book()))
                case _ if way := self.handle(message):
                    self.lead(way)

    def _rules_with(self, rule: Rule) -> str | None:
        """Where the rule sets are compared, an explanation may cite the other one's rule."""
        rules = read_rules(self.rules or learners_rules())
        return self.rules if rules.follows(rule) else rules.home_of(rule).name

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draw once when the outermost change is done. Jupyter would hide an error, so show it."""
        with self._lock, speaking(self.voice.lang), using(lambda: self.folder):
            self._depth += 1
            try:
                yield
            except Exception as error:
                if os.environ.get("TAKENOKO_RAISE"):
                    raise
                text = "".join(traceback.format_exception_only(error))
                self.voice.warn("ui-error", self.voice.say("ui-game-kept"), code=text)
            finally:
                self._depth -= 1
                if not self._depth and self.comm:
                    self.draw()
                    if self.keep():
                        self.draw()
                    self.router.moved()

    def draw(self) -> None:
        above = self._keeping.scene([*self.kept(), kept_rules(), pupils()])
        if self.is_personal:
            above += self._keeping.owner(self.folder)
        scene, say = self.scene() + above, self.voice.say
        if self.view.words.get("lang") != self.voice.lang:
            self.view.words = {w: say(f"ui-name-{w}") for w in _WORDS} | {"lang": self.voice.lang}
        self.view.show(scene)
        self.buttons.show(scene, say)
        self._jobs.want(None if self._left else self.job())
        self.files.copy_progress()

    def _rules_chosen(self) -> None:
        with self.changing():
            self.follow_rules()

    # Coming and going

    def lead(self, way: Way) -> None:
        if not self._left:  # or this is the second half of a double click
            self.router.go(way)

    def enter(self, router: "Router") -> None:
        self.router = router
        with self.changing():
            if self._left:
                self._left = False
                self.returned()

    def leave(self) -> None:
        self._left = True
        self._jobs.want(None)

    def close(self) -> None:
        """`Out` keeps a cell's result for good, so a closed host lets go of its parts."""
        if self.comm:
            self._jobs.want(None)
            rule_followers.remove(self._rules_chosen)
            super().close()
            if self.router.frame is self:
                self.router.close()
            close_all(*self.children, *self.buttons.unplaced, self.buttons.style)
            self.children = []
            del self.view, self.buttons, self.files

    # What a notebook stores

    def still(self) -> Result:
        scene = self.scene()
        figure = (
            scene.board.figure if scene.board and "meta" in scene.board.figure["layout"] else None
        )
        return still_of(Result(sentences=(scene.caption,)), figure, self.voice.lang)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return super()._repr_mimebundle_() | stored(self.still())  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        return self.still().text if self.comm else f"<{type(self).__name__}>"
