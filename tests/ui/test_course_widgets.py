"""The course's widgets, driven by the messages that clicks send."""

import re
from random import Random

import plotly.graph_objects as go
import pytest

import takenoko
from support.learner import answer, carry_on, question_on, screen
from support.tables import (
    figure,
    follow,
    go_back,
    html,
    make,
    press,
    send,
    shown,
    spots,
    text,
    visit,
)
from takenoko.course.progress import store
from takenoko.course.syllabus import syllabus
from takenoko.draw.geometry import centre
from takenoko.rules.components import CARD_COPIES
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.storage.settings import choose_rules
from takenoko.ui.course.puzzle import PuzzleScreen
from takenoko.ui.course.quiz import QuizScreen


def open_exercise(room, name):
    for lesson in syllabus("svenska").chapters:
        if name in [exercise.id for exercise in lesson.exercises]:
            visit(room, f"exercises/{lesson.id}/{name}")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_learn_leads_through_the_whole_course_to_every_rule_answered(rules):
    choose_rules(rules)
    room, course = takenoko.learn(), syllabus(rules)
    follow(room, "chapter1")
    while "Börja provet" not in text(room):
        if rules == "original" and "Kapitel 10" not in text(room, "heading"):
            assert "regeltext" not in text(room, "prompt", "news", "page")
        carry_on(room)
    progress = store().load()
    assert progress.stars == {exercise.id: 3 for exercise in course.exercises}
    assert all(progress.marks(rule).streak for rule in course.taught_rules)
    follow(room, "Kartan")
    progress = store().load()
    follow(room, "Nollställ")
    assert store().load() == progress  # it asks first
    follow(room, "Ja, radera")
    assert "Börja här: Spelkväll" in text(room)


def test_opening_a_board_is_not_progress(home):
    for widget in (
        *(takenoko.learn(), takenoko.game_night("original"), takenoko.example(3)),
        *(takenoko.exercises(6), takenoko.practice(), takenoko.exam(), takenoko.rulebook("sun")),
    ):
        stored = widget._repr_mimebundle_()
        assert "data:image/svg+xml" in stored["text/html"] and "<use" in stored["image/svg+xml"]
        assert len(stored["text/plain"].splitlines()) >= 3
    assert not home.exists()


def test_exercises_continue_where_the_learner_left_off():
    room = takenoko.exercises("panda")
    carry_on(room)
    assert "Pandans vägar" in text(takenoko.exercises("panda"))


def test_stars_and_mastery_are_for_unaided_work(wait):
    room = takenoko.exercises("panda")
    press(room, "course-solution")
    while "course-solution" not in room.view.controls:
        carry_on(room)
    carry_on(room)
    assert store().load().stars == {"first-bite": 1}
    assert store().load().status(Rule.PANDA_EATS) == "seen"
    for room in (takenoko.exercises("panda"), takenoko.learn(rules="original")):
        visit(room, "exercises/panda/1")
        carry_on(room)
        assert store().load().stars == {"first-bite": 1} and "en annan dag" in text(room)
    wait(1)
    visit(room, "exercises/panda/1")
    carry_on(room)
    assert store().load().stars == {"first-bite": 3}
    assert store().load().marks(Rule.PANDA_EATS).streak == 1


def test_a_quiz_is_retried_on_new_boards_and_keeps_its_best_stars():
    room = takenoko.learn()
    room.rng = Random(1)
    open_exercise(room, "panda-reach")
    first = question_on(room)
    answer(room, right=False)
    assert store().load().stars == {} and "ingen stjärna" in text(room)
    press(room, "course-retry")
    assert question_on(room).start.garden != first.start.garden
    answer(room)
    press(room, "course-retry")
    answer(room, right=False)
    assert store().load().stars == {"panda-reach": 3}
    assert store().load().status(Rule.NO_GAPS) == "seen"


def test_a_puzzle_shows_only_its_controls_and_explains_a_dead_end():
    room = takenoko.exercises("gardener")
    assert set(room.view.controls) == {
        "gardener",
        "course-hint",
        "course-solution",
        "course-retry",
    }
    make(room, "gardener A")
    assert "Återvändsgränd" in text(room) and "Du kan inte uppfylla" in text(room)


def test_a_question_does_not_give_its_answer_away():
    room = takenoko.learn()
    visit(room, "lesson/channel-corner")
    assert not any("bevattnad" in spot["label"] or "torr" in spot["label"] for spot in spots(room))
    green = {
        image["source"] for image in figure(room)["layout"]["images"] if "green" in image["source"]
    }
    assert len(green) == 1
    visit(room, "lesson/pattern-irrigated")
    make(room, "claim triangle-green")
    assert "vatten" not in html(room, "hand", "news") and "tk-met" not in html(room, "hand")
    visit(room, "exercises/plots/2")
    drawn = figure(room)
    assert not any(label.isdigit() for trace in drawn["data"] for label in trace.get("text", ()))
    assert go.Figure(drawn)


def test_a_late_second_click_on_an_answer_is_dropped():
    room = takenoko.practice("short-stack")
    answer(room)
    shown = text(room), store().load()
    room.buttons.made["course-answer-2"].click()
    assert (text(room), store().load()) == shown


def test_the_exam_sends_each_miss_back_to_its_lesson():
    room = takenoko.exam()
    room.rng = Random(3)
    for number in range(1, 6):
        assert not store().load().exam
        visit(room, "exam?begun=1")
        assert f"del {number} av 5" in text(room) and len(screen(room).quiz.questions) <= 22
        for question in screen(room).quiz.questions:
            answer(room, right=Rule.GROVE_CARD not in question.rules)
            carry_on(room)
    result = store().load().exam
    assert set(store().load().sittings[-1].tested) >= set(syllabus("svenska").taught_rules)
    assert result.right == result.questions - 1 and "grove-card" in result.missed
    assert "Skriv ut" in text(room)
    follow(room, "Kort med flera stjälkar")
    assert "Flera stjälkar" in text(room)
    go_back(room)
    assert "Att repetera" in text(room)
    visit(room, "exam?begun=1")
    answer(room)
    assert (store().load().sittings[-1].questions, store().load().exam) == (1, result)


def test_an_exam_that_is_left_goes_on_from_the_file(home, monkeypatch):
    room = takenoko.exam()
    visit(room, "exam?begun=1")
    asked = screen(room).quiz.questions
    answer(room, right=False)
    carry_on(room)
    answer(room)
    monkeypatch.setenv("TAKENOKO_HOME", str(home.rename(home.with_name("new-kernel"))))
    room = takenoko.exam()
    assert "1 av 2 rätt" in text(room) and "Fortsätt provet: del 1 av 5" in text(room)
    visit(room, "exam?begun=1")
    assert set(question_on(room).rules) - {*asked[0].rules, *asked[1].rules}
    answer(room)
    answers = store().load().sittings[-1]
    assert (answers.right, answers.questions) == (2, 3)
    assert set(answers.missed) == set(asked[0].rules)


@pytest.mark.parametrize("puzzle", ["finish-the-bend", "long-ditch"])
def test_hints_stay_and_each_adds_something(puzzle):
    room = takenoko.learn()
    open_exercise(room, puzzle)
    trial = screen(room).attempt
    for _ in range(3):
        press(room, "course-hint")
    idea, move = trial.shown
    assert idea.text in text(room) and move.text in text(room)
    assert move.cells and room.view.overlay["rings"] == list(map(centre, move.cells))
    carry_on(room)
    assert idea.text in text(room) and move.text not in text(room)


def test_an_improvement_is_explained_where_the_word_first_appears():
    room = takenoko.learn()
    follow(room, "chapter1")
    while "förbättring" not in text(room):
        carry_on(room)
    assert "”Utan förbättring” betyder en bricka utan symbol" in text(room, "prompt")
    assert "specialmarkör" not in text(room, "prompt")  # one new word at a time


def test_every_rule_has_a_page_with_its_origin_exercise_and_practice():
    for rule in Rule:
        room = takenoko.rulebook()
        send(room, "OpenRule", rule=rule.value)
        assert room.voice.say(f"from-{rule.origin}") in text(room).lower()
        assert "inte ett pågående spel" in text(room) and "example" in shown(room).view.flags
        for label in ("Gå till kapitlet", "Träna med nya frågor"):
            follow(room, label)
            assert isinstance(screen(room), PuzzleScreen | QuizScreen)
            go_back(room)


def test_the_rule_book_shows_all_45_cards():
    shown = html(takenoko.rulebook("cards"))
    assert set(re.findall(r"tk-art-card-([a-z-]+)", shown)) == set(CARD_COPIES)
    copies = [int(count or 1) for count in re.findall(r"poäng(?:, (\d) kort)?<", shown)]
    assert sum(copies) == 45


def test_a_teachers_words_and_names_stay_text():
    position = {"plots": {"1,0": "green 1"}, "players": [{"name": "<img src=x>"}, {}]}
    for details in ({"goal": {"eaten": {"green": 1}}}, {"moves": "panda A", "ask": "next"}):
        room = takenoko.exercise(position, title="<b>", task="<img src=y>", **details)
        carry_on(room)
        assert "<img" not in html(room) and "&lt;img src=y" in html(room, "heading", "prompt")
    assert store().load().stars == {}


def test_trouble_with_the_progress_file_is_shown_and_the_lesson_goes_on(home):
    home.write_text("a file where the folder should be")
    room = takenoko.exercises("panda")
    carry_on(room)
    assert "Klart!" in text(room) and "går inte att spara" in text(room)
