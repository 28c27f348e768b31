"""Tips and reviews: true to the rules, in the player's words, and blind to what was hidden."""

import re
from random import Random

import pytest
from plotly.graph_objects import Figure

from support.playing import NAMES, every_table, game_at
from takenoko import Game
from takenoko.bots import Bot, RandomBot
from takenoko.bots.coach import advise, review, score_chart
from takenoko.explain.moves import move_done, move_order, move_phrase
from takenoko.explain.sentences import card_title
from takenoko.formats.notation import read_move
from takenoko.game import View
from takenoko.rules import engine
from takenoko.rules.components import CARDS
from takenoko.rules.rulebook import Rule

HUNGRY = {"hand": ["panda-pink"], "eaten": {"pink": 1}}


def position(me, **rest):
    return Game.from_position({"players": [me, {}], "seed": 1} | rest)


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def test_a_tip_says_what_to_do_and_which_card_it_meets():
    plots = {"1,0": "pink 0", "0,1": "pink 0", "1,1": "pink 0"}
    me = {"hand": ["triangle-pink"]}
    advice = advise(position(me, plots=plots, channels=["0,1 1,0"], actions=["card"]).view())
    assert [step.move.verb for step in advice.steps] == ["channel", "lay", "claim", "end"]
    assert advice.reasons[:3] == (
        "Ta en kanal. Den ska du lägga ut den här turen.",
        "Lägg en kanal mellan bricka B och bricka C. Då blir C bevattnad. Bambun växer på C. "
        "Då är målet nått på ett av dina kort.",
        "Uppfyll kortet ”Tre rosa i triangel”. "
        "Det ger 4 poäng, och då har du uppfyllt ditt första kort.",
    )


def test_a_channel_between_wet_plots_carries_the_water_on():
    plots = {"1,0": "pink 0", "0,1": "pink 0", "1,1": "pink 0"}
    me = {"hand": ["triangle-pink"], "channels": 1}
    advice = advise(position(me, plots=plots, actions=["card"]).view())
    (carrier,) = (reason for reason in advice.reasons if "bricka A och bricka B" in reason)
    assert carrier.endswith("leder vattnet vidare mot C.")


@pytest.mark.parametrize(
    ("drawn", "named"),
    [
        (["green", "green/enclosure"], "grön bricka utan förbättring på"),
        (["green/enclosure", "green"], "grön bricka med inhägnad på"),
        (["green", "green", "pink/enclosure"], "grön bricka på"),
    ],
)
def test_a_tip_tells_two_plots_of_a_colour_apart(drawn, named):
    game = position({}, phase="place", drawn=drawn, actions=["plot"])
    assert named in move_order(game.state, game.legal_moves()[0], "sv")


def test_a_site_is_named_by_the_label_that_the_board_shows():
    game = position(HUNGRY, phase="place", drawn=["green", "pink"], actions=["plot"])
    advice = advise(game.view())
    site = re.match(r"Lägg en rosa bricka på plats (\d)", advice.reasons[0])[1]
    assert game.play(f"place pink {site}").move == advice.steps[0].move


@pytest.mark.parametrize(
    ("move", "game"),
    [
        ("roll", game_at(phase="roll")),
        ("card panda", game_at(eaten={"pink": 2}, actions=["plot"])),
        ("draw", game_at(actions=["card", "channel"], weather="sun")),
    ],
)
def test_a_tip_stops_at_an_unknown_and_does_not_guess_it(move, game):
    (step,) = advise(game.view()).steps
    assert (str(step.move), step.events, step.after) == (move, (), step.before)


def test_a_tip_to_draw_a_card_gives_the_true_odds():
    # Unseen: four yellow (4 points), three pink (5) and three mixed (6). The pink ones are met.
    game = game_at(eaten={"pink": 2}, other={"claimed": ["panda-green"] * 5}, actions=["plot"])
    assert "pandakort är i genomsnitt värt 5 poäng, och chansen är 30\N{NO-BREAK SPACE}%" in repr(
        advise(game)
    )


def test_a_tip_to_draw_plots_hopes_for_the_one_that_helps_most():
    plots, hand = "1,0 pink 1; 0,1 pink 1", ["triangle-pink", "line-green"]
    game = game_at(plots, hand=hand, actions=["card", "gardener"], weather="sun")
    assert "en rosa bricka med vattenmagasin kommer du närmare ”Tre rosa" in repr(advise(game))


def test_there_is_no_tip_out_of_turn():
    assert advise(Game(["A", "B"]).view(1)).steps == ()


def follow(advice, game):
    """Play a whole tip, checking before each move that the rest of it is left."""
    seat = game.state.current
    for done, step in enumerate(advice.steps):
        left = advice.left(game.view(seat))
        assert (left.steps, left.reasons) == (advice.steps[done:], advice.reasons[done:])
        game.play(step.move)
        assert game.state.garden == step.after.garden
    assert advice.left(game.view(seat)) is None


@every_table
def test_tips_can_be_followed_through_a_game(rules, players):
    game, other, followed = Game(NAMES[:players], rules, seed=players), Bot("easy", 1), set()
    while not game.over:
        if game.state.current:
            game.play(other.choose(game.view()))
            continue
        advice, hand = advise(game.view()), game.state.player.hand
        for card in hand:
            assert repr(advice).count(f"”{card_title(card)}”") <= hand.count(card)
        assert not re.search(r"\d,-?\d|" + "|".join(CARDS), repr(advice))
        follow(advice, game)
        followed.update(step.move.verb for step in advice.steps)
    assert followed >= {"roll", "draw", "place", "card", "claim", "end"}
    assert len(game.state.players[0].claimed) >= 4


def test_hidden_information_does_not_change_a_tip():
    game, bot, rng = Game(["A", "B"], seed=4), Bot("medium", 2), Random(1)
    while game.state.round < 4:
        twin = game.view().sample(rng).state
        assert advise(game) == advise(View(twin.current, twin)) == advise(game.view())
        game.play(bot.choose(game))


@pytest.fixture
def placing():
    return position(HUNGRY, phase="place", drawn=["green", "pink", "yellow"], actions=["plot"])


def test_a_tip_is_gone_once_it_is_left_and_back_after_an_undo(placing):
    advice = advise(placing.view())
    assert advice.left(played(placing, "place green 1").view()) is None
    placing.undo()
    assert advice.left(placing.view()) == advice


def test_a_tip_is_not_left_for_another_seat():
    game = position({})  # with no cards in hand, both seats see the same
    assert game.view(0).state == game.view(1).state
    assert advise(game.view(0)).left(game.view(1)) is None


def test_the_rest_of_a_tip_is_worded_once_in_each_language(placing, monkeypatch):
    swedish, english = advise(placing.view()), advise(placing.view(), "en")
    view = played(placing, swedish.steps[0].move).view()
    assert swedish.left(view, "en").reasons == english.reasons[1:]
    assert english.reasons[1].startswith("Move the panda to plot A.")
    monkeypatch.delattr("takenoko.bots.coach.advice.reason")
    assert swedish.left(view, "en").reasons == english.reasons[1:]
    assert swedish.left(view, "sv").reasons == swedish.reasons[1:]


# A move in the infinitive, its verb as an order and in the past, and how the English past begins.
WORDED = {
    "roll": ("slå tärningen", "Slå", "slog", "rolled the die"),
    "weather sun": ("välja sol", "Välj", "valde", "chose sun"),
    "rain A": ("låta det regna på bricka A", "Låt", "lät", "let it rain on plot A"),
    "storm A": ("låta åskan skrämma pandan till bricka A", "Låt", "lät", "let the storm chase"),
    "take enclosure": ("ta en specialmarkör med inhägnad", "Ta", "tog", "took an enclosure chip"),
    "skip": ("avstå från vädret", "Avstå", "avstod", "skipped the weather"),
    "draw": ("dra brickor", "Dra", "drog", "drew plots"),
    "channel": ("ta en kanal", "Ta", "tog", "took a channel"),
    "panda start": ("flytta pandan till startbrickan", "Flytta", "flyttade", "moved the panda"),
    "gardener B": ("flytta trädgårdsmästaren till bricka B", "Flytta", "flyttade", "moved the g"),
    "card plot": ("dra ett brickkort", "Dra", "drog", "drew a plot card"),
    "lay B A": ("lägga en kanal mellan bricka A och bricka B", "Lägg", "lade", "laid a channel"),
    "chip fertilizer A": ("lägga en specialmarkör med gödsel på bricka A", "Lägg", "lade", "laid"),
    "claim panda-pink": ("uppfylla kortet ”Två rosa skott”", "Uppfyll", "uppfyllde", "claimed"),
    "end": ("avsluta turen", "Avsluta", "avslutade", "ended the turn"),
}


def test_every_kind_of_move_is_worded_in_every_form():
    assert {text.split()[0] for text in WORDED} | {"place"} == engine.VERBS.keys()
    state = position({}, plots={"1,0": "green 1", "0,1": "green 1"}).state
    for text, (phrase, order, past, english) in WORDED.items():
        move, rest = read_move(text, state), phrase.split(" ", 1)[1]
        assert move_phrase(state, move, "sv") == phrase
        assert move_order(state, move, "sv") == f"{order} {rest}."
        assert move_done(state, move, "sv") == f"Du {past} {rest}."
        assert move_done(state, move, "en").startswith(f"You {english}")
        assert move_order(state, move, "en").lower() == move_phrase(state, move, "en").lower() + "."


def test_a_new_plot_is_worded_with_its_site_and_its_chip():
    state = position({"chips": ["watershed"]}, phase="place", drawn=["pink"]).state
    move, chip = read_move("place pink+watershed 2", state), "din specialmarkör med vattenmagasin"
    assert [word(state, move, "sv") for word in (move_phrase, move_order, move_done)] == [
        f"lägga en rosa bricka på den inringade platsen och lägga {chip} på den",
        f"Lägg en rosa bricka på plats 2 och lägg {chip} på den.",
        f"Du lade en rosa bricka på plats 2 och lade {chip} på den.",
    ]
    assert move_done(state, move, "en").startswith("You placed a pink plot on space 2, with your")


def test_the_weather_that_is_skipped_is_named():
    state = position({}, phase="weather", weather="storm").state
    assert move_order(state, read_move("skip", state), "sv") == "Avstå från åskan."


def test_a_missed_card_comes_with_the_plan_that_meets_it():
    game = position(HUNGRY, plots={"1,0": "pink 1", "0,1": "green 0"})
    (missed,) = review(played(game, "channel", "panda B", "end"), 0).missed
    assert (missed.number, missed.round) == (1, 2)
    assert missed.why.startswith("Du flyttade pandan till bricka B.")
    assert "”Två rosa skott” och ger 5 poäng" in missed.why
    game.undo(len(game.history) - missed.number)
    assert played(game, *(step.move for step in missed.advice.steps)).scores == [5, 0]


def test_a_card_left_unclaimed_is_told_once():
    me = {"hand": ["panda-pink"], "eaten": {"pink": 2}}
    game = position(me, actions=["plot", "card"], dice=["wind", "wind"])
    turn = ("roll", "channel", "channel", "end")
    missed = review(played(game, "end", *turn, *turn), 0).missed
    assert [m.number for m in missed if "utan att uppfylla ”Två rosa skott”" in m.why] == [0]


def test_claiming_late_in_the_turn_is_no_mistake():
    me = {"hand": ["panda-pink"], "eaten": {"pink": 2}}
    game = position(me, phase="roll", dice=["wind"])
    missed = review(played(game, "roll", "card panda", "card panda", "claim panda-pink"), 0).missed
    assert missed == ()


def test_a_review_does_not_depend_on_how_a_draw_fell():
    def after_drawing(card):
        decks = {"panda": [card]}
        game = position(HUNGRY, plots={"1,0": "pink 1"}, actions=["channel"], decks=decks)
        return review(played(game, "card panda"), 0)

    assert after_drawing("panda-green").missed
    assert after_drawing("panda-green") == after_drawing("panda-mixed")


def test_a_review_does_not_depend_on_what_the_others_held():
    def against(card):
        game = game_at("1,0 pink 1", other={"hand": [card]}, actions=["card"], **HUNGRY)
        return review(played(game, "channel"), 0)

    assert against("panda-green").missed
    assert against("panda-green") == against("panda-mixed")


def test_a_review_counts_the_rules_that_this_seat_ran_into():
    plots = {"1,0": "green/enclosure 4", "2,0": "pink 0"}
    game = position({}, plots=plots, dice=["sun"])
    played(game, "panda A", "gardener A", "end", "roll", "gardener B")
    assert review(game, 0).rules == {Rule.ENCLOSURE: 1, Rule.MAX_HEIGHT: 1}
    assert review(game, 1).rules == {Rule.GROWTH_NEEDS_WATER: 1}


def test_a_player_may_be_reviewed_by_name():
    game = played(game_at("1,0 green 4"), "gardener A")
    assert review(game, "alva") == review(game, 0) != review(game, "Bo")


def test_the_coach_speaks_the_games_language_unless_told_another():
    position = {"players": [HUNGRY, {}], "plots": {"1,0": "pink 1"}, "actions": ["card"]}
    game = Game.from_position(position, lang="en")
    assert repr(advise(game)).startswith("Move the panda")
    assert repr(advise(game, "Svenska")).startswith("Flytta pandan")
    played(game, "channel", "end")
    assert review(game, 0).missed[0].why.startswith("You took a channel.")
    assert review(game, 0, "sv").missed[0].why.startswith("Du tog en kanal.")
    assert score_chart(game)["layout"]["xaxis"]["title"]["text"] == "Round"


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda game: review(game.view(), 0), "hela spelet"),
        (lambda game: review(game.history, 0, "en"), "the whole game"),
        (lambda game: review(game, 2), "”seat” ska vara ett heltal från 0 till 1"),
        (lambda game: review(game, None), "”seat”"),
        (lambda game: review(game, "Cilla", "en"), "“seat”"),
        (lambda game: review(game, 0, progress=True), "”progress” ska vara en funktion"),
        (lambda game: review(game), "behöver argumentet ”seat”"),
        (lambda game: score_chart(game.view()), "hela spelet"),
        (lambda game: advise(game, 1), "”lang” ska vara ett språk"),
        (lambda game: advise(game, seat=1), "inget argument som heter ”seat”"),
        (lambda game: advise(game.state, "en"), "needs a view or a game"),
    ],
)
def test_a_slip_names_its_cause(slip, message):
    with pytest.raises((ValueError, TypeError), match=message):
        slip(game_at())


@pytest.fixture(scope="module")
def lopsided():
    game, bots = Game(["<b>A</b> & $x$", "B"], seed=3), [RandomBot(1), Bot("medium", 1)]
    while not game.over:
        game.play(bots[game.state.current].choose(game.view()))
    return game


def test_a_whole_game_gives_its_three_worst_turns(lopsided):
    fractions = []
    missed = review(lopsided, 0, progress=fractions.append).missed
    assert len({m.round for m in missed}) == 3
    assert [m.loss for m in missed] == sorted((m.loss for m in missed), reverse=True)
    assert all(lopsided.history[m.number].before.current == 0 for m in missed)
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)


def test_the_score_chart_has_a_point_for_the_end_of_each_round():
    fed = {"hand": ["panda-green"], "eaten": {"green": 2}}
    game = game_at(other=fed, actions=["plot", "card"], dice=["wind"])
    played(game, "end", "roll", "channel", "channel", "claim panda-green", "end")
    first, second = score_chart(game)["data"]
    assert (second["x"], first["y"], second["y"]) == ([1, 2], [0, 0], [0, 3])


def test_namesakes_are_told_apart_in_the_score_chart():
    assert [line["name"] for line in score_chart(Game(["Bo", "Bo"]))["data"]] == ["Bo 1", "Bo 2"]


def test_the_score_chart_is_plain_plotly_with_names_as_text(lopsided):
    first, second = Figure(score_chart(lopsided)).data
    assert [first.y[-1], second.y[-1]] == lopsided.scores
    assert first.name == "&lt;b&gt;A&lt;/b&gt; &amp; &#36;x&#36;"
    assert first.line.dash != second.line.dash
    assert first.marker.symbol != second.marker.symbol
