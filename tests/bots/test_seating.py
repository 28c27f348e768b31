"""Seating and asking any bot: what it is shown, and what its author is told when it fails."""

import random
import sys
from dataclasses import dataclass
from importlib import import_module

import pytest

from support.playing import game_at, problem
from takenoko import Game
from takenoko.bots import Bot, BotError, RandomBot
from takenoko.bots.asking import ask
from takenoko.bots.coach import advise
from takenoko.bots.seating import StandIn, as_chooser
from takenoko.game import View
from takenoko.rules import engine
from takenoko.rules.dealing import conceal
from takenoko.rules.moves import Move


class MinBot:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        return self.answer(view)


def failure(bot, lang="sv"):
    with pytest.raises(BotError) as caught:
        ask(bot, Game(["A", "B"]), lang)
    return caught.value


def test_a_bot_may_answer_in_notation_with_labels():
    assert str(ask(MinBot(lambda _: "Panda A"), game_at("1,0 green 1").view())) == "panda 1,0"


def test_a_bot_is_shown_a_concealed_view_whatever_was_handed_over():
    game, shown = Game(["A", "B"]), []
    for handed in (game, View(0, game.state), game.view()):
        ask(MinBot(lambda view: shown.append(view) or "roll"), handed)
    assert shown == [View(0, conceal(game.state, 0))] * 3


def imagined(move):
    return View(0, engine.step(game_at().view().state, move).after)


@pytest.mark.parametrize(
    "look",
    [
        Bot("hard").choose,
        RandomBot().choose,
        lambda shown: ask(MinBot(lambda _: "channel"), shown),
        advise,
        lambda shown: advise(game_at()).left(shown),
    ],
)
@pytest.mark.parametrize(
    ("shown", "message"),
    [
        (None, "game.view()"),
        (game_at().view, "game.view()"),
        (game_at().position(), "game.view()"),
        (game_at().state, "game.view()"),
        (View(0, game_at()), "game.view()"),
        (View(2, game_at().state), "plats"),
        (View(0, Game(["A", "B"]).view(1).state), "baksidan upp"),
        (imagined(Move("draw")), "baksidan upp"),
        (imagined(Move("card", "panda")), "baksidan upp"),
    ],
)
def test_what_is_no_view_is_explained(look, shown, message):
    assert message in problem(look, shown)


@pytest.mark.parametrize(
    "choose", [Bot().choose, RandomBot().choose, lambda view: ask(MinBot(lambda _: "end"), view)]
)
def test_no_bot_is_blamed_for_having_no_move(choose):
    assert "någon annans tur" in problem(choose, game_at().view(1))
    assert "spelet är slut" in problem(choose, game_at(phase="over"))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "svarade None"),
        ("dansa", "inte går att läsa"),
        (Move("panda"), "inte går att läsa"),
        ("end", "regeln ”Tärningen”. Slå tärningen först"),
    ],
)
def test_a_wrong_answer_names_the_bot_and_has_no_trace(answer, message):
    error = failure(MinBot(lambda _: answer))
    assert str(error).startswith("Boten MinBot ")
    assert message in str(error)
    assert error.trace == ""


@dataclass(frozen=True)
class Frozen:
    count: int = 0


def in_a_helper(view):
    return share_of(0)


def share_of(count):
    return 1 / count


def in_the_standard_library(view):
    return random.choice([])


def in_an_installed_library(view):
    return pytest.approx({"a": {}})


def in_our_engine(view):
    return view.sample(random.Random(1)).play("end")


def in_generated_code(view):
    Frozen().count = 1


def with_a_long_message(view):
    return {}["x" * 9000]


def by_leaving(view):
    sys.exit()


@pytest.mark.parametrize(
    ("fails", "line", "what", "inner"),
    [
        (in_a_helper, "return 1 / count", "ZeroDivisionError", ["share_of"]),
        (in_the_standard_library, "return random.choice([])", "IndexError", []),
        (in_an_installed_library, 'return pytest.approx({"a": {}})', "TypeError", []),
        (in_our_engine, 'return view.sample(random.Random(1)).play("end")', "Slå tärningen", []),
        (in_generated_code, "Frozen().count = 1", "FrozenInstanceError", []),
        (with_a_long_message, 'return {}["x" * 9000]', "KeyError", []),
        (by_leaving, "sys.exit()", "SystemExit", []),
    ],
)
def test_a_crash_names_the_authors_own_line_and_traces_only_their_calls(fails, line, what, inner):
    error = failure(MinBot(fails))
    assert str(error).startswith(f"Boten MinBot kraschade på raden ”{line}”.")
    calls = [row for row in error.trace.splitlines() if row.startswith("  File ")]
    assert [call.split(" in ")[-1] for call in calls] == ["choose", fails.__name__, *inner]
    assert all(__file__ in call for call in calls)
    assert what in str(error)
    assert what in error.trace.split(line)[-1]


def test_an_endless_recursion_gives_a_short_trace():
    def ping(view):
        return pong(view)

    def pong(view):
        return ping(view)

    assert 10 < len(failure(MinBot(ping)).trace.splitlines()) < 100


def test_an_installed_bot_is_its_authors_own_code(tmp_path, monkeypatch):
    (folder := tmp_path / "site-packages").mkdir()
    (folder / "klassens.py").write_text("class Bot:\n  def choose(self, view):\n    view.hand")
    monkeypatch.syspath_prepend(folder)
    assert "på raden ”view.hand”" in str(failure(import_module("klassens").Bot()))


def test_a_crash_outside_the_authors_code_names_no_line():
    class Forgetful(Bot):
        def __init__(self):
            self.level = "easy"

    with pytest.raises(BotError, match=r"^The bot easy crashed while choosing.*seed") as caught:
        ask(Forgetful(), game_at(), "en")
    assert caught.value.trace == ""


@pytest.mark.parametrize(
    ("name", "level"),
    [("easy", "easy"), ("HARD", "hard"), ("lätt", "easy"), ("Medel", "medium"), (" SVÅR", "hard")],
)
def test_a_level_may_be_named_in_either_language_and_any_case(name, level):
    for bot in (Bot(name, 5), as_chooser(name, 5, "sv"), as_chooser(name, 5, "en")):
        assert (type(bot), bot.level, bot.seed) == (Bot, level, 5)


def test_random_play_and_a_bot_can_be_seated():
    game, own = game_at(), MinBot(None)
    named = [as_chooser("Random", 1), as_chooser("slump", 1), RandomBot(1), RandomBot(2)]
    first, second, third, other = ([bot.choose(game) for _ in range(20)] for bot in named)
    assert first == second == third != other
    assert as_chooser(own) is own


def test_a_save_keeps_our_bots_and_does_not_pass_off_a_users_as_one():
    class Changed(Bot):
        pass

    game = Game(["A", "B"])
    game.computers = {0: Bot("hard", 5), 1: Changed("hard", 5)}
    ours, own = Game.from_bytes(game.to_bytes()).computers.values()
    assert (type(ours), ours.level, ours.seed, type(own)) == (Bot, "hard", 5, StandIn)


class Selfless:
    def choose(view):
        return "roll"


@pytest.mark.parametrize(
    ("thing", "swedish", "english"),
    [
        ("expert", "easy, medium, hard, random", "no level “expert”"),
        ("", "Nivån ”” finns inte", "no level"),
        (MinBot, "Skriv MinBot()", "Write MinBot()"),
        (7, "”7” är ingen bot", "“7” is not a bot"),
        (object(), "”object” är ingen bot", "not a bot"),
        (None, "”None” är ingen bot", "not a bot"),
        (share_of, "metoden choose(self, view)", "share_of"),
        (Selfless(), "def choose(self, view):", "Selfless cannot be given the view"),
    ],
)
def test_what_cannot_be_seated_is_explained(thing, swedish, english):
    for lang, message in (("sv", swedish), ("en", english)):
        with pytest.raises(ValueError) as caught:
            as_chooser(thing, 1, lang)
        assert message in str(caught.value)
