"""Autosave, continuing, replay and uploads."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from tables import GARDEN, bot_game, click, moves, table_on, text

import takenoko
from takenoko import Bot, Game
from takenoko.course.progress import export_progress, note_seen, store
from takenoko.storage.games import Keeper, saved_games

SAMPLE = Path(__file__).parent / "samples" / "table-game-v1.json"
WRITER = """
import random, sys
from takenoko import Game
from takenoko.storage.games import Keeper
game, rng = Game.load(sys.argv[1]), random.Random(sys.argv[2])
keeper = Keeper(game)
for _ in range(int(sys.argv[3])):
    game.play(rng.choice(game.legal_moves()))
    keeper.keep()
    print(len(game.history), flush=True)
"""


def files(home):
    return sorted(home.glob("games/*.json"))


def writer(path, seed, count):
    command = [sys.executable, "-c", WRITER, str(path), str(seed), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_game_is_saved_from_the_first_human_move_and_continues_as_it_was(home):
    table = table_on(GARDEN | {"current": 1}, Bot("hard", 7))
    for move in ("channel", "card plot", "end"):
        table.game.play(move)
    assert files(home) == []
    click(table, "roll")
    later = takenoko.play()
    assert "Fortsätt" in text(later, "prompt")
    click(later, "resume")
    assert later.game.position() == table.game.position()
    assert moves(later.game) == moves(table.game)
    assert repr(later.game.computers) == "{1: Bot('hard', seed=7)}"


def test_a_frozen_autosave_opens():
    game = Game.load(SAMPLE)
    assert len(game.history) == 60
    assert repr(game.computers) == "{1: Bot('hard', seed=3)}"


def test_a_users_own_bot_gets_a_stand_in_and_the_table_says_so():
    class Own:
        def choose(self, view):
            return view.legal_moves()[0]

    click(table_on(computer=Own()), "channel")
    click(later := takenoko.play(), "resume")
    assert "egen bot" in text(later, "log") and list(later.game.computers) == [1]


def test_two_tables_on_one_saved_game_lose_nothing():
    click(table_on(), "channel")
    first, second = takenoko.play(), takenoko.play()
    for table, move in ((first, "panda A"), (second, "gardener B")):
        click(table, "resume")
        table.game.play(move)
    offered = sorted(moves(saved.game) for saved in saved_games())
    assert offered == [["channel", "gardener 1,-1"], ["channel", "panda 1,0"]]


def test_two_processes_at_once_lose_nothing(tmp_path):
    Game(["Alva", "Bo"], seed=1).save(start := tmp_path / "start.json")
    for process in [writer(start, seed, 80) for seed in (1, 2)]:
        assert process.communicate()[0].split()[-1] == "80"
    assert [len(saved.game.history) for saved in saved_games()] == [80, 80]


def test_a_process_that_is_killed_while_saving_leaves_a_whole_game(tmp_path):
    Game(["Alva", "Bo"], seed=1).save(start := tmp_path / "start.json")
    for seed in range(4):
        with writer(start, seed, 200) as process:
            process.stdout.readline()
            time.sleep(0.003 * seed)
            process.kill()
            last = int(["1", *process.stdout.read().split()][-1])
        assert len(saved_games()[0].game.history) in (last, last + 1)


def test_a_folder_that_cannot_be_written_is_said_and_play_goes_on(home):
    home.write_text("a file, where the folder should be")
    table = table_on()
    click(table, "channel")
    shown = "".join(getattr(table.screen, shelf) for shelf in table.screen.log)
    assert "Spelet sparas inte" in shown and moves(table.game) == ["channel"]
    home.unlink()
    table.game.play("panda A")
    assert "Spelet sparas inte" not in text(table, "log")
    assert moves(saved_games()[0].game) == ["channel", "panda 1,0"]


def test_an_undo_within_the_turn_replaces_the_save_but_an_earlier_turn_forks_it(home):
    keeper = Keeper(game := Game.from_position(GARDEN))
    for move in ("channel", None, "panda A", "channel", "end", None, None, "card plot"):
        game.play(move) if move else game.undo()
        keeper.keep()
    offered = sorted(moves(saved.game) for saved in saved_games())
    assert offered == [["panda 1,0", "card plot"], ["panda 1,0", "channel", "end"]]


def test_playing_on_from_a_replay_leaves_the_original_alone(tmp_path):
    game = bot_game(2)
    game.save(path := tmp_path / "game.json")
    before = path.read_bytes()
    for source in (path, game):
        table = takenoko.replay(source)
        assert "spelets början" in text(table, "prompt")
        table.send_click("jump", number=7)
        assert "Drag 7" in text(table, "log") and "Drag 8" not in text(table, "log")
        click(table, "play-from-here")
        table.game.play(table.game.legal_moves()[0])
        assert len(table.game.history) == 8
    assert path.read_bytes() == before and game.over


def test_a_damaged_autosave_is_listed_with_its_cause_and_left_alone(home):
    click(table_on(), "channel")
    (path,) = files(home)
    path.write_bytes(damaged := path.read_bytes()[:200])
    click(table := takenoko.play(), "resume")
    assert table.game is None and "ofullständig" in text(table, "log")
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "chess"}, "inte ett sparat"),
        ({"version": 2}, "formatversion 2"),
        ({"moves": ["channel", "channel"]}, "Drag 2"),
        ({"computers": [None]}, "computers"),
        ({"computers": [None, {"level": "os.system"}]}, "computers"),
        ({"padding": "x" * 5_000_000}, "5 MB"),
        ({"format": "takenoko-progress", "version": 9}, "9"),
    ],
)
def test_a_bad_upload_names_its_cause_and_keeps_the_open_game(home, change, cause):
    table = table_on()
    game = table.game
    table.send_click("file", files=[json.dumps(json.loads(game.to_bytes()) | change).encode()])
    assert cause in text(table, "log")
    assert table.game is game and files(home) == []


def test_an_upload_is_a_game_or_progress_as_windows_saves_it(home):
    note_seen(["rain"])
    progress, game = export_progress(), bot_game(1)
    store().reset()
    table = takenoko.play()
    for data in (progress, game.to_bytes()):
        table.send_click("file", files=[b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
    assert store().load().status("rain") == "seen"
    assert table.game.position() == game.position() == Game.load(files(home)[0]).position()


def test_on_binder_the_table_says_that_only_a_download_lasts(monkeypatch):
    assert "Binder" not in text(takenoko.play(), "log")
    monkeypatch.setenv("BINDER_REPO_URL", "somewhere")
    assert "Bara det du laddar ner" in text(takenoko.play(), "log")


def test_a_dead_link_in_the_folder_hides_no_game(home):
    click(table_on(), "channel")
    (home / "games" / "gone.json").symlink_to(home / "nothing")
    assert [moves(saved.game) for saved in saved_games()] == [["channel"]]
