"""The table: a whole game by clicking, from the set-up form to the winner."""

import os

from ...bots.seating import StandIn
from ...course.links import PositionLink
from ...course.progress import export_progress
from ...formats.snapshot import Snapshot
from ...game import Game
from ...storage import games
from ...storage.autosave import Autosave
from ...storage.settings import learners_rules
from ..parts import panels
from ..parts.job import Job
from ..parts.messages import TURN_BUTTONS, AskButton, ChooseRules, Message, MoveButton
from ..parts.scene import Scene
from ..parts.voice import Notice, Voice, choose_rules
from ..share import open_link, share
from ..widget.buttons import Areas
from ..widget.host import Host
from .form import Form
from .game_screen import GameScreen
from .library import LibraryScreen
from .messages import (
    CloseLibrary,
    Coach,
    History,
    LeaveAnyway,
    Menu,
    OpenLibrary,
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
        "form": (*form.rows, form.rules, Menu.START),
        "menu": (form.language, form.pace, *MENU, Menu.OPEN_LINK),
    }


class Table(Host):
    """`rules`, if given, is what the form offers in place of the learner's rule set."""

    screen: SetupScreen | LibraryScreen | GameScreen

    def __init__(
        self, game: Game | None, lang: str, seed: int | None = None, rules: str | None = None
    ) -> None:
        self.voice, self._seed, self._given_rules = Voice(lang), seed, rules
        self._autosave: Autosave | None = None
        self._menu_open = False
        self._followed_rules = learners_rules()
        self.form = Form(lang, rules or self._followed_rules, self.click)
        self._show(game)
        super().__init__(self.voice, "table", _areas(self.form), before_view=["cover"])

    @property
    def game(self) -> Game | None:
        """The game at the table, or None while the set-up form shows."""
        return self._autosave.game if self._autosave else None

    def _show(self, game: Game | None) -> None:
        """Put a game on the table in place of any other, or else the form."""
        if self.game:
            self.game.followers.remove(self._moved)
        self._autosave, self._copied = Autosave(game) if game else None, False
        if not game:
            self.screen = SetupScreen(self.voice)
            return
        self.screen = GameScreen(game, self.voice, self.form.pace.value)
        game.followers.append(self._moved)
        stands_in = any(isinstance(chooser, StandIn) for chooser in game.computers.values())
        if stands_in and not (self.voice.notice and self.voice.notice.tone == "refused"):
            self.voice.tell("ui-stand-in")

    def _moved(self) -> None:
        with self.changing():
            if isinstance(self.screen, GameScreen):
                self.screen.moved()

    def rewind(self) -> None:
        with self.changing():
            if isinstance(self.screen, GameScreen):
                self.screen.cursor.jump(0)

    # Clicks

    def handle(self, message: Message) -> None:
        if not isinstance(message, SetPace | SetLanguage):
            self._menu_open = message == Menu.TOGGLE and not self._menu_open
        match message:
            case Menu():
                self._press(message)
            case ChooseRules(name) if not self._given_rules:
                choose_rules(name, self.voice)
            case SetPace(pace) if isinstance(self.screen, GameScreen):
                self.screen.computers.pace = pace
            case SetLanguage(lang):
                self.voice.lang = lang
                self.form.relabel(lang)
            case LeaveAnyway() | CloseLibrary():
                self._show(None)
            case OpenLibrary(deleted) if not self.game:
                self.screen = LibraryScreen(self.voice, deleted=deleted)
            case Resume(file, from_start) if not self.game:
                self._resume(file, from_start=from_start)
            case Practise() | Solve() if isinstance(self.screen, GameScreen):
                if exercise := self.screen.review.exercise(message):
                    self.open_annex(exercise, self.voice.say("review-leave-exercise"))
            case _:
                self.screen.handle(message)

    def _press(self, button: Menu) -> None:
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
                self.open_rule("book")
            case Menu.DOWNLOAD if self.game:
                self.files.download("game", self.game.to_bytes())
            case Menu.DOWNLOAD_PROGRESS:
                self.files.download("progress", export_progress())
            case Menu.SHARE if self.game and isinstance(self.screen, GameScreen):
                state, seat = self.screen.cursor.state, self.screen.seats.watcher
                settings = Snapshot.seen_by(state, seat), Snapshot.whole(state)
                share(self, *(PositionLink.at_table(each, self.game) for each in settings))
            case Menu.OPEN_LINK:
                self.open_annex(open_link(lang=self.voice.lang), self.voice.say("share-leave"))
            # The browser answers Menu.UPLOAD, since only a click may open a file dialog.

    def _resume(self, file: str, *, from_start: bool) -> None:
        try:
            self._show(games.load(file))
        except (OSError, ValueError) as error:
            self.voice.warn("ui-bad-file", str(error))
        if from_start:
            self.rewind()

    def opened(self, game: Game, *, restored: bool) -> None:
        self._menu_open = False
        if not self.game or not (restored or self._unsaved):
            self._show(game)

    def open_rule(self, rule: str, rules: str | None = None) -> None:
        self._menu_open = False
        super().open_rule(rule, self.game.start.rules.name if self.game else self._given_rules)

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
        scene, say, notes = self.screen.scene(), self.voice.say, []
        if self.game:
            scene.controls[Menu.TOGGLE] = "active" if self._menu_open else "open"
        elif isinstance(self.screen, SetupScreen):
            scene.controls[Menu.OPEN_LINK] = "open"
        if self.game and not self.game.over:
            scene.controls[AskButton.ASK] = "open"
        if self._menu_open:
            scene.controls |= dict.fromkeys(MENU, "open")
            scene.flags.append("menu")
        if error := self._unsaved:
            texts = say("ui-unsaved"), self.voice.cause(error)
            notes.append(Notice("refused", say("ui-unsaved.title"), texts))
            scene.speech += f" {notes[0].title}."
        if os.environ.get("BINDER_REPO_URL") and (self._menu_open or not self.game):
            notes.append(Notice("info", say("ui-note"), (say("ui-binder"),)))
        scene.panels["news"] = panels.notices(self.voice.lang, *notes) + scene.panels["news"]
        return scene

    def draw(self) -> None:
        """The move is shown first and saved after, so a slow disk never delays a click."""
        super().draw()
        was_saved = not self._unsaved
        if data := self._autosave and self._autosave.save():
            self.files.copy_game(data, lasting=True)
        elif not self._copied:
            self.files.copy_game(self.game.to_bytes() if self.game else None)
        self._copied = True
        if was_saved == bool(self._unsaved):
            super().draw()

    def close(self) -> None:
        if self.comm:
            if self.game:
                self.game.followers.remove(self._moved)
            super().close()
            del self.form, self.screen
