"""Setting up and teaching the guests: a picture and a few words for each step."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from ...draw.overlay import overlay_of
from ...draw.sprites import data_url, drawn_sprite
from ...draw.still import still
from ...explain.catalogue import catalogue
from ...explain.journal import house_notes
from ...game import Game
from ...results.illustration import illustrated
from ...results.result import Result
from ...rules import components as box
from ...rules.ending import cards_to_end
from ...rules.rulebook import Rule, RuleSet
from ...rules.state import State
from ..board.showpiece import SHOWPIECE
from ..parts.macros import ACTION_ART
from .macros import html


class Thing(NamedTuple):
    sprite: str
    name: str = ""  # of the message companion-name.<name>; by default the sprite's
    copies: int = 0


class Slide(NamedTuple):
    """Its words are the message companion-<part>-<name>."""

    name: str
    rows: Sequence[Sequence[Thing]] = ()
    garden: Mapping[str, Any] | None = None  # a position, and the moves that its picture shows
    moves: Sequence[str] = ()
    rules: Sequence[Rule] = ()  # that a house rule may have changed


_BACKS = [Thing(f"back-{deck}") for deck in box.DECKS]


def _plots(colour: box.Colour) -> Thing:
    count = sum(n for name, n in box.PLOT_COPIES.items() if box.PLOTS[name].colour == colour)
    return Thing(drawn_sprite(colour), copies=count)


def setting_up(state: State) -> list[Slide]:
    players, stack = len(state.players), Thing("stack", copies=box.PLOT_COPIES.total())
    chips = [Thing(chip, copies=box.CHIPS_OF_A_KIND) for chip in box.IMPROVEMENTS]
    sheets = [Thing("sheet", copies=players), Thing("marker", copies=players * box.MARKERS)]
    return [
        Slide("pond", [[Thing("pond")], [Thing("panda"), Thing("gardener")]]),
        Slide("plots", [list(map(_plots, box.COLOURS)), [stack]]),
        Slide("supply", [[Thing("channel", copies=box.CHANNELS), Thing("die")], chips]),
        Slide("bamboo", [[Thing(f"section-{colour}") for colour in box.COLOURS]]),
        Slide("sheets", [sheets]),
        Slide("cards", [_BACKS, [Thing("emperor")]]),
        Slide("begin", garden={}, rules=[state.rules.first_round]),
    ]


def explaining(state: State) -> list[Slide]:
    rules, faces = state.rules, [Thing(face) for face in box.DIE]
    shown = zip(("triangle-green", "stalk-yellow-plain", "panda-pink"), _BACKS, strict=True)
    goals = [Thing(f"card-{card}", back.sprite) for card, back in shown]
    actions = [Thing(sprite, f"action-{action}") for action, sprite in ACTION_ART.items()]
    near = {"1,0": "green 2", "1,-1": "green 1"}
    young = {"plots": near, "stack": ["yellow"]}
    dry = {"plots": near | {"2,-1": "pink 0", "2,-2": "yellow 0"}, "players": [{"channels": 2}, {}]}
    grown = {"plots": near | {"0,1": "yellow 1", "-1,0": "pink 1"}}
    met: dict[str, Any] = {"plots": near | {"2,-1": "green 1"}, "channels": ["A B", "A C"]}
    met |= {"players": [{"hand": ["triangle-green"]}, {}]}
    return [
        Slide("game", garden=SHOWPIECE),
        Slide("goals", [goals]),
        Slide("claim", [goals[:1]], met, ["claim triangle-green"]),
        Slide("turn", [actions[:2], actions[2:]]),
        Slide("plot", garden=young, moves=["draw", "place yellow 0,1"]),
        Slide("channel", garden=dry, moves=["lay A B", "lay A C"]),
        Slide("panda", garden=grown | {"panda": "D", "gardener": "C"}, moves=["panda A"]),
        Slide("gardener", (), grown | {"panda": "D"}, ["gardener A"], [rules.gardener]),
        Slide("card", [_BACKS], rules=[Rule.MET_WHEN_DRAWN]),
        Slide("weather", [faces[:3], faces[3:]], rules=[rules.first_round]),
        Slide("end", [[Thing("emperor")]], rules=[rules.trigger, rules.last_round]),
    ]


def words_of(part: str, step: Slide, state: State, lang: str) -> list[str]:
    """What to do or to say, and then any house rule that bears on it."""
    facts = {"count": cards_to_end(state), **state.rules.points}
    said = catalogue(lang).say(f"companion-{part}-{step.name}", **facts)
    return [said, *house_notes(step.rules, state.rules, lang)]


def page_of(part: str, steps: Sequence[Slide], page: int, state: State, lang: str) -> Markup:
    step = steps[page]
    garden = None if step.garden is None else _picture(step, state.rules, lang)
    return html(lang, "step", part, steps, page, garden, words_of(part, step, state, lang))


def _picture(step: Slide, rules: RuleSet, lang: str) -> tuple[str, str]:
    """The address of the garden's picture, and that picture in words."""
    game = Game.from_position({**(step.garden or {}), "rules": rules, "seed": 0}).after(*step.moves)
    met = [e for made in game.history for e in made.events if e.kind == "pattern-shown"]
    shown = illustrated(Result(lang=lang), game.state, overlay_of(game.history, met))
    assert shown.picture
    return data_url(still(shown.picture)), shown.alt
