"""Generated questions, the exam, and a teacher's own exercises."""

from random import Random

import pytest

from takenoko import Game
from takenoko.course.lessons import solver
from takenoko.course.lessons.attempts import PuzzleAttempt, QuizAttempt
from takenoko.course.lessons.own import make_exercise
from takenoko.course.progress import Progress, note_answers, note_seen, store
from takenoko.course.questions.exam import exam_questions
from takenoko.course.questions.grading import judge
from takenoko.course.questions.phrasing import options, wording
from takenoko.course.questions.practice import fresh_question, models, weakest_rule
from takenoko.course.questions.question import ALLOWED, questions
from takenoko.course.questions.variation import vary
from takenoko.course.syllabus import syllabus
from takenoko.formats.notation import read_move
from takenoko.formats.position import write_position
from takenoko.game import IllegalMove
from takenoko.rules.engine import refusal
from takenoko.rules.rulebook import RULE_SETS, Rule

GARDEN = {"plots": {"1,0": "green 2", "0,1": "pink 1", "-1,1": "pink 3"}, "panda": "1,0"}
SHORT, BOXED = syllabus("svenska"), syllabus("original")
each_course = pytest.mark.parametrize("course", [*map(syllabus, RULE_SETS)], ids=[*RULE_SETS])


def ruling(question):
    """What a game, set up from the question's position, says of its moves."""
    game = Game.from_position(write_position(question.start))
    try:
        for move in question.moves:
            game.play(str(move))
    except IllegalMove as refused:
        return refused.rule
    return ALLOWED


@each_course
@pytest.mark.parametrize("rule", Rule)
def test_fresh_questions_are_sound_new_and_about_the_rule(course, rule):
    rng = Random(1)
    asked = [fresh_question(course, rule, rng) for _ in range(10)]
    own = rule in course.taught_rules
    for question in asked:
        assert rule in question.rules and wording(question)
        assert question.start.rules.follows(rule) and question.names_rules != own
        assert (question.start.rules.name == course.rules) == own
        assert ruling(question) == (question.answer if question.ask == "allowed" else ALLOWED)
        assert question.is_marked or question.answer in options(question)
        assert judge(question, question.answer).lines
    boards = [(q.start, q.moves) for q in asked if q.ask != "fact"]
    assert len(set(boards)) >= len(boards) * (0.5 if rule is Rule.ACTION_LAPSES else 0.9)


def test_a_varied_move_is_allowed_exactly_if_its_model_is():
    rng = Random(3)
    for model in models(SHORT, Rule.NO_GAPS) + models(SHORT, Rule.CHANNEL_SUPPLY):
        if model.ask == "allowed":
            assert {vary(model, rng).answer for _ in range(15)} == {model.answer}


def test_practice_keeps_to_the_chapters_that_the_learner_has_begun():
    def asks(progress):
        asked = (fresh_question(SHORT, Rule.MOST_POINTS, Random(n), progress) for n in range(25))
        return {question.ask for question in asked}

    assert asks(Progress()) == {"score"}
    assert asks(Progress(stars={"bonus": 1})) == {"score", "winner"}


def test_the_weakest_rule_is_missed_then_merely_seen_then_new():
    def weakest():
        return {weakest_rule(store().load(), SHORT.taught_rules, Random(n)) for n in range(10)}

    assert weakest() == {SHORT.taught_rules[0]}
    note_seen([Rule.SUN])
    assert weakest() == {Rule.SUN}
    note_answers(wrong=[Rule.RAIN])
    assert weakest() == {Rule.RAIN}
    for _ in range(3):
        note_answers(right=[Rule.RAIN])
    assert weakest() == {Rule.SUN}


@each_course
@pytest.mark.parametrize("seed", range(3))
def test_the_exam_covers_the_rule_set_in_about_70_questions(course, seed):
    exam = exam_questions(course, Random(seed), course.taught_rules)
    assert {rule for question in exam for rule in question.rules} == set(course.taught_rules)
    assert 62 <= len(exam) <= 78


def test_a_teacher_gets_par_and_answers_from_the_engine():
    puzzle = make_exercise(GARDEN, goal={"eaten": {"pink": 1}}, title="Rosa", task="Ät <rosa>.")
    assert (puzzle.par, puzzle.text("task"), puzzle.text("hint")) == (1, "Ät <rosa>.", "")
    (refereed,) = questions(make_exercise(GARDEN, moves="panda C"))
    assert refereed.answer == "straight-line" and refereed.rules == (Rule.STRAIGHT_LINE,)
    (predicted,) = questions(make_exercise(GARDEN, moves="panda B", ask="eats"))
    assert predicted.answer == "pink"
    assert make_exercise(Game.from_position(GARDEN).position(), ask="wet").kind == "predict"


@pytest.mark.parametrize(
    ("details", "complaint"),
    [
        ({"goal": {"eaten": {"yellow": 1}}}, "går inte att nå"),
        ({"goal": {"wet": ["A"]}}, "redan nått"),
        ({"goal": {"wet": ["Q"]}}, "Ingen plats heter"),
        ({"goal": {"claimed": ["panda-gren"]}}, "panda-green"),
        ({"goal": {"eat": {}}}, "går inte att läsa"),
        ({"goal": {"hand": 1}, "controls": ["zebra"]}, "zebra"),
        ({"moves": "panda C", "ask": "eats"}, "ingen rak linje"),
        ({"moves": "channel", "ask": "height"}, "vilken brickas höjd"),
        ({"moves": "channel", "ask": "winner"}, "inte slut"),
        ({"moves": ["channel", "panda Start", "end"], "ask": "actions"}, "Turen är slut"),
        ({"ask": "reach", "about": "pond"}, "okänt"),
        ({}, "Ange ett mål"),
    ],
)
def test_a_teachers_mistake_is_named(details, complaint):
    with pytest.raises(ValueError, match=complaint):
        make_exercise(GARDEN, **details)


def test_the_panda_has_eaten_even_if_the_section_is_paid_at_once():
    fed = {"hand": ["panda-green"], "eaten": {"green": 1}}
    position = {"plots": {"1,0": "green 2"}, "players": [fed, {}]}
    exercise = make_exercise(position, moves=["panda A", "claim panda-green"], ask="eats")
    assert questions(exercise)[0].answer == "green"


def exercise(name):
    return next(each for each in SHORT.exercises if each.id == name)


@pytest.mark.parametrize(
    ("detour", "hints", "stars", "streak"),
    [(0, 0, 3, 1), (1, 0, 2, 1), (0, 1, 2, 0), (1, 1, 1, 0)],
)
def test_a_puzzle_loses_a_star_for_a_detour_and_one_for_help(detour, hints, stars, streak):
    attempt = PuzzleAttempt(exercise("long-ditch"))
    if hints:
        attempt.hint()
    if detour:
        attempt.play(read_move("lay B D", attempt.state))
    for move in solver.solve(attempt.puzzle, attempt.state):
        attempt.play(move)
    assert store().load().stars == {"long-ditch": stars}
    assert store().load().marks(Rule.CHANNEL_NETWORK).streak == streak


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_a_quiz_gives_two_stars_for_half_and_credits_no_rule_that_was_missed(misses, stars):
    quiz = QuizAttempt(questions(exercise("panda-paths")), "panda-paths")
    for number, question in enumerate(quiz.questions):
        wrong = next(option for option in options(question) if option != question.answer)
        quiz.answer(wrong if number < misses else question.answer)
        quiz.advance()
    assert store().load().stars == {"panda-paths": stars}
    assert store().load().marks(Rule.STRAIGHT_LINE).streak == (0 if misses else 2)


def test_starting_again_forgives_a_slip_but_not_a_move_that_a_hint_gave_away():
    attempt = PuzzleAttempt(make_exercise(GARDEN, goal={"eaten": {"pink": 1}}))
    (move,) = solver.solve(attempt.puzzle)
    attempt.refuse(refusal(attempt.state, read_move("panda C", attempt.state)))
    attempt.play(move)
    assert attempt.stars == 2
    attempt.retry()
    attempt.play(move)
    assert attempt.stars == 3
    attempt.retry()
    attempt.hint()
    attempt.hint()
    assert attempt.shown[-1].moves == (move,)
    attempt.retry()
    attempt.play(move)
    assert attempt.stars == 2


def test_a_hint_says_so_when_there_are_too_many_ways_to_search(monkeypatch):
    goal = {"eaten": {"pink": 1}, "heights": {"A": 3}}
    puzzle = make_exercise(GARDEN, goal=goal, controls=["panda", "gardener"])
    monkeypatch.setattr(solver, "MAX_STATES", 0)
    attempt = PuzzleAttempt(puzzle)
    attempt.hint()
    assert "för många vägar" in attempt.shown[0].text and not attempt.stuck
