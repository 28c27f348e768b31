"""Questions about the game on the table, and about what cards are worth."""

from random import Random

import pytest

import takenoko
from takenoko import Game, ask
from takenoko.explain.catalogue import languages
from takenoko.explain.labels import tile_labels

PLOTS = {"1,0": "green 2", "1,-1": "yellow 4", "2,-1": "pink 0", "0,1": "green/enclosure 1"}
PLOTS |= {"1,1": "green 0", "2,0": "yellow/watershed 2"}
ALVA = {"name": "Alva", "hand": ["triangle-green", "panda-pink"], "eaten": {"pink": 1}}
POSITION = {"plots": PLOTS, "players": [ALVA, {"name": "Bo", "hand": ["grove-pink"]}], "seed": 1}
MOVES = {
    "sv": {
        "panda": "får pandan gå till {}?",
        "gardener": "kan gubben gå till bricka {}",
        "rain": "får jag låta det regna på {}",
        "chip fertilizer": "får jag lägga gödsel på {}",
    },
    "en": {
        "panda": "can the panda go to {}",
        "gardener": "May I move the gardener to plot {}?",
        "rain": "can I make it rain on {}",
        "chip fertilizer": "can I put a fertilizer on {}",
    },
}


@pytest.mark.parametrize(
    ("lang", "question", "said"),
    [
        ("sv", "varför växer det inte på C?", "inte är bevattnad"),
        ("sv", "varför växer det inte på b", "redan är fyra"),
        ("sv", "vad fattas till mitt brickkort?", "saknas vatten till E"),
        ("sv", "kan jag uppfylla två rosa", "saknas ett rosa skott"),
        ("sv", "äter pandan på D", "Pandan äter inte"),
        ("sv", "får jag regna på A", "vid rätt tillfälle"),
        ("sv", "får pandan gå till Z", "ingen bricka Z"),
        ("sv", "kan pandan gå från A till F", "står på startbrickan"),
        ("sv", "vart kan pandan gå", "A, B, D och F"),
        ("sv", "vems tur är det", "Alvas tur"),
        ("sv", "vad fattas till Bos kort", "hemliga"),
        ("sv", "vad e tre gröna i rad värt", "2 poäng"),
        ("en", "can i place a channel between A and B", "between plot A and plot B"),
        ("en", "what is missing for my plot card", "water for E"),
        ("en", "is a tile next to the pond watered", "always irrigated"),
    ],
)
def test_a_question_about_the_garden_or_the_hand(lang, question, said):
    assert said in ask(question, lang, game=Game.from_position(POSITION)).text


@pytest.mark.parametrize("lang", languages())
def test_a_move_is_allowed_just_when_the_game_allows_it(lang):
    rng, game, rulings = Random(1), Game(2, rules="original", seed=3), set()
    for _ in range(150):
        game.play(rng.choice(game.legal_moves()))
        label = rng.choice([*tile_labels(game.state.garden.land).values()][1:] or [None])
        if label:
            verb, question = rng.choice([*MOVES[lang].items()])
            if verb == "panda" and (game.state.phase, game.state.weather) == ("weather", "storm"):
                verb = "storm"
            allowed = ask(question.format(label), lang, game=game).allowed
            assert allowed is game.judge(f"{verb} {label}").allowed, (question, label)
            rulings.add(allowed)
    assert rulings == {True, False}


@pytest.mark.parametrize(
    "question",
    ["vad har Bo för kort", "vad fattas till mina kort", "får jag dra brickor", "vem leder"],
)
def test_nothing_hidden_shows(question):
    other = POSITION | {"players": [ALVA, {"name": "Bo", "hand": ["grove-green"]}], "seed": 2}
    first, second = (ask(question, game=Game.from_position(each)) for each in (POSITION, other))
    assert first.settled and first.result() == second.result()


def test_a_computers_hand_is_not_spoken_of():
    game = Game.from_position(POSITION)
    game.computers[0] = takenoko.Bot("easy")
    answer = ask("vad fattas till mitt brickkort", game=game)
    assert "hemliga" in answer.text and not answer.result().cards


@pytest.mark.parametrize(("lang", "question"), [("sv", "vad ger {}"), ("en", "what is {} worth")])
def test_every_card_is_priced_by_its_title(lang, question):
    for card in takenoko.cards(lang):
        text = ask(question.format(card.title), lang).text
        assert card.title in text and f" {card.points} po" in text and ";" not in text
