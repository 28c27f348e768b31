"""The tab that tries moves: the table's controller, with a ruling on each."""

from ...draw.figure import garden_figure
from ...explain.journal import Line
from ...game import Game
from ...rules.hexes import Cell
from ...rules.moves import Move
from ...rules.plots import rim
from ...rules.state import State
from ..controller import Controller
from ..panels import Notice, panel
from ..scene import Scene, Spot
from .places import edge_spot, edges, rim_spot
from .tab import Tab


class Trial(Tab, Controller):
    name = "sandbox-try"

    def play(self, move: Move) -> None:
        # The move is made in a copy, so that undo finds the game as it was.
        self.draft.push(Game.from_state(self.game.start, self.game.history))
        self.game = self.draft.game
        super().play(move)
        lines = tuple(self.lines(self.number))
        self.notice = Notice("praise", self.say("sandbox-allowed"), lines=lines)

    def lines(self, number: int) -> list[Line]:
        return Controller.lines(self, number) if number else []

    def log(self) -> str:
        if self.notice:
            return panel(self.lang, "notice", self.notice)
        return super().log() or self.panel("help", "sandbox-help-try")

    def orders(self, state: State) -> str:
        if self.aim in ("panda", "gardener"):
            return self.say("sandbox-prompt-walk", figure=self.aim)
        if state.phase == "act" and not (self.aim or self.reminded):
            return self.say("sandbox-prompt-try")
        return super().orders(state)

    def spots(self, state: State) -> list[Spot]:
        """Forbidden places too, since they are what people argue about."""
        narrator, land, spots = self.narrator(state), state.garden.land, super().spots(state)
        if self.aim == "lay":
            spots = [spot for spot in spots if spot.glows]
            others = [edge_spot(narrator, side) for side in edges(land)]
        else:
            others = [rim_spot(narrator, cell) for cell in self._sites(state)]
        return list({spot.at: spot for spot in (*others, *spots)}.values())

    def _sites(self, state: State) -> list[Cell]:
        return rim(state.garden.land.tiles) if self.board_verb(state) == "place" else []

    def scene(self) -> Scene:
        scene, state = super().scene(), self.state
        scene.figure = garden_figure(state, also=self._sites(state))
        return scene
