"""The review's first page fits a phone, and leads to an exercise and back."""

from playwright.sync_api import expect

CARELESS = """
import random, takenoko
game, rng = takenoko.Game(["Alva", "Bo"], seed=2), random.Random(2)
bot = takenoko.Bot("easy", seed=2)
while not game.over:
    moves = [move for move in game.legal_moves() if move.verb != "card"] or game.legal_moves()
    game.play(bot.choose(game.view()) if game.state.current else rng.choice(moves))
takenoko.play(game, computers=["easy"])
"""


def test_three_habits_and_three_turns_fit_and_each_exercise_has_a_way_back(window):
    lab = window(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    lab.table = lab.page.locator(".tk").first
    lab.show(CARELESS)
    expect(lab.button("review")).to_be_in_viewport(ratio=1)
    lab.press("review")
    overview, aside = lab.table.locator(".tk-overview"), lab.page.locator(".tk-aside")
    expect(overview.locator(".tk-habit, .tk-row")).to_have_count(6)
    for label, heading in (("Öva", "Tom hand"), ("Lös själv", "Ditt spel")):
        expect(overview).to_be_in_viewport(ratio=1)
        lab.link(label).tap()
        expect(aside.locator(".tk-heading")).to_contain_text(heading)
        expect(aside.locator(".tk-do-course-hint")).to_be_in_viewport(ratio=1)
        aside.locator(".tk-way-back").tap()
        expect(aside).to_have_count(0)
