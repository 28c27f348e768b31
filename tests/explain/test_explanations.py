"""Each thing that happens or is refused cites the right rule, and is told in true Swedish."""

import re
from random import Random

import pytest
from fluent.syntax import ast, parse

from support import ROOT
from support.corpus import (
    CHAINS,
    DEAD_ENDS,
    REFUSALS,
    SEVENTH,
    SIX,
    corpus,
)
from support.playing import game_at, play_on, refused
from takenoko import Game
from takenoko.explain.catalogue import LOCALES
from takenoko.explain.journal import Journal, explain, rule_text
from takenoko.rules import engine
from takenoko.rules.dealing import opening
from takenoko.rules.ending import is_last_turn
from takenoko.rules.hexes import POND, neighbours
from takenoko.rules.rulebook import RULE_SETS, Rule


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
    written = message_ids("events.ftl") + message_ids("refusals.ftl") + ["storm-first"]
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
    page = (ROOT / "docs/programmers/rules.md").read_text(encoding="utf-8")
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
