"""The table: a whole game by clicking, from the set-up form to the winner."""

import os
from collections.abc import Mapping
from copy import copy
from typing import Any

from ipywidgets import Dropdown

from ..bots.asking import check_chooser
from ..bots.seating import StandIn
from ..course.progress import export_progress
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint, languages, speaking
from ..game import Chooser, Game
from ..storage.games import Keeper, saved_games
from ..storage.settings import choose_rules, learners_rules
from .buttons import PLAY_BUTTONS
from .coaching import Coached
from .desk import Desk
from .form import Form, offer, saved_label
from .lobby import Lobby
from .panels import Notice, panel
from .scene import Scene
from .sitting import PACES
from .transfer import take

BUTTONS = PLAY_BUTTONS | {
    "context": (
        *PLAY_BUTTONS["context"],
        *("reveal", "latest", "play-from-here", "regret", "go-on"),
        *("review", "close-review", "new-game"),
    ),
    "finish": ("tip", "end"),
    "steps": ("back", "forward", "menu"),
}
MENU = ("book", "download", "download-progress", "upload", "leave")


class Table(Desk):
    def __init__(self, game: Game | None, lang: str, seed: int | None = None) -> None:
        self._seed, self._menu_open = seed, False
        self._keeper = Keeper(game) if game else None
        self._saved = [] if game else saved_games()
        self.form = Form(lang)
        if seed is None:  # a class seed must deal everyone the same game
            self.form.rules.value = learners_rules()
        self.pace = Dropdown(options=list(PACES), value=Coached.pace)
        names = [(catalogue(each).say("language"), each) for each in languages()]
        self.language = Dropdown(options=names, value=lang)
        self.saved = Dropdown()
        super().__init__(Coached(game, lang) if game else Lobby(lang, bool(self._saved)), BUTTONS)
        seats = [self.group("seat", *row) for row in self.form.rows]
        self.grid.children += (
            self.group("form", *seats, self.form.rules, self.button("start")),
            self.group("saved", self.saved, self.button("resume"), self.button("replay")),
            self.group("menu", self.language, self.pace, *map(self.button, MENU)),
        )
        self.pace.observe(lambda _: self.send_click("settings"), "value")
        self.language.observe(lambda _: self.send_click("settings"), "value")

    @property
    def game(self) -> Game | None:
        """The game at the table, or None while the set-up form shows."""
        return self._keeper.game if self._keeper else None

    def seat(self, game: Game, *, from_start: bool = False) -> None:
        """Put a game on the table, at its latest move or as a replay."""
        viewer = Coached(game, self.viewer.lang)
        viewer.pace = self.pace.value
        viewer.cursor = 0 if from_start and game.history else None
        if any(isinstance(chooser, StandIn) for chooser in game.computers.values()):
            viewer.tell("ui-stand-in")
        with self.changing():
            self._keeper = Keeper(game)
            self.watch(viewer)

    def relabel(self) -> None:
        super().relabel()
        say = self.viewer.say
        self.form.relabel(self.viewer.lang)
        self.pace.description, self.language.description = say("ui-pace"), say("ui-language")
        offer(self.pace, {say(f"ui-pace-{pace}"): pace for pace in PACES})
        self.saved.description = say("ui-saved")
        self.saved.options = [(saved_label(s, self.viewer.lang), s.path) for s in self._saved]
        self.saved.index = 0 if self._saved else None

    def send_click(self, do: str, **details: Any) -> None:
        if do != "settings":
            self._menu_open = do == "menu" and not self._menu_open
        super().send_click(do, **details)

    def on_menu(self) -> None:
        """The menu opens at this click, and closes at the next."""

    def on_book(self) -> None:
        self.on_rule("book")

    def on_upload(self) -> None:
        """The browser opens its file dialog, and sends the file."""

    def on_settings(self) -> None:
        if isinstance(self.viewer, Coached):
            self.viewer.pace = self.pace.value
        if self.viewer.lang != self.language.value:
            self.viewer.lang = self.language.value
            self.relabel()

    def on_start(self) -> None:
        if not self.game:
            try:
                self.seat(self.form.game(self._seed))
                choose_rules(self.form.rules.value)
            except ValueError as error:
                self.viewer.warn("ui-refused", str(error))

    def on_resume(self, *, from_start: bool = False) -> None:
        if not self.game:
            try:
                self.seat(Game.load(self.saved.value), from_start=from_start)
            except (OSError, ValueError) as error:
                self.viewer.warn("ui-bad-file", str(error))

    def on_replay(self) -> None:
        self.on_resume(from_start=True)

    def on_new_game(self) -> None:
        self._keeper, self._saved = None, saved_games()
        self.watch(Lobby(self.viewer.lang, bool(self._saved)))
        self.relabel()

    on_leave = on_new_game

    def on_download(self) -> None:
        self.transfer.download("game", self.viewer.game.to_bytes())

    def on_download_progress(self) -> None:
        self.transfer.download("progress", export_progress())

    def on_file(self, files: list[bytes]) -> None:
        for game in self.take_in(lambda: list(filter(None, map(take, files)))):
            self.seat(game)

    def on_restore(self, files: list[bytes]) -> None:
        games = self.take_in(lambda: self.transfer.restore(files))
        if games and not self.game:
            self.seat(games[0])

    def scene(self) -> Scene:
        scene, say = super().scene(), self.viewer.say
        if self._menu_open or not self.game:
            shown = MENU if self.game else ("download-progress", "upload")
            scene.controls |= dict.fromkeys(shown, "open")
            if os.environ.get("BINDER_REPO_URL"):
                note = Notice("info", say("ui-note"), (say("ui-binder"),))
                scene.log = panel(self.viewer.lang, "notice", note) + scene.log
        if self._menu_open:
            scene.flags.append("menu")
            scene.controls["menu"] = "active"
        if self._keeper and (trouble := self._keeper.trouble):
            text = say("ui-unsaved", file=str(trouble.filename), why=str(trouble.strerror))
            note = Notice("refused", say("ui-unsaved.title"), (text,))
            scene.log = panel(self.viewer.lang, "notice", note) + scene.log
        return scene

    def refresh(self) -> None:
        """The move is shown first and saved after, so a slow disk never delays a click."""
        super().refresh()
        if self._keeper:
            was_saved = not self._keeper.trouble
            if data := self._keeper.keep():
                self.transfer.mirror("game", data)
            if was_saved == bool(self._keeper.trouble):
                super().refresh()


def play(
    game: Game | None = None,
    *,
    computers: Mapping[int, Chooser] | None = None,
    lang: str = DEFAULT_LANGUAGE,
    seed: int | None = None,
) -> Table:
    """A table on `game`, or with a set-up form whose games are dealt from `seed`.

    `computers` seats bots at `game`: `play(game, computers={1: Bot("hard")})`.
    """
    with speaking(lang):
        if not isinstance(game, Game) and (game is not None or computers):
            raise complaint("table-needs-game")
        if game and computers:
            for seat, chooser in computers.items():
                game.view(seat)  # refuses a seat that does not exist
                check_chooser(chooser, lang)
            game.computers.update(computers)
    return Table(game, lang, seed)


def replay(source: Game | str | os.PathLike[str], *, lang: str = DEFAULT_LANGUAGE) -> Table:
    """A saved game, or a copy of a game, at its first move. The original is never changed."""
    with speaking(lang):
        game = copy(source) if isinstance(source, Game) else Game.load(source)
    table = Table(game, lang)
    table.seat(game, from_start=True)
    return table
