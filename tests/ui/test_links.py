"""Links: what each opens, what it leaves out, and what a bad one is told."""

import json
import re
import time
import zlib
from base64 import urlsafe_b64encode
from random import Random
from urllib.parse import quote

import pytest
from msgspec.structs import replace

import takenoko
from support.sharing import SITE, address, scanned
from support.tables import (
    GARDEN,
    bot_game,
    follow,
    go_back,
    html,
    links,
    make,
    press,
    send,
    shown,
    table_on,
    text,
)
from takenoko import Game
from takenoko.course.lessons.exercises import lesson_state
from takenoko.course.lessons.own import make_exercise
from takenoko.course.links import (
    ClassLink,
    ExerciseLink,
    OwnExerciseLink,
    PositionLink,
    read_link,
    write_link,
)
from takenoko.course.syllabus import syllabus
from takenoko.formats.link import pack, unpack
from takenoko.formats.snapshot import Snapshot
from takenoko.rules.dealing import conceal, deal_hidden
from takenoko.rules.rulebook import RULE_SETS


@pytest.fixture(autouse=True)
def site(monkeypatch):
    monkeypatch.setenv("TAKENOKO_SITE", f"{SITE}/")


def shared_from_menu(table):
    press(table, "menu", "share")
    return shown(table)


def shared(widget, label="Dela"):
    follow(widget, label)
    return shown(widget)


def states(seed, players):
    return [step.after for step in bot_game(seed, players=players).history]


# Positions


@pytest.mark.parametrize("players", [2, 4])
def test_a_link_holds_what_its_seat_sees_and_depends_on_nothing_else(players):
    rng, along = Random(1), states(players, players)
    for state in [*along[::7], along[-1], next(s for s in along if s.phase == "place")]:
        for seat in (None, 0, 1):
            link = write_link(PositionLink(Snapshot.seen_by(state, seat)))
            other = replace(deal_hidden(conceal(state, seat), rng), dice=("sun",))
            assert link == write_link(PositionLink(Snapshot.seen_by(other, seat)))
            opened = read_link(link).setting.state()
            assert conceal(opened, seat) == conceal(state, seat)
            assert opened.seed != state.seed
            assert opened == read_link(link).setting.state(), "a class would get different games"


def test_the_table_shares_its_position_and_its_computer_and_says_what_was_dealt_anew():
    table = table_on()
    make(table, "panda A")
    opened = takenoko.open_link(scanned(shared_from_menu(table)))
    assert opened.game.view(0) == table.game.view(0)
    assert opened.game.computers[1].level == "easy"
    assert "slumpat på nytt" in text(opened, "news")


def test_the_sender_may_ask_for_the_secrets():
    table = takenoko.play(Game(["Alva", "Bo"], seed=7))
    page = shared_from_menu(table)
    assert "panda-" not in json.dumps(unpack(address(page))), "nobody has asked to see a hand"
    follow(page, "Ta med det som är dolt")
    assert takenoko.open_link(scanned(page)).game.position() == table.game.position()
    follow(page, "Ta med det som är dolt")
    assert "seed" not in json.dumps(unpack(address(page)))


def test_the_position_that_is_looked_back_at_is_the_one_shared():
    table = takenoko.replay(bot_game(1))
    send(table, "Jump", number=40)
    opened = takenoko.open_link(address(shared_from_menu(table)))
    assert opened.game.state.garden == table.game.history[39].after.garden


def test_a_whole_game_for_four_fits_a_code_that_scans():
    table = takenoko.play(bot_game(3, players=4))
    page = shared_from_menu(table)
    assert takenoko.open_link(scanned(page)).game.scores == table.game.scores
    follow(page, "Ta med det som är dolt")
    assert scanned(page) == address(page)


def test_the_sandbox_shares_a_sandbox_and_short_piles_stay_short():
    box = takenoko.sandbox(GARDEN | {"stack": ["pink"], "decks": {"panda": []}})
    press(box, "sandbox-copy")
    opened = takenoko.open_link(scanned(shared(box, "Länk och QR-kod")))
    assert type(opened) is type(box)
    assert opened.bench.view == box.bench.view


def test_the_sandbox_shares_no_secret_unless_the_sender_asks():
    secrets = {"players": [{}, {"hand": ["grove-pink"]}], "dice": ["storm"], "seed": 5}
    box = takenoko.sandbox(GARDEN | secrets)
    press(box, "sandbox-copy")
    page = shared(box, "Länk och QR-kod")

    def sent():
        content = json.dumps(unpack(address(page)))
        return [word in content for word in ("grove-pink", "storm", "seed")]

    assert not any(sent())
    follow(page, "Ta med det som är dolt")
    assert all(sent())


# The course


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_chapter_has_links_to_its_exercises(rules):
    for chapter in syllabus(rules).chapters:
        course = takenoko.exercises(chapter.id, rules=rules, number=len(chapter.exercises))
        (share,) = [sent for _, sent in links(course, "heading") if sent["do"] == "Share"]
        send(course, **share)
        link = address(shown(course))
        go_back(course)
        assert read_link(link) == ExerciseLink(chapter.exercises[-1].id, rules)
        assert text(takenoko.open_link(link), "heading") == text(course, "heading")


def test_a_rule_opens_in_the_senders_rule_set_and_language():
    book = takenoko.rulebook("irrigation", "en", rules="original")
    link = scanned(shared(book, "Share"))
    go_back(book)
    assert link.startswith(f"{SITE}/en/open.html#2.")
    assert html(takenoko.open_link(link)) == html(book)
    assert takenoko.open_link(link, lang="sv").voice.lang == "sv"


def test_a_rule_that_a_house_rule_brought_in_opens_as_itself():
    book = takenoko.rulebook("last-turns", "en", rules="svenska.last_turns-true")
    assert takenoko.open_link(scanned(shared(book, "Share"))).place.about == "last-turns"


@pytest.mark.parametrize(
    "details",
    [
        {"goal": {"eaten": {"gul": 1}}, "title": "<b>Å</b>", "task": "Ät gult.", "hint": "Rakt!"},
        {"moves": ["pandan D"]},
        {"moves": ["trädgårdsmästaren A"], "ask": "height", "about": "B"},
        {"ask": "reach", "about": "panda"},
    ],
)
def test_a_teachers_exercise_travels_whole_but_without_secrets(details):
    players = [{"name": "Alva", "hand": ["line-pink"]}, {"name": "Bo", "hand": ["panda-mixed"]}]
    own = takenoko.exercise(Game.from_position(GARDEN | {"players": players}), **details)
    link = scanned(shared(own))
    go_back(own)
    assert not re.search('panda-mixed|"seed"', json.dumps(unpack(link)))
    assert html(takenoko.open_link(link)) == html(own)


ROLLING = {"phase": "roll", "dice": ["rain"]}
NEXT_HAND = {"actions": ["card", "plot"], "round": 1, "rules": "original"} | {
    "players": [{}, {"hand": ["panda-pink"], "eaten": {"pink": 2}}]
}


@pytest.mark.parametrize(
    ("position", "details"),
    [
        (ROLLING, {"moves": ["slå", "regn A"]}),
        (ROLLING, {"goal": {"heights": {"A": 2}}, "controls": "roll, rain"}),
        ({}, {"goal": {"hand": 1}, "controls": "card"}),
        ({"stack": ["pink"]}, {"moves": ["dra brickor", "lägg rosa 1"]}),
        (NEXT_HAND, {"moves": ["avsluta", "uppfyll Två rosa skott"]}),
    ],
)
def test_an_exercise_carries_the_hidden_things_that_it_turns_on_and_says_so(position, details):
    own = takenoko.exercise({"plots": {"1,0": "green 1"}} | position, **details)
    asked = html(own)
    page = shared(own)
    assert "Därför följer också tärningsslagen" in text(page) and "Ta med" not in text(page)
    assert html(takenoko.open_link(address(page))) == asked
    task = make_exercise({"plots": {"1,0": "green 1"}} | position, **details)
    sent = read_link(address(page)).setting.state()
    assert sent == lesson_state(task.position)


def test_a_long_exercise_has_a_link_but_no_code_that_would_not_scan():
    words = Random(1).randbytes(1000).hex()
    page = shared(takenoko.exercise(GARDEN, moves="panda A", task=words))
    assert "tk-qr" not in html(page) and "för lång för en QR-kod" in text(page)
    assert words in text(takenoko.open_link(address(page)))


def test_no_link_is_made_that_could_not_be_opened():
    page = shared(takenoko.exercise(GARDEN, moves="panda A", hint="Rakt fram. " * 200))
    assert "Korta texterna" in text(page) and "textarea" not in html(page)


# With no site


def test_an_installed_copy_gives_a_code_that_the_table_opens(monkeypatch):
    monkeypatch.delenv("TAKENOKO_SITE")
    page = shared(takenoko.rulebook("irrigation"))
    assert "tk-qr" not in html(page) and address(page).startswith("2.")
    table = takenoko.play()
    press(table, "open-link")
    opener = shown(table)
    opener.field.value = address(page)[:-3]
    press(opener, "share-open")
    assert "avklippt" in text(opener)
    opener.field.value = address(page)
    press(opener, "share-open")
    assert "Bevattning" in text(shown(opener), "heading")


# The format


def test_a_link_of_version_1_opens():
    link = read_link(
        "1.ePl7Kl6to34sgyLGUEfXEEXAQAfEh6YykIARsgqqJAzHnLJERJpA5E5IIqByGtGBW-uUT-eEaDQwCRF7ejN"
        "GSm8mOoamQARMb7UAEKu7xg"
    )
    assert conceal(link.setting.state(), 0) == Game.from_position(GARDEN).view(0).state


def test_spaces_and_line_breaks_make_no_difference():
    link = write_link(ClassLink(7))
    fragment = link[link.index("#") :]
    for form in (f" {link}\n", f"{link[:-9]}\r\n  {link[-9:]}", fragment, fragment[1:]):
        assert read_link(form) == ClassLink(7)


@pytest.mark.parametrize(
    "mangled",
    [
        *(f"{{start}}{gap}{{end}}" for gap in ("%20", "%0D%0A", "\n> ", "\N{ZERO WIDTH SPACE}")),
        *(f"{{start}}{{end}}{tail}" for tail in ("”", '"', ").", "🐼", "%F0%9F%90%BC", " Hej då")),
        *(f"{{start}}{{end}}{tail}" for tail in ("?utm_source=mail", "&fbclid=a.b#c", "_", "*")),
        *("<{start}{end}>", "Titta: {start}{end}", "{escaped}"),
        "https://example.org/check?url={escaped}&data=1",
    ],
)
def test_a_link_opens_after_mail_and_chat(mangled):
    for seed in range(1000, 1_000_000, 99_999):
        link = write_link(ClassLink(seed), "en")
        text = mangled.format(start=link[:-9], end=link[-9:], escaped=quote(link, safe=""))
        assert read_link(text) == ClassLink(seed)


def test_an_escaped_link_keeps_its_language():
    assert takenoko.open_link(quote(write_link(ClassLink(7), "en"), safe="")).voice.lang == "en"


def test_no_link_ends_in_what_markdown_eats():
    assert all(write_link(ClassLink(seed))[-1].isalnum() for seed in range(500))


def test_a_released_link_opens_even_without_its_last_underscore():
    link = "1.ePl7Kl6tg8cy0DHFxfB0b2hgYmxaCwCKawi_"
    assert read_link(link) == read_link(link.rstrip("_")) == ClassLink(10435)


def test_a_link_keeps_the_house_rules():
    game = Game(2, takenoko.Rules("original", cards_to_end=4, redraw_met=True), seed=1)
    link = write_link(PositionLink(Snapshot.seen_by(game.state, 0)))
    assert takenoko.open_link(link).game.state.rules == game.state.rules


def test_a_cut_or_changed_link_never_opens_as_something_else():
    link = PositionLink(Snapshot.seen_by(states(1, 2)[60], 0))
    data = write_link(link).partition("#")[2]
    for at in range(2, len(data) - 1):
        for broken in (data[:at], data[:at] + "AB"[data[at] == "A"] + data[at + 1 :]):
            try:
                assert read_link(broken) == link
            except ValueError as error:
                assert "skadad eller avklippt" in str(error)


def deflated(content):
    return "1." + urlsafe_b64encode(zlib.compress(content, 9)).decode()


def position_link(face_down=(), **changes):
    content = unpack(write_link(PositionLink(Snapshot.seen_by(Game(seed=1).state, 0))))
    content["setting"]["face_down"] |= face_down
    return pack(content | changes)


def own_link(**changes):
    link = OwnExerciseLink.of(make_exercise(GARDEN, moves="panda A"))
    return pack(unpack(write_link(link)) | changes)


BAD = {
    "bomb": (lambda: deflated(b" " * 5_000_000), "för stor"),
    "long": (lambda: "1." + "A" * 5_000_000, "för stor"),
    "deep": (lambda: deflated(b"[" * 30_000), "skadad"),
    "not text": (lambda: deflated(b"\xff\xfe"), "skadad"),
    "half a letter": (lambda: deflated(rb'{"kind": "exercise", "id": "\ud800"}'), "skadad"),
    "not base64": (lambda: "1.åäö", "skadad"),
    "no data": (lambda: f"{SITE}/open.html", "efter tecknet #"),
    "code": (lambda: "#print(1)", "ingen länk från Takenoko"),
    "newer": (lambda: "3.AAAA", "formatversion 3"),
    "list": (lambda: pack([1]), "inte känner till"),
    "kind": (lambda: pack({"kind": ["class"]}), "inte känner till"),
    "seed": (lambda: pack({"kind": "class", "seed": -1}), "seed"),
    "rules": (lambda: pack({"kind": "class", "seed": 1, "rules": "schack"}), "schack"),
    "rule": (lambda: pack({"kind": "rule", "rule": "offside"}), "offside"),
    "exercise": (lambda: pack({"kind": "exercise", "id": "x"}), "Övningen finns inte"),
    "stack": (lambda: position_link({"stack": 28}), "dolda korten"),
    "decks": (lambda: position_link({"decks": [15, 0, 0]}), "dolda korten"),
    "hands": (lambda: position_link({"hands": []}), "dolda korten"),
    "hand": (lambda: position_link({"hands": [[], ["plot"] * 6], "decks": [0] * 3}), "6 kort"),
    "level": (lambda: position_link(computers=[None, "os.system"]), "os.system"),
    "seats": (lambda: position_link(computers=[None, None, "easy"]), "innehåll stämmer inte"),
    "move": (lambda: own_link(moves=["hoppa"]), "hoppa"),
    "goal": (lambda: own_link(moves=[], goal={"wet": ["A"] * 2000, "won": True}), "högst 50"),
    "words": (lambda: own_link(words={"title": "x" * 3000}), "title"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_link_is_quickly_told_why(name):
    link, cause = BAD[name][0](), BAD[name][1]
    takenoko.open_link("1.warm-up")
    began = time.process_time()
    said = text(takenoko.open_link(link), "news")
    assert time.process_time() - began < 1
    assert "Länken går inte att öppna" in said and cause in said


def test_the_message_is_in_the_links_language():
    assert "cut short" in text(takenoko.open_link(f"{SITE}/en/open.html#1.eJw"))
