"""The tab that builds the position: a palette, the garden and the settings."""

from msgspec.structs import replace

from ...draw.figure import garden_figure
from ...draw.geometry import Point, cell_at, edge_at
from ...draw.sprites import drawn_sprite
from ...explain.sentences import plot_title
from ...rules.components import DIE, PLOTS
from ...rules.hexes import POND, Cell
from ...rules.plots import rim
from ...rules.rulebook import RULE_SETS
from ...rules.state import Action, State
from ...rules.weather import VERB_OF
from ..scene import Scene, Spot
from ..tray import Choice
from . import settings
from .objections import objection
from .places import edge_spot, edges, rim_spot
from .tab import Tab
from .tools import PALETTE, Tool, use

_SPRITES = {"bamboo": "green-plain-{}", "chip": "{}", "erase": "shore"}


def _sprite(tool: Tool) -> str:
    if tool.kind == "plot":
        return drawn_sprite(tool.piece)
    return _SPRITES.get(tool.kind, tool.kind).format(tool.piece)


class Builder(Tab):
    name = "sandbox-build"
    tool = PALETTE["plots"][0]
    drawing = False  # the plots that can be marked as drawn are on show

    def on_tool(self, kind: str, piece: str | int = "") -> None:
        self.tool = Tool(kind, piece)

    def on_board(self, at: Point) -> None:
        cells = edge_at(at) if self.tool.kind == "channel" else (cell_at(at),)
        self.edit(use(self.tool, self.game.state, cells))

    def on_rules(self, rules: str) -> None:
        self.edit(replace(self.game.state, rules=RULE_SETS[rules]))

    def on_sky(self, face: settings.Sky) -> None:
        self.edit(settings.set_sky(self.game.state, face))

    def on_weather_used(self) -> None:
        self.edit(settings.toggle_weather_used(self.game.state))

    def on_add_action(self, action: Action) -> None:
        self.edit(settings.add_action(self.game.state, action))

    def on_remove_action(self, action: Action) -> None:
        self.edit(settings.remove_action(self.game.state, action))

    def on_drawing(self) -> None:
        self.drawing = not self.drawing

    def on_add_drawn(self, plot: str) -> None:
        self.edit(settings.add_drawn(self.game.state, plot))

    def on_remove_drawn(self, plot: str) -> None:
        self.edit(settings.remove_drawn(self.game.state, plot))

    def on_stock(self, piece: settings.Stock, by: int) -> None:
        self.edit(settings.change_stock(self.game.state, piece, by))

    # The scene

    def _title(self, tool: Tool) -> str:
        if tool.kind == "plot":
            return plot_title(PLOTS[tool.piece], self.lang)
        return self.say(f"sandbox-tool-{tool.kind}", chip=tool.piece, count=tool.piece)

    def _choice(self, tool: Tool) -> Choice:
        title, message = self._title(tool).capitalize(), {"do": "tool", **tool._asdict()}
        label = "" if tool.kind == "plot" else f"{tool.piece}"
        if tool.kind not in ("plot", "bamboo"):
            label = self.say(f"ui-piece-{label}" if label else f"sandbox-tool-{tool.kind}.short")
        return Choice(_sprite(tool), label, title, message, chosen=tool == self.tool)

    def orders(self, state: State) -> str:
        return self.say(f"sandbox-prompt-{self.tool.kind}", piece=self._title(self.tool))

    def hand(self, state: State) -> str:
        groups = {group: list(map(self._choice, tools)) for group, tools in PALETTE.items()}
        return self.panel("palette", groups)

    def log(self) -> str:
        key = "sandbox-help-build-moved" if self.game.history else "sandbox-help-build"
        return super().log() or self.panel("help", key)

    def spots(self, state: State) -> list[Spot]:
        narrator, land = self.narrator(state), state.garden.land
        if self.tool.kind == "channel" and land.plots:
            return [self._target(edge_spot(narrator, side), side) for side in edges(land)]
        spots = dict(zip((POND, *land.plots), super().spots(state), strict=True))
        if self.tool.kind == "plot":
            # A plot can be swapped too, but a board that glows all over shows nothing.
            sites = (self._target(rim_spot(narrator, cell), (cell,)) for cell in rim(land.tiles))
            return [*spots.values(), *sites]
        if self.tool.kind == "channel":
            return list(spots.values())
        return [self._target(spot, (cell,)) for cell, spot in spots.items()]

    def _target(self, spot: Spot, cells: tuple[Cell, ...]) -> Spot:
        """The spot, glowing if the tool would change it and be accepted."""
        state = self.game.state
        edited = use(self.tool, state, cells)
        if edited == state or objection(state, edited):
            return spot
        if self.tool.kind == "channel" and cells in state.garden.land.channels:
            return replace(spot, tip=self.say("sandbox-lift-channel"))  # a glow would hide it
        return replace(spot, glows=True)

    def scene(self) -> Scene:
        scene, state = super().scene(), self.state
        plots = {name: self._choice(Tool("plot", name)) for name in PLOTS}
        scene.figure = garden_figure(state, also=rim(state.garden.land.tiles))
        scene.prompt = self.panel("prompt", self.orders(state), _sprite(self.tool))
        scene.supply = "".join(
            (
                self.panel("rule_sets", state, list(RULE_SETS)),
                self.panel("weather", state, settings.sky(state), DIE, state.weather in VERB_OF),
                self.panel("actions", state),
                self.panel("drawn", state, plots, self.drawing),
                self.panel("stocks", settings.stocks(state)),
                self.panel("held", state, True),
            )
        )
        return scene
