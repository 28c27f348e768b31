"""The tab that builds the position: a palette, the garden and the settings."""

from markupsafe import Markup
from msgspec.structs import replace

from ...draw.geometry import cell_at, edge_at
from ...draw.sprites import drawn_sprite
from ...explain.sentences import plot_title
from ...rules.components import DIE, PLOTS
from ...rules.hexes import POND, Cell
from ...rules.plots import rim
from ...rules.rulebook import RULE_SETS
from ...rules.weather import VERB_OF
from ..board import presenter
from ..board.tiles import tile_spots
from ..board.tray import Choice
from ..parts.messages import Message, OnBoard
from ..parts.scene import Scene, Spot
from ..parts.viewpoint import Viewpoint
from . import messages, settings
from .bench import Bench
from .objections import objection
from .spots import edge_spot, edges, rim_spot
from .tools import PALETTE, Tool, use

_SPRITES = {"bamboo": "green-plain-{}", "chip": "{}", "erase": "shore", "none": "stack"}
NO_TOOL = Tool("none")  # so that nothing is laid that was not chosen


def _sprite(tool: Tool) -> str:
    if tool.kind == "plot":
        return drawn_sprite(tool.piece)
    return _SPRITES.get(tool.kind, tool.kind).format(tool.piece)


class Builder:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.tool = NO_TOOL
        self.drawing = False  # the plots that can be marked as drawn are on show

    def handle(self, message: Message) -> None:
        state, edit = self.bench.state, self.bench.edit
        match message:
            case messages.PickTool(kind, piece):
                self.tool = Tool(kind, piece)
            case OnBoard() if self.tool == NO_TOOL:
                self.bench.voice.tell("sandbox-choose-first")
            case OnBoard(at):
                cells = edge_at(at) if self.tool.kind == "channel" else (cell_at(at),)
                edit(use(self.tool, state, cells))
            case messages.SetSky(face):
                edit(settings.set_sky(state, face))
            case messages.ToggleWeatherUsed():
                edit(settings.toggle_weather_used(state))
            case messages.AddAction(action):
                edit(settings.add_action(state, action))
            case messages.RemoveAction(action):
                edit(settings.remove_action(state, action))
            case messages.ToggleDrawing():
                self.drawing = not self.drawing
            case messages.AddDrawn(plot):
                edit(settings.add_drawn(state, plot))
            case messages.RemoveDrawn(plot):
                edit(settings.remove_drawn(state, plot))
            case messages.ChangeStock(piece, by):
                edit(settings.change_stock(state, piece, by))

    def scene(self) -> Scene:
        bench, view, notice = self.bench, self.bench.view, self.bench.voice.notice
        roomy = self.tool.kind == "plot" or not bench.ready
        board = presenter.board(
            view, notice, also=rim(view.state.garden.land.tiles) if roomy else ()
        )
        orders = view.say(f"sandbox-prompt-{self.tool.kind}", piece=self._title(self.tool))
        groups = {group: list(map(self._choice, tools)) for group, tools in PALETTE.items()}
        return Scene(
            board=replace(board, spots=self._spots(view)),
            panels={
                "prompt": bench.html("prompt", orders, _sprite(self.tool)),
                "palette": bench.html("palette", groups),
                "settings": Markup() if bench.ready else self._settings(view),
                "news": bench.notice_or_help("build"),
            },
            caption=orders,
            speech=presenter.speech(notice, (), orders),
        )

    def _title(self, tool: Tool) -> str:
        voice = self.bench.voice
        if tool.kind == "plot":
            return plot_title(PLOTS[tool.piece], voice.lang)
        if tool == NO_TOOL:
            return ""
        return voice.say(f"sandbox-tool-{tool.kind}", chip=tool.piece, count=tool.piece)

    def _choice(self, tool: Tool) -> Choice:
        label = "" if tool.kind == "plot" else f"{tool.piece}"
        if tool.kind not in ("plot", "bamboo"):
            key = f"ui-piece-{label}" if label else f"sandbox-tool-{tool.kind}.short"
            label = self.bench.voice.say(key)
        title, click = self._title(tool).capitalize(), messages.PickTool(*tool)
        return Choice(_sprite(tool), label, title, click, chosen=tool == self.tool)

    def _settings(self, view: Viewpoint) -> Markup:
        state, html = view.state, self.bench.html
        plots = {name: self._choice(Tool("plot", name)) for name in PLOTS}
        fields = (
            html(
                "rule_sets", state, list(RULE_SETS), self.bench.house.html(state.rules, view.lang)
            ),
            html("weather", state, settings.sky(state), DIE, state.weather in VERB_OF),
            html("actions", state),
            html("drawn", state, plots, self.drawing),
            html("stocks", settings.stocks(state)),
            html("held", state, True),
        )
        return Markup().join(fields)

    def _spots(self, view: Viewpoint) -> list[Spot]:
        narrator, garden, land = view.narrator, view.state.garden, view.state.garden.land
        if self.tool.kind == "channel" and land.plots:
            return [self._target(edge_spot(narrator, side), side) for side in edges(land)]
        spots = dict(zip((POND, *land.plots), tile_spots(garden, view.lang), strict=True))
        if self.tool.kind == "plot":
            # A plot can be swapped too, but a board that glows all over shows nothing.
            sites = (self._target(rim_spot(narrator, cell), (cell,)) for cell in rim(land.tiles))
            return [*spots.values(), *sites]
        if self.tool.kind in ("channel", "none"):
            return list(spots.values())
        return [self._target(spot, (cell,)) for cell, spot in spots.items()]

    def _target(self, spot: Spot, cells: tuple[Cell, ...]) -> Spot:
        """The spot, glowing if the tool would change it and be accepted."""
        state = self.bench.state
        edited = use(self.tool, state, cells)
        if edited == state or objection(state, edited):
            return spot
        if self.tool.kind == "channel" and cells in state.garden.land.channels:
            # A glow would hide it.
            return replace(spot, tip=self.bench.voice.say("sandbox-lift-channel"))
        return replace(spot, glows=True)
