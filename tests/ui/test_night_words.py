"""The game night's words come with their pictures, and older nights go on where they were."""

import json
import re
from itertools import chain
from pathlib import Path

import pytest

import takenoko
from support.night_learner import night_of, playing, sensible
from support.tables import html, press_labelled, text
from takenoko.course.night import Night
from takenoko.draw.sprites import sprites
from takenoko.explain.catalogue import catalogue
from takenoko.ui.night.pictured import Pictured

SAMPLES = Path(__file__).parents[1] / "samples"
# The sprite, and its word in Swedish and in English.
PICTURED = {
    "panda": ("panda", "panda"),
    "gardener": ("trädgårdsmästare", "gardener"),
    "drawn-green": ("brick", "plot"),
    "pond": ("startbrick", "pond"),
    "water": ("vatten", "water"),
    "section-green": ("skott", "section"),
    "stalk": ("stjälk", "stalk"),
    "die": ("tärning", "die"),
    "channel": ("kanal", "channel"),
    "enclosure": ("inhägna", "enclosure"),
    "fertilizer": ("gödsel", "fertilizer"),
    "watershed": ("vattenmagasin", "watershed"),
    "emperor": ("kejsarkort", "emperor +card"),
}


@pytest.mark.parametrize(("column", "lang"), list(enumerate(["sv", "en"])))
def test_a_word_has_its_picture_the_first_time_that_it_is_said(column, lang):
    room = takenoko.game_night(lang=lang)
    pages = [html(room, "prompt", "news")]
    press_labelled(room, catalogue(lang).say("night-question.original"))
    way = chain([None], playing(room, sensible, 0))
    pages += [html(room, "prompt", "news") for _ in way]
    for sprite, words in PICTURED.items():
        said = re.compile(rf"\b{words[column]}", re.I)
        first = next(page for page in pages if said.search(re.sub("<[^>]*>", " ", page)))
        assert f'tk-term"><i class="tk-art tk-art-{sprite}"' in first, sprite
    shown = re.findall(r'tk-term"><i class="tk-art tk-art-([a-z-]+)', "".join(pages))
    assert set(shown) <= set(sprites())


def test_pictured_words_stay_text():
    words = Pictured("<b> [panda]<i>")
    assert words == "<b> <i>"
    assert "<b>" not in words.__html__() and "<i>" not in words.__html__()


@pytest.mark.parametrize("name", ["night-v1", "night-v1-overtime"])
def test_a_night_from_before_the_first_pages_goes_on_at_the_same_point(home, name):
    """The text file tells where 0.2.0 was after each deed."""
    stored = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))
    points = (SAMPLES / f"{name}.txt").read_text("utf-8").splitlines()
    for count in (*range(1, len(points), 4), len(points)):
        night = Night(stored["rules"], stored["deeds"][:count])
        state, steps = night.state, night.steps
        where = night.beat.id, state.round, state.phase, len(steps), steps[-1].move
        assert "{} {} {} {} {} {}-{}".format(*where, *state.scores) == points[count - 1]
    home.mkdir()
    (home / "night.json").write_text(json.dumps(stored | {"deeds": stored["deeds"][:12]}))
    room = takenoko.game_night()
    assert night_of(room).deeds == stored["deeds"][:12] and "var du slutade" not in text(room)
