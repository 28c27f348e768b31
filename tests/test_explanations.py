"""Each thing that happens or is refused cites the right rule, and is told in true Swedish."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import ast, parse
from playing import TABLES, game_at, play_on, random_games, refused, states, writable_moves

from takenoko import Game
from takenoko.explain.catalogue import LOCALES
from takenoko.explain.journal import Journal, explain, rule_text
from takenoko.explain.sentences import Narrator
from takenoko.rules import engine
from takenoko.rules.components import CARDS
from takenoko.rules.dealing import opening
from takenoko.rules.ending import is_last_turn
from takenoko.rules.hexes import POND, neighbours
from takenoko.rules.rulebook import RULE_SETS, Event, Rule
from takenoko.rules.shortfall import card_status

# A and B touch the pond; C lies behind them and is dry.
TRIO = "1,0 green 1; 1,-1 green 1; 2,-1 green 0"
# The line from A to E crosses an empty cell.
BAY = "1,0 green 1; 1,-1 pink 1; 2,-1 pink 0; 3,-1 yellow 0; 3,0 yellow 0"
MIRROR = "0,1 green 0; 1,0 yellow 0; 1,1 green 0; 2,0 yellow 0"
SIX = ["panda-yellow"] * 3 + ["panda-pink"] * 3
CHIPS = ["watershed", "enclosure", "fertilizer"] * 3
SEVENTH = {"claimed": SIX, "hand": ["panda-green"], "eaten": {"green": 2}}
DONE = {"actions": ["card", "channel"]}
NO_DECKS = {"decks": {"plot": [], "gardener": [], "panda": []}}
RAIN = {"phase": "weather", "weather": "rain"}
PLACING = {"phase": "place", "drawn": ["green", "pink/enclosure"], "actions": ["plot"]}


def scene(plots="", **position):
    return {"plots": plots} | position


# A scene, the move, and the refusal's kind, rule and the labels that it names.
REFUSALS = [
    (scene(phase="roll"), "draw", "roll-first", "roll-first", ""),
    (scene(), "roll", "rolled-already", "roll-first", ""),
    (scene(rules="original", round=1), "roll", "no-die-yet", "first-round-no-roll", ""),
    (scene(**RAIN), "draw", "weather-first", "weather-first", ""),
    (scene(TRIO, weather="rain"), "rain A", "weather-spent", "rain", ""),
    (scene(TRIO, **RAIN), "storm A", "other-weather", "storm", ""),
    (scene(TRIO, **RAIN), "rain C", "too-dry", "growth-needs-water", "C"),
    (scene("1,0 pink 4", **RAIN), "rain A", "too-tall", "max-height", "A"),
    (scene(phase="choose", chips=CHIPS), "weather clouds", "no-clouds", "clouds-empty", ""),
    (scene(**DONE), "draw", "actions-spent", "two-actions", ""),
    (scene(actions=["plot"]), "draw", "action-repeated", "different-actions", ""),
    (scene(weather="sun", **DONE), "channel", "action-repeated", "sun", ""),
    (scene(actions=["plot"]), "end", "actions-due", "two-actions", ""),
    (scene(**PLACING), "channel", "place-first", "finish-action", ""),
    (scene(stack=[]), "draw", "stack-empty", "short-stack", ""),
    (scene(TRIO, **PLACING), "place green 3,-1", "site-loose", "plot-placement", "C"),
    (scene(TRIO, **PLACING), "place green B", "site-taken", "plot-placement", "B"),
    (scene(kept=20), "channel", "channels-gone", "channel-supply", ""),
    (scene(TRIO, kept=1), "lay A C", "channel-loose", "channel-network", "AC"),
    (scene(TRIO, kept=1), "lay A start", "channel-along-pond", "channel-between-plots", ""),
    (scene(TRIO, kept=1), "lay A 0,1", "channel-on-rim", "channel-between-plots", ""),
    (
        scene("1,0 green 1; 2,0 pink/watershed 1", kept=1),
        "lay A B",
        *("channel-from-watershed", "watershed-no-network", "B"),
    ),
    (scene(TRIO), "panda C", "not-straight", "straight-line", "C"),
    (scene(BAY, panda="1,0"), "panda A", "standing-still", "straight-line", "A"),
    (scene(BAY), "gardener E", "gap", "no-gaps", "AE"),
    (scene(TRIO, chips=["enclosure"]), "chip enclosure A", "chip-on-bamboo", "chip-placement", "A"),
    (scene(TRIO, chips=["enclosure"]), "chip watershed C", "chip-not-kept", "free-chip", ""),
    (
        scene(chips=["watershed"], **PLACING),
        "place pink/enclosure+watershed 1,0",
        *("chip-on-chip", "chip-placement", ""),
    ),
    (
        scene(phase="weather", weather="clouds", chips=["watershed"] * 3),
        "take watershed",
        *("chip-gone", "chip-supply", ""),
    ),
    (scene(hand=["panda-green"] * 5), "card plot", "hand-full", "hand-limit", ""),
    (scene(**NO_DECKS), "card plot", "deck-empty", "empty-deck", ""),
    (
        scene(TRIO, hand=["triangle-green"]),
        "claim triangle-green",
        *("card-not-met", "pattern-irrigated", "C"),
    ),
    (
        scene(MIRROR, hand=["rhombus-green-yellow"]),
        "claim rhombus-green-yellow",
        *("card-not-met", "pattern-turning", "ABCD"),
    ),
]

# A scene, moves, and events of the last move as "kind:rule", in order.
CHAINS = [
    (
        scene(TRIO, kept=1, channels=["1,-1 1,0"], hand=["triangle-green"]),
        "lay A C",
        "watered-before:first-water watered:channel-irrigates grew:first-water now-met:plot-card",
    ),
    (scene(TRIO, kept=1), "lay A B", "laid-channel:channel-network dry-corner:channel-corner"),
    (
        scene(TRIO, chips=["watershed"]),
        "chip watershed C",
        "improves:watershed grew:watershed-growth free-chip:free-chip",
    ),
    (
        scene(chips=["fertilizer"], **PLACING),
        "place green+fertilizer 1,0",
        "chip-with-plot:chip-with-plot wet:irrigation grew:placed-growth fertilized:fertilizer",
    ),
    (scene("1,0 pink/fertilizer 3"), "gardener A", "grew:growth fertilizer-capped:max-height"),
    (
        scene("1,0 pink/enclosure 3", phase="weather", weather="storm"),
        "storm A",
        "stormed:storm enclosed:enclosure",
    ),
    (
        scene(TRIO, rules="original"),
        "gardener A",
        "tended-neighbours:gardener-neighbours grew:growth grew:growth too-dry:growth-needs-water",
    ),
    (scene(phase="roll", dice=["clouds"], chips=CHIPS), "roll", "clouds-empty:clouds-empty"),
    (scene(stack=["pink"]), "draw", "drew-last-plots:short-stack"),
    (scene(stack=[], kept=20, **NO_DECKS), "end", "action-lapsed:action-lapses"),
    (
        scene(hand=["panda-green"], eaten={"green": 2}, decks={"panda": ["panda-green"]}),
        "card panda",
        "got-card:secret-hands met-when-drawn:met-when-drawn",
    ),
    (scene("1,0 pink 4", hand=["stalk-pink-plain"]), "panda A", "no-longer-met:stalk-card"),
    (
        scene("1,0 pink 3", hand=["stalk-pink-plain"], current=1),
        "gardener A",
        "now-met-waiting:stalk-card",
    ),
    (
        scene("1,0 pink 3", hand=["stalk-pink-plain"], current=1, emperor=1),
        "gardener A",
        "now-met-too-late:stalk-card",
    ),
    (
        scene(**SEVENTH),
        "claim panda-green",
        "triggered-end:seventh-card emperor:emperor-bonus last-turn-is:round-played-out",
    ),
    (scene(emperor=1, **SEVENTH), "claim panda-green", "emperor-taken:emperor-bonus"),
    (scene(turns_since_claim=39, **DONE), "end", "stalemate-near:stalemate next-turn:turn-order"),
    (scene(turns_since_claim=40, **DONE), "end", "stalemate:stalemate won-shared:tiebreak"),
    (
        scene(emperor=1, current=1, claimed=["panda-yellow"], other={"claimed": ["line-green"]})
        | DONE,
        "end",
        "last-turn-played:round-played-out won-tiebreak:tiebreak",
    ),
]

# A scene, and a verb that is open but has no move.
DEAD_ENDS = [
    (scene(**NO_DECKS), "card", "decks-empty"),
    (scene(**RAIN), "rain", "nowhere-to-rain"),
    (scene(kept=1), "lay", "nowhere-for-channel"),
    (scene("1,0 pink 1", chips=["enclosure"]), "chip", "nowhere-for-chip"),
    (scene(), "panda", "nowhere-to-go"),
]


def named_plots(sentence):
    return set(re.findall(r"\b[A-H]\b", sentence))


@pytest.mark.parametrize(("position", "move", "kind", "rule", "labels"), REFUSALS)
def test_a_refusal_cites_its_rule_and_names_its_plots(position, move, kind, rule, labels):
    error = refused(game_at(**position), move)
    assert (error.refusal.kind, error.rule) == (kind, rule)
    assert named_plots(str(error)) == set(labels)


@pytest.mark.parametrize(("position", "move", "expected"), CHAINS)
def test_a_move_tells_the_chain_it_set_off(position, move, expected):
    game = game_at(**position)
    game.play(move)
    told = [f"{event.kind}:{event.rule}" for event in game.history[-1].seen_by(0)]
    assert [event for event in told if event in expected.split()] == expected.split()


@pytest.mark.parametrize(("position", "verb", "kind"), DEAD_ENDS)
def test_a_verb_without_a_move_says_why(position, verb, kind):
    assert engine.why_closed(game_at(**position).state, verb).kind == kind


def told_of(step):
    for seat in range(len(step.after.players)):
        narrator = Narrator(step.after, actor=step.before.current, reader=seat)
        yield from ((narrator, event) for event in step.seen_by(seat))


def asked_of(state):
    answers = [engine.refusal(state, move) for move in writable_moves(state)]
    answers += [engine.why_closed(state, verb) for verb in engine.VERBS]
    answers += [card_status(card, state.garden, state.player.eaten) for card in CARDS]
    narrator = Narrator(state)
    return ((narrator, event) for event in answers if event)


def everything_said():
    for table in TABLES:
        game = random_games(*table)[0]
        yield from ((Narrator(game.start), event) for event in opening(game.start))
        for step in game.history:
            yield from told_of(step)
        for state in states(*table, every=150):
            yield from asked_of(state)
    for position, *_ in REFUSALS + DEAD_ENDS:
        yield from asked_of(game_at(**position).state)
    for position, move, _ in CHAINS:
        game = game_at(**position)
        game.play(move)
        yield from told_of(game.history[-1])


@cache
def corpus():
    """One narrator and event for each different thing said."""
    found = {}
    for narrator, event in everything_said():
        facts = (repr(v) if isinstance(v, Event | list) else v for v in event.facts.values())
        key = (event.kind, event.rule, narrator.reader == narrator.actor, *facts)
        found.setdefault(key, (narrator, event))
    return list(found.values())


def test_everything_renders_as_a_sentence_without_coordinates_or_ids():
    english = r"green|yellow|pink|watershed|enclosure|fertilizer|none|None|gardener|plot|stalk"
    forbidden = re.compile(rf"\d,-?\d|[{{}}$_()\[\]]|  | [.,]|\w-\w|\b({english})\b")
    for narrator, event in corpus():
        sentence = explain(narrator, event).sentence
        assert re.fullmatch(r"[A-ZÅÄÖ].*[.!]", sentence), sentence
        assert not forbidden.search(sentence), sentence


def test_every_rule_is_triggered():
    assert {event.rule for _, event in corpus()} == set(Rule)


def message_ids(name):
    resource = parse((LOCALES / "sv" / name).read_text(encoding="utf-8"))
    assert not [entry for entry in resource.body if isinstance(entry, ast.Junk)]
    return [entry.id.name for entry in resource.body if isinstance(entry, ast.Message)]


def test_every_message_is_used():
    written = message_ids("events.ftl") + message_ids("refusals.ftl")
    assert set(written) == {event.kind for _, event in corpus()}


def test_no_message_hides_another():
    ids = [name for path in (LOCALES / "sv").glob("*.ftl") for name in message_ids(path.name)]
    assert [name for name in set(ids) if ids.count(name) > 1] == []


def test_every_rule_has_an_explanation_of_its_own():
    written = {name for name in message_ids("rules.ftl") if name.startswith("rule-")}
    assert written == {f"rule-{rule}" for rule in Rule}
    for lang in ("sv", "en"):
        texts = [rule_text(rule, lang) for rule in Rule]
        assert len({t.text for t in texts}) == len({t.title for t in texts}) == len(Rule)


def test_the_manual_gives_each_rule_its_origin():
    page = (Path(__file__).parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    table = page.split("## Every rule by origin")[1].split("##")[0]
    rows = [line.split("|")[2:5] for line in table.splitlines() if line.startswith("|")]
    listed = {
        slug: origin
        for row in rows
        for origin, slugs in zip(["text", "published", "house"], row, strict=True)
        for slug in re.findall("`(.*?)`", slugs)
    }
    assert listed == {rule.value: rule.origin for rule in Rule}


def test_only_the_short_texts_own_rules_mention_the_other_rule_set():
    contrasted = {e.rule for narrator, e in corpus() if explain(narrator, e).contrast}
    assert contrasted == set(RULE_SETS["svenska"].own_rules)
    written = (LOCALES / "sv" / "rules.ftl").read_text(encoding="utf-8")
    assert written.count(".contrast =") == len(contrasted)


def test_the_short_text_is_the_origin_of_no_rule_in_the_box():
    short, boxed = RULE_SETS["svenska"], RULE_SETS["original"]
    assert all(short.origin_of(rule) == rule.origin for rule in Rule)
    assert {boxed.origin_of(rule) for rule in Rule if boxed.follows(rule)} == {"published", "house"}
    assert boxed.origin_of(Rule.SEVENTH_CARD) == "text"


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("players", "holder"), [(2, 0), (2, 1), (3, 1), (4, 0), (4, 2)])
def test_a_turn_is_called_the_last_exactly_when_its_seat_gets_no_other(rules, players, holder):
    sheets = [{} for _ in range(players)]
    more = {"svenska": 0, "original": 4 - players}[rules]
    sheets[holder] = SEVENTH | {"claimed": SIX + ["panda-mixed"] * more}
    game = Game.from_position({"rules": rules, "players": sheets, "current": holder, "seed": 1})
    assert not is_last_turn(game.state)
    game.play("claim panda-green")
    steps = play_on(game, Random(1)).history[1:]
    assert game.over and not is_last_turn(game.state)
    assert all(is_last_turn(step.before) for step in steps)
    seats = [step.before.current for step in steps if step.move.verb == "end"]
    assert len(seats) == len(set(seats))


def test_what_is_said_of_a_plot_is_true_of_it():
    checked = set()
    for narrator, event in corpus():
        garden, cell = narrator.state.garden, event.facts.get("at")
        if plot := garden.land.plots.get(cell):
            banks = {bank for side in garden.land.channels for bank in side}
            wet = POND in neighbours(cell) or cell in banks or plot.improvement == "watershed"
            height = garden.height(cell)
            truths = dict.fromkeys(["dry", "dry-corner", "too-dry"], not wet) | {
                "wet": wet,
                "watered": cell in banks,
                "watered-before": wet,
                "grew": wet and height == event.facts.get("height"),
                "too-tall": height == 4,
                "nothing-to-eat": height == 0,
                "enclosed": height and plot.improvement == "enclosure",
                "fertilized": plot.improvement == "fertilizer",
                "chip-on-bamboo": height,
            }
            assert truths.get(event.kind, True), event
            checked |= truths.keys() & {event.kind}
    assert checked == truths.keys()


def test_a_rule_is_told_in_full_only_the_first_time():
    game = game_at("1,0 green 3; -1,0 pink 3", weather="wind")
    text = rule_text(Rule.PANDA_EATS).text
    assert text in repr(game.play("panda A"))
    assert text not in repr(game.play("panda B"))


def test_a_journal_follows_an_undo():
    game = game_at("1,0 green 3")
    journal = Journal(game.start, 0)
    game.play("panda A")
    journal.lines(game.history, 1)
    game.undo()
    outcome = game.play("channel")
    assert journal.lines(game.history, 1) == outcome.lines


def test_the_set_up_is_told_only_of_a_fresh_deal():
    assert opening(Game(["Alva", "Bo"], "original").start)
    assert not opening(game_at(round=1, phase="roll").start)
