"""Each fact: that the engine bears it out, and that its own question finds it."""

import json
import re

import pytest

from support import TESTS
from takenoko import Rules, ask
from takenoko.explain.catalogue import languages
from takenoko.explain.labels import tile_labels
from takenoko.reference.examples import played, rule_example, rule_page
from takenoko.reference.facts import asked_as, facts, kinds, read_data, stated
from takenoko.reference.search.cues import read_cue
from takenoko.reference.search.lexicon import Wording
from takenoko.rules.rulebook import ORIGINAL, RULE_SETS, SVENSKA, Rule

# What each fact's sentence claims of its case: how every stalk changes ("A-1"), and events that
# must occur. A refusal comes last. After a slash is what holds with the rules in the box.
PROOFS = json.loads((TESTS / "cases/proofs.json").read_text(encoding="utf-8"))
SECOND_PERSON = r"(?i)\b(du|dig|din|ditt|dina|you|your)\b"
every_language = pytest.mark.parametrize("lang", languages())
every_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def changes(example):
    before, after = example.start.garden, example.state.garden
    was = dict(zip(before.land.plots, before.heights, strict=True))
    grown = {cell: after.height(cell) - was.get(cell, 0) for cell in after.land.plots}
    return {f"{tile_labels(after.land)[cell]}{by:+}" for cell, by in grown.items() if by}


def test_every_case_has_its_proof():
    assert PROOFS.keys() == {name for name, fact in facts().items() if fact.case}


@every_set
@pytest.mark.parametrize("name", PROOFS)
def test_the_engine_bears_out_the_fact(name, rules):
    fact, claimed = facts()[name], PROOFS[name].split(" / ")[-(rules is ORIGINAL)].split()
    example = played(fact.case, fact.rule_in(rules), rules)
    stalks = {part for part in claimed if re.fullmatch(r"[A-Z][+-]\d", part)}
    assert changes(example) == stalks
    assert {*claimed} - stalks <= {event.kind for event in example.events}
    if example.refused:
        assert example.refused.refusal.kind == claimed[-1]
        assert len(example.steps) == len(fact.case.moves) - 1


@every_language
def test_a_facts_own_question_gets_its_sentence(lang):
    answers = {name: ask(asked_as(name, lang), lang, "original").text for name in facts()}
    wrong = {name: said for name, said in answers.items() if said != stated(name, ORIGINAL, lang)}
    assert wrong == {}


@every_language
@every_set
def test_no_fact_begins_with_a_bare_yes_or_no(lang, rules):
    said = [stated(name, rules, lang) for name in facts()]
    assert [text for text in said if re.match(r"(Ja|Nej|Yes|No)[,.!]", text)] == []
    assert [text for text in said if not text.endswith(".") or re.search(r" [,.]|  ", text)] == []


@every_language
def test_every_sense_in_a_cue_can_be_said(lang):
    wording = read_data(lang, Wording)
    known = {*wording.things, *wording.notions, *wording.glue}
    known |= {"pandacard", "gardenercard", "plotcard"}
    other = read_data(next(each for each in languages() if each != lang), Wording)
    known |= {*other.things, *other.notions, *other.glue}
    cues = [read_cue(line, kinds()) for f in facts().values() for line in f.cues.splitlines()]
    used = {s for cue in cues for t in cue.terms for s in t.senses | t.then | cue.barred}
    assert used - known == set()


@every_language
def test_examples_are_told_in_the_third_person(lang):
    pages = [rule_page(rule, SVENSKA, lang) for rule in Rule]
    pages += [rule_page(facts()[name].rule_in(SVENSKA), SVENSKA, lang, name) for name in PROOFS]
    captions = [" ".join(page.example().sentences) for page in pages]
    assert [said for said in captions if re.search(SECOND_PERSON, said)] == []


def test_a_rules_pages_and_its_picture_show_the_same_example():
    for rule in Rule:
        told = next(page.lines for page in rule_example(rule, SVENSKA) if page.lines)
        assert told[-1].sentence in rule_page(rule, SVENSKA, "sv").example().sentences[0]


@pytest.mark.parametrize(
    ("house", "question", "said"),
    [
        ({"cards_to_end": 5}, "när tar spelet slut", "uppfyllt 5 kort"),
        ({"cards_to_end": 3}, "vem får kejsarkortet", "uppfyllt 3 kort"),
        ({"first_round_roll": True}, "slår man tärningen första rundan", "slås redan"),
        ({"gardener_neighbours": False}, "växer det på grannarna", "inte på grannarna"),
        ({"last_turns": False}, "får alla en sista tur", "spelas spelrundan klart"),
        ({"redraw_met": True}, "kortet jag drog är redan klart", "lägger det underst"),
    ],
)
def test_a_house_rule_is_followed_and_named(house, question, said):
    rules = Rules("original", **house)
    answer = ask(question, rules=rules)
    assert said in answer.text and "husregel" in answer.text and answer.result().picture
    assert "husregel" not in ask("får pandan svänga", rules=rules).text
    assert said not in ask(question, rules="original").text
