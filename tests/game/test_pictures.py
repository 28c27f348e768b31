"""What a picture points out, and the forms in which a notebook stores it."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser
from itertools import combinations, groupby
from math import dist
from xml.etree import ElementTree

import plotly.graph_objects as go
import pytest
from msgspec.structs import replace

import takenoko
from support import TESTS
from support.playing import game_at, random_games
from support.tables import bot_game
from takenoko import Game
from takenoko.draw.figure import picture as image_of
from takenoko.draw.geometry import centre
from takenoko.draw.overlay import Walk, numbered, overlay_of
from takenoko.draw.picture import picture_of
from takenoko.draw.sprites import placed, sprites
from takenoko.draw.still import size, still
from takenoko.explain.labels import labels
from takenoko.results import Result, bundle
from takenoko.results.folding import folding
from takenoko.rules.components import CARDS

GARDEN = "1,0 green 1; 1,-1 green/fertilizer 1; 0,1 yellow 2; 2,-1 green 0"
POND, A, B, C, D = (0, 0), (1, 0), (1, -1), (0, 1), (2, -1)
SVG = "{http://www.w3.org/2000/svg}"


def values(**given):
    """A chapter's worth: one value of every kind."""
    game = game_at(GARDEN, hand=["triangle-green", "panda-yellow"], kept=2, **given)
    return [
        *(game, game.view(1), game.hand, game.hand[0], game.legal_moves(), game.hint()),
        *(game.judge("pandan D"), game.judge("pandan C"), game.after("dra brickor")),
        game.after("lägg kanal A B", "lägg kanal B D", "uppfyll Tre gröna i triangel"),
        *(game.after().play("trädgårdsmästaren B"), takenoko.rule("irrigation")),
    ]


def overlay(value):
    return value.result().picture.overlay


def images(value):
    return value.result().picture.figure["layout"]["images"]


def sources(value):
    return [image["source"] for image in images(value)]


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += f" {data}"


def assert_whole(svg):
    """It is XML, and defines what it uses exactly once."""
    nodes = list(ElementTree.fromstring(svg).iter())
    defined = [f"#{node.get('id')}" for node in nodes if node.get("id")]
    assert sorted(defined) == sorted({node.get("href") for node in nodes if node.get("href")})


def test_a_picture_shows_the_walks_and_what_grew_and_was_eaten():
    later = game_at(GARDEN).after("trädgårdsmästaren B", "pandan C")
    assert overlay(later).walks == (Walk("gardener", (POND, B)), Walk("panda", (POND, C)))
    assert (overlay(later).grown, overlay(later).eaten) == ({B: 2}, {C: 1})
    assert (sources(later).count("sprouted"), sources(later).count("bitten")) == (2, 1)
    assert {"plus-2", "minus-1", "section-yellow"} <= set(sources(later))


def test_a_picture_shows_where_water_is_lacking_and_where_it_came():
    game = game_at(GARDEN, gardener="1,0", kept=2)
    assert overlay(game.after("trädgårdsmästaren D")).thirsty == (D,)
    watered = overlay(game.after("trädgårdsmästaren D", "lägg kanal A B", "lägg kanal B D"))
    assert (watered.thirsty, watered.grown, watered.laid) == ((), {D: 1}, ((B, A), (B, D)))


@pytest.mark.parametrize(
    ("given", "move", "sprite"),
    [
        ({"phase": "roll", "dice": ["wind"]}, "slå", "wind"),
        ({"phase": "weather", "weather": "clouds"}, "ta gödsel", "fertilizer"),
        ({"stack": ["pink"]}, "dra brickor", "drawn-pink"),
        ({"plots": GARDEN, "phase": "place", "drawn": ["pink"]}, "lägg rosa 1", "ring-new"),
        ({}, "kanal", "channel"),
        ({}, "dra pandakort", "back-panda"),
        ({"hand": ["panda-pink"], "eaten": {"pink": 2}}, "claim panda-pink", "card-panda-pink"),
    ],
)
def test_what_a_move_brings_is_seen_in_the_picture(given, move, sprite):
    game = game_at(**given)
    assert sprite in sources(game.after(move)) and sprite not in sources(game)


def test_a_refused_walk_is_crossed_out_where_it_turns_or_meets_a_gap():
    turning = overlay(game_at("1,0 green 1; 2,-1 green 0").judge("panda 2,-1"))
    assert turning.walks == (Walk("panda", (POND, A, D), refused=True),)
    assert (turning.crosses, turning.faults) == (((A,),), (POND, D))
    plots = "1,0 green 1; 1,-1 pink 1; 2,-1 pink 0; 3,-1 pink 0; 3,0 pink 0"
    assert overlay(game_at(plots).judge("panda 3,0")).crosses == (((2, 0),),)


def test_a_move_far_outside_does_not_shrink_the_garden():
    game = game_at(GARDEN)
    assert size(game.judge("panda 900,-7").result().picture) == size(game.result().picture)


def test_nothing_in_a_hint_covers_the_number_of_a_site():
    played = random_games("svenska", 2)[0].history
    marked = 0
    for state in [step.before for step in played if step.move.verb == "place"][:4]:
        tiles, signs = state.garden.land.tiles, images(Game.from_state(state).hint())
        for sign in (image for image in signs if image.get("layer") == "above"):
            radius = sign["sizex"] / 2
            middle = sign["x"] + radius, sign["y"] - radius
            assert all(dist(middle, centre(c)) > radius + 0.3 for c in labels(state).keys() - tiles)
            marked += sign["source"] == "mark-1"
    assert marked


def test_every_sprite_stands_alone():
    for svg in sprites().values():
        assert_whole(svg)


def test_a_sprite_is_placed_as_plotly_places_it():
    assert image_of("pond", (0, 0)) == {"source": "pond", "x": -1, "y": 1}
    assert placed("pond", -100, -100, (200, 200)) == '<use href="#pond"/>'
    assert "matrix(0.5 0 0 0.5 10 20)" in placed("panda", 10, 20, (80, 50))


def test_a_still_draws_all_of_a_figure_that_plotly_accepts():
    for value in values():
        picture = value.result().picture
        go.Figure(picture.figure)
        drawn = ElementTree.fromstring(still(picture))
        used = [node.get("href")[1:] for node in drawn.findall(f"{SVG}use")]
        assert sorted(used) == sorted(sources(value))
        traces = picture.figure["data"]
        paths = [shape["path"] for shape in picture.figure["layout"]["shapes"]]
        assert [node.get("d") for node in drawn.findall(f"{SVG}path")] == paths
        words = [node.text for node in drawn.findall(f"{SVG}g/{SVG}text")]
        assert words == [text for trace in traces for text in trace.get("text", ())]


def test_no_two_images_share_a_box_since_plotly_would_draw_only_one():
    for value in values():
        boxes = [(image["x"], image["y"], image.get("sizex", 2)) for image in images(value)]
        assert len(set(boxes)) == len(boxes)


def test_every_move_of_a_game_can_be_drawn():
    played = random_games("original", 4)[0]
    game = Game.from_state(played.start)
    for first in range(0, len(played.history), 11):
        game = game.after(step.move for step in played.history[first : first + 11])
        assert_whole(bundle(game.result())["image/svg+xml"])
    assert "vinner" in repr(game)


def test_each_form_has_the_picture_and_the_explanation_in_a_players_words():
    for value in values():
        result, forms = value.result(), value._repr_mimebundle_()
        page = Markup(forms["text/html"])
        picture = next(attributes for tag, attributes in page.tags if tag == "img")
        assert b64decode(
            picture["src"].removeprefix("data:image/svg+xml;base64,")
        ).decode() == still(result.picture)
        assert "Pandan står på" in picture["alt"]
        assert not {"svg", "style", "script"} & {tag for tag, _ in page.tags}
        assert_whole(forms["image/svg+xml"])
        poster = " ".join(ElementTree.fromstring(forms["image/svg+xml"]).itertext())
        said = (*result.sentences, *(line.sentence for line in result.lines), *result.plan)
        for text in (forms["text/plain"], page.text, poster):
            assert all(sentence in text for sentence in (result.heading, *said, result.note))
            assert not re.search(r"\d,-?\d|" + "|".join(CARDS), text + picture["alt"])


def test_a_name_stays_text():
    name = "<b>\"Bo\" & 'x'</b>"
    forms = Game([name, "Alva"])._repr_mimebundle_()
    assert name in Markup(forms["text/html"]).text
    assert name in " ".join(ElementTree.fromstring(forms["image/svg+xml"]).itertext())
    assert name in Markup(bundle(Result(heading=name, sentences=(name,)))["text/html"]).text


def test_namesakes_are_told_apart():
    assert "0 för Bo 1 och 0 för Bo 2" in repr(Game("Bo", "Bo"))


def test_a_long_story_is_folded_and_a_short_one_is_not():
    short = game_at(GARDEN).after("pandan A").result()
    assert {*folding(short).opened} == {*short.lines}
    played = random_games("svenska", 2)[0]
    long = Game.from_state(played.start).after(step.move for step in played.history[:30]).result()
    earlier, latest, opened = folding(long)
    assert (*earlier, *latest) == long.lines
    assert len(latest) + len(opened) <= 14


def test_twelve_results_are_small():
    assert all(230 <= size(value.result().picture)[1] <= 320 for value in values())
    stored = json.dumps([value._repr_mimebundle_() for value in values()], ensure_ascii=False)
    assert len(stored.encode()) < 330_000


def test_the_bytes_do_not_depend_on_the_hash_seed():
    script = "import test_pictures as t; print([v._repr_mimebundle_() for v in t.values()])"
    path = os.pathsep.join((str(TESTS), *sys.path))
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": path, "PYTHONUTF8": "1"},
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize("seed", range(4))
def test_no_number_or_sign_of_a_whole_turn_covers_another(seed):
    history, seen = bot_game(seed).history, 0
    for _, steps in groupby(history, lambda step: step.before.current):
        turn = list(steps)
        overlay = overlay_of(turn, [event for step in turn for event in step.events])
        drawn = picture_of(turn[-1].after, replace(overlay, marks=numbered(turn))).figure
        discs = [
            (i["source"], (i["x"] + i["sizex"] / 2, i["y"] - i["sizex"] / 2), i["sizex"] / 2)
            for i in drawn["layout"]["images"]
            if re.match("(mark|plus|minus|no)-|rain", i["source"])
        ]
        seen += len(discs)
        for (one, at, radius), (other, there, reach) in combinations(discs, 2):
            assert dist(at, there) > radius + reach - 0.03, (one, other)
    assert seen > 20
