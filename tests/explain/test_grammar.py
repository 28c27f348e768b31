"""Genitives, agreement, and who is "du"."""

import pytest

from support.playing import game_at
from takenoko.explain.journal import Journal
from takenoko.explain.sentences import card_title
from takenoko.rules.components import CARDS


@pytest.mark.parametrize(
    ("name", "genitive"),
    [
        ("Alva", "Alvas"),
        ("Jonas", "Jonas"),
        ("Max", "Max"),
        ("LIZ", "LIZ"),
        ("Spelare 2", "Spelare 2:s"),
        ("{ $name } & <b>", "{ $name } & <b>s"),
    ],
)
def test_genitive(name, genitive):
    game = game_at(players=[{"name": "Bo"}, {"name": name}], actions=["card", "channel"])
    assert f" {genitive} tur" in repr(game.play("end"))
    assert f" {genitive} tur" in repr(game)


@pytest.mark.parametrize(
    ("plot", "phrases"),
    [
        ("green", ["en grön bricka", "ett grönt bambuskott"]),
        ("yellow", ["en gul bricka", "ett gult bambuskott"]),
        ("pink", ["en rosa bricka", "ett rosa bambuskott"]),
        ("green/fertilizer", ["två gröna bambuskott"]),
        ("yellow/fertilizer", ["två gula bambuskott"]),
    ],
)
def test_colours_agree_with_their_nouns(plot, phrases):
    told = repr(game_at(phase="place", drawn=[plot]).play(f"place {plot} 1,0")).lower()
    assert [phrase for phrase in phrases if phrase not in told] == []


@pytest.mark.parametrize(
    ("reader", "who", "whose"), [(0, "Du", "ditt"), (1, "Alva", "Alvas"), (None, "Alva", "Alvas")]
)
def test_only_the_reader_is_du(reader, who, whose):
    game = game_at("1,0 green 1")
    game.play("panda A")
    walked, ate, *_ = Journal(game.start, reader).lines(game.history, 1)
    assert walked.sentence.startswith(f"{who} ")
    assert f"{whose} spelark" in ate.sentence


def test_no_two_cards_share_a_title():
    assert len(set(map(card_title, CARDS))) == len(CARDS)
