"""The tab that holds any card in the box against the garden."""

from markupsafe import Markup

from ...draw.figure import picture
from ...draw.geometry import centre
from ...draw.sprites import drawn_sprite
from ...explain.journal import explain
from ...rules.components import CARD_COPIES, CARDS, PlotCard
from ...rules.hexes import Cell
from ...rules.shortfall import card_status, closest_placement
from ...rules.state import State
from ..parts import panels, presenter
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.what_is import look_up
from .bench import Bench
from .messages import CheckCard, Hold


class CardCheck:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.card = ""

    def handle(self, message: Message) -> None:
        state = self.bench.state
        match message:
            case CheckCard(card):
                self.card = card
            case Hold(card):
                self.bench.edit(state.with_player(hand=(*state.player.hand, card)))
            case _:
                self.bench.voice.notice = look_up(message, self.bench.view)

    def scene(self) -> Scene:
        bench, view, notice = self.bench, self.bench.view, self.bench.voice.notice
        state, orders = view.state, view.say("sandbox-prompt-cards")
        standing = [card_status(self.card, state.garden, state.player.eaten)] if self.card else []
        lines = [explain(view.narrator, event, in_full=True) for event in standing]
        missing = self._missing(state, [cell for line in lines for cell in line.cells])
        board = presenter.board(view, notice, lines, also=missing)
        for cell, colour in missing.items():
            ghost = picture(drawn_sprite(colour), centre(cell), 1.4, opacity=0.6, layer="above")
            board.figure["layout"]["images"].append(ghost)
        every = panels.held_cards(state.with_player(hand=tuple(CARDS)), state.current, view.lang)
        chosen = Markup().join(
            bench.html("verdict", c, *lines) for c in every if c.name == self.card
        )
        return Scene(
            board=board,
            panels={
                "prompt": bench.html("prompt", orders, "back-plot"),
                "gallery": bench.html("gallery", every, CARD_COPIES, self.card),
                "news": panels.notices(view.lang, notice)
                + (chosen or bench.html("help", "sandbox-help-cards")),
                "settings": bench.html("held", state, False),
            },
            caption=orders,
            speech=presenter.speech(notice, lines, orders),
        )

    def _missing(self, state: State, ringed: list[Cell]) -> dict[Cell, str]:
        """The colours that would complete the pattern where it is ringed."""
        card, land = CARDS.get(self.card), state.garden.land
        closest = closest_placement(card.pattern, land) if isinstance(card, PlotCard) else None
        return {c: colour for c, colour in closest or () if c in ringed and c not in land.tiles}
