"""Mastery and reviews, the first format's files, and the laws of merging."""

import json
from datetime import date, timedelta
from functools import reduce
from itertools import permutations
from operator import or_
from random import Random

from support import TESTS
from takenoko.course.progress import clock, export_progress, import_progress, note_answers, store
from takenoko.course.progress.mastery import Marks
from takenoko.course.progress.record import (
    Bookmark,
    ExamAnswers,
    Peek,
    Progress,
    read_progress,
    write_progress,
)
from takenoko.rules.rulebook import Rule

FIRST = (TESTS / "samples" / "progress-v1.json").read_bytes()


def status(rule="sun"):
    return store().load().status(rule)


def due():
    return store().load().due(Rule)


def test_mastery_takes_three_right_answers_in_a_row():
    for answer in ("right", "right", "wrong", "right", "right"):
        note_answers(**{answer: "sun"})
        assert status() == "seen"
    note_answers(right="sun")
    assert status() == "mastered"
    note_answers(wrong="sun")
    assert status() == "seen"


def test_what_may_be_known_by_heart_neither_masters_a_rule_nor_reviews_it(wait):
    for _ in range(5):
        note_answers(right="sun", fresh=False)
    assert status() == "seen"
    wait(3)
    note_answers(right="sun", fresh=False)
    assert due() == ["sun"]
    note_answers(right="sun")
    assert status() == "mastered" and not due()


def test_a_missed_rule_comes_back_tomorrow_and_then_ever_more_seldom(wait):
    note_answers(wrong="sun")
    for _ in range(4):  # cramming puts nothing off
        note_answers(right="sun")
    reviews = []
    for day in range(1, 155):
        wait(1)
        if due():
            reviews.append(day)
            note_answers(right="sun")
    assert reviews == [1, 4, 11, 32, 92, 152]
    note_answers(wrong="sun")
    assert not due()
    wait(1)
    assert due() == ["sun"]


def test_a_first_format_file_keeps_its_stars_its_exam_and_its_mastery_until_a_review(home):
    home.mkdir()
    (home / "progress.json").write_bytes(FIRST)
    note_answers(right="straight-line", fresh=False)
    saved = json.loads((home / "progress.json").read_bytes())
    assert saved["version"] == 2 and not store().trouble()
    assert all(saved[key] == json.loads(FIRST)[key] for key in ("stars", "exam"))
    assert due() == ["irrigation", "straight-line"] and status("straight-line") == "mastered"
    note_answers(wrong="straight-line")
    import_progress(FIRST)
    assert status("straight-line") == "seen"


def test_a_rule_from_the_first_format_is_mastered_beside_a_newer_answer():
    note_answers(right="straight-line")
    import_progress(FIRST)
    assert status("straight-line") == "mastered"


def test_a_fast_clock_hides_neither_later_answers_nor_reviews(wait):
    fast = json.loads(FIRST) | {"rules": {"sun": {"right": "2999-01-01T00:00:00Z"}}}
    import_progress(json.dumps(fast))
    assert due() == ["sun"]
    note_answers(wrong="sun")
    import_progress(json.dumps(fast))
    assert status() == "seen" and not due()
    wait(1)
    assert due() == ["sun"]


def any_progress(rng):
    """Few different times, so that they often tie."""

    def time():
        return clock.NEVER + timedelta(rng.randrange(1, 6))

    def some(keys, make):
        return {key: make() for key in keys if rng.random() < 0.7}

    def marks():
        right = sorted(time() for _ in range(rng.randrange(4)))
        return Marks(tuple(right), time(), time().date(), rng.choice((1, 3)))

    saw = rng.choice(("move", "solution"))
    return Progress() | Progress(
        rules=some(("sun", "rain"), marks),
        stars=some(("mirror", "bonus"), lambda: rng.randint(1, 3)),
        sittings=(ExamAnswers(time(), rng.randrange(3)),),
        answered=some(("mirror",), lambda: rng.randrange(3)),
        peeks=some(("oasis",), lambda: Peek(time(), date(2026, 1, 1), saw)),
        places=some(("exam", "night"), lambda: Bookmark(time(), done=rng.randrange(3))),
    )


def test_records_merge_alike_in_any_order_and_any_number_of_times():
    for seed in range(200):
        rng = Random(seed)
        a, b, c = records = [any_progress(rng) for _ in range(3)]
        whole = a | (b | c)
        assert all(reduce(or_, order) == whole for order in permutations(records))
        assert whole | a == whole == read_progress(write_progress(whole))


def test_files_import_alike_in_any_order_and_any_number_of_times():
    files = [FIRST, *(write_progress(any_progress(Random(seed))) for seed in range(2))]
    results = set()
    for order in permutations(files):
        store().reset()
        for data in (*order, order[0]):
            import_progress(data)
        results.add(export_progress())
    assert len(results) == 1
