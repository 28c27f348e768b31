"""Places, their addresses, and the one way between screens."""

import pytest
from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances

import takenoko
from support.learner import question_on
from support.tables import GARDEN, bot_game, follow, go_back, press, send, shown, text, way_back
from takenoko import Game
from takenoko.course.links import PositionLink, write_link
from takenoko.formats.snapshot import Snapshot
from takenoko.reference.search.index import index
from takenoko.storage.games import new_name
from takenoko.storage.home import home as folder
from takenoko.storage.settings import choose_rules
from takenoko.ui.parts import places as go
from takenoko.ui.parts.messages import Click
from takenoko.ui.routes import ROUTES, App

MENU = {
    "night": "Spelkväll",
    "course": "karta",
    "play": "Starta spelet",
    "rules": "Alla regler",
    "sandbox": "Välj vad du vill lägga ut",
    "pupil": "Öppna din inlämning",
    "teacher": "Välj filer",
}


@pytest.fixture
def app():
    return App("sv")


def visited(address):
    """As after a reload."""
    app = App("sv")
    app.visit(address)
    return app


def kinds(place=go.Place):
    for kind in place.__subclasses__():
        yield from (kind, *kinds(kind))


def test_every_place_has_one_route():
    routed = [kind for kinds in ROUTES.values() for kind in kinds]
    assert sorted(routed, key=str) == sorted({*kinds()} - {go.Ruled}, key=str)


@pytest.mark.parametrize(
    "place",
    [
        go.Map(after_night=True, rules="original"),
        go.Exercise("panda", "first-bite"),
        go.Practice("", "6", 4, 3, "sun", pause=True),
        go.Table("a b/c?d"),
        go.Open("https://school.example/open.html#1.abc_-"),
        go.Pupil(0, "original"),
    ],
)
def test_an_address_leads_back_to_its_place(place):
    assert go.read_address(place.address) == place


def test_no_two_clicks_or_places_share_a_name():
    with pytest.raises(TypeError, match="OnBoard"):
        type(Click)("OnBoard", (Click,), {})
    with pytest.raises(TypeError, match="night"):
        type(go.Place)("Other", (go.Place,), {"name": "night"})


@pytest.mark.parametrize(
    "address",
    ["nowhere", "example/99", "example?page=x", "rules/nonsense", "play/../id", "course?rules=x"],
)
def test_a_bad_address_is_named_and_changes_nothing(app, address):
    app.visit("example/3?page=2")
    with pytest.raises(ValueError, match=r"”|finns inte"):
        app.visit(address)
    assert app.address == "example/panda?page=2" and "(2/" in text(app.showing)


def test_a_menu_item_opens_what_it_names_from_anywhere(app):
    for before in ("exercises/3/2", "rules/sun", "games", *MENU):
        for address, words in MENU.items():
            app.visit(before)
            app.visit(address)
            assert words in text(app.showing), (before, address)


def test_a_hundred_changes_of_page_leave_no_widgets_behind(app):
    def round_trip():
        for address in MENU:
            app.visit(address)
        app.visit("exercises/3")
        send(app.showing, "OpenRule", rule="sun")
        return sum(isinstance(widget, Widget) for widget in _instances.values())

    first = round_trip()
    assert [round_trip() for _ in range(12)][-1] == first


def test_a_half_made_move_and_the_teachers_number_survive_a_look_elsewhere(app):
    app.visit("teacher")
    app.showing.fields[0].value = "77"
    app.visit("open/" + write_link(PositionLink(Snapshot.whole(Game.from_position(GARDEN).state))))
    press(table := app.showing, "reveal", "panda")
    for address in ("rules", "teacher", "play"):
        app.visit(address)
    assert app.showing is table and table.view.controls["panda"] == "active"
    app.visit("teacher")
    assert app.address == "teacher/77?rules=svenska"


def test_a_game_from_a_link_has_its_own_address_once_it_is_played():
    link = "open/" + write_link(PositionLink(Snapshot.whole(Game.from_position(GARDEN).state)))
    app = visited(link)
    assert app.address == link
    press(app.showing, "reveal", "channel")
    first = app.address
    again = visited(first)
    assert first.startswith("play/") and len(again.showing.game.history) == 1
    press(again.showing, "reveal", "draw")
    assert len(visited(first).showing.game.history) == 2


def test_followers_hear_of_steps_and_the_history_leads_back_along_the_trail(app):
    heard = []
    app.followers.append(lambda *told: heard.append(told))
    app.visit("example/3")
    press(example := app.showing, "course-next")
    send(example, "OpenRule", rule="sun")
    app.visit("example/panda?page=2", step=False)
    assert heard == [
        ("example/panda?page=1", True),
        ("example/panda?page=2", False),
        ("rules/sun", True),
        ("example/panda?page=2", False),
    ]
    assert app.showing is example and not way_back(example)


def test_a_page_with_no_address_of_its_own_is_a_step_to_go_back_over(app):
    app.visit("rules/sun")
    book, heard = app.showing, []
    app.followers.append(lambda *told: heard.append(told))
    follow(book, "Dela")
    assert heard == [("rules/sun", True)] and app.showing is not book
    app.visit("rules/sun", step=False)
    assert app.showing is book


def test_an_app_gets_ready_for_the_first_question_in_many_steps(app):
    index.cache_clear()
    assert len([*app.preparations()]) > len(ROUTES)
    assert index.cache_info().currsize == 1


def test_asides_nest_and_each_has_one_way_back():
    press(table := takenoko.play(Game.from_position(GARDEN)), "ask")
    follow(table, "rule-sun")
    follow(table, "Träna")
    assert "Kartan" not in text(table)
    for _ in range(2):
        go_back(table)
    assert way_back(table).description.endswith("Tillbaka till spelet")
    go_back(table)
    assert shown(table) is table and len(table.children) == 1


def test_the_bare_address_goes_on_where_the_user_was_and_offers_a_game_in_progress():
    assert visited("").address == "night"
    visited("example/3?page=2")
    assert visited("").address == "example/panda?page=2"
    press(visited("play").showing, "start", "roll")
    assert len(visited("").showing.game.history) == 1
    visited("rules/aid")
    app = visited("")
    assert app.address == "rules/aid"
    follow(app.showing, "Fortsätt spelet")
    assert len(app.showing.game.history) == 1


def test_a_finished_game_is_not_offered_to_go_on_with():
    folder().write(new_name(), bot_game(1).to_bytes())
    table = takenoko.play()
    assert "Fortsätt" not in text(table) + text(visited("").showing)
    follow(table, "Se resultatet")
    assert table.game.over


def test_a_rule_and_its_practice_follow_the_chosen_set():
    choose_rules("original")
    assert visited("rules/seventh-card").address == "rules/last-card"
    assert question_on(visited("practice/seventh-card").showing).start.rules.name == "original"


def test_a_places_rules_hold_wherever_its_screen_leads():
    app = visited("example/5?rules=original")
    follow(app.showing, "stop2")
    assert app.address.endswith("?rules=original") and app.showing.course.rules == "original"


def test_an_address_deals_by_its_seed_even_if_that_is_zero(app):
    app.visit("play")
    app.visit("play?seed=0")
    press(app.showing, "start")
    assert app.showing.game.start.seed == 0
