"""A class: the pupils' page, the file that it gives, and what the teacher sees of many."""

import json
from itertools import permutations

import nbformat
import pytest

import takenoko
from support import ROOT, TESTS
from support.languages import swedish
from support.school import bars, begin, download, drop, played, seated, table_of
from support.sharing import SITE, address, scanned
from support.tables import follow, go_back, html, make, send, shown, text
from takenoko.course.links import ClassLink
from takenoko.course.progress import note_answers, note_seen, store
from takenoko.course.progress.mastery import STREAK
from takenoko.school.class_game import USUAL, Begun, latest_game, newest_save
from takenoko.school.hand_in import read_hand_in, write_hand_in
from takenoko.school.roster import Roster
from takenoko.storage.games import new_name
from takenoko.storage.home import home as data_folder

NOTEBOOKS = ROOT / "notebooks"
SAMPLES = TESTS / "samples"


@pytest.fixture
def handed_in(monkeypatch, tmp_path):
    """Makes a hand-in on another device than the teacher's."""

    def hand_in(name, device=None, right=(), game=None, rules="svenska", then=lambda: None):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("TAKENOKO_HOME", str(tmp_path / (device or name.encode().hex())))
            for _ in range(STREAK):
                note_answers(right=right)
            then()
            return write_hand_in(name, rules, game)

    return hand_in


# The pupil


@pytest.mark.parametrize("name", ["elev.ipynb", "en/pupil.ipynb"])
def test_the_pupils_notebook_deals_everyone_the_teachers_game(name, monkeypatch):
    monkeypatch.setenv("TAKENOKO_SITE", SITE)
    (cell,) = [c for c in nbformat.read(NOTEBOOKS / name, 4).cells if c.cell_type == "code"]
    by_notebook = eval(cell.source.rsplit("\n", 1)[1])
    by_link = takenoko.open_link(scanned(takenoko.teacher()))
    one, other = begin(by_notebook, "Alva", "Start").game, begin(by_link, "Bo").game
    assert [one.position()[key] for key in ("seed", "stack", "decks")] == [
        other.position()[key] for key in ("seed", "stack", "decks")
    ]
    assert one.start.player.hand == other.start.player.hand


def test_the_link_follows_the_teachers_fields():
    page = takenoko.teacher()
    number, rules = page.fields
    number.value, rules.value = "4 711", "original"
    start = begin(takenoko.open_link(address(page))).game.start
    assert (start.seed, start.rules.name) == (4711, "original")
    number.value = "fyra"
    assert "högst 9 siffror" in text(page) and "textarea" not in html(page)


def test_nothing_is_handed_in_without_a_name_or_a_games_number():
    page = takenoko.pupil()
    follow(page, "Börja")
    assert "Namnet saknas" in text(page) and "Lämna in" not in text(page)
    seated(page).fields[0].value = ""
    assert not download(page, "Lämna in") and "siffror" in text(page)


def test_a_reloaded_page_hands_in_the_name_the_progress_and_the_class_game():
    first = takenoko.pupil()
    first.fields[0].value = "7"
    table = begin(first, "Åsa / Li")
    make(table, "roll")
    note_answers(right="irrigation")
    make(takenoko.play(2, seed=8), "roll")  # a later game is not the class's
    make(takenoko.play(3, seed=7, computers=["easy"] * 2), "roll")
    follow(again := takenoko.pupil(), "Åsa / Li")
    name, data = download(again, "Lämna in")
    file = read_hand_in(data)
    assert (name, file.name) == ("takenoko-inlamning-Åsa-Li.json", "Åsa / Li")
    assert file.progress == store().load()
    assert file.game.position() == table.game.position()


def test_a_game_that_could_not_be_saved_is_still_handed_in(home):
    home.write_text("not a folder")
    page = takenoko.pupil(7)
    make(begin(page), "roll")
    go_back(page)
    assert len(read_hand_in(download(page, "Lämna in")[1]).game.history) == 1


def test_a_game_that_went_on_in_another_tab_is_handed_in_as_far_as_it_came():
    page = takenoko.pupil(7)
    make(begin(page), "roll")
    there = begin(takenoko.pupil(7), label="Fortsätt")
    while there.game.state.round == 1:
        there.game.play(there.game.legal_moves()[-1])
    go_back(page)
    assert "Alva · Spelrunda 2" in text(page)
    assert read_hand_in(download(page, "Lämna in")[1]).game.state == there.game.state


def test_a_pupil_goes_on_or_starts_over():
    make(begin(takenoko.pupil(7)), "roll")
    assert len(begin(takenoko.pupil(7), label="Fortsätt").game.history) == 1
    page = begin(takenoko.pupil(7), label="Börja om")
    assert "Vill du börja om?" in text(page)
    follow(page, "Ja, börja om")
    assert not shown(page).game.history


@pytest.mark.parametrize("label", ["Spelkväll", "Hela kursen"])
def test_a_pupil_learns_by_the_rules_of_the_class(label):
    page = seated(takenoko.pupil(rules="original"))
    follow(page, label)
    assert shown(page).course.rules == "original"


# The teacher


def test_thirty_pupils_add_up_and_the_teachers_own_folder_is_untouched(handed_in, home):
    game = played("Elev")
    files = [
        handed_in(f"Elev {n}", right=["irrigation"] * (n < 12), game=game, then=then)
        for n, then in enumerate(
            [lambda: note_answers(wrong="irrigation")] * 4
            + [lambda: note_answers(right="irrigation")] * 14
            + [lambda: note_seen("irrigation")] * 7
            + [lambda: None] * 5
        )
    ]
    page = takenoko.teacher()
    drop(page, *files)
    assert bars(page, "irrigation") == [8, 6, 4, 0, 7, 5]
    assert bars(page, "straight-line") == [0, 0, 0, 0, 0, 30]
    assert "Bevattning (4 av 30)" in text(page)
    follow(page, "Trädgårdar")
    assert html(page).count("<img") == 30
    follow(page, "Elev 3")
    send(watched := shown(page), "Jump", number=10)
    assert watched.game.position() == game.position()
    go_back(page)
    assert len(table_of(page)) == 30
    assert not list(home.rglob("*.json"))


def changed(data, **changes):
    return json.dumps(json.loads(data) | changes).encode()


def test_each_bad_file_is_named_with_its_cause_and_stops_no_other(handed_in):
    good = handed_in("Alva", game=played("Alva"))
    game = json.loads(good)["game"]
    progress = json.loads(good)["progress"] | {"rules": {"irrigation": {"since": "1/2/2030"}}}
    bad = {
        "day.json": (changed(good, progress=progress), "since” ska vara ett datum"),
        "cut.json": (good[:200], "ofullständig"),
        "<b>.png": (b"\x89PNG", "ingen inlämning"),
        "save.json": (json.dumps(game).encode(), "ingen inlämning"),
        "newer.json": (changed(good, version=2), "formatversion 2"),
        "huge.json": (b" " * 2_000_001, "2 MB"),
        "nameless.json": (changed(good, name=" \n"), "Namnet saknas"),
        "timeless.json": (changed(good, time="igår"), "time"),
        "ancient.json": (changed(good, time="0001-01-01T00:00:00+23:00"), "orimlig"),
        "chess.json": (changed(good, rules="schack"), "schack"),
        "empty.json": (changed(good, progress={}), "framsteg"),
        "cheat.json": (changed(good, game=game | {"moves": ["end"]}), "bryter mot regeln"),
    }
    page = takenoko.teacher()
    drop(page, good, **{name: data for name, (data, _) in bad.items()})
    assert [row["Namn"] for row in table_of(page)] == ["Alva"]
    refused = {file.name: file.fault for file in page.refused}
    for name, (_, cause) in bad.items():
        assert cause in refused[name] and f"{name}: {refused[name]}" in text(page)
    follow(page, "Töm listan")
    assert "cut.json" not in text(page)


@pytest.mark.parametrize("order", [1, -1])
def test_the_same_pupil_twice_counts_once_with_the_later_file(handed_in, order):
    files = [handed_in("Åsa", "one"), handed_in("A\u030asa ", "one", right="irrigation")]
    page = takenoko.teacher()
    drop(page, *files[::order])
    assert "Den senaste inlämningen gäller" in text(page)
    assert bars(page, "irrigation") == [1, 0, 0, 0, 0, 0]


def test_times_are_shown_in_the_teachers_zone(handed_in):
    times = {"Alva": "2030-01-01T12:00:00+00:00", "Bo": "2030-01-01T17:30:00+05:30"}
    page = takenoko.teacher()
    drop(page, *(changed(handed_in(name), time=time) for name, time in times.items()))
    assert len({row["Inlämnad"] for row in table_of(page)}) == 1


def test_namesakes_are_two_and_either_can_be_removed(handed_in):
    page = takenoko.teacher()
    drop(page, handed_in("Bo", "one", right="irrigation"), handed_in("Bo", "two"))
    rows = {row["Bevattning"]: row["Namn"] for row in table_of(page)}
    assert sorted(rows.values()) == ["'Bo 1", "'Bo 2"] and "Samma namn" in text(page)
    send(page, "RemovePupil", name=rows["ny"][1:])
    assert [(row["Namn"], row["Bevattning"]) for row in table_of(page)] == [("Bo", "kan")]


def test_gardens_stand_by_their_deal_and_can_be_wound_back(handed_in):
    games = {
        "Alva": played("Alva", 5),
        "Bo": played("Bo", 3),
        "Cim": played("Cim", 1, ClassLink(9)),
    }
    page = takenoko.teacher()
    drop(page, *(handed_in(name, game=game) for name, game in games.items()), handed_in("Dan"))
    follow(page, "Trädgårdar")
    said = text(page, "page")
    order = ["Spel nr 2023", "Alva", "Bo", "Spel nr 9", "Cim", "något spel: Dan"]
    assert sorted(order, key=said.index) == order
    early = takenoko.teacher()
    drop(early, handed_in("Alva", game=played("Alva", 2)))
    follow(early, "Trädgårdar")
    picture = html(early).split('<img src="')[1].split('"')[0]
    assert picture not in html(page)
    send(page, "ShowRound", round=2)
    assert picture in html(page)


@pytest.mark.parametrize(("lang", "delimiter"), [("sv", ";"), ("en", ",")])
def test_names_stay_text_on_the_page_and_in_a_spreadsheet(handed_in, lang, delimiter):
    plain = ["Anna-Karin", 'Bo "B"; Ek,=A', "Zlatan", "Åsa", "Ärla", "Örjan"]
    risky = ["=1+1", "+46", "-Bo", "@SUM(A)", "007", "1e3", "Maj 2", "Sant", "<img src=x>"]
    page = takenoko.teacher(lang=lang)
    drop(page, *map(handed_in, risky + plain[::-1]))
    names = [next(iter(row.values())) for row in table_of(page, delimiter)]
    assert [name for name in names if name[0] != "'"] == plain
    assert {name[1:] for name in names if name[0] == "'"} == set(risky)
    assert "<img" not in html(page)


def test_the_table_has_the_game_and_the_rules_of_the_class(handed_in):
    game = played("Alva", 12, ClassLink(5, "original"))
    page = takenoko.teacher()
    drop(page, handed_in("Alva", right="gardener-neighbours", game=game, rules="original"))
    (row,) = table_of(page)
    assert [row[key] for key in ("Spel nr", "Spelrunda", "Poäng", "Datorns poäng")] == [
        str(fact) for fact in (5, game.state.round, *game.scores)
    ]
    assert row["Regler som eleven kan"] == "1" and list(row.values()).count("kan") == 1


def test_files_can_be_given_from_code_and_version_1_opens(tmp_path):
    page = takenoko.teacher(files=[SAMPLES, tmp_path / "gone.json"])
    assert "gone.json: filen finns inte" in text(page) and "game-v1.json" in text(page)
    (row,) = table_of(page)
    assert (row["Namn"], row["Bevattning"], row["Spelrunda"]) == ("Åsa", "kan", "3")


def test_the_english_pages_have_no_swedish(handed_in):
    page = takenoko.teacher(lang="en")
    drop(page, handed_in("Ann", game=played("Ann")), handed_in("Ann", "two"), b"{}")
    said = [text(page), text(takenoko.pupil(lang="en")), text(takenoko.open_link(lang="en"))]
    said.append(text(seated(takenoko.pupil(lang="en"), "Ann")))
    for tab in ("link", "gardens", "pupils"):
        send(page, "ShowTab", tab=tab)
        said.append(text(page).partition(" 1.")[0])  # a link's data may spell anything
    assert not swedish(*said, *table_of(page, ",")[0])


def test_a_game_that_cannot_be_saved_wins_over_an_older_save_but_not_over_a_newer():
    data_folder().write(new_name(), played("Alva").to_bytes())
    afresh = Begun(played("Bo", rounds=1), newest_save(USUAL))
    assert afresh.newest_save and latest_game(USUAL, afresh) is afresh.game
    data_folder().write(new_name(), (elsewhere := played("Cim", rounds=4)).to_bytes())
    assert latest_game(USUAL, afresh).position() == elsewhere.position()


def test_a_later_file_without_a_begun_game_leaves_the_earlier_game(handed_in):
    games = played("Alva", 1), played("Alva", 3), played("Alva", 0), None
    files = [handed_in("Alva", game=game) for game in games]
    for order in permutations(files):
        roster = Roster()
        for file in order:
            roster.add(file)
        (row,) = roster.rows()
        assert (row.file.game.state.round, row.file.time) == (4, read_hand_in(files[-1]).time)


def test_playing_on_in_a_pupils_garden_leaves_the_teachers_folder_alone(handed_in, home):
    page = takenoko.teacher()
    drop(page, handed_in("Alva", game=played("Alva")))
    follow(page, "Trädgårdar")
    follow(page, "Alva")
    send(page, "Jump", number=len((game := shown(page).game).history))
    moves = len(game.history)
    make(page, "roll")
    assert len(game.history) > moves and "Här sparas ingenting" in text(page)
    assert not list(home.rglob("*.json"))
    go_back(page)
    assert "sparas ingenting" not in text(page)


@pytest.mark.parametrize("page", ["teacher", "pupil"])
def test_house_rules_are_refused_and_not_dropped(page):
    with pytest.raises(ValueError, match="inga husregler"):
        getattr(takenoko, page)(rules=takenoko.Rules(cards_to_end=5))
