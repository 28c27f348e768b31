"""The sandbox, driven by the messages that clicks send."""

import ast
import re
from html import unescape
from random import Random

import pytest

import takenoko
from support.tables import click_board, figure, follow, html, links, make, press, send, spots, text
from takenoko import Game
from takenoko.draw.geometry import centre
from takenoko.rules import engine
from takenoko.rules.components import CARD_COPIES, CARDS, OTHER_PLOT_COPIES, PLOT_COPIES
from takenoko.rules.dealing import cards_in_play, plots_in_play
from takenoko.rules.hexes import Cell
from takenoko.rules.moves import Move
from takenoko.ui.sandbox.draft import without_piles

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
    press(box := takenoko.sandbox(position), f"sandbox-{tab}")
    return box


def apply(box, kind, piece, *cells):
    send(box, "PickTool", kind=kind, piece=piece)
    click_board(box, *cells)


def copied(box):
    press(box, "sandbox-copy")
    return ast.literal_eval(unescape(re.search(">([^<]*)</textarea", html(box, "code"))[1]))


def test_every_part_of_a_position_can_be_clicked_in():
    builder = on("build", {})
    apply(builder, "plot", "green", A)
    apply(builder, "plot", "pink/enclosure", B)
    apply(builder, "plot", "yellow", C)
    apply(builder, "channel", "", A, B)
    apply(builder, "channel", "", A, C)
    apply(builder, "bamboo", 3, C)
    apply(builder, "chip", "fertilizer", C)
    apply(builder, "panda", "", B)
    apply(builder, "gardener", "", C)
    for key in ("rules-original", "sky-sun", "drawing", '"draw-pink"', "add-card"):
        follow(builder, key)
    for piece in ("pink", "pink", "channel", "watershed"):
        follow(builder, f"more-{piece}")
    for key in ("choose-cards", "check-line-green", '"hold"'):
        follow(builder, key)
    eaten = {"green": 0, "yellow": 0, "pink": 2}
    sheet = {"hand": ["line-green"], "eaten": eaten, "channels": 1, "chips": ["watershed"]}
    assert copied(builder) == {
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
        (("chip", "watershed", B), "har redan gödsel"),
    ],
)
def test_an_impossible_garden_is_explained_in_labels_and_not_accepted(click, why):
    builder = on("build")
    apply(builder, *click)
    assert why in text(builder, "news")
    assert builder.position() == GARDEN


@pytest.mark.parametrize(
    ("position", "message", "why"),
    [
        ({"actions": ["panda"]}, {"do": "AddAction", "action": "panda"}, "blåser"),
        ({"actions": ["panda", "card"]}, {"do": "AddDrawn", "plot": "pink"}, "två handlingar"),
        ({"actions": ["card"] * 2, "weather": "wind"}, {"do": "SetSky", "face": "sun"}, "blåser"),
        ({"actions": ["card"]}, {"do": "SetSky", "face": "unrolled"}, "före handlingarna"),
        (
            {"players": [{}, {"channels": 20}]},
            {"do": "ChangeStock", "piece": "channel", "by": 1},
            "20 vattenkanaler",
        ),
    ],
)
def test_an_impossible_turn_or_sheet_is_not_accepted(position, message, why):
    builder = on("build", position)
    send(builder, **message)
    assert why in text(builder, "news")
    assert builder.position() == position


def test_rain_waits_to_be_used_until_it_is_ticked_off():
    builder = on("build", {})
    follow(builder, "sky-rain")
    assert builder.position() == {"phase": "weather", "weather": "rain"}
    follow(builder, "weather-used")
    assert builder.position() == {"weather": "rain"}


def test_a_move_gets_its_ruling_either_way():
    trial = on("try")
    press(trial, "panda")
    click_board(trial, B)
    assert text(trial, "news").startswith("Det går inte Det går ingen rak linje från bricka E")
    click_board(trial, A)
    assert text(trial, "news").startswith("Det är tillåtet")
    assert "äter ett grönt bambuskott på bricka A" in text(trial, "news")


def test_a_forbidden_edge_is_within_the_keyboards_reach():
    trial = on("try", GARDEN | {"players": [{"channels": 1}, {}]})
    press(trial, "lay")
    (spot,) = (spot for spot in spots(trial) if spot["label"] == "Kanten mellan D och E.")
    send(trial, "OnBoard", at=spot["at"])
    assert "Vattnet når inte fram" in text(trial, "news")


SPENT = {"actions": ["panda", "gardener"]}
TURNS = [
    {},
    SPENT,
    {"phase": "roll"},
    {"phase": "choose", "weather": "choice"},
    {"phase": "weather", "weather": "clouds"},
]


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("buttons", [(), ("lay",)])
def test_an_edge_gets_its_own_ruling_with_no_kept_channel(turn, buttons):
    trial = on("try", GARDEN | turn)
    press(trial, *buttons)
    click_board(trial, D, E)
    assert "Vattnet når inte fram" in text(trial, "news") and trial.position() == GARDEN | turn
    click_board(trial, A, D)
    assert text(trial, "news").startswith("Det är tillåtet Du fick låna en kanal.")
    laid = {"plots": GARDEN["plots"] | {"2,0": "pink 1"}}
    laid["channels"] = [*GARDEN["channels"], "1,0 2,0"]
    assert trial.position() == GARDEN | turn | laid


def test_a_kept_channel_is_used_before_one_is_lent():
    trial = on("try", GARDEN | {"players": [{"channels": 1}, {}]})
    click_board(trial, A, D)
    assert "låna" not in text(trial, "news") and "players" not in trial.position()


@pytest.mark.parametrize("turn", TURNS)
def test_only_the_chip_that_is_laid_is_lent(turn):
    trial = on("try", GARDEN | turn)
    press(trial, "chip")
    follow(trial, "enclosure")
    click_board(trial, A)
    assert trial.voice.notice.lines[0].kind == "chip-on-bamboo"
    click_board(trial, D)
    assert "Du fick låna specialmarkören" in text(trial, "news")
    plots = GARDEN["plots"] | {"2,0": "pink+enclosure 0"}
    assert trial.position() == GARDEN | turn | {"plots": plots}


@pytest.mark.parametrize(
    ("sheet", "move"),
    [({"channels": 18}, "lay A D"), ({"chips": ["enclosure"] * 3}, "chip enclosure D")],
)
def test_what_the_box_lacks_is_not_lent(sheet, move):
    trial = on("try", position := GARDEN | {"players": [{}, sheet]})
    make(trial, move)
    assert trial.voice.notice.tone == "refused" and trial.position() == position


def test_a_second_green_plot_with_fertilizer_takes_the_place_of_a_plain_one():
    builder = on("build")
    apply(builder, "plot", "green/fertilizer", Cell(0, 1))
    assert plots_in_play(builder.draft.game.state) == OTHER_PLOT_COPIES
    click_board(builder, Cell(0, -1))
    assert "bara 2 exemplar av just den brickan" in text(builder, "news")
    apply(builder, "erase", "", Cell(0, 1))
    assert plots_in_play(builder.draft.game.state) == PLOT_COPIES


def test_an_empty_space_gets_its_ruling_with_no_drawn_plot():
    trial = on("try")
    click_board(trial, Cell(4, 0))
    assert trial.voice.notice.lines[0].kind == "site-loose" and trial.position() == GARDEN
    click_board(trial, Cell(0, 1))
    follow(trial, "drawn-yellow")
    assert "Du fick låna brickor" in text(trial, "news") and "0,1" in trial.position()["plots"]


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["panda D"], "action-repeated"),
        (["gardener A", "channel"], "actions-spent"),
        (["gardener A", "channel", "end"], "roll-first"),
        (["draw"], "place-first"),
    ],
)
def test_tried_moves_never_use_up_the_turn_but_its_rule_is_told(moves, why):
    trial = on("try")
    for move in moves:
        make(trial, move)
    refusal = engine.refusal(trial.bench.state, Move("panda", "", (A,)))
    sentence = trial.bench.view.narrator.sentence(refusal)
    assert refusal.kind == why and trial.view.controls["panda"] == "open"
    send(trial, "Grip", figure="panda")
    click_board(trial, A)
    assert text(trial, "news").startswith(f"Det är tillåtet i en ny tur {sentence}")
    assert trial.position()["panda"] == "1,0"
    press(later := takenoko.sandbox(GARDEN), "sandbox-redo", "sandbox-rewind")
    assert later.position() == GARDEN


@pytest.mark.parametrize("turn", [*TURNS[1:], {"actions": ["panda"]}])
def test_a_turn_that_was_set_up_gets_its_ruling_beside_the_gardens(turn):
    trial = on("try", GARDEN | turn)
    refusal = engine.why_closed(trial.bench.state, "panda")
    press(trial, "panda")
    assert trial.voice.notice.lines[0].kind == refusal.kind
    click_board(trial, B)
    assert "ingen rak linje" in text(trial, "news")
    click_board(trial, A)
    assert trial.bench.view.narrator.sentence(refusal) in text(trial, "news")
    assert "äter ett grönt bambuskott" in text(trial, "news") and trial.position() == GARDEN | turn
    follow(trial, "Gör draget i en ny tur")
    assert trial.position()["panda"] == "1,0"


def test_the_weather_that_was_set_limits_the_tried_moves():
    trial = on("try", GARDEN | {"weather": "wind"})
    for move in ("panda D", "panda A", "panda B"):
        make(trial, move)
    assert "redan gjort dina två handlingar" in text(trial, "news")
    assert trial.position()["panda"] == "1,0"


def test_edits_and_moves_share_one_undo():
    builder = on("build")
    apply(builder, "bamboo", 4, A)
    built, trial = builder.position(), builder
    press(trial, "sandbox-try")
    make(trial, "panda A")
    moved, seen = trial.position(), []
    for button in ("undo", "undo", "undo", "redo", "redo", "rewind", "clear", "undo"):
        press(trial, f"sandbox-{button}")
        seen.append(trial.position())
    assert moved != built != GARDEN
    assert seen == [built, GARDEN, GARDEN, built, moved, built, {}, built]


def test_every_card_is_on_offer_and_says_what_it_lacks():
    check = on("cards")
    assert set(re.findall('data-key="check-(.*?)"', html(check, "gallery"))) == set(CARDS)
    follow(check, "check-triangle-green")
    assert "Målet är nått" in text(check, "news")
    assert set(check.view.overlay["rings"]) == set(map(centre, (A, B, C)))
    follow(check, "check-line-green")
    assert "Målet är inte nått" in text(check, "news") and "en grön bricka" in text(check, "news")
    assert [image["source"] for image in figure(check)["layout"]["images"]].count(
        "drawn-green"
    ) == 1


def test_given_piles_and_names_survive_an_edit():
    sheets = [{"name": 'Åsa & "Bo" </textarea>\\'}, {}, {}]
    builder = on("build", {"stack": ["pink", "green", "yellow"], "players": sheets, "seed": 0})
    apply(builder, "plot", "green", A)
    assert copied(builder) == {
        "plots": {"1,0": "green 0"},
        "players": sheets,
        "stack": ["pink", "yellow"],
        "seed": 0,
    }


def clicks(box, rng):
    """The kinds of click that the sandbox invites, and one anywhere on the board."""
    sent = [
        [m for _, m in links(box, name) if m["do"] != "OpenRule"] for name, _ in box.view.panels
    ]
    leaving = "sandbox-clear", "sandbox-copy", "ask"
    buttons = [name for name in box.view.controls if name not in leaving]
    targets = [{"do": "OnBoard", "at": spot["at"]} for spot in spots(box)]
    anywhere = [{"do": "OnBoard", "at": (rng.uniform(-6, 6), rng.uniform(-6, 6))}]
    return list(filter(None, (*sent, buttons, buttons, targets, targets, anywhere)))


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_never_raise_and_always_leave_a_valid_position(seed):
    rng, box = Random(seed), takenoko.sandbox({"seed": seed} | (GARDEN if seed % 2 else {}))
    draft, refusals, states = box.draft, set(), set()
    for _ in range(500):
        click = rng.choice(rng.choice(clicks(box, rng)))
        press(box, click) if isinstance(click, str) else send(box, **click)
        state = draft.game.state
        assert without_piles(Game.from_position(draft.position()).state) == without_piles(state)
        assert plots_in_play(state) in (PLOT_COPIES, OTHER_PLOT_COPIES)
        assert cards_in_play(state) == CARD_COPIES
        if box.voice.notice and box.voice.notice.tone == "refused":
            refusals.add(str(box.voice.notice))
        states.add(state)
    assert copied(box) == draft.position()
    assert len(states) > 30 and len(refusals) > 5
    assert not re.search(r"\d,-?\d|green|yellow|pink|channels", " ".join(refusals))


def test_what_was_built_is_there_next_time_and_no_undo_empties_it():
    apply(first := takenoko.sandbox(), "plot", "green", A)
    press(first, "sandbox-try")
    make(first, "gardener A")
    later = takenoko.sandbox()
    assert later.position() == first.position() and later.position()["gardener"] == "1,0"
    press(later, "sandbox-undo")
    assert later.position() == takenoko.sandbox().position() == first.position()


def test_a_given_position_is_shown_as_given_and_its_edits_are_one_redo_away():
    apply(takenoko.sandbox(), "plot", "pink", A)
    apply(first := takenoko.sandbox(GARDEN), "bamboo", 4, A)
    later = takenoko.sandbox(GARDEN)
    assert later.position() == GARDEN and "Gör om" in text(later, "news")
    press(later, "sandbox-redo")
    assert later.position() == first.position() != GARDEN
    assert takenoko.sandbox().position() == {"plots": {"1,0": "pink 0"}}


def test_a_draft_that_cannot_be_saved_or_read_is_said(home):
    apply(takenoko.sandbox(), "plot", "green", A)
    (path,) = home.glob("sandbox/*.json")
    path.write_text("{")
    box = takenoko.sandbox()
    assert "går inte att läsa" in text(box, "kept")
    path.unlink()
    path.mkdir()
    apply(box, "plot", "green", A)
    assert "Det går inte att spara" in text(box, "kept") and box.position()["plots"]
