"""The table: a whole game by clicking, from the set-up form to the winner."""

from collections.abc import Mapping

from ipywidgets import Dropdown

from ..bots.asking import BotError
from ..explain.catalogue import DEFAULT_LANGUAGE, complaint
from ..game import Chooser, Game
from ..rules.moves import Move
from ..rules.state import State
from .computers import PACES, Computers
from .form import Form, offer
from .lobby import Lobby
from .panels import Notice
from .scene import Scene
from .sitting import Sitting
from .stage import PLAY_BUTTONS, Stage

BUTTONS = PLAY_BUTTONS | {
    "context": (
        *PLAY_BUTTONS["context"],
        "reveal",
        "latest",
        "play-from-here",
        "go-on",
        "new-game",
    ),
    "steps": ("back", "forward", "menu"),
}


class Table(Stage):
    def __init__(self, game: Game | None, lang: str, seed: int | None = None) -> None:
        self._seed, self._menu_open = seed, False
        self._computers = Computers(self._computer_chose)
        self._stalled: State | None = None  # where a computer failed to move
        self.pace = Dropdown(options=list(PACES), value="normal")
        self.form = Form(lang)
        super().__init__(Sitting(game, lang) if game else Lobby(lang), BUTTONS)
        seats = [self.group("seat", *row) for row in self.form.rows]
        self.grid.children += (
            self.group("form", *seats, self.form.rules, self.button("start")),
            self.group("menu", self.pace, self.button("leave"), self.button("close-menu")),
        )
        self.pace.observe(lambda _: self.send_click("pace"), "value")

    @property
    def game(self) -> Game | None:
        """The game at the table, or None while the set-up form shows."""
        return self.viewer.game if isinstance(self.viewer, Sitting) else None

    def relabel(self) -> None:
        super().relabel()
        self.form.relabel(self.viewer.lang)
        self.pace.description = self.viewer.say("ui-pace")
        offer(self.pace, {self.viewer.say(f"ui-pace-{pace}"): pace for pace in PACES})

    def send_click(self, do: str, **details: object) -> None:
        self._menu_open = not self._menu_open if do == "menu" else self._menu_open and do == "pace"
        super().send_click(do, **details)

    def on_menu(self) -> None:
        """Any click opens or closes the menu as it should."""

    on_close_menu = on_menu

    def on_start(self) -> None:
        if self.game:
            return
        try:
            self.watch(Sitting(self.form.game(self._seed), self.viewer.lang))
        except ValueError as error:
            self.viewer.notice = Notice("refused", self.viewer.say("ui-refused"), (str(error),))

    def on_new_game(self) -> None:
        self.watch(Lobby(self.viewer.lang))

    on_leave = on_new_game

    def on_pace(self) -> None:
        self._computers.stop()

    def on_go_on(self) -> None:
        if self._computer_due():
            self._stalled = None
            self._computers.think(self.viewer.game, 0, self.viewer.lang)

    def _computer_due(self) -> bool:
        viewer = self.viewer
        return isinstance(viewer, Sitting) and viewer.computer_in_turn and viewer.cursor is None

    def _computer_chose(self, state: State, move: Move | BotError) -> None:
        with self.changing():
            self._computers.stop()
            viewer = self.viewer
            if viewer.game.state is not state or not self._computer_due():
                return
            if isinstance(move, BotError):
                self._stalled = state
                texts = (str(move), viewer.say("ui-game-kept"))
                viewer.notice = Notice("refused", viewer.say("ui-error"), texts)
            else:
                viewer.game.play(move)

    def scene(self) -> Scene:
        scene, game = super().scene(), self.viewer.game
        if self._menu_open:
            scene.flags.append("menu")
            scene.controls |= {"menu": "active", "leave": "open", "close-menu": "open"}
        if not self._computer_due():
            self._computers.stop()
        elif self.pace.value == "manual" or self._stalled is game.state:
            scene.controls["go-on"] = "next"
        else:
            self._computers.think(game, PACES[self.pace.value], self.viewer.lang)
        return scene

    def close(self) -> None:
        self._computers.stop()
        super().close()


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
    if computers:
        if not game:
            raise complaint("computers-need-game")
        for seat in computers:
            game.view(seat)  # refuses a seat that does not exist
        game.computers.update(computers)
    return Table(game, lang, seed)
