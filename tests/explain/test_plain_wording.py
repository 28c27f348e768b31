"""Each thing has one name, and sentences that are put together read as a person would say them."""

import re

import pytest

from takenoko import Game
from takenoko.course.questions.situation import situation
from takenoko.explain.catalogue import LOCALES

# A second name for something, and the name to use.
SECOND_NAMES = {
    "sv": {
        r"\bställning": "spelläge",
        r"\bmagasin": "vattenmagasin",
        r"anteckningsb": "notebook",
        r"igång slutet": "spelet går mot sitt slut",
        r"\bfri(a|tt) drag": "gratis",
        r"behärska": "kan",
        r"regelblad|lådans regel|spelet i lådan": "den korta regeltexten, reglerna i lådan",
    },
    "en": {r"\brhombus(es)?\b": "diamond", r"(sets? off|triggers?) the end": "draws to a close"},
}


def prose(lang):
    """The messages without their ids and keys. What may be typed has every name."""
    for path in (LOCALES / lang).glob("*.ftl"):
        if path.name != "typing.ftl":
            source = path.read_text(encoding="utf-8").replace("\N{SOFT HYPHEN}", "")
            yield path.name, re.sub(r"(?m)^#.*|^ *\.?[\w-]+ =|\[[\w-]+\]", "", source)


@pytest.mark.parametrize("lang", SECOND_NAMES)
def test_no_message_uses_a_second_name(lang):
    found = [
        f"{file}: ”{match[0]}”, say ”{name}”"
        for file, text in prose(lang)
        for pattern, name in SECOND_NAMES[lang].items()
        if (match := re.search(pattern, text, re.IGNORECASE))
    ]
    assert found == []


def test_equal_plots_are_counted():
    drawn = {"phase": "place", "actions": ["plot"], "drawn": ["green", "yellow", "green"]}
    game = Game.from_position(drawn)
    counted = "två gröna brickor och en gul bricka"
    assert f"Att välja på: {counted}." in repr(game.after())
    assert f"Du har dragit {counted}." in situation(game.state, "sv")


def test_a_repeated_action_is_said_once():
    state = Game.from_position({"weather": "wind", "actions": ["channel", "channel"]}).state
    assert "Den här turen har du tagit en kanal två gånger." in situation(state, "sv")
    assert "This turn you have taken a channel twice." in situation(state, "en")


@pytest.mark.parametrize("weather", ["rain", "storm"])
def test_weather_is_offered_only_if_it_can_be_used(weather):
    position = {"phase": "weather", "weather": weather}
    assert "går inte att använda" in repr(Game.from_position(position).after())
    assert "kan använda" in repr(
        Game.from_position(position | {"plots": {"1,0": "green 1"}}).after()
    )
