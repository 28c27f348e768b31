"""A tour of every screen, for the sweep in tests/browser/test_sweep.py. It runs in the kernel.

To add a screen, write a `@tour`: it yields a name and the widget at each moment worth checking.
"""

import os
from pathlib import Path
from tempfile import mkdtemp

import takenoko
from support.night_learner import night_of, playing, sensible
from support.reviews import LAST_TURN
from support.tables import (
    GARDEN,
    bot_game,
    click_board,
    follow,
    html,
    links,
    make,
    press,
    send,
    shown,
    until,
    visit,
)
from takenoko import Game
from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import solve
from takenoko.course.questions.phrasing import options
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.school.hand_in import write_hand_in

TOURS = {}
HAND = ["triangle-green", "line-green", "panda-green", "panda-pink", "grove-pink"]
CHIPS = ["fertilizer", "watershed", "enclosure"]
RICH = {"hand": HAND, "channels": 1, "chips": CHIPS, "eaten": {"green": 2, "yellow": 1, "pink": 1}}
PLAYERS = [
    {"name": "Maximiliana Andersson"} | RICH,
    {"name": "Datorn", "claimed": ["panda-yellow", "line-pink", "bend-yellow"]},
    {"name": "Bartolomeus Lindqvist"},
    {"name": "Cim"},
]


def tour(function):
    TOURS[function.__name__] = function
    return function


def crowded(players, lang, **position):
    """With four, a screen is handed between three of them."""
    game = Game.from_position(GARDEN | {"players": PLAYERS[:players]} | position)
    table = takenoko.play(game, computers={1: "easy"}, lang=lang)
    table.form.pace.value = "manual"
    return table


async def turn(players, lang):
    table = crowded(players, lang, phase="roll", dice=["choice"])
    if players > 2:
        yield "hand-over", table
        press(table, "reveal")
    yield "roll", table
    press(table, "roll")
    yield "choose", table
    make(table, "weather storm")
    yield "storm", table
    press(table, "skip", "panda")
    click_board(table, (2, -1))
    yield "refused", table
    click_board(table, (0, 1))
    yield "moved", table
    press(table, "draw")
    yield "place", table
    make(table, next(move for move in table.game.legal_moves() if move.verb == "place"))
    press(table, "end")
    yield "reminder", table
    press(table, "end-anyway")
    yield "watching", table
    press(table, "history", "back")
    yield "past", table


@tour
def two_players(lang):
    return turn(2, lang)


@tour
def four_players(lang):
    return turn(4, lang)


@tour
async def around_a_game(lang):
    table = crowded(2, lang, phase="weather", weather="clouds")
    yield "clouds", table
    press(table, "skip", "tip")
    await until(lambda: "tk-plan" in html(table, "news"))
    yield "tip", table
    press(table, "channel", "menu", "undo", "card")
    yield "decks", table
    press(table, "menu")
    yield "menu", table
    press(table, "share")
    yield "share", table
    form = takenoko.play(lang=lang)
    yield "form", form
    follow(form, "house-rules")
    yield "house rules", form
    visit(form, "games")
    yield "library", form
    yield "link", takenoko.open_link(lang=lang)


@tour
async def the_end(lang):
    yield "four", takenoko.play(bot_game(1, players=4), computers=["easy"], lang=lang)
    table = takenoko.play(bot_game(2), computers=["easy"], lang=lang)
    yield "two", table
    press(table, "review")
    await until(lambda: "<progress" not in html(table, "news"))
    yield "review", table
    pages = [sent["page"] for _, sent in links(table, "news") if sent["do"] == "ReviewPage"]
    for name, page in {type(page).__name__: page for page in reversed(pages)}.items():
        send(table, "ReviewPage", page=page)
        yield f"page by {name}", table
    table = takenoko.play(Game.from_position(LAST_TURN).after("panda B", "end"), lang=lang)
    press(table, "back")
    await until(lambda: "ShowBetter" in html(table, "news"))
    yield "judged", table


@tour
async def course(lang):
    yield "map", takenoko.learn(lang)
    yield "example", takenoko.example("panda", lang)
    chapters = syllabus("svenska").chapters
    longest = max(chapters, key=lambda chapter: len(chapter.exercises))
    at, puzzle = next((n, e) for n, e in enumerate(longest.exercises, 1) if isinstance(e, Puzzle))
    room = takenoko.exercises(longest.id, lang, rules="svenska")
    visit(room, f"exercises/{longest.id}/{at}?rules=svenska")
    yield "puzzle", room
    for move in solve(puzzle):
        make(room, move)
    yield "solved", room
    visit(room, f"exercises/{longest.id}/summary?rules=svenska")
    yield "summary", room
    asked = [
        (question, f"exercises/{chapter.id}/{exercise.id}?rules=svenska")
        for chapter in chapters
        for exercise in chapter.exercises
        if not isinstance(exercise, Puzzle)
        for question in questions(exercise)[:1]
    ]
    visit(room, max(asked, key=lambda ask: len("".join(options(ask[0], lang).values())))[1])
    yield "quiz", room
    press(room, "course-answer-1")
    yield "answered", room
    exam = takenoko.exam(lang)
    yield "exam", exam
    visit(exam, "exam?begun=true")
    yield "exam question", exam


@tour
async def rule_book(lang):
    book = takenoko.rulebook(lang=lang)
    yield "index", book
    send(book, "Search", query="panda")
    yield "answer", book
    for page in ("straight-line", "cards", "aid"):
        yield page, takenoko.rulebook(page, lang)


@tour
async def game_night(lang):
    room = takenoko.game_night(lang=lang)
    yield "first", room
    press(room, "course-answer-1")
    seen = set()
    for _ in playing(room, sensible, 0, knows=False):
        night, view = night_of(room), shown(room).view
        kind = " ".join((night.state.phase, *view.flags, *["verdict"] * (night.given is not None)))
        if kind not in seen:
            seen.add(kind)
            yield kind, room
            if closed := [name for name, how in view.controls.items() if how == "closed"]:
                press(room, closed[0])
                yield f"{kind} refused", room


@tour
async def companion(lang):
    friend = takenoko.companion(lang, rules="original")
    yield "start", friend
    follow(friend, "players-4")
    for part in ("setup", "explain", "aid", "score"):
        visit(friend, f"companion/{part}")
        yield part, friend
    for card in HAND:
        send(friend, "CountCard", card=card)
    yield "counted", friend
    press(friend, *["companion-next"] * 4)
    yield "winner", friend
    visit(friend, "companion/aid")
    follow(friend, "end.trigger")
    yield "topic", friend
    press(friend, "companion-may-i")
    yield "disputes", friend
    follow(friend, "dispute-panda")
    yield "dispute", friend


@tour
async def sandbox(lang):
    box = takenoko.sandbox(GARDEN | {"players": PLAYERS[:2], "weather": "rain"}, lang=lang)
    yield "build", box
    press(box, "sandbox-try", "draw")
    yield "try", box
    press(box, "sandbox-cards")
    send(box, "CheckCard", card="triangle-green")
    yield "cards", box
    press(box, "sandbox-copy")
    yield "copy", box


@tour
async def school(lang):
    pupil = takenoko.pupil(lang=lang)
    for name in ("Bo", "Maximiliana Andersson"):
        pupil.name.value = name
        send(pupil, "SitDown")
        send(pupil, "ChangePupil")
    yield "who", pupil
    send(pupil, "SitDown", name=name)
    yield "pupil", pupil
    send(pupil, "PlayClassGame")
    yield "named", pupil
    os.environ["TAKENOKO_HOME"] = mkdtemp()  # so that no later screen has a pupil
    yield "link", takenoko.teacher(lang=lang)
    files = Path(mkdtemp())
    for name in ("Maximiliana Andersson", "Bo"):
        (files / f"{name}.json").write_bytes(write_hand_in(name, "svenska", bot_game(3)))
    teacher = takenoko.teacher(files=files, lang=lang)
    for tab in ("rules", "gardens", "pupils"):
        send(teacher, "ShowTab", tab=tab)
        yield tab, teacher


async def moments(lang, stage, titles):
    """Shows each in the box `stage`, on an empty device, and gives what the page must wait for."""
    os.environ |= {"TAKENOKO_HOME": mkdtemp(), "TAKENOKO_SITE": "https://school.example/takenoko"}
    number = 0
    for title in titles or TOURS:
        async for name, widget in TOURS[title](lang):
            old, stage.children = stage.children, [widget]
            for other in set(old) - {widget}:
                other.close()
            shown(widget).add_class(mark := f"{lang}-{(number := number + 1)}")
            yield f"{title}: {name}", mark, list(shown(widget).view.controls)
