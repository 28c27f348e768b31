"""Questions in the player's own words."""

import json
from collections import Counter

import pytest

import takenoko
from support import ROOT, TESTS
from support.playing import problem
from takenoko import ask
from takenoko.course.syllabus import load, syllabus
from takenoko.explain.catalogue import catalogue, languages
from takenoko.explain.journal import rule_text
from takenoko.reference.facts import facts
from takenoko.reference.listing import listed_rules
from takenoko.reference.search.index import Index, Match
from takenoko.reference.search.lexicon import Lexicon, Wording, senses_of, words_in
from takenoko.rules.rulebook import RULE_SETS, Rule

# Model-written and model-labelled.
CASES = json.loads((TESTS / "cases/questions.json").read_text(encoding="utf-8"))
every_language = pytest.mark.parametrize("lang", languages())


def found(question, lang="sv", rules="svenska"):
    return [hit.rule for hit in ask(question, lang, rules)]


@every_language
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_everyday_questions_find_their_rule_and_others_find_none(lang, rules):
    first, among_three, unanswered = [], [], []
    for case in (case for case in CASES if case["lang"] == lang):
        hits = found(case["question"], lang, rules.name)
        assert all(map(rules.follows, hits))
        if right := {rules.version_of(Rule(slug)) for slug in case["rules"]}:
            first.append(not right.isdisjoint(hits[:1]))
            among_three.append(not right.isdisjoint(hits[:3]))
        else:
            unanswered.append(not hits)
    assert sum(first) >= 0.92 * len(first) > 0
    assert sum(among_three) >= 0.97 * len(among_three)
    assert sum(unanswered) >= 0.8 * len(unanswered) > 0


@every_language
def test_every_fact_has_its_phrasings_and_every_synonym_one_sense(lang):
    wording = load(ROOT / f"takenoko/reference/data/{lang}.toml", Wording)
    assert [name for name in facts() if len(wording.phrasings[name].splitlines()) < 3] == []
    lists = wording.small, wording.elsewhere, *wording.things.values(), *wording.notions.values()
    listed = Counter(word for words in lists for word in {*words.split()})
    assert [word for word, count in listed.items() if count > 1] == []


@every_language
def test_no_question_of_the_tests_is_in_the_index(lang):
    phrasings = load(ROOT / f"takenoko/reference/data/{lang}.toml", Wording).phrasings.values()
    indexed = {(*words_in(phrasing),) for own in phrasings for phrasing in own.splitlines()}
    assert [case for case in CASES if (*words_in(case["question"]),) in indexed] == []


def test_an_idiom_is_read_as_its_word():
    wording = load(ROOT / "takenoko/reference/data/en.toml", Wording)
    read = Lexicon(wording).read
    assert senses_of(read("Get rid  of a card next to it")) == ["discard", "card", "adjacent"]
    assert read("a drawn card") != read("tie card")


@every_language
def test_a_rule_is_found_by_its_title(lang):
    for rule in syllabus("svenska").taught_rules:
        assert rule in found(rule_text(rule, lang).title, lang)[:2]


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("GÖDSEL", "fertilizer"),
        ("HÖRN", "channel-corner"),
        ("go\N{COMBINING DIAERESIS}dsel", "fertilizer"),
        ("vad gor godseln", "fertilizer"),
        ("oavgjrot", "tiebreak"),
        ("inhä", "enclosure"),
        ("vad gör pandastaketet", "enclosure"),
        ("vad betyder ? på tärningen", "weather-choice"),
        ("vem börjar ?", "turn-order"),
    ],
)
def test_spelling_is_forgiven(question, rule):
    assert found(question)[0] == rule


@pytest.mark.parametrize("question", ["", " ", "???", "*", "zebra", "\ud800", "x" * 300, "<b>"])
def test_nonsense_gets_a_kind_sentence(question):
    answer = ask(question)
    assert not answer and repr(answer).startswith("Jag hittar ingen regel")


@pytest.mark.parametrize(
    ("lang", "question"), [("en", "does Miss Panda eat bamboo"), ("sv", "får fru Panda gå till A")]
)
def test_a_question_about_the_expansion_is_told_so(lang, question):
    game = takenoko.Game.from_position({"plots": {"1,0": "pink 1"}})
    answer = ask(question, lang, game=game)
    assert "Chibis" in answer.text and not answer and answer.allowed is None


@pytest.mark.parametrize(
    ("chance", "likely", "start"),
    [
        (0.9, True, "Vid regn växer"),
        (0.4, True, "Om du menar ”Vad gör regnet?”"),
        (0.2, False, "Jag är"),
    ],
)
def test_an_answer_is_as_sure_as_its_match(chance, likely, start, monkeypatch):
    matches = [Match("rain", chance, likely), Match("sun", 0.1, False)]
    monkeypatch.setattr(Index, "search", lambda *_: matches)
    answer = ask("väder")
    assert answer.text.startswith(start) and "Vad gör solen?" in answer.near


def test_the_learners_rule_set_answers(monkeypatch):
    monkeypatch.setattr("takenoko.reference.answers.learners_rules", lambda: "original")
    assert ask("när tar spelet slut")[0].rule == "last-card"
    assert ask("när tar spelet slut", rules="svenska")[0].rule == "seventh-card"
    assert found("väder första spelrundan")[0] == "first-round-roll"
    assert found("väder första spelrundan", rules="original")[0] == "first-round-no-roll"


def test_a_cell_shows_the_answer_then_its_rule_and_a_picture():
    answer = ask("can the pattern be mirrored", lang="English", rules="svenska")
    shown, page = answer.result(), takenoko.rule("pattern-turning", "en", "svenska")
    assert shown.picture and shown.note == page.result().note
    assert shown.sentences[0] == answer.text and page.ruling[0] in shown.sentences[1]
    assert shown.sentences[2].startswith("Example: Alva may not claim")
    assert answer._repr_mimebundle_()["text/plain"].startswith("A mirrored pattern does not")


def test_slips_are_worded():
    assert "citattecken" in problem(ask, 7)
    assert "at most 300" in problem(ask, "panda " * 10**6, lang="en")
    assert "original" in problem(ask, "panda", rules="orginal")
    assert "sv" in problem(ask, "panda", lang="de")
    with pytest.raises(TypeError, match="Menade du"):
        ask("panda", rule="original")


def test_the_rule_book_lists_the_rules_of_an_origin():
    assert listed_rules(syllabus("svenska"), " ") == [*syllabus("svenska").taught_rules]
    ours = listed_rules(syllabus("svenska"), "Vår tolkning")
    assert {*ours} == {rule for rule in Rule if rule.origin == "house"}
    assert listed_rules(syllabus("original"), "regeltexten") == []


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(
    ("lang", "question", "answer"),
    [
        ("sv", "Får pandan stå kvar och äta igen?", "Att stå kvar är inget drag"),
        ("sv", "får pandan stå kvar vid åska", "vilken annan bricka"),
        ("sv", "vad är en förbättring", "En förbättring är"),
        ("sv", "kan jag ta tillbaka en kanal", "ligger den kvar"),
        ("sv", "får man byta kort med varandra", "inte bytas"),
        ("en", "can the panda stay and eat again?", "Staying put"),
        ("en", "what is an improvement", "An improvement is"),
        ("en", "can I take back a channel", "It stays there"),
        ("en", "can we swap cards with each other", "swapped between"),
    ],
)
def test_the_best_hit_answers_in_so_many_words(lang, question, answer, rules):
    assert answer in rule_text(found(question, lang, rules)[0], lang).text


@pytest.mark.parametrize(
    ("lang", "question"), [("sv", "vad ska jag göra nu"), ("en", "What should I do now?")]
)
def test_a_wish_for_advice_is_sent_to_the_tip_button(lang, question):
    assert catalogue(lang).say("do-tip") in repr(ask(question, lang))


def test_a_game_in_the_languages_place_is_told_its_name():
    with pytest.raises(ValueError, match="lang, rules, game"):
        takenoko.ask("får pandan gå till A?", takenoko.Game())
