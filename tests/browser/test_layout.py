"""The garden is the screen: what a laptop and a phone show in app mode, used by touch."""

import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.night_learner import sensible
from support.tables import GARDEN
from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import solve
from takenoko.course.night import Night
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.rules.hexes import Cell

LAPTOP, UPRIGHT, LOW = (1366, 768), (390, 664), (844, 390)
LEAST_SHARE = {LAPTOP: 0.38, LOW: 0.30, UPRIGHT: 0.38}
TABLE = (
    f"import takenoko\ngame = takenoko.Game.from_position({GARDEN!r})\n"
    "takenoko.play(game, computers={1: 'easy'})"
)
HAND = ["triangle-green", "line-green", "panda-green", "panda-pink", "grove-pink"]
CHIPS = ["fertilizer", "watershed", "enclosure"]
CROWDED = GARDEN | {
    "phase": "roll",
    "weather": None,
    "players": [
        {"name": "Maximiliana Andersson", "hand": HAND, "channels": 1, "chips": CHIPS},
        {"name": "Datorn"},
        {"name": "Bartolomeus Lindqvist"},
        {"name": "Cim"},
    ],
}

# Whatever should be in sight but is outside the window, covered, cut or too small to tap.
OUT_OF_SIGHT = """table => {
    const faults = [], all = (selector) => [...table.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({visibilityProperty: true}));
    const fault = (node, why) => faults.push(`${why}: ${node.innerText.slice(0, 60)}`);
    const inside = (box, frame) => box.top > frame.top - 1 && box.bottom < frame.bottom + 1
        && box.left > frame.left - 1 && box.right < frame.right + 1;
    const buttons = ".tk-do, .tk-tray button, .tk-full, .tk-latest button, select";
    const panels = ".tk-card, .tk-sheet .tk-score, .tk-prompt, .tk-news:has(*)";
    for (const node of all(`${buttons}, ${panels}`)) {
        const box = node.getBoundingClientRect();
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!inside(box, new DOMRect(0, 0, innerWidth, innerHeight))) fault(node, "outside");
        else if (!node.contains(hit)) fault(node, "covered");
        const small = Math.min(box.width, box.height) < 36;
        if (small && node.matches(`${buttons}, .tk-news`)) fault(node, "small");
        const spills = node.scrollWidth > node.clientWidth + 1
            || node.scrollHeight > node.clientHeight + 2;
        if (spills && node.matches(".tk-do, .tk-prompt")) fault(node, "cut");
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    return faults;
}"""
PLACES = """table => Object.fromEntries(
    [...table.querySelectorAll(".tk-board, button")]
        .filter((node) => node.checkVisibility({visibilityProperty: true}))
        .filter((node) => !node.closest(".tk-page, .tk-news"))  // these scroll inside their panels
        .map((node) => {
            const {left, top, right, bottom} = node.getBoundingClientRect();
            const name = node.matches(".tk-board") ? "board" : node.dataset.button;
            const box = [left, top, right, bottom].map(Math.round);
            return [name ?? node.dataset.key ?? node.innerText, box];
        }))"""


class Touch(Lab):
    """Taps, and remembers where each button has stood in each size of window."""

    def __init__(self, *args, **options):
        super().__init__(*args, has_touch=True, **options)
        self.places = {size: {} for size in LEAST_SHARE}
        self.resize(UPRIGHT)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def tap(self, x, y, *, previews):
        self.pause_if_double(x, y)
        if previews and "tk-is-night" not in self.table.get_attribute("class"):
            self.page.touchscreen.tap(x, y)
            self.pause_if_double(x, y)
        with self.answered():
            self.page.touchscreen.tap(x, y)

    def click(self, locator):
        locator.scroll_into_view_if_needed()
        commits = locator.get_attribute("data-commits") is not None
        self.tap(*middle_of(locator), previews=commits)

    def click_board(self, *cells):
        # The board is redrawn in the frame after a resize.
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        point = self.point(*cells)
        glows = "([x, y]) => !!document.elementFromPoint(x, y).closest('.tk-glows[data-tip]')"
        self.tap(*point, previews=self.page.evaluate(glows, point))

    def check(self, *, garden=True):
        """In each size all is in sight, and the garden has its share of the window."""
        for size, least in LEAST_SHARE.items():
            self.resize(size)
            self.table.evaluate("table => scrollY && table.scrollIntoView()")
            assert self.table.evaluate(OUT_OF_SIGHT) == [], size
            places = self.table.evaluate(PLACES)
            for name, box in places.items():
                self.places[size].setdefault(name, set()).add(tuple(box))
            if garden:
                left, top, right, bottom = places["board"]
                assert (right - left) * (bottom - top) >= least * size[0] * size[1], size

    def has_own_place(self, *names):
        """These have stood in one place, where nothing else has."""
        for size, places in self.places.items():
            (own,) = set.union(*(places[name] for name in names))
            others = (name for name in places if name not in names)
            assert [n for n in others if any(overlap(own, box) for box in places[n])] == [], size


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(one[side] < other[side + 2] and other[side] < one[side + 2] for side in (0, 1))


@pytest.fixture
def touch(browser, server):
    shutil.rmtree(server.home, ignore_errors=True)
    with Touch(browser, server) as lab:
        yield lab
        assert lab.errors + lab.outside == []


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_a_crowded_turn_is_in_sight_and_nothing_moves(touch, lang):
    touch.show(
        f"import takenoko\ngame = takenoko.Game.from_position({CROWDED | {'dice': ['clouds']}!r})\n"
        f"table = takenoko.play(game, computers={{1: 'easy'}}, lang={lang!r})\n"
        "table.form.pace.value = 'manual'\ntable"
    )
    steps = (
        lambda: touch.press("reveal"),
        lambda: touch.press("roll"),
        lambda: touch.click(touch.piece("watershed")),
        lambda: touch.press("end"),  # refused
        lambda: touch.press("card"),
        lambda: touch.press("panda"),
        lambda: touch.click_board(Cell(1, 0)),
        lambda: touch.press("draw"),
    )
    touch.check()
    for step in steps:
        step()
        touch.check()
    site = touch.table.locator(".tk-glows").first
    touch.tap(*middle_of(site), previews=True)
    touch.press("end")
    if touch.button("end-anyway").is_visible():
        touch.check()
        touch.press("end-anyway")
    touch.check()
    touch.press("go-on")
    touch.resize(LAPTOP)
    touch.press("back")
    touch.check()
    for names in (["board"], ["roll"], ["go-on"], ["reveal", "hide"], ["end"]):
        touch.has_own_place(*names)


def test_a_refusal_can_be_read_to_its_end_on_a_phone(touch):
    touch.show(TABLE)
    touch.press("panda")
    touch.click_board(Cell(2, -1))
    news = touch.table.locator(".tk-news")
    expect(news.get_by_text("Rak linje:").first).to_be_in_viewport(ratio=1)
    news.get_by_text("Mer", exact=True).tap()
    news.evaluate("news => news.scrollTo(0, 0)")
    expect(news).to_contain_class("tk-cut")
    news.tap(position={"x": 200, "y": 10})
    assert news.evaluate("news => news.scrollTop") > 0


def test_the_form_the_menu_and_the_saved_games_fit(touch):
    touch.visit("spela.ipynb")
    touch.wait_for_board()
    touch.check(garden=False)
    for name in ("start", "roll", "menu"):
        touch.press(name)
        touch.check()
    touch.press("leave")
    touch.check(garden=False)
    touch.follow("Alla sparade spel")
    touch.check(garden=False)
    expect(touch.link("Radera")).to_be_in_viewport(ratio=1)


def test_game_night_leads_the_start_page(touch):
    touch.visit("00_start.ipynb")
    touch.table = touch.page.locator(".tk").first
    touch.wait_for_board()
    touch.check()
    for name in ("course-answer-1", *["course-next"] * 4, "roll", "skip", "panda"):
        touch.press(name)
        touch.check()
    touch.tap(*touch.point(Cell(1, -1)), previews=False)  # across the gap
    touch.check()
    assert touch.page.evaluate("scrollY") == 0

    touch.table = touch.page.locator(".tk").last  # the map, further down
    touch.click(touch.table.locator(".tk-chapter").first)
    expect(touch.table).to_be_in_viewport(ratio=0.999)


def test_game_night_is_in_sight_at_every_step_and_a_reload_keeps_its_place(touch):
    touch.show("import takenoko\ntakenoko.game_night('original')")
    night, rng = Night("original"), Random(1)
    checked = set()
    while not night.finished:
        if (kind := (night.index, night.state.phase, night.is_asking)) not in checked:
            touch.check()
            checked.add(kind)
        if night.may_act:
            touch.make(move := sensible(night, rng))
            night.play(move)
        elif night.is_asking:
            touch.answer(night.question, frozenset(night.question.tiles[:2]))
            night.answer(frozenset())
        else:
            touch.press("course-next")
            night.go_on()
    touch.page.reload()
    expect(touch.link("Spela ett helt spel")).to_be_in_viewport()


def test_a_tick_that_is_taken_back_leaves_the_board(touch):
    touch.show("import takenoko\ntakenoko.exercise({'plots': {'1,0': 'green 1'}}, ask='wet')")
    for ticks in 1, 0:
        touch.click_board(Cell(1, 0))
        expect(touch.table.locator(".tk-art-tick")).to_have_count(ticks)


def test_next_has_one_place_through_a_chapter(touch):
    touch.show("import takenoko\ntakenoko.exercises('panda', rules='svenska')")
    for exercise in syllabus("svenska").chapter("panda").exercises:
        touch.check()
        if isinstance(exercise, Puzzle):
            for move in solve(exercise):
                touch.make(move)
            touch.check()
            touch.press("course-next")
            continue
        for question in questions(exercise):
            touch.answer(question, question.answer)
            touch.check()
            touch.press("course-next")
    touch.check(garden=False)  # the summary
    touch.has_own_place("course-next")
    assert [len(places["board"]) for places in touch.places.values()] == [1, 1, 1]


def test_a_double_click_on_next_turns_one_page(lab):
    lab.show("import takenoko\ntakenoko.example('panda')")
    where = lab.table.locator(".tk-where")
    lab.button("course-next").dblclick(delay=40)
    expect(where).to_contain_text("(2/")
    lab.page.wait_for_timeout(600)
    lab.press("course-back")
    expect(where).to_contain_text("(1/")


def test_the_exam_is_in_sight(touch):
    touch.visit("11_slutprov.ipynb")
    touch.table = touch.page.locator(".tk").first
    touch.follow("Börja")
    for _ in range(3):
        touch.check()
        touch.click(touch.table.locator(".tk-answers .tk-do:visible").first)
        touch.check()
        touch.press("course-next")
    touch.has_own_place("course-next")


def test_each_tab_of_the_sandbox_is_in_sight(touch):
    touch.visit("sandlada.ipynb")
    touch.wait_for_board()
    touch.click(touch.table.locator("[data-key=tool-drawn-green]"))
    touch.click_board(Cell(1, 0))
    touch.check()
    for name in ("sandbox-try", "draw", "sandbox-cards", "sandbox-copy"):
        touch.press(name)
        touch.check()


def test_the_keyboard_sees_its_digits_and_a_whole_focus_ring(lab):
    lab.show(TABLE)
    digit = "node => getComputedStyle(node, '::after').content"
    assert lab.button("panda").evaluate(digit) == "none"
    lab.table.locator(".tk-prompt").focus()
    lab.page.keyboard.press("Shift+Tab")
    expect(lab.table.locator(".tk-sheet:focus")).to_have_css("outline-offset", "-3px")
    assert lab.button("panda").evaluate(digit).startswith('"3"')
    lab.page.keyboard.press("1")
    expect(lab.table.locator(".tk-tray button")).to_have_count(3)
    assert lab.button("panda").evaluate(digit) == "none"
    assert lab.table.locator(".tk-tray button").first.evaluate(digit).startswith("counter")


def test_full_screen_leaves_jupyterlab_behind_and_holds_the_rule_book(lab):
    lab.run(TABLE)
    in_cell = lab.table.bounding_box()
    assert in_cell["width"] == lab.page.locator(".jp-OutputArea-output").bounding_box()["width"]
    for way in (":fullscreen", ":popover-open"):
        host = lab.page.locator(f".tk-host{way}")
        lab.link("Helskärm").click()
        expect(host).to_be_visible()
        assert lab.table.bounding_box() == {"x": 0, "y": 0} | lab.page.viewport_size
        assert lab.table.evaluate(OUT_OF_SIGHT) == []
        lab.press("menu")
        lab.button("book").click()
        expect(lab.table.locator(".tk-rule-name").first).to_be_in_viewport()
        expect(lab.table).to_be_in_viewport(ratio=1)
        lab.link("Helskärm").click()
        expect(host).to_have_count(0)
        assert lab.table.bounding_box()["width"] == in_cell["width"]
        lab.page.locator(".tk-way-back").click()
        expect(lab.page.locator(".tk-aside")).to_have_count(0)
        # An iPhone has no full screen for elements.
        lab.page.evaluate("delete Document.prototype.fullscreenEnabled")


def test_app_mode_follows_the_systems_theme(lab):
    lab.visit("spela.ipynb")
    lab.wait_for_board()
    is_dark = (
        "(node, property) => getComputedStyle(node)[property].match(/\\d+/g).every(n => n < 80)"
    )
    for theme in ("dark", "light"):
        lab.page.emulate_media(color_scheme=theme)
        for selector in ("body", ".tk-grid", "select"):
            part = lab.page.locator(selector).first
            assert part.evaluate(is_dark, "backgroundColor") == (theme == "dark"), selector
            assert part.evaluate(is_dark, "color") == (theme == "light"), selector
    expect(lab.page.locator("select").first).to_have_css("appearance", "auto")  # its own arrow


def test_the_browsers_back_closes_the_rule_book_and_not_the_game(touch):
    touch.show(TABLE)
    book, way_back = touch.page.locator(".tk-aside .tk-course"), touch.page.locator(".tk-way-back")
    for leave in (touch.page.go_back, way_back.tap, touch.page.go_back):
        touch.page.wait_for_timeout(350)  # or it would be a double tap
        touch.button("ask").tap()
        touch.page.wait_for_function("history.state?.asides === 1")
        leave()
        expect(book).to_have_count(0)
        touch.page.wait_for_function("!history.state?.asides")
    expect(touch.button("panda")).to_be_visible()
