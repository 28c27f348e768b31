"""The proofs: every exercise is what it claims to be, and together they teach every rule."""

import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from takenoko.course.attempts import PuzzleAttempt
from takenoko.course.examples import rule_example, solution
from takenoko.course.lessons import Combination, Puzzle, Quiz
from takenoko.course.phrasing import background, judge, misreadings, options, wording
from takenoko.course.practice import models
from takenoko.course.questions import ALLOWED, questions
from takenoko.course.solver import offered_moves, solve
from takenoko.course.syllabus import chapters, exercises, lesson_for, taught_rules
from takenoko.course.walkthroughs import example as worked_example
from takenoko.course.walkthroughs import game_night
from takenoko.explain.catalogue import catalogue
from takenoko.formats.notation import FORMS
from takenoko.rules.cards import claimable
from takenoko.rules.components import DECK_OF, DECKS
from takenoko.rules.dealing import opening
from takenoko.rules.engine import legal_moves, refusal, step, why_closed
from takenoko.rules.hexes import edge, neighbours
from takenoko.rules.moves import Move
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.rules.state import ACTIONS

ROOT = Path(__file__).parents[1]
PUZZLES = [e for e in exercises() if isinstance(e, Puzzle)]
QUIZZES = [e for e in exercises() if isinstance(e, Quiz)]
QUESTIONS = [question for quiz in QUIZZES for question in questions(quiz)]
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda e: e.id)
each_quiz = pytest.mark.parametrize("quiz", QUIZZES, ids=lambda e: e.id)
each_chapter = pytest.mark.parametrize("lesson", chapters(), ids=lambda c: c.id)


def played(puzzle):
    state, steps = puzzle.start, []
    for move in solve(puzzle):
        assert not refusal(state, move)
        steps.append(step(state, move))
        state = steps[-1].after
    return steps


def hint(attempt):
    attempt.hint()
    return attempt.shown[-1]


def answered_with(question):
    return {told.event.rule for told in question.told}


def cited(steps, seat):
    return {event.rule for one in steps for event in one.seen_by(seat)}


def test_there_are_fifty_different_exercises_of_four_kinds_and_most_on_water():
    kinds = Counter(exercise.kind for exercise in exercises())
    assert kinds.total() >= 50 and len(kinds) == 4 and min(kinds.values()) >= 8
    assert len({e.id for e in exercises()}) == len({e.text("title") for e in exercises()})
    assert len({e.id for e in exercises()}) == kinds.total()
    assert max(chapters(), key=lambda lesson: len(lesson.exercises)).id == "channels"


@each_puzzle
def test_a_puzzle_takes_exactly_par_moves(puzzle):
    # Layer by layer, without the solver: neither the start nor any shorter line is a solution.
    layer = {puzzle.start}
    for _ in range(puzzle.par):
        assert not any(puzzle.goal.reached(puzzle.start, state) for state in layer)
        layer = {step(s, move).after for s in layer for move in offered_moves(puzzle, s)}
    assert any(puzzle.goal.reached(puzzle.start, state) for state in layer)
    steps = played(puzzle)
    assert len(steps) == puzzle.par and puzzle.goal.reached(puzzle.start, steps[-1].after)
    assert len(solution(puzzle)) == puzzle.par + 1


@each_puzzle
def test_hints_lead_to_the_goal_from_the_start_and_after_any_first_move(puzzle):
    for first in (None, *offered_moves(puzzle, puzzle.start)):
        attempt = PuzzleAttempt(puzzle)
        if first:
            attempt.play(first)
        if attempt.stuck:
            assert first and attempt.explanation() and "Börja om" in hint(attempt).text
            continue
        if not attempt.solved:
            assert hint(attempt).text == puzzle.text("hint")
        while not attempt.solved:
            for move in hint(attempt).moves or hint(attempt).moves:
                attempt.play(move)
        assert first or (len(attempt.steps), attempt.stars) == (puzzle.par, 2)


@each_puzzle
def test_a_puzzles_solution_meets_the_rules_that_it_is_credited_with(puzzle):
    steps = played(puzzle)
    met = cited(steps, puzzle.start.current)
    # The engine names these only when they stop a claim, or not at all on a panda card.
    implied = {Rule.PATTERN_IRRIGATED: Rule.PLOT_CARD, Rule.PANDA_CARD: Rule.PANDA_CARD_PAYMENT}
    assert puzzle.rules and all(rule in met or implied.get(rule) in met for rule in puzzle.rules)
    if isinstance(puzzle, Combination):
        assert len(steps) >= 3 and "claim" in [one.move.verb for one in steps]


@each_quiz
def test_every_answer_is_judged_and_every_wrong_one_explained(quiz):
    for question in questions(quiz):
        answer, offered = question.answer, options(question)
        wrong = [answer ^ {cell} for cell in question.tiles] if question.is_marked else [*offered]
        assert question.is_marked or (answer in offered and 3 <= len(offered) <= 6)
        assert judge(question, answer).right
        for given in (given for given in wrong if given != answer):
            verdict = judge(question, given)
            assert not verdict.right and verdict.lines
            said = " ".join((wording(question), background(question), *map(str, verdict.lines)))
            assert not re.search(r"\d,-?\d|[a-z]+-(green|yellow|pink)", said), said
            if question.is_marked:
                assert (given ^ answer) <= set(verdict.lines[0].cells)


def test_known_answers():
    """Worked out from the rule text, so that a change in the engine cannot go unnoticed."""
    expected = {
        "panda-paths": [ALLOWED, "straight-line", "no-gaps", ALLOWED],
        "panda-meal": ["nothing", "2"],
        "only-once": ["", "2,-1", ""],
        "green-fingers": ["1,-1 1,0", "1,0"],
        "mirror": [ALLOWED, "pattern-turning"],
        "who-plays-on": ["1", "over"],
        "who-wins": ["1", "1", "shared"],
        "bonus": ["26", "26"],
    }
    for quiz in (quiz for quiz in QUIZZES if quiz.id in expected):
        answers = [question.answer for question in questions(quiz)]
        flat = [a if isinstance(a, str) else " ".join(map(str, sorted(a))) for a in answers]
        assert flat == expected.pop(quiz.id)
    assert not expected


@pytest.fixture(scope="module")
def stoppers():
    """Each rule that the engine refuses something with, and the verbs that it stops."""
    found = {}
    for state in {state for q in QUESTIONS for state in (q.start, q.after)}:
        tiles = state.garden.land.tiles
        cells = sorted(tiles.union(*map(neighbours, tiles)))
        edges = sorted({edge(cell, other) for cell in tiles for other in neighbours(cell)})
        for verb, (pieces, example) in FORMS.items():
            spots = {0: [()], 1: [(cell,) for cell in cells], 2: edges}[example.count(",")]
            closed = why_closed(state, verb)
            if verb == "place":
                pieces = {"pink", *state.drawn}
            moves = (Move(verb, piece, at) for piece, at in product(pieces or [""], spots))
            for fault in filter(None, (closed, *(refusal(state, move) for move in moves))):
                found.setdefault(fault.rule, set()).add(verb)
    return found


def test_each_rule_that_can_stop_a_player_is_met_both_stopping_and_allowing(stoppers):
    refereed = [question for question in QUESTIONS if question.ask == "allowed"]
    stopping = {q.stop.rule for q in refereed if q.stop}
    allowing = {
        rule
        for q in refereed
        for rule in q.rules
        if not q.stop and q.moves[-1].verb in stoppers.get(rule, ())
    }
    assert len(stoppers) >= 40
    assert stoppers.keys() - stopping == set()
    assert stoppers.keys() - allowing == set()


def test_a_question_is_about_the_rules_that_it_is_credited_with(stoppers):
    for question in QUESTIONS:
        assert question.rules
        rest = set(question.rules) - answered_with(question)
        if question.ask == "allowed" and not question.stop:
            verb = question.moves[-1].verb
            rest -= cited(question.premise, question.seat)
            rest -= {misreadings().myths.get(option) for option in options(question)}
            rest = {rule for rule in rest if verb not in stoppers.get(rule, ())}
        assert rest == set(), wording(question)


def test_every_rule_has_one_lesson_a_question_and_an_example():
    assert sorted(taught_rules()) == sorted(Rule)
    for rule in Rule:
        assert models(rule), f"{rule} has no exercise"
        assert any(page.lines for page in rule_example(rule))


def test_every_reason_on_offer_is_worded_and_every_myth_is_used(stoppers):
    myths, objections = misreadings().myths, misreadings().objections
    reasons = {reason for offered in objections.values() for reason in offered}
    assert reasons - set(Rule) == myths.keys()
    assert all(catalogue().say(f"course-no-{reason}") for reason in reasons)
    assert all(rule in objections[rule] for rule in stoppers)


@each_chapter
def test_a_chapter_uses_only_what_came_before_it(lesson):
    known = {rule for c in chapters()[: chapters().index(lesson) + 1] for rule in c.rules}
    example = worked_example(lesson, "svenska")
    used = {line.about.rule for page in example for line in page.lines}
    states = [page.state for page in example]
    for exercise in lesson.exercises:
        assert set(exercise.rules) <= known
        if isinstance(exercise, Puzzle):
            used |= cited(played(exercise), exercise.start.current)
            states.append(exercise.start)
        else:
            used = used.union(*map(answered_with, questions(exercise)))
            states += [question.start for question in questions(exercise)]
    assert used - known == set(lesson.mentions)
    for land in (state.garden.land for state in states):
        assert not land.channels or Rule.CHANNEL_NETWORK in known
        assert not any(p.improvement for p in land.plots.values()) or Rule.ENCLOSURE in known
    assert any(line.in_full for page in example for line in page.lines)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_game_night_is_short_to_begin_and_covers_a_whole_game(rules):
    night, say = game_night(rules), catalogue().say
    assert night[0].wanted in legal_moves(night[0].state)
    parts = ("pond", "stack", "supply", "cards")
    before_the_first_move = [
        *map(say, ("course-night-question", f"course-night-{rules}", "course-setup")),
        say("course-night-aim"),
        *(say(f"course-setup.{part}") for part in parts),
        night[0].text,
    ]
    assert len(" ".join(before_the_first_move).split()) <= 65
    assert not any(page.refused for page in night)
    assert {page.state.rules.name for page in night} == {rules}
    yours = [step(page.state, page.wanted) for page in night if page.wanted]
    assert {action for one in yours for action in one.after.actions} == set(ACTIONS)
    assert {"roll", "lay", "take", "chip", "claim"} <= {one.move.verb for one in yours}
    told = {line.about.rule for page in night for line in page.lines}
    ending = RULE_SETS[rules].trigger, RULE_SETS[rules].last_round
    assert {Rule.CHANNEL_IRRIGATES, Rule.CHANNEL_CORNER, *ending} <= told
    assert night[-1].state.phase == "over" and opening(night[0].state)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_game_night_shows_one_thing_at_a_time_under_the_right_name(rules):
    night = game_night(rules)
    for page in night[:-1]:
        if not page.wanted:
            assert page.steps[-1].before.current == page.state.current
    bos = [[one.move.verb for one in page.steps] for page in night[:-1] if page.state.current]
    assert len(bos) == 5 and bos[-1] == ["panda"]
    assert {page.state.weather for page in night} >= {"sun", "rain", "wind", "storm", "clouds"}
    claimed = {page.wanted.piece for page in night if page.wanted and page.wanted.verb == "claim"}
    assert {DECK_OF[card] for card in claimed} == set(DECKS)
    assert max(len(claimable(page.state, 0)) for page in night) == 1  # “the glowing card”
    assert any(line.contrast for page in night for line in page.lines) == (rules == "svenska")


def test_the_docs_lead_from_each_statement_of_the_text_to_its_rule_and_lesson():
    page = (ROOT / "docs" / "course.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \| `([a-z-]+)` \| (\d+) \|$", page, re.MULTILINE)
    for slug, number in rows:
        assert lesson_for(Rule(slug)) is chapters()[int(number) - 1], slug
    assert {slug for slug, _ in rows} >= {rule for rule in Rule if rule.origin == "text"}
    for number, lesson in enumerate(chapters(), 1):
        row = rf"^\| {number} \| `{lesson.notebook}` \| [^|]+ \| {len(lesson.exercises)} \|$"
        assert re.search(row, page, re.MULTILINE), row


def test_each_notebook_shows_its_chapter_and_links_to_the_next():
    def source(name):
        cells = json.loads((ROOT / "notebooks" / name).read_text(encoding="utf-8"))["cells"]
        return "".join("".join(cell["source"]) for cell in cells)

    names = [*(lesson.notebook for lesson in chapters()), "11_slutprov.ipynb"]
    for number, lesson in enumerate(chapters(), 1):
        text = source(lesson.notebook)
        assert f"# {number}. {lesson.title()}" in text and f"]({names[number]})" in text
        assert f"example({number})" in text and f"exercises({number})" in text
    assert all(f"]({name})" in source("00_start.ipynb") for name in names)
