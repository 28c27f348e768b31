"""One event as one sentence about this board."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..rules.components import CARDS, DECK_OF, PLOTS, GardenerCard, Plot, PlotCard, Sections
from ..rules.hexes import POND, Cell
from ..rules.rulebook import Event
from ..rules.state import State
from .catalogue import DEFAULT_LANGUAGE, catalogue
from .labels import labels, player_names


def card_title(name: str, lang: str = DEFAULT_LANGUAGE) -> str:
    """What a player calls a card.

    >>> card_title("line-green")
    'Tre gröna i rad'
    """
    card, say = CARDS[name], catalogue(lang).say
    if isinstance(card, PlotCard):
        first, *other = name.split("-")[1:]
        if other:
            return say("card-two-colours", first=first, second=other[0])
        return say(f"card-{card.shape}", colour=first)
    if isinstance(card, GardenerCard):
        key = "card-stalk" if card.stalks == 1 else "card-grove"
        return say(key, colour=card.colour, count=card.stalks, chip=card.improvement or "none")
    return say("card-panda", colour=name.removeprefix("panda-"))


def plot_title(plot: Plot, lang: str = DEFAULT_LANGUAGE) -> str:
    return catalogue(lang).say("plot-title", colour=plot.colour, chip=plot.improvement or "none")


def counted_plots(names: Iterable[str], lang: str = DEFAULT_LANGUAGE) -> str:
    """Plots in words, the equal ones together.

    >>> counted_plots(["green", "pink/fertilizer", "green"])
    'två gröna brickor och en rosa bricka med gödsel'
    """
    words = catalogue(lang)
    return words.listing(
        words.say("counted-plots", colour=plot.colour, chip=plot.improvement or "none", count=count)
        for plot, count in Counter(PLOTS[name] for name in names).items()
    )


class Narrator:
    """Words events for a reader, who is "du" when the reader is also the one who acts."""

    def __init__(
        self,
        state: State,
        *,
        actor: int | None = None,
        reader: int | None = -1,
        lang: str | None = None,
    ) -> None:
        """By default the seat in turn both acts and reads; a reader of None is an onlooker."""
        self.state, self.words = state, catalogue(lang)
        self.lang = self.words.lang
        self.actor = state.current if actor is None else actor
        self.reader = self.actor if reader == -1 else reader
        self.labels, self.names = labels(state), player_names(state)

    def sentence(self, event: Event) -> str:
        facts: dict[str, str | int] = {
            "name": self.names[self.actor],
            "you": _yes(self.actor == self.reader),
        }
        for key, value in event.facts.items():
            facts |= self._worded(key, value)
        return self.words.say(event.kind, **facts)

    def place(self, cell: Cell) -> str:
        if cell in self.state.garden.land.plots:
            return self.words.say("place-plot", label=self.labels[cell])
        return self.words.say("place-pond" if cell == POND else "place-empty")

    def places(self, cells: Iterable[Cell]) -> str:
        ordered = sorted(cells, key=self.state.garden.land.order.__getitem__)
        return self.words.listing(self.labels[cell] for cell in ordered)

    def _counted(self, key: str, counts: Sections) -> str:
        wanted = [(colour, count) for colour, count in counts._asdict().items() if count]
        return self.words.listing(self.words.say(key, colour=c, count=n) for c, n in wanted)

    def _worded(self, key: str, value: Any) -> dict[str, str | int]:
        """The arguments that one fact gives its message."""
        match key, value:
            case _, str() | int() if key not in ("card", "seat"):
                return {key: value}
            case _, None:
                return {key: "none"}
            case "label", Cell():
                return {key: self.labels[value]}
            case _, Cell():
                return {key: self.place(value)}
            case _, Plot():
                return {key: plot_title(value, self.lang)}
            case _, Event():
                return {key: self.sentence(value)}
            case "card", _:
                title, points = card_title(value, self.lang), CARDS[value].points
                return {key: title, "deck": DECK_OF[value], "points": points}
            case "seat", _:
                return {"other": self.names[value], "reader": _yes(value == self.reader)}
            case "seats", _:
                return {key: self.words.listing(self.names[seat] for seat in value)}
            case "sections" | "missing", _:
                return {key: self._counted(f"counted-{key}", value)}
        return {key: self.places(value)}


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"
