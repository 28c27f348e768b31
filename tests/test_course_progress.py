"""The progress file: its format, merging, and what happens when the disk does not cooperate."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from takenoko.course import progress
from takenoko.course.progress import (
    export_progress,
    import_progress,
    note_answers,
    note_seen,
    read_progress,
    store,
    write_progress,
)

SAMPLE = (Path(__file__).parent / "samples" / "progress-v1.json").read_bytes()


def changed(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


def statuses(*rules):
    return [progress.Store(store().path.parent).load().status(rule) for rule in rules]


def test_the_frozen_sample_reads_and_writes_the_same():
    import_progress(SAMPLE)
    assert statuses("straight-line", "irrigation", "sun", "rain") == [
        *("mastered", "seen", "seen", "new")
    ]
    assert json.loads(export_progress()) == json.loads(SAMPLE)


def test_what_windows_or_an_editor_has_touched_reads_the_same():
    shuffled = json.dumps(json.loads(SAMPLE), indent=8, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_progress(shuffled.encode(encoding)) == read_progress(SAMPLE)


def test_an_import_merges_and_a_second_changes_nothing():
    note_answers(right=["irrigation"], stars={"pond-water": 3, "mirror": 2})
    import_progress(SAMPLE)
    once = export_progress()
    import_progress(SAMPLE)
    assert export_progress() == once
    assert store().load().stars == {"first-bite": 3, "pond-water": 3, "mirror": 2}
    assert statuses("irrigation") == ["mastered"]


def test_the_newest_answer_counts_even_after_an_import_from_a_fast_clock():
    import_progress(changed(rules={"sun": {"right": "2999-01-01T00:00:00Z"}}))
    note_answers(wrong=["sun"])
    assert statuses("sun") == ["seen"]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (SAMPLE[:80], "inte JSON"),
        (b"\xff\xfe\xfd", "inte JSON"),
        (b"[" * 100_000, "inte JSON"),
        (b"[]", "inte framsteg"),
        (changed(format="takenoko-game"), "inte framsteg"),
        (changed(version=2), "formatversion 2"),
        (changed(stars={"mirror": 4}), "skadad"),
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
def test_a_bad_import_is_named_and_changes_nothing(data, complaint):
    note_seen(["wind"])
    before = store().path.read_bytes()
    with pytest.raises(ValueError, match=complaint):
        import_progress(data)
    assert store().path.read_bytes() == before


def test_seeing_writes_only_what_is_new_and_never_lowers_a_rule(monkeypatch):
    note_answers(right=["sun"])
    note_seen(["sun", "rain"])
    monkeypatch.setattr(progress, "write_atomically", lambda *_: pytest.fail("it wrote"))
    note_seen(["sun", "rain"])
    assert statuses("sun", "rain") == ["mastered", "seen"]


def test_two_processes_at_once_lose_nothing():
    script = (
        "import sys; from takenoko.course.progress import note_seen\n"
        "print(flush=True); input()\n"
        "for n in range(40): note_seen([f'{sys.argv[1]}{n}'])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=30)
    assert len(store().load().rules) == 80


def test_a_reset_is_not_undone_by_another_kernel(home):
    note_answers(right=["sun"])
    progress.Store(home).reset()
    note_seen(["rain"])
    assert statuses("sun", "rain") == ["new", "seen"]


def test_a_damaged_file_is_kept_and_said(home):
    home.mkdir()
    store().path.write_bytes(SAMPLE[:80])
    assert store().load().rules == {} and "skadad" in store().trouble()
    note_seen(["sun"])
    (aside,) = home.glob("progress-damaged-*.json")
    assert aside.read_bytes() == SAMPLE[:80] and aside.name in store().trouble()
    assert statuses("sun") == ["seen"]


def test_a_newer_file_is_left_alone_even_by_a_reset(home):
    home.mkdir()
    store().path.write_bytes(changed(version=2))
    note_seen(["sun"])
    assert store().load().status("sun") == "seen" and "annan version" in store().trouble()
    store().reset()
    assert store().path.read_bytes() == changed(version=2)


def test_an_unwritable_folder_is_said_and_caught_up_with_later(home):
    home.write_text("a file where the folder should be")
    note_answers(right=["sun"])
    assert store().load().status("sun") == "mastered" and "går inte att spara" in store().trouble()
    home.unlink()
    note_seen(["rain"])
    assert statuses("sun", "rain") == ["mastered", "seen"] and not store().trouble()
    assert write_progress(store().load()) == store().path.read_bytes()


def test_the_warning_about_a_damaged_file_goes_when_the_file_is_mended(home):
    home.mkdir(exist_ok=True)
    store().path.write_bytes(SAMPLE[:40])
    assert not store().load().rules and store().trouble()
    store().path.write_bytes(SAMPLE)
    assert store().load().rules and not store().trouble()
