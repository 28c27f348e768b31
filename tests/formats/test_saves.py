"""The save format, and writing files safely."""

import codecs
import errno
import json
import os
import subprocess
import sys

import pytest

from support import TESTS
from support.playing import game_at, problem, random_games, with_house_rules_too
from support.wording import worded
from takenoko import Game
from takenoko.formats import save as save_format

SAMPLE = TESTS / "samples" / "game-v1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
SAVE = json.loads(TEXT)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mitt spel å.json"


def edited(**changes):
    return json.dumps(SAVE | changes).encode()


@with_house_rules_too
def test_a_save_keeps_the_whole_history(rules, players, path):
    game = random_games(rules, players)[0]
    game.save(path)
    assert Game.load(str(path)).history == game.history


def test_a_save_drops_the_redo_line(path):
    game = game_at()
    game.play("channel")
    game.undo()
    game.save(path)
    assert "göra om" in problem(Game.load(path).redo)


def test_the_frozen_sample_loads_to_its_frozen_position(path):
    game = Game.load(SAMPLE)
    assert game.position() == json.loads(SAMPLE.with_name("game-v1-position.json").read_bytes())
    game.save(path)
    assert json.loads(path.read_bytes()) == SAVE | {"version": 3}


def test_a_save_of_version_2_opens_whole_and_is_written_in_the_current_version():
    sample = SAMPLE.with_name("game-v2.json")
    game = Game.load(sample)
    assert repr(game.computers) == "{1: Bot('beginner', seed=1)}"
    assert json.loads(game.to_bytes()) == json.loads(sample.read_bytes()) | {"version": 3}


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(codecs.BOM_UTF8 + TEXT.encode(), id="BOM"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(json.dumps(json.loads(TEXT, parse_int=float)).encode(), id="1.0 for 1"),
        pytest.param(TEXT.encode("utf-16"), id="UTF-16"),
        pytest.param(json.dumps(SAVE, sort_keys=True, indent="\t").encode(), id="sorted keys"),
    ],
)
def test_a_save_that_an_editor_touched_loads_the_same(data, path):
    assert list(SAVE["start"]["plots"]) != sorted(SAVE["start"]["plots"])
    path.write_bytes(data)
    assert Game.load(path).history == Game.load(SAMPLE).history


def test_the_rolls_outrank_the_seed(path):
    path.write_bytes(edited(start=SAVE["start"] | {"seed": 12345}))
    game = Game.load(path)
    rolls = [step.after.weather for step in game.history if step.move.verb == "roll"]
    assert rolls == SAVE["rolls"]
    game.save(path)
    assert Game.load(path).history == game.history


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "ofullständig"),
        (TEXT[:900].encode(), f"rad {TEXT[:900].count(chr(10)) + 1}"),
        (TEXT.encode("cp1252"), "UTF-8"),
        (b'{"a":' * 100_000, "JSON"),
        (b'{"cells": []}', "inte ett sparat"),
        (b"[1, 2]", "inte ett sparat"),
        (edited(version=4), "formatversion 4"),
        (edited(version=0), "formatversion 0"),
        (edited(version=4.0), "formatversion 4"),
        (edited(computers=[None, {"level": "svår"}]), "”computers[1].level” ska vara något av"),
        (b'{"format": "takenoko-game", "version": 1}', "”start” saknas"),
        (edited(version="1"), "”version”"),
        (edited(moves="roll"), "moves"),
        (edited(plot_order=[]), "plot_order"),
        (edited(rolls=[]), "rolls"),
        (edited(rolls=[*SAVE["rolls"], "sun"]), "rolls"),
        (edited(moves=["roll", "dance"]), "Drag 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_left_alone(data, named, path):
    path.write_bytes(data)
    assert named in worded(lambda: Game.load(path))
    assert path.read_bytes() == data


def test_a_rule_breaking_save_names_the_move_and_the_rule(path):
    path.write_bytes(edited(moves=["roll", "channel", "channel"], rolls=["sun"]))
    message = problem(Game.load, path)
    assert "Drag 3" in message
    assert "different-actions" in message


@pytest.mark.parametrize(
    ("data", "named"),
    [(TEXT.encode() + b" " * 5_000_000, "5 MB"), (edited(moves=["roll"] * 20_001), "fler än 20")],
    ids=["bytes", "moves"],
)
def test_a_file_beyond_the_limits_is_refused_before_any_replay(data, named, path, monkeypatch):
    monkeypatch.delattr(save_format, "read_position")
    path.write_bytes(data)
    assert named in problem(Game.load, path)


@pytest.mark.parametrize("name", ["missing/game.json", "file/game.json", "folder"])
def test_a_failed_save_names_the_users_path_and_leaves_nothing(name, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError) as caught:
        game_at().save(tmp_path / name)
    assert (caught.value.filename, caught.value.filename2) == (str(tmp_path / name), None)
    assert sorted(found.name for found in tmp_path.rglob("*")) == ["file", "folder"]


@posix_only
def test_saving_keeps_a_link_and_the_mode(path, tmp_path):
    real = tmp_path / ("x" * 250)
    real.touch(mode=0o600)
    path.symlink_to(real)
    game_at().save(path)
    assert path.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600
    assert Game.load(real).state == game_at().state


@pytest.mark.parametrize("through_a_link", [False, pytest.param(True, marks=posix_only)])
def test_a_read_only_file_is_not_replaced_even_by_root(through_a_link, path, tmp_path):
    path.write_text(TEXT, encoding="utf-8")
    path.chmod(0o444)
    if through_a_link:
        (tmp_path / "link").symlink_to(path)
    named = tmp_path / "link" if through_a_link else path
    with pytest.raises(PermissionError, match="skrivskyddad"):
        game_at().save(named)
    assert path.read_text(encoding="utf-8") == TEXT
    assert set(tmp_path.iterdir()) == {path, named}


def test_a_file_that_only_others_may_write_is_not_replaced(path, monkeypatch):
    path.write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(os, "access", lambda *_: False)  # the tests may run as root
    with pytest.raises(PermissionError, match="skrivskyddad"):
        game_at().save(path)
    assert path.read_text(encoding="utf-8") == TEXT


@posix_only
def test_what_is_not_a_file_is_not_replaced(path):
    os.mkfifo(path)
    worded(lambda: game_at().save(path), kind=PermissionError)
    assert path.is_fifo()


def test_a_full_disk_is_named_and_the_old_save_is_kept(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", full)
    assert "disken är full" in worded(lambda: game_at().save(path), kind=OSError)
    assert path.read_text(encoding="utf-8") == TEXT


@posix_only
def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    game_at().save("~/spel.json")
    assert Game.load("~/spel.json").state == Game.load(tmp_path / "spel.json").state


@posix_only
def test_a_process_killed_while_saving_leaves_the_old_save(path):
    path.write_text(TEXT, encoding="utf-8")
    script = (
        "import os, sys, takenoko; os.fsync = lambda _: os.kill(os.getpid(), 9); "
        "takenoko.Game(['Alva', 'Bo']).save(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == -9
    assert path.read_text(encoding="utf-8") == TEXT
