"""The course's widgets, driven by the messages that clicks send."""

import re
from random import Random

import plotly.graph_objects as go
import pytest

import takenoko
from takenoko.course.phrasing import options
from takenoko.course.progress import store
from takenoko.course.solver import solve
from takenoko.course.syllabus import exercises
from takenoko.draw.geometry import centre
from takenoko.rules.components import CARD_COPIES
from takenoko.rules.hexes import Cell
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.storage.settings import learners_rules
from takenoko.ui.course.pages import ChoiceView, GuidedView
from takenoko.ui.course.puzzle import PuzzleView
from takenoko.ui.course.quiz import QuestionView
from takenoko.ui.table import Table


def text(room):
    scene = room.scene()
    return re.sub(r"<[^>]*>", " ", scene.supply + scene.prompt + scene.hand + scene.log)


def answer(room, *, right=True):
    question = room.viewer.question
    if question.is_marked:
        for cell in question.answer ^ (set() if right else {question.tiles[0]}):
            room.send_click("board", at=centre(cell))
        room.buttons["course-submit"].click()
    else:
        offered = options(question, room.viewer.lang)
        label = next(v for k, v in offered.items() if (k == question.answer) == right)
        next(button for button in room.buttons.values() if button.description == label).click()


def carry_on(room):
    """Do what the screen asks for, correctly."""
    view = room.viewer
    if isinstance(view, QuestionView):
        answer(room)
    elif isinstance(view, GuidedView):
        room.send_click("move", move=str(view.wanted))
    elif isinstance(view, PuzzleView) and not view.trial.solved:
        room.send_click("move", move=str(solve(view.trial.puzzle, view.trial.state)[0]))
    else:
        room.buttons["course-next"].click()
        assert room.viewer is not view


def test_learn_leads_through_the_whole_course_to_every_rule_mastered():
    room = takenoko.learn()
    room.send_click("go", to="continue")
    while "Börja provet" not in text(room):
        carry_on(room)
    progress = store().load()
    assert progress.stars == {exercise.id: 3 for exercise in exercises()}
    assert {progress.status(rule) for rule in Rule} == {"mastered"}
    room.send_click("go", to="map")
    assert "Fortsätt här: slutprovet" in text(room)
    room.send_click("go", to="reset")
    assert store().load() == progress  # it asks first
    room.send_click("go", to="reset", sure=True)
    assert "Börja här: kapitel 1" in text(room)


def test_opening_a_board_is_not_progress(home):
    for widget in (
        *(takenoko.learn(), takenoko.game_night("original"), takenoko.example(3)),
        *(takenoko.exercises(6), takenoko.practice(), takenoko.exam(), takenoko.rulebook("sun")),
    ):
        assert "Kör cellen" in repr(widget)
    assert not home.exists()


def test_exercises_continue_where_the_learner_left_off():
    room = takenoko.exercises("panda")
    carry_on(room)
    assert "Pandans vägar" in text(takenoko.exercises("panda"))


def test_stars_and_mastery_are_for_unaided_work():
    room = takenoko.exercises("panda")
    room.send_click("course-solution")
    while not isinstance(room.viewer, PuzzleView):
        carry_on(room)
    carry_on(room)
    assert store().load().stars == {"first-bite": 1}
    assert store().load().status(Rule.PANDA_EATS) == "seen"
    room.send_click("go", to="exercise", chapter="panda", index=0)
    carry_on(room)
    assert store().load().stars == {"first-bite": 3}
    assert store().load().status(Rule.PANDA_EATS) == "mastered"


def test_a_quiz_is_retried_on_new_boards_and_keeps_its_best_stars():
    room = takenoko.learn()
    room.guide.rng = Random(1)
    room.send_click("go", to="exercise", chapter="panda", index=2)
    first = room.viewer.question
    answer(room, right=False)
    assert store().load().stars == {"panda-reach": 1}
    room.buttons["course-retry"].click()
    assert room.viewer.question.start.garden != first.start.garden
    answer(room)
    room.buttons["course-retry"].click()
    answer(room, right=False)
    assert store().load().stars == {"panda-reach": 3}
    assert store().load().status(Rule.NO_GAPS) == "seen"


def test_a_puzzle_shows_only_its_controls_and_explains_a_dead_end():
    room = takenoko.exercises("gardener")
    assert set(room.scene().controls) == {
        "gardener",
        "course-hint",
        "course-solution",
        "course-retry",
    }
    room.send_click("move", move="gardener A")
    assert "Återvändsgränd" in text(room) and "Du kan inte uppfylla" in text(room)


def test_a_question_does_not_give_its_answer_away():
    room = takenoko.learn()
    room.send_click("go", to="lesson", rule="channel-corner")
    scene = room.scene()
    assert not any("bevattnad" in spot.label or "torr" in spot.label for spot in scene.spots)
    green = {
        image["source"] for image in scene.figure["layout"]["images"] if "green" in image["source"]
    }
    assert len(green) == 1
    room.send_click("go", to="lesson", rule="pattern-irrigated")
    room.send_click("move", move="claim triangle-green")
    assert (
        "vatten" not in room.scene().hand + room.scene().log and "tk-met" not in room.scene().hand
    )
    room.send_click("go", to="exercise", chapter="plots", index=1)
    figure = room.scene().figure
    assert not any(label.isdigit() for trace in figure["data"] for label in trace.get("text", ()))
    assert go.Figure(figure)


def test_a_late_second_click_on_an_answer_is_dropped():
    room = takenoko.practice("short-stack")
    answer(room)
    shown = room.viewer
    room.buttons["course-answer-2"].click()
    assert room.viewer is shown


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_game_night_ends_in_its_aid_and_an_offer_to_play_on(rules):
    room = takenoko.game_night()
    room.buttons[f"course-answer-{1 if rules == 'original' else 2}"].click()
    assert "Duka upp" in text(room) and "flest poäng vinner" in text(room)
    while room.viewer.wanted.verb != "place":
        carry_on(room)
    room.send_click("board", at=centre(Cell(-1, 0)))
    assert "följ instruktionen" in text(room)
    while "Lathund för" not in text(room):
        carry_on(room)
    assert ("9, 8 eller 7" in text(room)) == (rules == "original")
    room.send_click("table", rules=rules)
    back, table = room.children[1].children
    assert isinstance(table, Table) and table.game.state.rules.name == rules
    assert table.game.scores == [3, 0] and len(table.game.state.stack) == 23
    back.click()
    assert len(room.children) == 1 and not table.comm


def test_the_exam_sends_each_miss_back_to_its_lesson():
    room = takenoko.exam()
    room.guide.rng = Random(3)
    for number in range(1, 6):
        assert not store().load().exam
        room.send_click("go", to="exam", begin=True)
        assert f"del {number} av 5" in text(room) and len(room.viewer.quiz.questions) <= 17
        for question in room.viewer.quiz.questions:
            answer(room, right=Rule.GROVE_CARD not in question.rules)
            carry_on(room)
    result = store().load().exam
    assert set(store().load().answers.tested) == set(Rule)
    assert result.right == result.questions - 1 and "grove-card" in result.missed
    assert '"to":"lesson","rule":"grove-card"' in room.scene().log and "Skriv ut" in text(room)
    room.send_click("detour", to="lesson", rule="grove-card")
    assert "Flera stjälkar" in text(room)
    room.send_click("go", to="return")
    assert "Att repetera" in text(room)
    room.send_click("go", to="exam", begin=True)
    answer(room)
    assert (store().load().answers.questions, store().load().exam) == (1, result)


def test_an_exam_that_is_left_goes_on_from_the_file(home, monkeypatch):
    room = takenoko.exam()
    room.send_click("go", to="exam", begin=True)
    asked = room.viewer.quiz.questions
    answer(room, right=False)
    carry_on(room)
    answer(room)
    monkeypatch.setenv("TAKENOKO_HOME", str(home.rename(home.with_name("new-kernel"))))
    room = takenoko.exam()
    assert "1 av 2 rätt" in text(room) and "Fortsätt provet: del 1 av 5" in text(room)
    room.send_click("go", to="exam", begin=True)
    assert set(room.viewer.question.rules) - {*asked[0].rules, *asked[1].rules}
    answer(room)
    answers = store().load().answers
    assert (answers.right, answers.questions) == (2, 3)
    assert set(answers.missed) == set(asked[0].rules)


def test_the_rule_set_that_is_clicked_is_remembered():
    takenoko.game_night("original")
    assert "lådans regler: kapitel 10" not in text(takenoko.example(3))
    takenoko.game_night().buttons["course-answer-1"].click()
    assert learners_rules() == "original"
    assert "9, 8 eller 7" in text(takenoko.rulebook("aid"))
    assert "lådans regler: kapitel 10" in text(takenoko.example(3))
    assert "lådans regler: kapitel 10" not in text(takenoko.example(10))


@pytest.mark.parametrize("chapter", [4, 6])
def test_hints_stay_and_each_adds_something(chapter):
    room = takenoko.learn()
    room.send_click("go", to="exercise", chapter=chapter, index=6)
    trial = room.viewer.trial
    for _ in range(3):
        room.send_click("course-hint")
    idea, move = trial.shown
    assert idea.text in text(room) and move.text in text(room)
    assert move.cells and room.scene().rings == list(map(centre, move.cells))
    carry_on(room)
    assert idea.text in text(room) and move.text not in text(room)


@pytest.mark.parametrize("to", ["continue", "night"])
def test_an_improvement_is_explained_where_the_word_first_appears(to):
    room = takenoko.learn()
    room.send_click("go", to=to)
    while "förbättring" not in text(room):
        if isinstance(room.viewer, ChoiceView):
            room.buttons["course-answer-1"].click()
        else:
            carry_on(room)
    assert all(word in room.scene().prompt for word in ("förbättring", "tryckt", "specialmarkör"))


def test_every_rule_has_a_page_with_its_origin_exercise_and_practice():
    room = takenoko.rulebook()
    for rule in Rule:
        room.send_click("rule", rule=rule.value)
        assert room.viewer.say(f"from-{rule.origin}") in text(room).lower()
        assert "inte ett pågående parti" in text(room) and "example" in room.scene().flags
        for to in ("lesson", "practice"):
            room.send_click("detour", to=to, rule=rule.value)
            assert isinstance(room.viewer, PuzzleView | QuestionView)


def test_the_rule_book_shows_all_45_cards():
    shown = takenoko.rulebook("cards").scene().log
    assert set(re.findall(r"tk-art-card-([a-z-]+)", shown)) == set(CARD_COPIES)
    copies = [int(count or 1) for count in re.findall(r"poäng(?:, (\d) kort)?<", shown)]
    assert sum(copies) == 45


def test_a_teachers_words_and_names_stay_text():
    position = {"plots": {"1,0": "green 1"}, "players": [{"name": "<img src=x>"}, {}]}
    for details in ({"goal": {"eaten": {"green": 1}}}, {"moves": "panda A", "ask": "next"}):
        room = takenoko.exercise(position, title="<b>", task="<img src=y>", **details)
        carry_on(room)
        scene = room.scene()
        assert "<img" not in scene.supply + scene.prompt + scene.sheets + scene.log
        assert "&lt;img src=y" in scene.supply + scene.prompt
    assert store().load().stars == {}


def test_trouble_with_the_progress_file_is_shown_and_the_lesson_goes_on(home):
    home.write_text("a file where the folder should be")
    room = takenoko.exercises("panda")
    carry_on(room)
    assert "Klart!" in text(room) and "går inte att spara" in text(room)
