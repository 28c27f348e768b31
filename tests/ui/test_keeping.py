"""Autosave, continuing, replay and uploads."""

import errno
import gzip
import json
import shutil
import subprocess
import sys
import time

import pytest

import takenoko
from support import TESTS
from support.tables import GARDEN, bot_game, follow, html, make, moves, press, send, table_on, text
from takenoko import Bot, Game
from takenoko.course.progress import export_progress, note_seen, store
from takenoko.storage import games
from takenoko.storage.autosave import Autosave
from takenoko.storage.folder import Folder

SAMPLE = TESTS / "samples" / "table-game-v1.json"
WRITER = """
import random, sys
from takenoko import Game
from takenoko.storage.autosave import Autosave
game, rng = Game.load(sys.argv[1]), random.Random(sys.argv[2])
autosave = Autosave(game)
for _ in range(int(sys.argv[3])):
    game.play(rng.choice(game.legal_moves()))
    autosave.save()
    print(len(game.history), flush=True)
"""


def files(home):
    return sorted(home.glob("games/*.json"))


def saved_games():
    return [branch for game in games.saved_games() for branch in game.branches]


@pytest.fixture
def full_disk(monkeypatch):
    """Call it to fill the disk."""

    def write(folder, name, data):
        raise OSError(errno.ENOSPC, "No space left on device", folder.where(name))

    return lambda: monkeypatch.setattr(Folder, "write", write)


def told_browser(host):
    """The messages that a widget sends to the browser from now on."""
    sent = []
    host.view.send = lambda message, buffers=None: sent.append(message)
    return sent


def rescued(table):
    return Game.from_bytes(gzip.decompress(table.view.game_copy["data"]))


def writer(path, seed, count):
    command = [sys.executable, "-c", WRITER, str(path), str(seed), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_game_is_saved_from_the_first_human_move_and_continues_as_it_was(home):
    table = table_on(GARDEN | {"current": 1}, Bot("hard", 7))
    for move in ("channel", "card plot", "end"):
        table.game.play(move)
    assert files(home) == []
    press(table, "roll")
    later = takenoko.play()
    assert "Fortsätt" in text(later, "prompt")
    follow(later, "Fortsätt")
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

    press(table_on(computer=Own()), "channel")
    follow(later := takenoko.play(), "Fortsätt")
    assert "egen bot" in text(later, "news") and list(later.game.computers) == [1]


def test_two_tables_on_one_saved_game_lose_nothing():
    press(table_on(), "channel")
    first, second = takenoko.play(), takenoko.play()
    for table, move in ((first, "panda A"), (second, "gardener B")):
        follow(table, "Fortsätt")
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
    press(table, "channel")
    assert "Spelet sparas inte" in text(table, "news") and "sparas inte" in table.view.speech
    assert moves(table.game) == ["channel"]
    home.unlink()
    table.game.play("panda A")
    assert "Spelet sparas inte" not in text(table, "news")
    assert moves(saved_games()[0].game) == ["channel", "panda 1,0"]


def test_an_undo_within_the_turn_replaces_the_save_but_an_earlier_turn_forks_it(home):
    autosave = Autosave(game := Game.from_position(GARDEN))
    for move in ("channel", None, "panda A", "channel", "end", None, None, "card plot"):
        game.play(move) if move else game.undo()
        autosave.save()
    offered = sorted(moves(saved.game) for saved in saved_games())
    assert offered == [["panda 1,0", "card plot"], ["panda 1,0", "channel", "end"]]


def test_playing_on_from_a_replay_leaves_the_original_alone(tmp_path):
    game = bot_game(2)
    game.save(path := tmp_path / "game.json")
    before = path.read_bytes()
    for source in (path, game):
        table = takenoko.replay(source)
        assert "spelets början" in text(table, "prompt")
        send(table, "Jump", number=7)
        press(table, "history")
        assert "Drag 7" in text(table, "history") and "Drag 8" not in text(table, "history")
        press(table, "play-from-here")
        table.game.play(table.game.legal_moves()[0])
        assert len(table.game.history) == 8
    assert path.read_bytes() == before and game.over


def test_a_damaged_autosave_is_listed_with_its_cause_and_left_alone(home):
    press(table_on(), "channel")
    (path,) = files(home)
    path.write_bytes(damaged := path.read_bytes()[:200])
    follow(table := takenoko.play(), "Fortsätt")
    assert table.game is None and "ofullständig" in text(table, "news")
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "chess"}, "inte ett sparat"),
        ({"version": 4}, "formatversion 4"),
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
    send(table, "Upload", buffers=[json.dumps(json.loads(game.to_bytes()) | change).encode()])
    assert cause in text(table, "news")
    assert table.game is game and files(home) == []


def test_an_upload_is_a_game_or_progress_as_windows_saves_it(home):
    note_seen(["rain"])
    progress, game = export_progress(), bot_game(1)
    store().reset()
    table = takenoko.play()
    for data in (progress, game.to_bytes()):
        send(table, "Upload", buffers=[b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
    assert store().load().status("rain") == "seen"
    assert table.game.position() == game.position() == Game.load(files(home)[0]).position()


def test_on_binder_the_table_says_that_only_a_download_lasts(monkeypatch):
    assert "Binder" not in text(takenoko.play(), "news")
    monkeypatch.setenv("BINDER_REPO_URL", "somewhere")
    assert "Bara det du laddar ner" in text(takenoko.play(), "news")


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator")
def test_a_dead_link_in_the_folder_hides_no_game(home):
    press(table_on(), "channel")
    (home / "games" / "gone.json").symlink_to(home / "nothing")
    assert [moves(saved.game) for saved in saved_games()] == [["channel"]]


@pytest.mark.parametrize("widget", [takenoko.play, takenoko.learn, takenoko.sandbox])
def test_a_copy_that_cannot_be_saved_is_said_and_the_browser_keeps_it(widget, full_disk):
    note_seen(["rain"])
    copies = [gzip.compress(data) for data in (bot_game(1).to_bytes(), export_progress())]
    store().reset()
    sent = told_browser(host := widget())
    full_disk()
    send(host, "Restore", buffers=copies)
    assert sent == [{"do": "restored", "kept": []}]
    assert "Disken är full" in text(host, "news") and "inläst" not in text(host, "news")


def test_a_damaged_copy_stays_in_the_browser_and_does_not_stop_the_others():
    sent = told_browser(table := takenoko.play())
    send(table, "Restore", buffers=[b"damaged", gzip.compress(bot_game(1).to_bytes())])
    assert sent == [{"do": "restored", "kept": [1]}]
    assert table.game.over and "går inte att öppna" in text(table, "news")


@pytest.mark.parametrize("kind", ["game", "progress"])
def test_an_upload_that_cannot_be_saved_is_not_confirmed(kind, full_disk):
    note_seen(["rain"])
    data = bot_game(1).to_bytes() if kind == "game" else export_progress()
    store().reset()
    full_disk()
    send(table := takenoko.play(), "Upload", buffers=[data])
    assert "Behåll din fil" in text(table, "news") and "inläst" not in text(table, "news")


def test_a_game_that_is_not_saved_is_not_left_unasked(full_disk):
    full_disk()
    press(table := table_on(), "channel", "menu", "leave")
    send(table, "Upload", buffers=[bot_game(1).to_bytes()])
    assert moves(table.game) == ["channel"]
    press(table, "menu", "leave")
    follow(table, "Lämna spelet ändå")
    assert table.game is None


def branch_out(times):
    """A game that has been taken back a turn and played on, each time in another way."""
    table = takenoko.play(bot_game(7, lambda game: game.state.round == 9))
    for back in range(times):
        send(table, "Jump", number=len(table.game.history) - 8)
        press(table, "play-from-here")
        table.game.play(table.game.legal_moves()[-1 if back % 2 else 0])


def library():
    follow(table := takenoko.play(), "Alla sparade spel")
    return table


def test_a_games_branches_stand_under_it_and_every_game_can_be_reached():
    for seed in range(14):
        takenoko.play(game := Game([f"Nr {seed}", "Bo"], seed=seed))
        game.play("roll")
    branch_out(6)
    table = library()
    assert text(table, "page").count("Alva") == 1 and "Nr 4:" not in text(table, "page")
    follow(table, "tidigare varianter")
    assert text(table, "page").count("Alva") == len(games.saved_games()[0].branches) >= 6
    follow(table, "Visa fler spel (5 kvar)")
    follow(table, "Fortsätt", -1)
    assert table.game.state.players[0].name == "Nr 0"


def test_a_deleted_game_comes_back_at_once_or_another_day(home):
    branch_out(3)
    before = {path.name: path.read_bytes() for path in files(home)}
    table = library()
    follow(table, "Radera", -1)
    assert files(home) == [] and "Fortsätt" not in text(takenoko.play())
    follow(table, "Ångra radering")
    assert {path.name: path.read_bytes() for path in files(home)} == before
    follow(table, "Radera", -1)
    follow(later := library(), "Raderade spel")
    follow(later, "Ångra radering")
    assert {path.name: path.read_bytes() for path in files(home)} == before


def test_the_form_opens_one_file_however_many_there_are(home, monkeypatch):
    press(table_on(), "channel")
    (path,) = files(home)
    for number in range(200):
        shutil.copy(path, path.with_name(f"{number}.json"))
    opened, read = [], Folder.read
    monkeypatch.setattr(Folder, "read", lambda *given: opened.append(given[1]) or read(*given))
    assert "Fortsätt" in text(takenoko.play(), "latest")
    assert len([name for name in opened if name.startswith("games")]) == 1
    assert text(library(), "page").count("Fortsätt") == 1


def test_the_rescue_is_the_game_on_the_table_even_before_a_move():
    press(table_on(), "channel")
    branch_out(1)
    follow(table := library(), "Fortsätt", -1)
    assert moves(rescued(table)) == ["channel"] and table.view.game_copy["home"] is None
    make(table, "panda A")
    assert moves(rescued(table)) == ["channel", "panda 1,0"] and table.view.game_copy["home"]


@pytest.mark.parametrize("back", [1, 12])
def test_an_undo_is_saved_at_once(back):
    table = takenoko.play(game := bot_game(3, lambda game: len(game.history) == 40))
    game.play(game.legal_moves()[0])
    send(table, "Jump", number=41 - back)
    press(table, "play-from-here")
    follow(later := takenoko.play(), "Fortsätt")
    assert len(later.game.history) == 41 - back


def test_showing_a_game_saves_nothing_and_nor_do_the_computers_moves_on_it(home):
    game = Game.from_position(GARDEN)
    for move in ("channel", "panda A", "end"):
        game.play(move)
    takenoko.play(game, computers={1: Bot("easy")})
    game.play("roll")
    assert files(home) == []


def test_a_tables_save_keeps_its_computer_through_load_play_and_save(home, tmp_path):
    sheets = [{"name": "Alva"}, {"name": "Bo", "hand": ["grove-pink"]}]
    press(table_on(GARDEN | {"players": sheets, "actions": ["panda", "card"]}), "end")
    table = takenoko.play(game := Game.load(files(home)[0]))
    assert "Bo spelar" in text(table, "prompt") and "reveal" not in table.view.controls
    assert "grove-pink" not in html(table)
    game.save(path := tmp_path / "again.json")
    assert repr(Game.load(path).computers) == "{1: Bot('easy', seed=0)}"
