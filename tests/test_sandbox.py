"""The sandbox, without its widgets."""

import ast
import html
import json
import re
from random import Random

import pytest
from msgspec import to_builtins

from takenoko import Game
from takenoko.draw.geometry import centre, middle
from takenoko.rules.components import CARD_COPIES, CARDS, PLOT_COPIES
from takenoko.rules.dealing import cards_in_play, plots_in_play
from takenoko.rules.hexes import Cell
from takenoko.ui.sandbox.builder import Builder
from takenoko.ui.sandbox.cards import CardCheck
from takenoko.ui.sandbox.draft import Draft, without_piles
from takenoko.ui.sandbox.export import Export
from takenoko.ui.sandbox.trial import Trial

A, B, C, D, E = Cell(1, 0), Cell(1, -1), Cell(2, -1), Cell(2, 0), Cell(3, 0)
GARDEN = {
    "plots": {
        "1,0": "green 1",
        "1,-1": "green/fertilizer 1",
        "2,-1": "green 2",
        "2,0": "pink 0",
        "3,0": "yellow 0",
    },
    "channels": ["1,-1 1,0", "1,0 2,-1"],
    "panda": "3,0",
}


def on(tab, position=GARDEN):
    return tab(Draft(position), "sv")


def apply(builder, kind, piece, *cells):
    builder.handle("tool", kind=kind, piece=piece)
    builder.handle("board", at=middle(cells))


def copied(draft):
    text = Export(draft, "sv").scene().hand
    return ast.literal_eval(html.unescape(re.search(">(.*)</textarea", text, re.DOTALL)[1]))


def test_every_part_of_a_position_can_be_clicked_in():
    builder = on(Builder, {})
    apply(builder, "plot", "green", A)
    apply(builder, "plot", "pink/enclosure", B)
    apply(builder, "plot", "yellow", C)
    apply(builder, "channel", "", A, B)
    apply(builder, "channel", "", A, C)
    apply(builder, "bamboo", 3, C)
    apply(builder, "chip", "fertilizer", C)
    apply(builder, "panda", "", B)
    apply(builder, "gardener", "", C)
    builder.handle("rules", rules="original")
    builder.handle("sky", face="sun")
    builder.handle("add-drawn", plot="pink")
    builder.handle("add-action", action="card")
    for piece in ("pink", "pink", "channel", "watershed"):
        builder.handle("stock", piece=piece, by=1)
    CardCheck(builder.draft, "sv").handle("hold", card="line-green")
    eaten = {"green": 0, "yellow": 0, "pink": 2}
    sheet = {"hand": ["line-green"], "eaten": eaten, "channels": 1, "chips": ["watershed"]}
    assert copied(builder.draft) == {
        "rules": "original",
        "plots": {"1,0": "green 0", "1,-1": "pink/enclosure 0", "2,-1": "yellow+fertilizer 3"},
        "channels": ["1,-1 1,0", "1,0 2,-1"],
        "panda": "1,-1",
        "gardener": "2,-1",
        "players": [sheet, {}],
        "phase": "place",
        "weather": "sun",
        "actions": ["card", "plot"],
        "drawn": ["pink"],
    }


@pytest.mark.parametrize(
    ("click", "why"),
    [
        (("bamboo", 1, D), "Ingen bambu kan ha vuxit på bricka D"),
        (("channel", "", A, C), "Då skulle bricka C bli torr"),
        (("channel", "", A, B), "kanalen mellan A och C inte kunna ligga kvar"),
        (("channel", "", D, E), "Vattnet når inte fram till kanten mellan bricka D och bricka E"),
        (("erase", "", D), "Då skulle bricka E inte hänga ihop"),
        (("erase", "", E), "Pandan står på bricka E"),
        (("erase", "", Cell(0, 0)), "Startbrickan ligger alltid kvar"),
        (("gardener", "", Cell(0, 1)), "Trädgårdsmästaren måste stå på en bricka"),
        (("plot", "pink", Cell(-3, 0)), "inte hänga ihop med trädgården"),
        (("plot", "green/fertilizer", Cell(0, 1)), "bara en grön bricka med gödsel"),
        (("chip", "watershed", B), "har redan gödsel"),
    ],
)
def test_an_impossible_garden_is_explained_in_labels_and_not_accepted(click, why):
    builder = on(Builder)
    apply(builder, *click)
    assert why in str(builder.notice)
    assert builder.draft.position() == GARDEN


@pytest.mark.parametrize(
    ("position", "message", "why"),
    [
        ({"actions": ["panda"]}, {"do": "add-action", "action": "panda"}, "vind"),
        ({"actions": ["panda", "card"]}, {"do": "add-drawn", "plot": "pink"}, "två handlingar"),
        ({"actions": ["card"] * 2, "weather": "wind"}, {"do": "sky", "face": "sun"}, "vind"),
        ({"actions": ["card"]}, {"do": "sky", "face": "unrolled"}, "före handlingarna"),
        (
            {"players": [{}, {"channels": 20}]},
            {"do": "stock", "piece": "channel", "by": 1},
            "20 vattenkanaler",
        ),
    ],
)
def test_an_impossible_turn_or_sheet_is_not_accepted(position, message, why):
    builder = on(Builder, position)
    builder.handle(**message)
    assert why in str(builder.notice)
    assert builder.draft.position() == position


def test_rain_waits_to_be_used_until_it_is_ticked_off():
    builder = on(Builder, {})
    builder.handle("sky", face="rain")
    assert builder.draft.position() == {"phase": "weather", "weather": "rain"}
    builder.handle("weather-used")
    assert builder.draft.position() == {"weather": "rain"}


def test_a_move_gets_its_ruling_either_way():
    trial = on(Trial)
    trial.handle("panda")
    trial.handle("board", at=centre(B))
    assert str(trial.notice).startswith("Det går inte. Det går ingen rak linje från bricka E")
    trial.handle("board", at=centre(A))
    assert str(trial.notice).startswith("Det är tillåtet.")
    assert "äter ett grönt bambuskott på bricka A" in str(trial.notice)


def test_a_forbidden_edge_is_within_the_keyboards_reach():
    trial = on(Trial, GARDEN | {"players": [{"channels": 1}, {}]})
    trial.handle("lay")
    (spot,) = (spot for spot in trial.scene().spots if spot.label == "Kanten mellan D och E.")
    trial.handle("board", at=spot.at)
    assert "Vattnet når inte fram" in str(trial.notice)


def test_edits_and_moves_share_one_undo():
    builder = on(Builder)
    apply(builder, "bamboo", 4, A)
    built, trial = builder.draft.position(), Trial(builder.draft, "sv")
    trial.handle("move", move="panda A")
    moved, seen = trial.draft.position(), []
    for button in ("undo", "undo", "undo", "redo", "redo", "rewind", "clear", "undo"):
        trial.handle(f"sandbox-{button}")
        seen.append(trial.draft.position())
    assert moved != built != GARDEN
    assert seen == [built, GARDEN, GARDEN, built, moved, built, {}, built]


def test_every_card_is_on_offer_and_says_what_it_lacks():
    check = on(CardCheck)
    assert set(re.findall('data-key="check-(.*?)"', check.scene().hand)) == set(CARDS)
    check.handle("check", card="triangle-green")
    assert "Målet är nått" in check.scene().log
    assert set(check.scene().rings) == set(map(centre, (A, B, C)))
    check.handle("check", card="line-green")
    scene = check.scene()
    assert "Målet är inte nått" in scene.log and "en grön bricka" in scene.log
    assert [image["source"] for image in scene.figure["layout"]["images"]].count("drawn-green") == 1


def test_given_piles_and_names_survive_an_edit():
    sheets = [{"name": 'Åsa & "Bo" </textarea>\\'}, {}, {}]
    builder = on(Builder, {"stack": ["pink", "green", "yellow"], "players": sheets, "seed": 0})
    apply(builder, "plot", "green", A)
    assert copied(builder.draft) == {
        "plots": {"1,0": "green 0"},
        "players": sheets,
        "stack": ["pink", "yellow"],
        "seed": 0,
    }


def clicks(scene, rng):
    """The kinds of click that a scene invites, and one anywhere on the board."""
    panels = (scene.sheets, scene.prompt, scene.hand, scene.supply, scene.log)
    sent = [list(map(json.loads, re.findall("data-send='(.*?)'", panel))) for panel in panels]
    buttons = [{"do": name} for name in scene.controls if name != "sandbox-clear"]
    spots = [{"do": "board", "at": spot.at} for spot in scene.spots]
    anywhere = [{"do": "board", "at": (rng.uniform(-6, 6), rng.uniform(-6, 6))}]
    return list(filter(None, (*sent, buttons, buttons, spots, spots, anywhere)))


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_never_raise_and_always_leave_a_valid_position(seed):
    rng, draft = Random(seed), Draft({"seed": seed} | (GARDEN if seed % 2 else {}))
    tabs = {tab.name: tab(draft, "sv") for tab in (Builder, Trial, CardCheck, Export)}
    tab, refusals, states = tabs[Builder.name], set(), set()
    for _ in range(700):
        scene = tab.scene()
        json.dumps(to_builtins(scene))
        message = rng.choice(rng.choice(clicks(scene, rng)))
        if message["do"] in tabs:
            tab = tabs[rng.choice([message["do"], Builder.name, Trial.name])]
            tab.moved()
        elif message["do"] != "rule":  # the stage opens the rule book
            tab.handle(**message)
        state = draft.game.state
        assert without_piles(Game.from_position(draft.position()).state) == without_piles(state)
        assert (plots_in_play(state), cards_in_play(state)) == (PLOT_COPIES, CARD_COPIES)
        if tab.notice and tab.notice.tone == "refused":
            refusals.add(tab.notice.lines[0].sentence)
        states.add(state)
    assert copied(draft) == draft.position()
    assert len(states) > 30 and len(refusals) > 5
    assert not re.search(r"\d,-?\d|green|yellow|pink|channels", " ".join(refusals))
