"""The position format: a state as a JSON-ready dict, and back."""

from collections.abc import Iterable, Mapping
from random import Random, SystemRandom
from typing import Annotated, Any, SupportsIndex

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..explain.catalogue import catalogue, complaint
from ..explain.labels import tile_labels
from ..rules.components import (
    CARDS,
    COLOURS,
    DECK_OF,
    DECKS,
    IMPROVEMENTS,
    PLOTS,
    Colour,
    Deck,
    Face,
    Improvement,
    Plot,
    Sections,
)
from ..rules.dealing import spare_cards, spare_plots
from ..rules.garden import Garden, Land
from ..rules.hexes import POND, edge
from ..rules.rulebook import RuleSet
from ..rules.state import Action, Phase, Player, State
from .house_rules import read_rules, write_rules
from .notation import known_word, read_cells
from .shapes import quoted, shaped
from .soundness import check
from .vocabulary import meaning, senses, tokens

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Text = Any  # read as its str(), so that (1, 0) and ("green", 2) do as well
Short = Meta(max_length=100)
Rolls = Annotated[tuple[Face, ...], Meta(max_length=5000)]  # no game has half as many turns

_CHIPPED = (Plot(colour).with_chip(chip) for colour in COLOURS for chip in IMPROVEMENTS)
_NOTATED = PLOTS | {str(plot): plot for plot in _CHIPPED}


class _Sheet(Struct, forbid_unknown_fields=True):
    name: str | None = None
    hand: Annotated[list[str], Short] = []
    claimed: Annotated[list[str], Short] = []
    eaten: dict[Colour, Count] = {}
    channels: Count = 0
    chips: Annotated[list[Improvement], Short] = []


class _Position(Struct, forbid_unknown_fields=True):
    rules: Any = "svenska"
    plots: Annotated[dict[Text, Text], Short] = {}
    channels: Annotated[list[Text], Short] = []
    panda: Text = "0,0"
    gardener: Text = "0,0"
    players: Annotated[tuple[_Sheet | str, ...], Short] = (_Sheet(), _Sheet())
    current: Count = 0
    round: Annotated[int, Meta(ge=1, le=1_000_000)] = 2
    phase: Phase = "act"
    weather: Face | None = None
    actions: Annotated[tuple[Action, ...], Meta(max_length=3)] = ()
    drawn: Annotated[list[str], Meta(max_length=3)] = []
    stack: Annotated[list[str], Short] | None = None
    decks: dict[Deck, Annotated[list[str], Short]] = {}
    dice: Rolls = ()
    seed: int | None = None
    emperor: Count | None = None
    turns_since_claim: Count = 0
    under: dict[Deck, Count] = {}


def read_seed(seed: int | None) -> int:
    """The seed that was given, or a fresh one."""
    if seed is None:
        return SystemRandom().getrandbits(48)  # small enough to survive JavaScript's numbers
    if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):  # numpy has its own integers
        raise complaint("bad-seed", seed=quoted(seed))
    return int(seed)


def write_position(state: State) -> dict[str, Any]:
    garden, under = state.garden, {deck: len(state.seen_under(deck)) for deck in DECKS}
    return {
        "rules": write_rules(state.rules),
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
        **({"under": under} if any(under.values()) else {}),
    }


def read_position(position: Mapping[str, Any]) -> State:
    """The state that a position describes, or a ValueError that names the defect."""
    given = shaped(position, _Position, "bad-position", typed=True)
    decks = {deck: _deck(deck, cards) for deck, cards in given.decks.items()}
    state = State(
        rules=_rules(given.rules),
        players=tuple(_player(seat, sheet) for seat, sheet in enumerate(given.players)),
        garden=_garden(given),
        current=given.current,
        round=given.round,
        phase=given.phase,
        weather=given.weather,
        actions=given.actions,
        drawn=tuple(map(_in_the_box, given.drawn)),
        stack=tuple(map(_in_the_box, given.stack or ())),
        decks=tuple(decks.get(deck, ()) for deck in DECKS),
        dice=given.dice,
        seed=read_seed(given.seed),
        emperor=given.emperor,
        turns_since_claim=given.turns_since_claim,
        under=tuple(min(given.under.get(d, 0), len(decks.get(d, ()))) for d in DECKS),
    )
    check(state)
    rng = Random(state.seed)
    return replace(
        state,
        stack=spare_plots(state, rng) if given.stack is None else state.stack,
        decks=tuple(decks[d] if d in decks else spare_cards(state, d, rng) for d in DECKS),
    )


def _rules(given: Any) -> RuleSet:
    try:
        return read_rules(given)
    except ValueError as error:
        raise complaint("in-key", key="rules", why=str(error)) from None


def _cards(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(known_word(name, CARDS) for name in names)


def _deck(deck: Deck, names: list[str]) -> tuple[str, ...]:
    for card in (cards := _cards(names)):
        if DECK_OF[card] != deck:
            raise complaint("wrong-deck", card=card, deck=deck)
    return cards


def _player(seat: int, given: _Sheet | str) -> Player:
    sheet = _Sheet(name=given) if isinstance(given, str) else given
    return Player(
        catalogue().say("default-name", number=seat + 1) if sheet.name is None else sheet.name,
        _cards(sheet.hand),
        _cards(sheet.claimed),
        Sections(*(sheet.eaten.get(colour, 0) for colour in COLOURS)),
        sheet.channels,
        tuple(sheet.chips),
    )


def _plot(said: list[str], text: str) -> Plot:
    """A plot in notation, or in words such as "grön bricka med inhägnad"."""
    if plot := _NOTATED.get("".join(said)):
        return plot
    for word in said:
        if not senses([word]) <= {"plot", "printed", "chip"}:
            known_word(word, COLOURS + IMPROVEMENTS)
    for name, plot in _NOTATED.items():
        if senses(said) - {"plot"} in (meaning(name), meaning(name) - {"printed"}):
            return plot
    raise complaint("bad-plot", text=text)


def _in_the_box(text: str) -> str:
    if (plot := PLOTS.get(text) or _plot(tokens(text), text)).chip:
        raise complaint("chip-off-garden", text=text)
    return str(plot)


def _planted(given: Text) -> tuple[Plot, int]:
    said = tokens(text := str(given))
    heights = [word for word in said if word[-1].isdecimal()]
    if len(heights) != 1 or not heights[0].isdecimal():
        raise complaint("bad-height", text=text)
    return _plot([word for word in said if word not in heights], text), int(heights[0])


def _garden(given: _Position) -> Garden:
    cells = [read_cells(cell, {}, 1)[0] for cell in given.plots]
    for cell in cells:
        if cell == POND or cells.count(cell) > 1:
            raise complaint("cell-taken", cell=str(cell))
    plots = list(map(_planted, given.plots.values()))
    land = Land(tuple(zip(cells, (plot for plot, _ in plots), strict=True)), frozenset())
    shown = tile_labels(land)
    channels = [edge(*read_cells(channel, shown, 2)) for channel in given.channels]
    for a, b in channels:
        if channels.count((a, b)) > 1:
            raise complaint("channel-twice", text=f"{a} {b}")
    (panda,), (gardener,) = (read_cells(at, shown, 1) for at in (given.panda, given.gardener))
    heights = tuple(height for _, height in plots)
    return Garden(replace(land, channels=frozenset(channels)), heights, panda, gardener)
