"""The position format: a state as a JSON-ready dict, and back."""

from collections.abc import Iterable, Mapping
from random import Random, SystemRandom
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..explain.catalogue import catalogue, complaint
from ..rules.components import (
    CARDS,
    COLOURS,
    DECK_OF,
    DECKS,
    IMPROVEMENTS,
    PLOTS,
    Deck,
    Face,
    Improvement,
    Plot,
    Sections,
)
from ..rules.dealing import spare_cards, spare_plots
from ..rules.garden import Garden, Land
from ..rules.hexes import POND, Cell, Edge, edge
from ..rules.rulebook import RULE_SETS, RuleSet
from ..rules.state import Action, Phase, Player, State
from .notation import known_word, read_cell
from .shapes import shaped
from .soundness import check
from .vocabulary import words

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Short = Meta(max_length=100)
Rolls = Annotated[tuple[Face, ...], Meta(max_length=5000)]  # no game has half as many turns


class _Sheet(Struct, forbid_unknown_fields=True):
    name: str | None = None
    hand: Annotated[list[str], Short] = []
    claimed: Annotated[list[str], Short] = []
    eaten: dict[str, Count] = {}
    channels: Count = 0
    chips: Annotated[list[Improvement], Short] = []


class _Position(Struct, forbid_unknown_fields=True):
    rules: str = "svenska"
    plots: Annotated[dict[str, str], Short] = {}
    channels: Annotated[list[str], Short] = []
    panda: str = "0,0"
    gardener: str = "0,0"
    players: Annotated[tuple[_Sheet, ...], Short] = (_Sheet(), _Sheet())
    current: Count = 0
    round: Annotated[int, Meta(ge=1, le=1_000_000)] = 2
    phase: Phase = "act"
    weather: Face | None = None
    actions: Annotated[tuple[Action, ...], Meta(max_length=3)] = ()
    drawn: Annotated[list[str], Meta(max_length=3)] = []
    stack: Annotated[list[str], Short] | None = None
    decks: dict[str, Annotated[list[str], Short]] = {}
    dice: Rolls = ()
    seed: int | None = None
    emperor: Count | None = None
    turns_since_claim: Count = 0


def read_seed(seed: int | None) -> int:
    """The seed that was given, or a fresh one."""
    if seed is None:
        return SystemRandom().getrandbits(48)  # small enough to survive JavaScript's numbers
    if type(seed) is not int:
        raise complaint("bad-seed", seed=repr(seed))
    return seed


def read_rules(name: str) -> RuleSet:
    """A rule set by its identifier, or by what it is called on screen."""
    return RULE_SETS[known_word(name, RULE_SETS)]


def write_position(state: State) -> dict[str, Any]:
    garden = state.garden
    return {
        "rules": state.rules.name,
        "plots": {str(cell): f"{plot} {garden.height(cell)}" for cell, plot in garden.land.laid},
        "channels": [f"{a} {b}" for a, b in sorted(garden.land.channels)],
        "panda": str(garden.panda),
        "gardener": str(garden.gardener),
        "players": [
            {
                "name": player.name,
                "hand": list(player.hand),
                "claimed": list(player.claimed),
                "eaten": player.eaten._asdict(),
                "channels": player.channels,
                "chips": list(player.chips),
            }
            for player in state.players
        ],
        "current": state.current,
        "round": state.round,
        "phase": state.phase,
        "weather": state.weather,
        "actions": list(state.actions),
        "drawn": list(state.drawn),
        "stack": list(state.stack),
        "decks": {deck: list(state.deck(deck)) for deck in DECKS},
        "dice": list(state.dice),
        "seed": state.seed,
        "emperor": state.emperor,
        "turns_since_claim": state.turns_since_claim,
    }


def read_position(position: Mapping[str, Any]) -> State:
    """The state that a position describes, or a ValueError that names the defect."""
    given = shaped(position, _Position, "bad-position", typed=True)
    decks = {known_word(deck, DECKS): _deck(deck, cards) for deck, cards in given.decks.items()}
    state = State(
        rules=read_rules(given.rules),
        players=tuple(_player(seat, sheet) for seat, sheet in enumerate(given.players)),
        garden=_garden(given),
        current=given.current,
        round=given.round,
        phase=given.phase,
        weather=given.weather,
        actions=given.actions,
        drawn=_known(given.drawn, PLOTS),
        stack=_known(given.stack or (), PLOTS),
        decks=tuple(decks.get(deck, ()) for deck in DECKS),
        dice=given.dice,
        seed=read_seed(given.seed),
        emperor=given.emperor,
        turns_since_claim=given.turns_since_claim,
    )
    check(state)
    rng = Random(state.seed)
    return replace(
        state,
        stack=spare_plots(state, rng) if given.stack is None else state.stack,
        decks=tuple(decks[d] if d in decks else spare_cards(state, d, rng) for d in DECKS),
    )


def _known(names: Iterable[str], known: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(known_word(name, known) for name in names)


def _deck(deck: Deck | str, names: list[str]) -> tuple[str, ...]:
    for card in _known(names, CARDS):
        if DECK_OF[card] != deck:
            raise complaint("wrong-deck", card=card, deck=deck)
    return tuple(names)


def _player(seat: int, sheet: _Sheet) -> Player:
    return Player(
        catalogue().say("default-name", number=seat + 1) if sheet.name is None else sheet.name,
        _known(sheet.hand, CARDS),
        _known(sheet.claimed, CARDS),
        Sections(**{known_word(colour, COLOURS): count for colour, count in sheet.eaten.items()}),
        sheet.channels,
        tuple(sheet.chips),
    )


def _cell(text: str) -> Cell:
    return read_cell(" ".join(words(text)))


def _edge(text: str) -> Edge:
    if len(cells := words(text)) != 2:
        raise complaint("bad-channel", text=text)
    return edge(*map(read_cell, cells))


def _plot(text: str) -> tuple[Plot, int]:
    match words(text):
        case [name, height] if height.isdecimal():
            colour, plus, chip = name.partition("+")
            if plus:
                plot = Plot(known_word(colour, COLOURS), known_word(chip, IMPROVEMENTS), chip=True)
                return plot, int(height)
            return PLOTS[known_word(name, PLOTS)], int(height)
    raise complaint("bad-plot", text=text)


def _garden(given: _Position) -> Garden:
    cells, channels = list(map(_cell, given.plots)), list(map(_edge, given.channels))
    for cell in cells:
        if cell == POND or cells.count(cell) > 1:
            raise complaint("cell-taken", cell=str(cell))
    for a, b in channels:
        if channels.count((a, b)) > 1:
            raise complaint("channel-twice", text=f"{a} {b}")
    plots = list(map(_plot, given.plots.values()))
    land = Land(tuple(zip(cells, (plot for plot, _ in plots), strict=True)), frozenset(channels))
    heights = tuple(height for _, height in plots)
    return Garden(land, heights, _cell(given.panda), _cell(given.gardener))
