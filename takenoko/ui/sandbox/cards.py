"""The tab that holds any card in the box against the garden."""

from markupsafe import Markup
from msgspec.structs import replace

from ...draw.geometry import cell_at
from ...explain.journal import explain
from ...results.cards import held
from ...rules.components import CARD_COPIES, CARDS, GardenerCard, PlotCard
from ...rules.hexes import POND, Cell
from ...rules.pointing import plots_wanted, pointed_status
from ...rules.rulebook import Event
from ...rules.shortfall import card_status, closest_placement
from ...rules.state import State
from ..board import panels, presenter
from ..board.offers import Offers
from ..board.tiles import tile_spots
from ..board.what_is import look_up
from ..parts.messages import Message, OnBoard
from ..parts.scene import Scene
from .bench import Bench
from .messages import CheckCard, Hold


class CardCheck:
    def __init__(self, bench: Bench, card: str = "") -> None:
        self.bench, self.card = bench, card
        self._pointed: list[Cell] = []  # the plots that are asked about
        self._asked = False  # unasked, a ruling on an example would pass for one on the real table

    def handle(self, message: Message) -> None:
        state = self.bench.state
        match message:
            case CheckCard(card):
                self.card, self._pointed, self._asked = card, [], True
            case OnBoard(at) if self._wanted and (cell := cell_at(at)) in state.garden.land.plots:
                others = [other for other in self._pointed if other != cell]
                self._pointed = (
                    others if cell in self._pointed else [*others, cell][-self._wanted :]
                )
            case Hold(card):
                self.bench.edit(state.with_player(hand=(*state.player.hand, card)))
            case _:
                self.bench.voice.notice = look_up(message, self.bench.view)

    def moved(self) -> None:
        """The garden has been changed, or left for another tab."""
        self._pointed = []

    @property
    def _wanted(self) -> int:
        """How many plots the chosen card is about."""
        card = CARDS.get(self.card)
        return plots_wanted(card) if isinstance(card, PlotCard | GardenerCard) else 0

    def _standing(self, state: State) -> Event:
        card = CARDS[self.card]
        if self._pointed and isinstance(card, PlotCard | GardenerCard):
            return pointed_status(card, state.garden, self._pointed)
        return card_status(self.card, state.garden, state.player.eaten)

    def scene(self) -> Scene:
        bench, view, notice = self.bench, self.bench.view, self.bench.voice.notice
        state, orders = view.state, view.say("sandbox-prompt-cards", count=self._wanted)
        example = bench.ready and state.garden == bench.ready.garden
        waits = example and not (self._asked or self._pointed)
        standing = [self._standing(state)] if self.card and not waits else []
        lines = [explain(view.narrator, event, in_full=True) for event in standing]
        ringed = [cell for line in lines for cell in line.cells]
        missing = self._missing(state, ringed)
        spots = dict(
            zip((POND, *state.garden.land.plots), tile_spots(state.garden, view.lang), strict=True)
        )
        pointed = [replace(spots[cell], glows=True) for cell in self._pointed]
        board = presenter.board(
            view, notice, lines, offered=Offers("", targets=pointed), lacking=missing
        )
        every = held(state.with_player(hand=tuple(CARDS)), state.current, view.lang)
        chosen = Markup().join(
            bench.html("verdict", c, line, bool(self._pointed))
            for c in every
            if c.id == self.card
            for line in lines
        )
        hint = "sandbox-help-ready-cards" if bench.ready else "sandbox-help-cards"
        return Scene(
            board=board,
            panels={
                "prompt": bench.html("prompt", orders, "back-plot"),
                "gallery": bench.html("gallery", every, CARD_COPIES, self.card),
                "news": panels.notices(view.lang, notice) + (chosen or bench.html("help", hint)),
                "settings": bench.html("held", state, False) if state.player.hand else Markup(),
            },
            caption=orders,
            speech=presenter.speech(notice, lines, orders),
        )

    def _missing(self, state: State, ringed: list[Cell]) -> dict[Cell, str]:
        """The colours that would complete the pattern where it is ringed."""
        card, land = CARDS.get(self.card), state.garden.land
        closest = closest_placement(card.pattern, land) if isinstance(card, PlotCard) else None
        return {c: colour for c, colour in closest or () if c in ringed and c not in land.tiles}
