"""A wrong mark gets a reason that is true of its own tile, and only what is settled is marked."""

import re
from functools import cache
from itertools import combinations
from random import Random

import pytest

from support.night_learner import careless, played
from takenoko.course.lessons.attempts import PuzzleAttempt, QuizAttempt
from takenoko.course.lessons.exercises import Puzzle, Quiz
from takenoko.course.lessons.own import make_exercise
from takenoko.course.progress import store
from takenoko.course.questions.exam import ExamPart, exam_questions, parts
from takenoko.course.questions.grading import corrections, judge
from takenoko.course.questions.phrasing import options
from takenoko.course.questions.practice import fresh_question
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.explain.sentences import Narrator
from takenoko.rules.engine import refusal
from takenoko.rules.hexes import POND, ends, line, neighbours
from takenoko.rules.moves import Move
from takenoko.rules.rulebook import RULE_SETS, Rule

# A teacher may ask what grows after any move.
GARDEN = {
    "plots": {"1,0": "green 4", "1,-1": "yellow 4", "2,-1": "yellow 0", "0,1": "green 0"},
    "players": [{"chips": ["enclosure", "watershed"]}, {}],
}
OWN_MOVES = ("panda A", "channel", "chip enclosure D", "chip watershed D", "gardener B")


def night_questions(rules):
    return [q for seed in range(3) for q in played(rules, careless, seed)[1]]


@cache
def all_questions(rules):
    course, rng = syllabus(rules), Random(1)
    written = [q for e in course.exercises if isinstance(e, Quiz) for q in questions(e)]
    fresh = exam_questions(course, rng, course.taught_rules)
    at_stake = sorted({rule for q in written if q.is_marked for rule in q.rules})
    fresh += [fresh_question(course, rule, rng) for rule in at_stake for _ in range(3)]
    garden = GARDEN | {"rules": rules}
    own = [questions(make_exercise(garden, moves=move, ask="grows"))[0] for move in OWN_MOVES]
    return [*written, *fresh, *own, *night_questions(rules)]


def marked_questions(rules):
    return [question for question in all_questions(rules) if question.is_marked]


def reached(move, state, cell):
    """Whether a move acts on a plot at all. Only then do its water and height matter."""
    plots = state.garden.land.plots
    if move.verb == "gardener" and state.rules.gardener is Rule.GARDENER_NEIGHBOURS:
        (stop,) = move.cells
        if stop in plots and cell in neighbours(stop):
            return plots[stop].colour == plots[cell].colour
    return move.verb in ("gardener", "rain", "place", "lay", "chip") and cell in move.cells


def holds(question, cell, told):
    """Whether a reason is true of the tile and decides it, judged from the garden alone."""
    state, facts, ask = told.state, told.event.facts, question.ask
    garden, land = state.garden, state.garden.land
    plot, right = land.plots.get(cell), cell in question.outcome
    moves = [move for move in question.moves if reached(move, state, cell)]
    matters = ask != "grows" or bool(moves)
    start = garden.panda if question.about == "panda" else garden.gardener
    corner = any(cell in ends(side) for side in land.channels)
    stop = facts.get("stop")
    match told.event.kind, facts.get("why"):
        case "wet", _:
            return right and matters and land.water[cell] == facts["source"]
        case "dry", _:
            return not (right or cell in land.water or corner) and matters
        case "dry-corner", _:
            return not (right or cell in land.water) and corner
        case "too-dry", _:
            return not (right or cell in land.water) and matters
        case "too-tall", _:
            return not right and matters and garden.height(cell) == 4
        case "watered-before", _:
            return not right and matters and cell in land.water
        case "watered" | "rained" | "improves" | "tended" | "tended-neighbours" | "grew", _:
            return right and matters
        case "fertilized" | "fertilizer-capped", _:
            return right and plot.improvement == "fertilizer"
        case "course-untouched", "colour":
            unlike = facts["colour"] == plot.colour != land.plots[stop].colour
            return not right and unlike and stop in neighbours(cell)
        case "course-untouched", "far":
            return not right and stop not in (cell, *neighbours(cell))
        case "course-untouched", "no-water":
            return not right and stop == cell and plot.improvement == facts["chip"] != "watershed"
        case "course-untouched", "gardener":
            return not (right or moves) and state.rules.gardener is Rule.GARDENER_GROWS
        case "course-untouched", why:
            return not (right or moves) and (why == "pond") == (stop == POND)
        case "course-reachable", _:
            return right
        case "pond-barren" | "chip-on-pond", _:
            return not right and cell == POND
        case "chip-on-chip", _:
            return not right and plot.improvement == facts["chip"]
        case "chip-on-bamboo", _:
            return not right and garden.height(cell) > 0
        case "standing-still", _:
            return not right and cell == start
        case "not-straight", _:
            return not (right or line(start, cell))
        case "gap", _:
            return not (right or land.tiles.issuperset(line(start, cell)))
    return False


def correction(question, *slips, lang="sv"):
    return corrections(question, question.outcome.symmetric_difference(slips), lang)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_reason_is_true_of_its_tile_and_names_it(rules):
    for question in marked_questions(rules):
        for cell in question.tiles:
            reasons = question.reasons(cell)
            assert reasons and [why for why in reasons if not holds(question, cell, why)] == []
            for lang, pond in ("sv", "[Ss]tartbrickan"), ("en", "pond"):
                name = pond if cell == POND else Narrator(question.after).labels[cell]
                (said,) = correction(question, cell, lang=lang)
                assert re.search(rf"\b{name}\b", said)
                verdict = judge(question, question.outcome ^ {cell}, lang)
                assert not verdict.right and verdict.lines[0].sentence == said


@pytest.mark.parametrize("rules", RULE_SETS)
def test_tiles_share_a_sentence_only_if_each_would_get_that_sentence_alone(rules):
    for question in marked_questions(rules):
        narrator, tiles = Narrator(question.after), question.tiles
        alone = {cell: correction(question, cell)[0] for cell in tiles}
        cell_of = {narrator.labels[cell]: cell for cell in tiles}

        def unnamed(cell, narrator=narrator, alone=alone):
            return re.sub(rf"(?i){narrator.place(cell)}\b", "", alone[cell])

        # Tiles are grouped by what two of them have in common, so pairs stand for larger sets.
        for slips in (*combinations(tiles, 2), tiles):
            explained = set()
            for said in correction(question, *slips):
                why, _, rest = said.partition(" Detsamma gäller ")
                own = [cell for cell in slips if alone[cell] == why]
                others = [cell_of[label] for label in re.findall(r"\b[A-Z]\b", rest)]
                assert own and all(unnamed(cell) == unnamed(own[0]) for cell in others)
                explained.update(own, others)
            assert explained == set(slips)


@pytest.mark.parametrize(
    ("rules", "number", "labels", "expected"),
    [
        ("svenska", 4, "BFH", ["B har redan inhägnad", "F har redan gödsel", "H har redan vatten"]),
        ("original", 2, "B", ["bricka B, eftersom stjälken redan är fyra"]),
        ("svenska", 2, "B", ["bricka B, eftersom stjälken redan är fyra"]),
        ("original", 2, "A", ["bricka A. Brickan är grön"]),
        ("svenska", 2, "A", ["bricka A. Trädgårdsmästaren odlar bara där han stannar"]),
    ],
)
def test_slips_at_the_game_night(rules, number, labels, expected):
    question = night_questions(rules)[number]
    names = Narrator(question.after).labels
    found = correction(question, *(cell for cell in question.tiles if names[cell] in labels))
    assert all(part in said for part, said in zip(expected, found, strict=True))


# Whether a storm may leave the panda where it is


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_question_turns_on_the_panda_staying_in_a_storm(rules):
    rng = Random(2)
    about_storms = (Rule.STORM, Rule.WEATHER_FIRST, Rule.ENCLOSURE)
    fresh = [fresh_question(syllabus(rules), rule, rng) for rule in about_storms * 15]
    asked = [*all_questions(rules), *fresh]
    leaps = [q for q in asked if q.about == "storm"]
    assert leaps and all(q.after.garden.panda not in q.tiles for q in leaps)
    storms = [(state, move) for q in asked for state, move in q.proposed if move.verb == "storm"]
    assert storms and not any(
        (state.phase, state.weather, move.cells) == ("weather", "storm", (state.garden.panda,))
        for state, move in storms
    )


@pytest.mark.parametrize("number", range(2))
def test_either_answer_is_right_if_a_teacher_asks_about_it(number):
    stormy = GARDEN | {"phase": "weather", "weather": "storm", "panda": "1,0"}
    quiz = QuizAttempt(questions(make_exercise(stormy, moves="storm A")))
    verdict = quiz.answer(list(options(quiz.question))[number])
    assert len(options(quiz.question)) == 2 and verdict.right and "oense" in verdict.answer
    assert not store().load().marks(Rule.STORM).missed


def test_trying_it_in_a_puzzle_is_no_slip():
    puzzles = [e for e in syllabus("svenska").exercises if isinstance(e, Puzzle)]
    stormy = [puzzle for puzzle in puzzles if puzzle.start.weather == "storm"]
    assert stormy
    for puzzle in stormy:
        attempt, start = PuzzleAttempt(puzzle), puzzle.start
        attempt.refuse(refusal(start, Move("storm", "", (start.garden.panda,))))
        assert attempt.stars == 3 and not store().load().marks(Rule.STORM).missed


# The exam


def wrong_answer(question):
    if question.is_marked:
        return question.answer ^ {question.tiles[0]}
    return next(option for option in options(question) if option != question.answer)


def test_the_exam_counts_only_right_answers_as_right():
    course, rng, right, missed = syllabus("svenska"), Random(1), [], set()
    for _ in parts(course):
        part = ExamPart(course, rng, "sv")
        for question in part.questions:
            right.append(len(right) % 3 == 0)
            missed.update(() if right[-1] else question.rules)
            part.answer(question.answer if right[-1] else wrong_answer(question))
            part.advance()
    exam = store().load().exam
    assert (exam.questions, exam.right) == (len(right), sum(right))
    assert set(store().load().sittings[-1].missed) == missed
