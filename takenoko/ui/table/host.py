"""The table: a whole game by clicking, from the set-up form to the winner."""

import os
from collections.abc import Sequence
from typing import Any

from ...bots import LEVELS
from ...bots.seating import StandIn
from ...course.links import PositionLink
from ...course.progress import export_progress
from ...course.progress.levels import results
from ...course.progress.missed_turns import missed_turns
from ...formats.house_rules import read_rules, spell_rules
from ...formats.snapshot import Snapshot
from ...game import Game
from ...storage import games
from ...storage.autosave import Autosave
from ...storage.kept import Kept
from ...storage.settings import choose_rules, learners_rules
from ..board import panels
from ..parts import places as go
from ..parts.house_rules import HouseRules
from ..parts.job import Job
from ..parts.messages import TURN_BUTTONS, AskButton, ChooseRules, Message, MoveButton
from ..parts.scene import Controls, Scene
from ..parts.voice import Notice, Voice
from ..widget.buttons import Areas
from ..widget.host import Host
from .form import Form
from .game_screen import GameScreen
from .library import LibraryScreen
from .messages import (
    Coach,
    History,
    LeaveAnyway,
    MeetLevel,
    Menu,
    Practise,
    Resume,
    SetLanguage,
    SetPace,
    Solve,
    Turns,
)
from .setup import SetupScreen

MENU = (
    History.UNDO,
    Menu.BOOK,
    Menu.SHARE,
    Menu.DOWNLOAD,
    Menu.DOWNLOAD_PROGRESS,
    Menu.UPLOAD,
    Menu.LEAVE,
)


def _areas(form: Form) -> Areas:
    return {
        "cover": (Turns.REVEAL, Turns.HIDE),
        "pace": (Turns.GO_ON,),
        "travel": (History.LATEST, History.PLAY_FROM_HERE),
        "context": (*TURN_BUTTONS["context"], History.REGRET),
        "actions": TURN_BUTTONS["actions"],
        "free": TURN_BUTTONS["free"],
        "finish": (Coach.TIP, MoveButton.END),
        "ending": (Coach.REVIEW, Coach.CLOSE_REVIEW, Menu.NEW_GAME),
        "ask": (AskButton.ASK,),
        "steps": (History.BACK, History.FORWARD, History.TOGGLE, Menu.TOGGLE),
        "form": (*form.rows, form.rules),
        "begin": (Menu.START,),
        "menu": (form.language, form.pace, *MENU, Menu.OPEN_LINK),
    }


class Table(Host):
    """`rules`, if given, is what the form offers in place of the learner's rule set."""

    screen: SetupScreen | LibraryScreen | GameScreen

    def __init__(self, place: go.Table | go.Library | go.AtTable, lang: str) -> None:
        self.voice = Voice(lang)
        self._seed = None if isinstance(place, go.Library) else place.seed
        rules = isinstance(place, go.Table) and place.rules
        self._given_rules = read_rules(rules).name if rules else None
        self._autosave: Autosave | None = None
        self._menu_open = False
        self._followed_rules = learners_rules()
        self.form = Form(lang, read_rules(rules or self._followed_rules), self.click)
        self._house = HouseRules()
        if isinstance(place, go.AtTable):
            self._arrive(place)
        else:
            self._show(None)
            self.turn_to(place)
        super().__init__(self.voice, "table", _areas(self.form), before_view=["cover"])

    @property
    def game(self) -> Game | None:
        """The game at the table, or None while the set-up form shows."""
        return self._autosave.game if self._autosave else None

    @property
    def place(self) -> go.Place | None:
        if isinstance(self.screen, LibraryScreen):
            return go.Library(self.screen.deleted)
        if self._autosave and self._autosave.files:
            return go.Table(games.stem(self._autosave.files[-1]))
        return None if self._is_given else go.Table("", self._seed, self.rules)

    @property
    def rules(self) -> str | None:
        rules = self.game.start.rules if self.game else self.form.rule_set
        return spell_rules(rules) if self.game or self._given_rules or rules.house_rules else None

    def book(self) -> go.Book:
        if isinstance(self.screen, GameScreen):
            return go.Asking(state=self.screen.cursor.state, seat=self.screen.seats.watcher)
        return super().book()

    def turn_to(self, place: go.Place) -> bool:
        """A game stays on the table until another takes its place, and always if it is unsaved."""
        files = map(games.stem, self._autosave.files if self._autosave else ())
        match place:
            case go.Table() | go.Library() if self._unsaved:
                pass
            case go.Library(deleted):
                self._show(None)
                self.screen = LibraryScreen(self.voice, deleted=deleted)
            case go.Table(file) if file:
                if file not in files:
                    self._resume(games.carried_on(file))
            case go.Table(_, _, rules) if rules and read_rules(rules) != self.form.rule_set:
                return False
            case go.Table(_, seed, rules) if (seed is None and not rules) or seed == self._seed:
                if not self.game:
                    self._show(None)
            case _:
                return False
        return True

    def returned(self) -> None:
        if isinstance(self.screen, SetupScreen):
            self._show(None)

    def _arrive(self, place: go.AtTable) -> None:
        self._show(place.game, is_own=not place.from_start)  # a replay may be anyone's
        self._is_given = True
        if place.from_start:
            self._rewind()
        if place.note and not self.voice.notice:
            self.voice.tell(place.note)

    def _show(self, game: Game | None, file: str = "", *, is_own: bool = True) -> None:
        """Put a game on the table in place of any other, or else the form."""
        self._is_given = False
        if self.game:
            self.game.followers.remove(self._moved)
        self._autosave, self._copied = Autosave(game, file) if game else None, False
        if not game:
            self.screen = SetupScreen(self.voice)
            return
        self.screen = GameScreen(game, self.voice, self.form.pace.value, is_own=is_own)
        game.followers.append(self._moved)
        stands_in = any(isinstance(chooser, StandIn) for chooser in game.computers.values())
        if stands_in and not (self.voice.notice and self.voice.notice.tone == "refused"):
            self.voice.tell("ui-stand-in")

    def _moved(self) -> None:
        with self.changing():
            if isinstance(self.screen, GameScreen):
                self.screen.moved()

    def _rewind(self) -> None:
        if isinstance(self.screen, GameScreen):
            self.screen.cursor.jump(0)

    # Clicks

    def handle(self, message: Message) -> go.Way | None:
        if not isinstance(message, SetPace | SetLanguage):
            self._menu_open = message == Menu.TOGGLE and not self._menu_open
        match message:
            case Menu():
                return self._press(message)
            case ChooseRules(name) if not self._given_rules:
                choose_rules(name)
            case _ if rules := self._house.handle(message, self.form.rule_set):
                self.form.house_rules = rules.house_rules
            case SetPace(pace) if isinstance(self.screen, GameScreen):
                self.screen.computers.pace = pace
            case SetLanguage(lang):
                self.voice.lang = lang
                self.form.relabel(lang)
            case MeetLevel(level) if level in LEVELS:
                self.form.meet(level)
                self.voice.tell("record.chosen", level=level)
            case LeaveAnyway():
                self._show(None)
            case Resume(file, from_start) if not self.game:
                self._resume(file, from_start=from_start)
            case Practise() | Solve() if isinstance(self.screen, GameScreen):
                return self.screen.review.exercise(message)
            case _:
                self.screen.handle(message)
        return None

    def _press(self, button: Menu) -> go.Way | None:
        match button:
            case Menu.START:
                try:
                    self._show(self.form.game(self._seed))
                except ValueError as error:
                    self.voice.warn("ui-refused", str(error))
            case Menu.LEAVE | Menu.NEW_GAME if self._unsaved:
                anyway = self.voice.say("ui-leave-anyway"), LeaveAnyway()
                self.voice.tell("ui-leave-unsaved", anyway)
            case Menu.LEAVE | Menu.NEW_GAME:
                self._show(None)
            case Menu.BOOK:
                return go.Aside(self.book())
            case Menu.DOWNLOAD if self.game:
                self.files.download("game", self.game.to_bytes())
            case Menu.DOWNLOAD_PROGRESS:
                self.files.download("progress", export_progress())
            case Menu.SHARE if self.game and isinstance(self.screen, GameScreen):
                state, seat = self.screen.cursor.state, self.screen.seats.watcher
                settings = Snapshot.seen_by(state, seat), Snapshot.whole(state)
                public, whole = (PositionLink.at_table(each, self.game) for each in settings)
                return go.Aside(go.Share(public, whole))
            case Menu.OPEN_LINK:
                return go.Aside(go.Open())
            # The browser answers Menu.UPLOAD, since only a click may open a file dialog.
        return None

    def _resume(self, file: str, *, from_start: bool = False) -> None:
        try:
            self._show(games.load(file), file)
        except (OSError, ValueError) as error:
            self.voice.warn("ui-bad-file", str(error))
        if from_start:
            self._rewind()

    def opened(self, game: Game, *, restored: bool) -> None:
        self._menu_open = False
        if not self.game or not (restored or self._unsaved):
            self._show(game)

    def leave(self) -> None:
        self._menu_open = False
        super().leave()

    def follow_rules(self) -> bool:
        rules = learners_rules()
        if self._given_rules or rules == self._followed_rules:
            return False
        self._followed_rules = rules
        self.form.show_rules(rules)
        return isinstance(self.screen, SetupScreen)

    # The scene

    @property
    def _unsaved(self) -> OSError | None:
        return self._autosave.trouble if self._autosave else None

    def job(self) -> Job | None:
        return self.screen.job() if isinstance(self.screen, GameScreen) else None

    def scene(self) -> Scene:
        scene = self._around() + self.screen.scene()
        if not isinstance(self.screen, SetupScreen):
            return scene
        return scene + Scene(
            panels={"house": self._house.html(self.form.rule_set, self.voice.lang)}
        )

    def _around(self) -> Scene:
        """The menu, and what must be said whatever the screen is."""
        say, notes = self.voice.say, []
        controls: Controls = dict.fromkeys(MENU if self._menu_open else (), "open")
        if self.game:
            controls[Menu.TOGGLE] = "active" if self._menu_open else "open"
        elif isinstance(self.screen, SetupScreen):
            controls[Menu.OPEN_LINK] = "open"
        if self.game and not self.game.over:
            controls[AskButton.ASK] = "open"
        if error := self._unsaved:
            texts = say("ui-unsaved"), self.voice.cause(error)
            notes.append(Notice("refused", say("ui-unsaved.title"), texts))
        if os.environ.get("BINDER_REPO_URL") and (self._menu_open or not self.game):
            notes.append(Notice("info", say("ui-note"), (say("ui-binder"),)))
        return Scene(
            panels={"news": panels.notices(self.voice.lang, *notes)},
            controls=controls,
            flags=["menu"] * self._menu_open,
            speech=f"{notes[0].title}." if error else "",
        )

    def kept(self) -> Sequence[Kept[Any]]:
        return [results(), missed_turns()]

    def keep(self) -> bool:
        was_saved = not self._unsaved
        if data := self._autosave and self._autosave.save():
            self.files.copy_game(data, lasting=True)
        elif not self._copied:
            self.files.copy_game(self.game.to_bytes() if self.game else None)
        self._copied = True
        return was_saved == bool(self._unsaved)

    def close(self) -> None:
        if self.comm:
            if self.game:
                self.game.followers.remove(self._moved)
            super().close()
            del self.form, self.screen
