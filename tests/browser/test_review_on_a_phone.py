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


def test_the_curve_leads_to_a_turn_and_each_exercise_has_a_way_back(window):
    lab = window(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    lab.table = lab.page.locator(".tk").first
    lab.show(CARELESS)
    expect(lab.button("review")).to_be_in_viewport(ratio=1)
    lab.press("review")
    expect(lab.table.locator(".tk-overview b")).to_be_in_viewport(ratio=1)
    drawn = lab.table.locator(".textpoint", has_text="1").bounding_box()
    lab.page.touchscreen.tap(drawn["x"] + drawn["width"] / 2, drawn["y"] + drawn["height"] / 2)
    expect(lab.table.locator(".tk-spot").first).to_be_attached()
    lab.follow("Kurvan")
    lab.table.locator(".tk-round").nth(2).press("Enter")
    expect(lab.table.locator(".tk-news")).to_contain_text("Spelrunda 3")
    lab.follow("Kurvan")
    aside = lab.page.locator(".tk-aside")
    for label, heading in (("Öva", "Tom hand"), ("Lös själv", "Ditt spel")):
        lab.link(label).tap()
        expect(aside.locator(".tk-heading")).to_contain_text(heading)
        expect(aside.locator(".tk-do-course-hint")).to_be_in_viewport(ratio=1)
        aside.locator(".tk-way-back").tap()
        expect(aside).to_have_count(0)
