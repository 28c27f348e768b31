"""Scenes that between them trigger every event and refusal."""

from functools import cache

from support.playing import TABLES, game_at, random_games, states, writable_moves
from takenoko.explain.sentences import Narrator
from takenoko.rules import engine
from takenoko.rules.components import CARDS
from takenoko.rules.dealing import opening
from takenoko.rules.rulebook import Event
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
