"""The proofs: every exercise is what it claims to be, and together they teach every rule."""

import csv
import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from support import TESTS
from takenoko.course.lessons.attempts import PuzzleAttempt
from takenoko.course.lessons.exercises import Combination, Puzzle, Quiz
from takenoko.course.lessons.solutions import solution
from takenoko.course.lessons.solver import offered_moves, solve
from takenoko.course.questions.exam import exam_questions
from takenoko.course.questions.grading import judge
from takenoko.course.questions.phrasing import background, misreadings, options, wording
from takenoko.course.questions.practice import models
from takenoko.course.questions.question import ALLOWED, questions
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import catalogue
from takenoko.explain.labels import labels
from takenoko.formats.notation import FORMS
from takenoko.reference.examples import rule_example
from takenoko.rules.ending import cards_to_end
from takenoko.rules.engine import refusal, step, why_closed
from takenoko.rules.hexes import edge, neighbours
from takenoko.rules.moves import Move
from takenoko.rules.rulebook import ORIGINAL, RULE_SETS, SVENSKA, Rule, RuleSet
from takenoko.rules.turn import skips_roll

COURSES = SHORT, BOXED = syllabus("svenska"), syllabus("original")


def each(name, kind):
    """Each exercise of a kind, as each rule set has it. The comparing chapter's come once."""
    found = {
        f"{e.position['rules']}-{e.id}": e
        for course in COURSES
        for e in course.exercises
        if isinstance(e, kind)
    }
    return pytest.mark.parametrize(name, found.values(), ids=list(found))


each_puzzle, each_quiz = each("puzzle", Puzzle), each("quiz", Quiz)
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.rules)


def own_exercises(course):
    """All but those of the chapter that compares rule sets."""
    return [e for lesson in course.chapters if not lesson.compares for e in lesson.exercises]


def asked_in(exercises):
    return [question for e in exercises if isinstance(e, Quiz) for question in questions(e)]


def wrong_answers(question):
    if question.is_marked:
        return [question.answer ^ {cell} for cell in question.tiles]
    return [option for option in options(question) if option != question.answer]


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


@each_course
def test_there_are_120_different_exercises_of_four_kinds_and_most_on_water(course):
    exercises, kinds = course.exercises, Counter(e.kind for e in course.exercises)
    assert kinds.total() >= 120 and len(kinds) == 4 and min(kinds.values()) >= 8
    assert len({e.id for e in exercises}) == len({e.text("title") for e in exercises})
    assert len({e.id for e in exercises}) == kinds.total()
    assert max(course.chapters, key=lambda lesson: len(lesson.exercises)).id == "channels"


def test_stars_follow_the_learner_to_the_other_rule_set():
    assert {e.id for e in SHORT.exercises} < {e.id for e in BOXED.exercises}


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


@each("puzzle", Combination)
def test_a_combination_takes_several_moves_and_claims_a_card(puzzle):
    assert puzzle.par >= 3 and "claim" in [move.verb for move in solve(puzzle)]


@each_quiz
def test_every_answer_is_judged_and_every_wrong_one_explained(quiz):
    for question in questions(quiz):
        answer, offered = question.answer, options(question)
        assert question.is_marked or (answer in offered and 3 <= len(offered) <= 6)
        assert judge(question, answer).right
        for given in wrong_answers(question):
            verdict = judge(question, given)
            assert not verdict.right and verdict.lines
            said = " ".join((wording(question), background(question), *map(str, verdict.lines)))
            assert not re.search(r"\d,-?\d|[a-z]+-(green|yellow|pink)", said), said
            if question.is_marked:
                assert (given ^ answer) <= set(verdict.lines[0].cells)


def test_a_puzzle_that_is_written_once_is_solved_alike_so_its_hint_holds_for_both():
    boxed = {e.id: e for e in BOXED.exercises}
    for puzzle in (e for e in SHORT.exercises if isinstance(e, Puzzle) and not e.only):
        assert solve(puzzle) == solve(boxed[puzzle.id]), puzzle.id


# Worked out from the rules as written, so that a change in the engine cannot go unnoticed.
KNOWN_UNDER_BOTH = {
    "panda-paths": [ALLOWED, "straight-line", "no-gaps", ALLOWED],
    "panda-meal": ["nothing", "2"],
    "only-once": ["", "C", ""],
    "mirror": [ALLOWED, "pattern-turning"],
    "who-wins": ["1", "1", "shared"],
    "calm-start": ["first-round-no-roll", ALLOWED, ALLOWED],
    "green-fingers": ["AB", "A", "A", ""],
    "longer-game": ["26", "28", "0", "over"],
    "one-more-turn": [ALLOWED, "round-played-out", "last-turns", ALLOWED],
}
KNOWN = {
    "svenska": {
        "die-first": ["roll-first", ALLOWED],
        "where-it-grows": ["B", ""],
        "who-plays-on": ["2", "over"],
        "bonus": ["26", "26"],
        "last-round": [ALLOWED, ALLOWED, "round-played-out"],
    },
    "original": {
        "die-first": ["roll-first", "first-round-no-roll", ALLOWED, ALLOWED],
        "where-it-grows": ["ABE", ""],
        "next-door": ["AB", "E", "AB"],
        "who-plays-on": ["2", "0"],
        "bonus": ["27", "29", "33", "26"],
        "last-round": [ALLOWED, ALLOWED, ALLOWED, "last-turns"],
    },
}


@each_course
def test_known_answers(course):
    def flat(question):
        if question.is_marked:
            return "".join(sorted(labels(question.after)[cell] for cell in question.answer))
        return question.answer

    expected = KNOWN_UNDER_BOTH | KNOWN[course.rules]
    quizzes = (quiz for quiz in course.exercises if quiz.id in expected)
    assert {quiz.id: list(map(flat, questions(quiz))) for quiz in quizzes} == expected


@each_course
def test_every_position_could_arise_under_the_rules_that_it_is_played_by(course):
    puzzles = [e for e in course.exercises if isinstance(e, Puzzle)]
    for state in (item.start for item in (*puzzles, *asked_in(course.exercises))):
        done = [len(player.claimed) >= cards_to_end(state) for player in state.players]
        assert not any(done) if state.emperor is None else done[state.emperor]
        assert not (skips_roll(state) and (state.phase == "roll" or state.weather))


@cache
def stoppers(course):
    """Each rule that the engine refuses something with, and the verbs that it stops."""
    found = {}
    for state in {state for q in asked_in(own_exercises(course)) for state in (q.start, q.after)}:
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


@each_course
def test_each_rule_that_can_stop_a_player_is_met_both_stopping_and_allowing(course):
    refereed = [q for q in asked_in(own_exercises(course)) if q.ask == "allowed"]
    stops = stoppers(course)
    stopping = {q.stop.rule for q in refereed if q.stop}
    allowing = {
        rule
        for q in refereed
        for rule in q.rules
        if not q.stop and q.moves[-1].verb in stops.get(rule, ())
    }
    assert len(stops) >= 39
    assert stops.keys() - stopping == set()
    assert stops.keys() - allowing == set()


@each_course
def test_a_question_is_about_the_rules_that_it_is_credited_with(course):
    myths = misreadings().myths
    for question in asked_in(course.exercises):
        rules = question.start.rules
        assert question.rules and all(map(rules.follows, question.rules))
        rest = set(question.rules) - answered_with(question)
        if question.ask == "allowed" and not question.stop:
            verb, stops = question.moves[-1].verb, stoppers(syllabus(rules.name))
            rest -= cited(question.premise, question.seat)
            rest -= {rules.version_of(myths[myth]) for myth in options(question) if myth in myths}
            rest = {rule for rule in rest if verb not in stops.get(rule, ())}
        assert rest == set(), wording(question)


@each_course
def test_every_rule_has_one_lesson_an_exercise_a_question_and_an_example(course):
    assert sorted(rule for lesson in course.chapters for rule in lesson.rules) == sorted(Rule)
    for rule in Rule:
        assert course.lesson_for(rule).compares == (rule not in course.taught_rules)
        assert rule in course.exercise_for(rule).rules and models(course, rule)
        assert any(page.lines for page in rule_example(rule, RULE_SETS[course.rules]))


def test_each_set_has_its_own_rules_in_chapters_2_5_and_9_and_the_others_in_10():
    def chapters(course, rules):
        return [course.number_of(course.lesson_for(rule)) for rule in rules.own_rules]

    assert chapters(SHORT, SVENSKA) == chapters(BOXED, ORIGINAL) == [9, 9, 2, 5]
    assert chapters(SHORT, ORIGINAL) == chapters(BOXED, SVENSKA) == [10] * 4


def read_in(course, lang):
    """Every text and explanation that the course has outside the comparing chapter."""
    pages = [
        page
        for rule in course.taught_rules
        for page in rule_example(rule, RULE_SETS[course.rules], lang)
    ]
    for exercise in own_exercises(course):
        yield exercise.text("title", lang), ()
        if isinstance(exercise, Puzzle):
            yield from ((exercise.text(part, lang), ()) for part in ("task", "hint"))
            pages += solution(exercise, lang)
    yield from ((page.text, page.lines) for page in pages)
    for question in asked_in(own_exercises(course)):
        put = background(question, lang), wording(question, lang), *options(question, lang).values()
        for given in (question.answer, *wrong_answers(question)):
            yield " ".join(put), judge(question, given, lang).lines


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_those_who_play_by_the_box_read_nothing_of_the_short_text(lang):
    short_text = re.compile(
        r"regeltext|sjunde|spelrundan spelas|rules text|seventh|round is played"
    )

    def slips(course):
        for text, lines in read_in(course, lang):
            yield from short_text.findall(" ".join((text, *map(str, lines))).lower())
            yield from (line.about.rule for line in lines if line.about.rule in SVENSKA.own_rules)

    assert list(slips(BOXED)) == []
    assert any(slips(SHORT))


@each_course
def test_each_task_and_question_that_compares_says_which_rules_apply(course):
    say, lesson = catalogue().say, course.chapter(10)
    told = [(q.start, background(q)) for q in asked_in(lesson.exercises)]
    told += [(e.start, e.text("task")) for e in lesson.exercises if isinstance(e, Puzzle)]
    assert all(text.startswith(say(f"rules-{state.rules.name}.in-play")) for state, text in told)
    assert {state.rules.name for state, _ in told} == RULE_SETS.keys()


def test_the_other_sets_objection_is_on_offer_and_is_refuted_as_such():
    (quiz,) = (e for e in BOXED.exercises if e.id == "calm-start")
    by_the_text = questions(quiz)[1]
    assert "first-round-no-roll" in options(by_the_text)
    first = judge(by_the_text, "first-round-no-roll").lines[0]
    assert "hör inte till de regler" in first.sentence and first.about.rule == "first-round-roll"


def test_a_missed_neighbour_is_explained_by_the_gardeners_rule():
    question = models(BOXED, Rule.GARDENER_NEIGHBOURS)[0]
    lines = judge(question, frozenset(question.proposed_cells)).lines
    assert lines[0].about.rule == "gardener-neighbours" and lines[0].in_full
    assert len({line.sentence for line in lines}) == len(lines) == 4


def test_namesakes_are_told_apart():
    (quiz,) = (e for e in SHORT.exercises if e.id == "keep-count")
    question = questions(quiz)[1]
    players = tuple(replace(player, name="Bo") for player in question.start.players)
    question = replace(question, start=replace(question.start, players=players, emperor=1))
    assert list(options(question).values())[:3] == ["Bo 1", "Bo 2", "Bo 3"]
    assert "Bo 1, Bo 2 och Bo 3, och du är Bo 3. Bo 2 har kejsarkortet" in background(question)


MIXES = set(product(*zip(SVENSKA.own_rules, ORIGINAL.own_rules, strict=True)))


@pytest.mark.parametrize(
    "mix", sorted(MIXES - {SVENSKA.own_rules, ORIGINAL.own_rules}), ids="+".join
)
def test_a_third_rule_set_of_the_same_rules_gets_a_whole_course(mix, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "mixed", RuleSet("mixed", *mix))
    course = syllabus.__wrapped__("mixed")
    assert set(mix) < set(course.taught_rules) and len(course.taught_rules) == len(Rule) - 4
    assert all(exercise.text("title") for exercise in course.exercises)
    for question in exam_questions(course, Random(1), mix):
        assert question.start.rules.name == "mixed" and background(question) + wording(question)
        assert all(judge(question, given).lines for given in wrong_answers(question))
    for rule in SVENSKA.own_rules + ORIGINAL.own_rules:
        assert rule_example(rule, RULE_SETS[course.rules])
        if isinstance(exercise := course.exercise_for(rule), Puzzle):
            assert len(solve(exercise)) == exercise.par


def test_every_reason_on_offer_is_worded_and_every_myth_is_used():
    myths, objections = misreadings().myths, misreadings().objections
    reasons = {reason for offered in objections.values() for reason in offered}
    assert reasons - set(Rule) == myths.keys()
    assert all(catalogue().say(f"course-no-{reason}") for reason in reasons)
    assert all(rule in objections[rule] for course in COURSES for rule in stoppers(course))


@each_course
@pytest.mark.parametrize("number", range(1, 12))
def test_a_chapters_exercises_use_only_what_came_before_them(course, number):
    lesson, used, states = course.chapter(number), set(), []
    known = {rule for earlier in course.chapters[:number] for rule in earlier.rules}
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


def test_each_statement_of_the_swedish_summary_is_a_rule_with_a_lesson():
    with (TESTS / "cases" / "summary.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        assert SHORT.lesson_for(row["rule"]) is SHORT.chapter(row["chapter"]), row["statement"]
    assert {row["rule"] for row in rows} == {rule for rule in Rule if rule.origin == "text"}


def test_the_manual_lists_the_chapters():
    page = (TESTS.parent / "docs/players/learning.md").read_text(encoding="utf-8")
    for number, both in enumerate(zip(SHORT.chapters, BOXED.chapters, strict=True), 1):
        counts = " or ".join(dict.fromkeys(str(len(lesson.exercises)) for lesson in both))
        row = rf"^\| {number} \| `{both[0].notebook}` \| [^|]+ \| {counts} \|$"
        assert re.search(row, page, re.MULTILINE), row
