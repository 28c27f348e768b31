"""The tab that holds any card in the box against the garden."""

from ...draw.figure import garden_figure, picture
from ...draw.geometry import centre
from ...draw.sprites import drawn_sprite
from ...explain.journal import Line, explain
from ...rules.components import CARD_COPIES, CARDS, PlotCard
from ...rules.hexes import Cell
from ...rules.shortfall import card_status, closest_placement
from ...rules.state import State
from ..panels import held_cards, panel
from ..scene import Scene
from .tab import Tab


class CardCheck(Tab):
    name = "sandbox-cards"
    card: str | None = None

    def on_check(self, card: str) -> None:
        self.card = card

    def on_hold(self, card: str) -> None:
        state = self.game.state
        self.edit(state.with_player(hand=(*state.player.hand, card)))

    def lines(self, number: int) -> list[Line]:
        if not self.card:
            return []
        state = self.state
        standing = card_status(self.card, state.garden, state.player.eaten)
        return [explain(self.narrator(state), standing, in_full=True)]

    def orders(self, state: State) -> str:
        return self.say("sandbox-prompt-cards")

    def _missing(self, state: State, ringed: list[Cell]) -> dict[Cell, str]:
        """The colours that would complete the pattern where it is ringed."""
        card, land = CARDS.get(self.card or ""), state.garden.land
        closest = closest_placement(card.pattern, land) if isinstance(card, PlotCard) else None
        return {c: colour for c, colour in closest or () if c in ringed and c not in land.tiles}

    def scene(self) -> Scene:
        scene, state, lines = super().scene(), self.state, self.lines(0)
        every = held_cards(state.with_player(hand=tuple(CARDS)), state.current, self.lang)
        missing = self._missing(state, [cell for line in lines for cell in line.cells])
        scene.figure = garden_figure(state, also=missing)
        for cell, colour in missing.items():
            ghost = picture(drawn_sprite(colour), centre(cell), 1.4, opacity=0.6, layer="above")
            scene.figure["layout"]["images"].append(ghost)
        scene.prompt = self.panel("prompt", self.orders(state), "back-plot")
        scene.hand = self.panel("gallery", every, CARD_COPIES, self.card)
        scene.supply = self.panel("held", state, False)
        chosen = [self.panel("verdict", card, *lines) for card in every if card.name == self.card]
        scene.log += "".join(chosen) or self.panel("help", "sandbox-help-cards")
        return scene

    def log(self) -> str:
        return panel(self.lang, "notice", self.notice) if self.notice else ""
