"""Several pupils at one device, and one pupil at several."""

import json

import pytest

import takenoko
from support.school import begin, drop, file_from, played, seated, table_of
from support.tables import follow, go_back, make, send, shown, text
from takenoko.course.progress import note_answers, store
from takenoko.school.hand_in import read_hand_in
from takenoko.storage.games import new_name, saved_files
from takenoko.storage.home import home as in_use
from takenoko.ui.routes import App


def work(page, name, rule):
    """Make a move in the class's game and answer a question."""
    make(begin(page, name), "roll")
    go_back(page)
    note_answers(right=rule)
    return page


def contents(page):
    file = read_hand_in(file_from(page))
    answered = [rule for rule, marks in file.progress.rules.items() if marks.right]
    return file.name, answered, file.game and file.game.start.player.name


def test_each_pupil_hands_in_their_own_and_can_come_back_to_it():
    page = work(takenoko.pupil(7), "Alva", "sun")
    follow(page, "Inte du?")
    assert contents(seated(page, "Bo")) == ("Bo", [], None)
    assert contents(work(takenoko.pupil(7), "bo", "rain")) == ("Bo", ["rain"], "Bo")
    follow(later := takenoko.pupil(7), "Alva")
    assert contents(later) == ("Alva", ["sun"], "Alva")


def test_an_open_page_keeps_to_its_pupil_when_another_sits_down_in_a_second_tab():
    first = work(takenoko.pupil(7), "Alva", "sun")
    work(takenoko.pupil(7), "Bo", "rain")
    assert contents(first) == ("Alva", ["sun"], "Alva")
    follow(first, "Spelkväll")
    assert text(first, "owner") == "Alva Inte du?"


def test_a_device_with_one_pupil_is_theirs_and_names_nobody(home):
    work(takenoko.pupil(7), "Alva", "sun")
    assert in_use().path == home and not text(takenoko.learn(), "owner")


@pytest.mark.parametrize(("answer", "gets"), [("Ja", ["sun"]), ("Nej", [])])
def test_what_was_there_before_goes_only_to_a_pupil_who_claims_it(answer, gets):
    note_answers(right="sun")
    follow(page := seated(takenoko.pupil(7), "Alva"), answer)
    assert contents(page) == ("Alva", gets, None)


def test_the_owner_gets_their_own_back_from_any_screen():
    note_answers(right="sun")
    follow(seated(takenoko.pupil(7), "Alva"), "Nej")
    assert not store().load().rules
    follow(room := takenoko.learn(), "Inte du?")
    follow(room, "Fortsätt utan namn")
    assert [*store().load().rules] == ["sun"] and not text(room, "owner")


def test_the_pupil_and_the_game_of_the_released_version_are_offered(home):
    game = {"type": "class", "seed": 7, "rules": "original"}
    in_use().write("pupil.json", json.dumps({"name": "Åsa", "game": game}).encode())
    page = takenoko.pupil()
    assert (page.name.value, *(field.value for field in page.fields)) == ("Åsa", "7", "original")


def test_the_sites_menu_never_leads_to_the_last_pupils_screen_but_keeps_the_teachers_files():
    app = App("sv")
    app.visit("pupil/7")
    file = file_from(work(app.showing, "Alva", "sun"))
    app.visit("teacher")
    drop(app.showing, file)
    app.visit("night?rules=svenska")
    make(app.showing, "roll")
    follow_on = app.showing.screen.game.night
    app.visit("pupil/7")
    follow(app.showing, "Inte du?")
    seated(app.showing, "Bo")
    app.visit("night?rules=svenska")
    assert app.showing.screen.game.night is not follow_on and "Bo" in text(app.showing, "owner")
    app.visit("teacher")
    assert "En elev har lämnat in" in text(app.showing)


def test_starting_over_never_costs_the_game_that_came_furthest():
    page = seated(takenoko.pupil())
    in_use().write(new_name(), played("Alva", 3).to_bytes())
    send(page, "Refresh")
    for moves in ([], ["roll"]):
        follow(page, "Börja om")
        follow(page, "Ja, börja om")
        for move in moves:
            make(page, move)
        go_back(page)
        assert read_hand_in(file_from(page)).game.state.round == 4
    assert "kom längst: Spelrunda 4" in text(page) and "Alva · Spelrunda 1" in text(page)


def test_a_hand_in_is_gone_on_from_elsewhere_and_the_teacher_sees_one_pupil(monkeypatch, tmp_path):
    first = file_from(work(takenoko.pupil(7), "Alva", "sun"))
    monkeypatch.setenv("TAKENOKO_HOME", str(tmp_path / "another"))
    work(takenoko.pupil(), "Bo", "rain")
    drop(page := takenoko.pupil(), first)
    assert contents(page) == ("Alva", ["sun"], "Alva")
    follow(page, "Fortsätt spelet")
    while (game := shown(page).game).state.round == 1:
        game.play(game.legal_moves()[-1])
    go_back(page)
    saves = saved_files()
    drop(page, first)  # an old file takes nothing back
    assert saved_files() == saves
    drop(teacher := takenoko.teacher(), first, file_from(page))
    assert [(row["Namn"], row["Spelrunda"]) for row in table_of(teacher)] == [("Alva", "2")]


def test_the_table_says_where_a_hand_in_is_opened():
    send(table := takenoko.play(), "Upload", [file_from(seated(takenoko.pupil()))])
    assert "Öppna den på elevsidan" in text(table)
