"""English says all that Swedish says, and an English screen has no Swedish left on it."""

import asyncio
import re
from html import unescape
from random import Random

import pytest
from fluent.syntax import ast

import takenoko
from support.corpus import corpus
from support.languages import patterns, prose, swedish, words
from support.learner import answer, carry_on, screen
from support.night_learner import playing, sensible
from support.playing import game_at, problem, random_games
from support.tables import (
    GARDEN,
    bot_game,
    click_board,
    follow,
    html,
    make,
    press,
    send,
    shown,
    spots,
    table_on,
    text,
    until,
    visit,
)
from takenoko import Game
from takenoko.bots import RandomBot
from takenoko.bots.coach import advise, review
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import catalogue, languages
from takenoko.explain.journal import Journal, explain
from takenoko.explain.sentences import Narrator, card_title
from takenoko.rules.components import CARDS
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.ui.sandbox.messages import Edit, Tab

# Messages that only other messages use, for the grammar of one language.
GRAMMAR = {
    "sv": {"own-neuter", "colour-neuter", "colour-plural"},
    "en": {
        *("s", "has", "plural", "an-improvement", "a-chip", "a-card", "some-weather"),
        "tournament-games",
    },
}


def arguments(lang, key):
    needed = set()
    for node in patterns(lang)[key]:
        if isinstance(node, ast.VariableReference):
            needed.add(node.id.name)
        elif isinstance(node, ast.MessageReference):
            attribute = f".{node.attribute.name}" if node.attribute else ""
            needed |= arguments(lang, node.id.name + attribute)
    return needed


def labels(widget, shown):
    """The words on a widget's fields, and on those of its buttons that show."""
    buttons = {name.removeprefix("tk-do-") for name in widget._dom_classes if "tk-do-" in name}
    if buttons - shown.keys():
        return []
    if getattr(widget, "children", ()):
        return [label for child in widget.children for label in labels(child, shown)]
    options = [label for label, _ in getattr(widget, "options", ())]
    return [getattr(widget, "description", ""), getattr(widget, "placeholder", ""), *options]


def on_screen(host):
    """All that can be read or heard at a widget."""
    parts = [
        text(host),
        *re.findall(r'(?:aria-label|data-tip|title|alt)="([^"]*)"', html(host)),
        *(f"{spot['label']} {spot.get('tip', '')}" for spot in spots(host)),
        *(word for part, word in host.view.words.items() if part != "lang"),
        *(host.view.speech, repr(host), *labels(host, host.view.controls)),
    ]
    return unescape(" ".join(parts))


def english(host):
    """What is on screen, which must not be Swedish."""
    shown = on_screen(host)
    assert swedish(shown) == set()
    return shown


@pytest.mark.parametrize("lang", sorted(set(languages()) - {"sv"}))
def test_no_message_is_missing_in_either_language(lang):
    assert patterns(lang).keys() - GRAMMAR[lang] == patterns("sv").keys() - GRAMMAR["sv"]


def test_english_asks_only_for_arguments_that_swedish_gets():
    """This reaches the rare messages too. Every event also gets who acts, and who reads."""
    events = {event.kind for _, event in corpus()}
    extra = {
        key: arguments("en", key)
        - arguments("sv", key)
        - ({"you", "name"} if key in events else set())
        for key in patterns("en").keys() & patterns("sv").keys()
    }
    assert {key: names for key, names in extra.items() if names} == {}


def test_no_message_is_left_untranslated():
    shared = patterns("en").keys() & patterns("sv").keys()
    same = {key for key in shared if words(prose("en", key)) == words(prose("sv", key)) != set()}
    assert same == {"sandbox-tool-panda.short"}
    assert swedish(*(prose("en", key) for key in patterns("en"))) == set()


def test_every_event_and_refusal_is_an_english_sentence():
    slips = re.compile(
        r"[{}$_]|  | [.,]|\ba [aeiou]|\b(?:[Oo]ne|1) (?:\w+ )?(?:section|plot|stalk|action)s\b"
        r"|\b[Yy]ou (?:has|is|[a-z]+[^s\W]s)\b"
        r"|\b(?:Alva|Bo|Jonas|Max) (?:have|are|move|take|draw)\b"
    )
    for told, event in corpus():
        narrator = Narrator(told.state, actor=told.actor, reader=told.reader, lang="en")
        line = explain(narrator, event, in_full=True)
        assert re.fullmatch(r"[A-ZÅ].*[.!]", line.sentence), line.sentence
        assert not slips.search(line.sentence), line.sentence
        assert not swedish(str(line), line.about.origin), line


@pytest.mark.parametrize(
    ("reader", "who", "whose"),
    [(0, "You move the", "your"), (1, "Alva moves the", "Alva\N{RIGHT SINGLE QUOTATION MARK}s")],
)
def test_the_verb_agrees_with_who_acts(reader, who, whose):
    game = game_at("1,0 green 1")
    game.play("panda A")
    walked, ate, *_ = Journal(game.start, reader).lines(game.history, 1, "en")
    assert walked.sentence.startswith(who) and ate.sentence.endswith(f" {whose} sheet.")


def test_no_two_cards_share_an_english_title():
    assert len({card_title(card, "en") for card in CARDS}) == len(CARDS)


def test_the_whole_course_is_english():
    room = takenoko.learn(lang="en")
    english(room)
    visit(room, "example/1")
    while "Start the exam" not in english(room):
        if "course-hint" in room.view.controls and not screen(room).attempt.steps:
            for _ in range(3):
                press(room, "course-hint")
                english(room)
        carry_on(room)
    for to in ("reset", "rules", "rules/cards", "rules/aid", "course"):
        visit(room, to)
        english(room)


def test_wrong_answers_and_the_exam_result_are_english():
    room = takenoko.exam(lang="en")
    room.rng = Random(3)
    while "To revise" not in english(room):
        visit(room, "exam?begun=1")
        for _ in screen(room).quiz.questions:
            english(room)
            answer(room, right=False)
            assert "Not quite" in english(room)
            carry_on(room)


def test_every_page_of_the_rule_book_is_english():
    room = takenoko.rulebook(lang="en")
    for rule in Rule:
        send(room, "OpenRule", rule=rule.value)
        assert catalogue("en").say(f"rule-{rule}") in english(room)


def test_a_chapter_opened_on_its_own_is_english():
    for chapter in syllabus("svenska").chapters:
        assert chapter.title("en") in english(takenoko.example(chapter.id, lang="en"))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_game_night_and_its_table_are_english(rules):
    room = takenoko.game_night(rules, lang="en")
    for _ in playing(room, sensible, 0, knows=False):
        english(room)
    assert "Takenoko player aid" in english(room)
    send(room, "PlayOn")
    assert "End turn" in english(shown(room))


def test_a_teachers_exercise_is_english():
    room = takenoko.exercise({"plots": {"1,0": "green 1"}}, lang="en", moves="panda A", ask="next")
    assert "Who plays next" in english(room)


@pytest.mark.parametrize("position", [None, GARDEN])
def test_the_sandbox_is_english(position):
    box = takenoko.sandbox(position, lang="en")
    for kind, piece in [("bamboo", 0), ("chip", "enclosure"), ("panda", ""), ("erase", "")]:
        send(box, "PickTool", kind=kind, piece=piece)
        for cell in [(0, 0), (2, -1), (1, 0)]:
            click_board(box, cell)
            english(box)
    for name in (*Tab, *Edit, *Tab):
        press(box, name)
        english(box)
    press(box, "sandbox-try")
    press(box, "channel", "draw")
    english(box)
    press(box, "sandbox-cards")
    send(box, "CheckCard", card="triangle-green")
    assert "The goal is not met" in english(box)


def test_tips_are_english():
    steps = {step.move.verb: step for step in random_games("original", 2)[0].history[:150]}
    for step in steps.values():
        reasons = advise(Game.from_state(step.before).view(), "en").reasons
        assert reasons and not swedish(*reasons)


def test_a_review_is_english():
    game = Game.from_state((played := random_games("svenska", 2)[0]).start, played.history[:60])
    whys = [missed.why for missed in review(game, 0, "en").missed]
    assert whys and not swedish(*whys)


def test_a_tournament_result_is_english():
    result = takenoko.tournament(["easy", RandomBot(1)], games=2, seed=1, lang="en")
    assert re.search(r"\d\.\d+ points per turn", repr(result)) and not swedish(repr(result))


def test_a_finished_game_is_english():
    table = takenoko.play(bot_game(1), lang="en")
    assert "Winner" in english(table)


def test_the_switch_changes_everything_at_once_in_the_middle_of_a_game():
    async def switch():
        table = table_on()
        make(table, "panda A")
        press(table, "history", "tip", "menu")
        await until(lambda: "Tips för resten" in text(table, "history"))
        before, state = on_screen(table), table.game.state
        table.form.language.value = "en"
        assert table.buttons.made["end"].description == "End turn"
        assert "You move the panda" in text(table, "history")
        assert "A tip for the rest" in text(table, "history")
        english(table)
        assert table.game.state == state
        table.form.language.value = "sv"
        assert on_screen(table) == before
        table.close()

    asyncio.run(switch())


def test_the_switch_rewords_the_form_and_the_default_names_and_keeps_the_choices():
    table = takenoko.play(seed=1)
    table.form.rules.value, table.form.kinds[2].value = "original", "human"
    assert {"regler", "spelare", "datorn", "starta"} <= swedish(on_screen(table))
    table.form.language.value = "en"
    assert "The rules in the box" in english(table)
    press(table, "start")
    assert [p.name for p in table.game.state.players] == ["Player 1", "Computer", "Player 3"]
    assert table.game.state.rules.name == "original"
    press(table, "reveal", "channel", "menu", "leave")
    assert "Welcome back" in english(table)
    for label in ("All saved games", "Delete", "Deleted games"):
        follow(table, label, -1)
        english(table)


def test_errors_at_an_english_table_are_english():
    table = table_on()
    table.form.language.value = "en"
    make(table, "panda D")
    assert "There is no straight line" in english(table)
    for data, why in [(b"{", "is not JSON"), (b"{}", "is not a saved game")]:
        send(table, "Upload", buffers=[data])
        assert why in english(table)
    press(table, "menu", "leave")
    table.form.names[0].value = "x" * 200
    press(table, "start")
    assert "Player 1 needs a name" in text(table, "news")


@pytest.mark.parametrize(
    ("call", "args", "why"),
    [
        ("play", ["a game"], "Give a game"),
        ("replay", [__file__], "is not a saved game"),
        ("sandbox", [{"plots": {"5,5": "green 0"}}], "not connected to the pond"),
        ("exercise", [{}], "Give a goal"),
        ("tournament", [["easy", "brilliant"]], "There is no level"),
    ],
)
def test_a_call_in_english_complains_in_english(call, args, why):
    assert why in problem(getattr(takenoko, call), *args, lang="en")
    assert "Välj bland: en, sv" in problem(getattr(takenoko, call), *args, lang="de")
