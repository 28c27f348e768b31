"""Progress: its file, imports, a disk that does not cooperate, and the exam's answers."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from support import TESTS
from takenoko.course.progress import (
    FILE,
    KIND,
    PROGRESS,
    export_progress,
    import_progress,
    note_answers,
    note_seen,
    store,
)
from takenoko.course.progress.mastery import STREAK
from takenoko.course.progress.record import read_progress
from takenoko.course.questions.exam import ExamPart, next_part, parts, under_way
from takenoko.course.questions.phrasing import options
from takenoko.course.syllabus import syllabus
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.storage import folder
from takenoko.storage.kept import Kept

SAMPLE = (TESTS / "samples" / "progress-v1.json").read_bytes()
NEWEST = (TESTS / "samples" / "progress-v2.json").read_bytes()
FAST = "2999-01-01T00:00:00Z"
SHORT, BOXED = syllabus("svenska"), syllabus("original")


@pytest.fixture
def file(home):
    home.mkdir()
    return home / FILE


def changed(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


def statuses(*rules):
    return [on_disk().status(rule) for rule in rules]


def on_disk():
    """What a new kernel would find."""
    return Kept(KIND, folder.device(), FILE).load()


def unknown(count, prefix="x"):
    return {f"{prefix}{number:06}": {} for number in range(count)}


def master(*rules):
    for _ in range(STREAK):
        note_answers(right=rules)


def test_the_frozen_sample_reads_and_writes_the_same():
    import_progress(NEWEST)
    assert statuses("straight-line", "irrigation", "sun", "rain") == [
        *("mastered", "seen", "seen", "new")
    ]
    assert json.loads(export_progress()) == json.loads(NEWEST)


def test_what_windows_or_an_editor_has_touched_reads_the_same():
    shuffled = json.dumps(json.loads(SAMPLE), indent=8, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_progress(shuffled.encode(encoding)) == read_progress(SAMPLE)


def test_an_import_merges_and_a_second_changes_nothing():
    master("irrigation")
    note_answers(stars={"pond-water": 3, "mirror": 2})
    import_progress(SAMPLE)
    once = export_progress()
    import_progress(SAMPLE)
    assert export_progress() == once
    assert store().load().stars == {"first-bite": 3, "pond-water": 3, "mirror": 2}
    assert statuses("irrigation") == ["mastered"]


def test_the_newest_answer_counts_even_after_an_import_from_a_fast_clock():
    import_progress(changed(rules={"sun": {"right": FAST}}))
    note_answers(wrong=["sun"])
    assert statuses("sun") == ["seen"]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (SAMPLE[:80], "inte JSON"),
        (b"{\xff\xfe\xfd", "inte JSON"),
        (b'{"a":' * 100_000, "inte JSON"),
        (b"[]", "inte framsteg"),
        (changed(format="takenoko-game"), "inte framsteg"),
        (changed(version=3), "formatversion 3"),
        (changed(version=None), "skadad: ”version”"),
        (changed(stars={"mirror": 4}), "skadad: ”stars"),
        (changed(exam={"taken": FAST, "right": 1}), "Nyckeln ”questions” saknas"),
        (changed(exam={"taken": FAST, "right": 9, "questions": 5}), "antalet frågor"),
        (changed(answers={"begun": FAST, "questions": 10**4299}), "antalet frågor"),
        (changed(rules={"sun": {"right": "8999-12-31T23:59:59.999999Z"}}), "tiden 8999"),
        (Path("progress.json"), "filens innehåll"),
        (changed(rules={"sun": {"right": "2026-03-01T18:02:00"}}), "skadad"),
        (changed(rules={"sun": {"right": "9999-12-31T23:59:59.999999Z"}}), "skadad"),
        (
            changed(exam={"taken": "0001-01-01T00:00:00+14:00", "right": 1, "questions": 1}),
            "skadad",
        ),
        (SAMPLE + b" " * 1_000_000, "större än 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_import_is_named_and_changes_nothing(file, data, complaint):
    note_seen(["wind"])
    before = file.read_bytes()
    with pytest.raises(ValueError, match=complaint):
        import_progress(data)
    assert file.read_bytes() == before


def test_seeing_writes_only_what_is_new_and_never_lowers_a_rule(monkeypatch):
    master("sun")
    note_seen(["sun", "rain"])
    monkeypatch.setattr(folder, "write_atomically", lambda *_: pytest.fail("it wrote"))
    note_seen(["sun", "rain"])
    assert statuses("sun", "rain") == ["mastered", "seen"]


def test_two_processes_at_once_lose_nothing():
    script = (
        "import sys; from takenoko.course.progress import note_seen\n"
        "print(flush=True); input()\n"
        "for rule in sys.argv[1:]: note_seen(rule)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    halves = list(Rule)[::2], list(Rule)[1::2]
    writers = [subprocess.Popen([sys.executable, "-c", script, *half], **pipes) for half in halves]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=30)
    assert store().load().rules.keys() == set(Rule)


def test_a_reset_is_not_undone_by_another_kernel():
    master("sun")
    Kept(KIND, folder.device(), FILE).reset()
    note_seen(["rain"])
    assert statuses("sun", "rain") == ["new", "seen"]


def test_a_damaged_file_is_kept_and_said(home, file):
    file.write_bytes(SAMPLE[:80])
    assert store().load().rules == {} and "skadad" in store().trouble()
    note_seen(["sun"])
    (aside,) = home.glob("progress-damaged-*.json")
    assert aside.read_bytes() == SAMPLE[:80] and aside.name in store().trouble()
    assert statuses("sun") == ["seen"]


def test_a_newer_file_is_left_alone_even_by_a_reset(file):
    file.write_bytes(changed(version=3))
    note_seen(["sun"])
    assert store().load().status("sun") == "seen" and "annan version" in store().trouble()
    for attempt in (store().reset, lambda: import_progress(SAMPLE)):
        with pytest.raises(OSError, match="annan version"):
            attempt()
    assert file.read_bytes() == changed(version=3)


def test_an_unwritable_folder_is_said_and_caught_up_with_later(home):
    home.write_text("a file where the folder should be")
    master("sun")
    assert store().load().status("sun") == "mastered" and "går inte att spara" in store().trouble()
    home.unlink()
    note_seen(["rain"])
    assert statuses("sun", "rain") == ["mastered", "seen"] and not store().trouble()
    assert export_progress() == (home / FILE).read_bytes()


def test_the_warning_about_a_damaged_file_goes_when_the_file_is_mended(file):
    file.write_bytes(SAMPLE[:40])
    assert not store().load().rules and store().trouble()
    file.write_bytes(SAMPLE)
    assert store().load().rules and not store().trouble()


def test_an_upload_is_known_by_its_envelope():
    assert PROGRESS.fits(SAMPLE) and PROGRESS.fits(changed(stars=[]))
    assert not PROGRESS.fits(changed(format="takenoko-game"))


def test_one_rule_needs_no_list():
    note_seen("rain")
    for _ in range(STREAK):
        note_answers(right=Rule.SUN, wrong="wind")
    assert {rule: on_disk().status(rule) for rule in on_disk().rules} == {
        "rain": "seen",
        "sun": "mastered",
        "wind": "seen",
    }


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        (lambda: note_seen(["sun", "rian"]), "rain"),
        (lambda: note_seen(7), "”7”"),
        (lambda: note_answers(right="sun", wrong="strom"), "storm"),
        (lambda: note_answers(right="sun", stars={"mirror": 4}), "tre stjärnor"),
        (lambda: note_answers(stars="mirror"), "tre stjärnor"),
        (lambda: note_answers(stars={"miror": 3}), "mirror"),
    ],
)
def test_a_slip_in_a_note_is_named_and_notes_nothing(file, slip, complaint):
    with pytest.raises(ValueError, match=complaint):
        slip()
    assert not file.exists()


def test_imports_of_unknown_names_leave_the_learners_progress_whole(file):
    master("rain")
    note_answers(stars={"mirror": 2})
    for prefix in ("a", "b", "\ud800"):
        names = [*unknown(5000, prefix), "sun", "sun"]
        exam = {"taken": FAST, "right": 1, "questions": 2, "missed": names}
        answers = {"begun": FAST, "tested": names, "missed": names}
        stars = dict.fromkeys(names, 1)
        import_progress(changed(rules=unknown(45_000, prefix)))
        import_progress(changed(stars=stars, exam=exam, answers=answers))
    assert statuses("rain") == ["mastered"] and on_disk().stars["mirror"] == 2
    assert on_disk().exam.missed == on_disk().sittings[-1].tested == ("sun",)
    assert file.stat().st_size < 2500 and not store().trouble()


def test_a_newer_programs_names_stay_in_the_file_unless_it_would_overflow(file):
    file.write_bytes(changed(stars={"not-written-yet": 3}))
    note_seen("rain")
    import_progress(changed(rules=unknown(55_000), stars={"junk": 1}))
    assert on_disk().stars == {"not-written-yet": 3}
    file.write_bytes(changed(rules=unknown(65_000) | {"sun": {"right": FAST}}))
    note_seen("rain")
    assert statuses("sun", "rain") == ["mastered", "seen"] and not store().trouble()


def test_an_import_or_a_reset_that_cannot_be_written_says_so(home):
    home.write_text("a file where the folder should be")
    for attempt in (lambda: import_progress(SAMPLE), store().reset):
        with pytest.raises(OSError) as caught:
            attempt()
        assert str(home) in caught.value.filename
    assert read_progress(export_progress()) == read_progress(SAMPLE)
    assert "går inte att spara" in store().trouble()


def test_a_file_that_another_kernel_keeps_locked_is_named(file, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0)
    with folder.device().locked(FILE), pytest.raises(OSError, match="annat program") as caught:
        import_progress(SAMPLE)
    assert caught.value.filename == str(file) and not file.exists()


def test_a_file_that_cannot_be_opened_is_said_and_never_replaced(file, monkeypatch):
    def denied(path, limit):
        raise PermissionError(13, "Permission denied", str(path))

    file.write_bytes(SAMPLE)
    with monkeypatch.context() as broken:
        broken.setattr(folder, "read_at_most", denied)
        note_seen("rain")
        assert "går inte att öppna" in store().trouble() and file.read_bytes() == SAMPLE
    note_seen("wind")
    assert statuses("straight-line", "rain") == ["mastered", "seen"] and not store().trouble()


def answer_all(part, right=True):
    for question in part.questions:
        part.answer(question.answer if right else miss(question))
        part.advance()
    return part.questions


def miss(question):
    if question.is_marked:
        return question.answer ^ {question.tiles[0]}
    return next(option for option in options(question) if option != question.answer)


def sit(course, count=None, right=True):
    """Answer some parts, or all that is left of the exam; gives the questions."""
    asked = answer_all(ExamPart(course, Random(1), "sv"), right)
    return (
        asked if count == 1 or not under_way(course) else asked + sit(course, count and count - 1)
    )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_exam_asks_about_one_rule_set_and_stays_finished_under_the_other(rules):
    course = syllabus(rules)
    asked = sit(course)
    assert {question.start.rules.name for question in asked} == {rules}
    assert set(on_disk().sittings[-1].tested) == set(course.taught_rules)
    assert on_disk().exam.right == on_disk().exam.questions == len(asked)
    assert not under_way(SHORT) and not under_way(BOXED)
    assert len(parts(course)) == 5


def test_a_change_of_rule_set_halfway_keeps_the_answers_and_adds_the_new_sets_rules():
    before = sit(SHORT, 3)
    assert next_part(BOXED, under_way(BOXED)) == (1, [Rule.FIRST_ROUND_NO_ROLL])
    after = sit(BOXED)
    assert {question.start.rules.name for question in after} == {"original"}
    assert set(on_disk().sittings[-1].tested) >= set(BOXED.taught_rules)
    assert on_disk().exam.questions == len(before) + len(after)


def test_two_widgets_count_each_answer_once_and_the_slower_begins_no_new_exam():
    asked = 0
    for seed in range(5):
        first, second = (ExamPart(SHORT, Random(seed + n), "sv") for n in (0, 10))
        asked += len(answer_all(first))
        answer_all(second, right=False)
    result = on_disk().exam
    assert (result.right, result.questions, result.missed) == (asked, asked, ())
    assert not under_way(SHORT)


def test_an_answer_is_counted_into_what_another_kernel_wrote_just_before_the_lock(monkeypatch):
    part, locked = ExamPart(SHORT, Random(1), "sv"), folder.Folder.locked
    theirs = {"begun": FAST, "questions": 1, "right": 1, "tested": ["stalemate"]}
    writes = iter([changed(), changed(answers=theirs)])  # an answer locks for marks, then the exam

    def overtaken(self, name):
        self.write(name, next(writes))
        return locked(self, name)

    monkeypatch.setattr(folder.Folder, "locked", overtaken)
    part.answer(part.question.answer)
    assert on_disk().sittings[-1].questions == 2 and "stalemate" in on_disk().sittings[-1].tested


def test_an_exam_from_a_fast_clock_displaces_neither_the_one_under_way_nor_the_next_result():
    exam = {"taken": FAST, "right": 1, "questions": 1}
    fast = changed(exam=exam, answers={"begun": FAST, "questions": 1, "tested": list(Rule)})
    asked = sit(SHORT, 1)
    import_progress(fast)
    asked += sit(SHORT)
    import_progress(fast)
    assert on_disk().exam.questions == len(asked) and on_disk().exam.when <= datetime.now(UTC)
    sit(SHORT, right=False)
    assert on_disk().exam.missed


def test_an_exam_is_carried_on_from_another_device(tmp_path, monkeypatch):
    sit(SHORT, 1)
    with monkeypatch.context() as elsewhere:
        begun = export_progress()
        elsewhere.setenv("TAKENOKO_HOME", str(tmp_path / "phone"))
        import_progress(begun)
        sit(SHORT, 1)
        further = export_progress()
    import_progress(further)
    assert next_part(SHORT, under_way(SHORT))[0] == 3


def test_an_exam_that_lacks_only_the_other_sets_rules_has_its_result(file):
    answers = {"begun": "2026-03-09T19:00:00Z", "questions": 52, "right": 50}
    file.write_bytes(changed(answers=answers | {"tested": SHORT.taught_rules}))
    assert not under_way(SHORT) and on_disk().exam.right == 50
