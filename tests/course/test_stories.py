"""Each chapter's story is true under both rule sets, teaches its rules, and sets fair tasks."""

import re
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import astuple

from takenoko.course.lessons.exercises import Goal
from takenoko.course.stories import story
from takenoko.course.stories.tasks import Task, typed
from takenoko.course.stories.walkthroughs import example
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import LOCALES, languages
from takenoko.game import Game
from takenoko.rules.engine import legal_moves
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.storage.settings import choose_rules

NUMBERS = range(1, len(syllabus("svenska").chapters) + 1)
each_chapter = pytest.mark.parametrize("number", NUMBERS)
each_set = pytest.mark.parametrize("rules", RULE_SETS)
each_language = pytest.mark.parametrize("lang", languages())
told = cache(story)


def pages(number, rules, lang="sv"):
    return example(told(number, rules).lesson, rules, lang)


def tasks(number, rules, lang="sv"):
    chapter = told(number, rules, lang)
    beats = [moment.beat for moment in chapter.moments if moment.beat.goal]
    return [(chapter.task(nth), beat) for nth, beat in enumerate(beats, 1)]


def ending(number, rules, beat):
    (moment,) = [moment for moment in told(number, rules).moments if moment.beat.id == beat]
    return moment.steps[-1].after


@each_set
@each_chapter
def test_a_story_steps_refuses_asks_and_sets_a_task(number, rules):
    moments = told(number, rules).moments
    assert sum(bool(m.steps or m.refused) and not m.beat.goal for m in moments) >= 4
    assert any(moment.refused for moment in moments)
    assert any(moment.words.ask for moment in moments)
    assert tasks(number, rules)


@each_set
@each_chapter
def test_a_question_has_a_picture_of_its_own_and_a_move_follows_it(number, rules):
    moments = told(number, rules).moments
    for index, moment in enumerate(moments):
        if moment.words.ask:
            assert moment.beat.scene is not None or moment.beat.moves
            assert not moment.words.tell
            answer = moments[index + 1]
            assert answer.steps or answer.refused or answer.analysis


@each_set
@each_chapter
def test_what_is_only_supposed_is_never_built_on(number, rules):
    """The last picture is what a task starts from, and the learner's answer may not be ours."""
    moments = told(number, rules).moments
    for earlier, later in pairwise(moments):
        if later.beat.scene is None and later.beat.goal:
            assert earlier.refused or not earlier.beat.judge
        if later.beat.scene is None and earlier.beat.goal:
            assert not (later.beat.moves or later.beat.judge)


@each_set
@each_chapter
def test_a_story_teaches_its_chapters_rules_and_uses_no_later_ones(number, rules):
    course, shown = syllabus(rules), pages(number, rules)
    lesson = course.chapter(number)
    used = {line.about.rule for page in shown for line in page.lines}
    explained = {
        line.about.rule
        for page in shown
        for line in page.lines
        if line.in_full or line.sentence == line.about.text
    }
    assert set(lesson.rules) <= explained
    known = {rule for earlier in course.chapters[:number] for rule in earlier.rules}
    # The first chapter needs some card to score with, and a panda card explains itself.
    assert used - known == ({Rule.PANDA_CARD, Rule.PANDA_CARD_PAYMENT} if number == 1 else set())
    for state in (page.state for page in shown):
        plots = [*state.garden.land.plots.values()]
        assert not state.garden.land.channels or Rule.CHANNEL_NETWORK in known
        improved = any(p.improvement for p in plots) or any("/" in p for p in state.drawn)
        assert not improved or Rule.ENCLOSURE in known
    last = told(number, rules).moments[-1].beat
    assert len(last.rules) <= 3, "too much is left to the small print"


@each_language
@each_set
@each_chapter
def test_the_pages_are_short_plain_and_can_be_clicked_through(number, rules, lang):
    shown = pages(number, rules, lang)
    questions = {moment.words.ask for moment in told(number, rules, lang).moments} - {""}
    assert questions <= {page.text for page in shown if not page.lines}
    for page, following in zip(shown, [*shown[1:], None], strict=True):
        assert 0 < len(page.text) <= 300
        assert not re.search(r"[*`<{]|\d,-?\d|[a-z]+-(green|yellow|pink)|\bcell", page.text)
        if page.wanted:
            assert page.state.current == page.seat and page.wanted in legal_moves(page.state)
            assert [one.move for one in following.steps] == [page.wanted]


@each_language
@pytest.mark.parametrize("number", [n for n in NUMBERS if n != 10])
def test_the_boxed_rules_are_taught_without_a_word_on_the_short_text(number, lang):
    for page in pages(number, "original", lang):
        assert page.state.rules.name == "original"
        said = " ".join((page.text, *map(str, page.lines)))
        assert not re.search("regeltext|rules text|sjunde|seventh", said)


@pytest.mark.parametrize("number", [2, 5, 9])
def test_the_short_texts_chapters_say_where_the_box_differs(number):
    assert any(line.contrast for page in pages(number, "svenska") for line in page.lines)


def test_chapter_10_shows_both_sides_of_every_difference_whichever_set_is_chosen():
    shown = [pages(10, rules) for rules in RULE_SETS]
    assert len({tuple((page.text, page.state) for page in each) for each in shown}) == 1
    used = {line.about.rule for page in shown[0] for line in page.lines}
    assert {rule for rules in RULE_SETS.values() for rule in rules.own_rules} <= used


@each_set
def test_the_figures_in_the_prose_are_those_on_the_board(rules):
    assert ending(1, rules, "bo").scores == [3, 4]
    assert ending(1, rules, "lead").scores == [9, 4]
    assert ending(8, rules, "feed").garden.heights[:2] == (2, 4)
    bo, alva = ending(9, rules, "no-bonus").scores
    assert bo - alva == 5
    over = ending(9, rules, "count")
    assert len(set(over.scores)) == 1 and Game.from_state(over).winners == [1]
    assert ending(10, rules, "neighbours").garden.heights[:5] == (2, 3, 1, 2, 0)
    assert ending(11, rules, "both").scores[0] - ending(11, rules, "draw").scores[0] == 11
    alva, bo = ending(11, rules, "finish").scores
    assert alva - bo == 7


@each_set
def test_the_close_decision_is_close_and_the_tempting_bite_is_worse(rules):
    plans, bite = (m.analysis for m in told(11, rules).moments if m.beat.analyse is not None)
    first, second, _ = (plan.steps[0] for plan in plans.plans)
    assert str(first.move) == "gardener -1,1" and second.after.player.eaten.green == 1
    assert "ungefär lika bra" in plans.summary and "ungefär lika bra" in plans.plans[1].verdict
    assert bite.grade in ("worse", "miss") and "Hög gul stjälk" in bite.summary
    assert sum(bool(page.plan) for page in pages(11, rules)) == 4


@each_language
def test_every_beat_has_words_and_all_words_have_a_beat(lang):
    source = (LOCALES / lang / "course-stories.ftl").read_text(encoding="utf-8")
    scripts = [told(number, "svenska").script for number in NUMBERS]
    beats = {f"story-{script.id}-{beat.id}" for script in scripts for beat in script.beats}
    intros = {f"story-{script.id}" for script in scripts}
    assert set(re.findall(r"^(\S+) =", source, re.MULTILINE)) == beats | intros
    for number in NUMBERS:
        for rules in RULE_SETS:
            for moment in told(number, rules, lang).moments:
                heading, say, ask, tell = astuple(moment.words)
                assert say and (not moment.beat.goal or (tell and not heading and not ask))


@each_set
@each_chapter
def test_each_task_can_be_solved_but_not_by_the_moves_that_it_starts_with(number, rules):
    for task, beat in tasks(number, rules):
        assert task.attempt(*beat.moves).heading == "Rätt! Du nådde målet."
        for moves in (beat.tries, ()):
            miss = task.attempt(*moves)
            assert miss.tone == "refused" and miss.heading.startswith("Inte än.") and miss.lines
        assert len(beat.tries) == len(beat.moves), "editing should be enough"


@each_set
@pytest.mark.parametrize(
    ("number", "nth", "moves"),
    [
        (4, 1, ["lägg grön 2", "uppfyll Tre gröna i båge"]),
        (5, 1, ["trädgårdsmästaren B", "trädgårdsmästaren E"]),
        (6, 1, ["lägg kanal C F"]),
        (7, 2, ["väder åska", "åska E", "pandan D", "uppfyll Två rosa skott"]),
    ],
)
def test_the_other_answers_that_the_prose_names_are_right(number, nth, moves, rules):
    assert told(number, rules).task(nth).attempt(*moves).tone == "allowed"


@pytest.mark.parametrize(
    ("number", "nth", "moves", "why"),
    [
        (1, 1, [], "Du har 3 poäng och behöver 5."),
        (2, 1, ["slå", "kanal"], "Du har en handling kvar"),
        (2, 1, ["slå", "kanal", "kanal"], "Du har inte avslutat turen."),
        (2, 1, ["slå", "kanal", "kanal", "avsluta", "slå"], "bara din egen tur"),
        (3, 1, ["flytta pandan till C"], "Det saknas ett rosa skott"),
        (3, 1, ["flytta pandan till C"], "Den här vägen leder inte till målet"),
        (3, 1, ["pandan D"], "Du får inte flytta pandan till bricka D."),
        (3, 2, ["pandan A"], "Det saknas ett grönt skott"),
        (3, 2, ["pandan A"], "med två drag till"),
        (3, 2, ["pandan A", "pandan B"], "men du har inte uppfyllt kortet"),
        (5, 1, ["trädgårdsmästaren B"], "Stjälken på bricka E har två skott och ska ha tre."),
        (6, 1, ["lägg kanal B C"], "Bricka F är torr."),
        (8, 1, ["pandan D"], "Bricka D har inte fått inhägnad."),
    ],
)
def test_a_miss_says_why(number, nth, moves, why):
    miss = told(number, "svenska").task(nth).attempt(*moves)
    assert miss.tone == "refused" and why in miss.text


@each_language
@each_chapter
def test_an_untouched_cell_invites_and_still_says_what_is_wrong(number, lang):
    for task, beat in tasks(number, "svenska", lang):
        shown = task.attempt(*typed(task.game, beat.tries))
        assert shown.tone == "plain" and re.search("med flit|on purpose", shown.heading)
        assert shown.lines == task.attempt(*beat.tries).lines


def test_a_refusal_is_told_after_what_the_moves_before_it_did():
    task = told(5, "svenska").task(2)
    miss = task.attempt("pandan D", "uppfyll Två rosa stjälkar", "kanal")
    assert [line.about.rule for line in miss.lines][1:] == ["panda-eats", "grove-card"]


def test_a_task_with_too_many_ways_on_promises_nothing(monkeypatch):
    monkeypatch.setattr("takenoko.course.lessons.solver.MAX_STATES", 1)
    task = Task(told(3, "svenska").scene(1), Goal(points=50), "")
    assert task.attempt().heading == "Inte än."


def test_an_attempt_changes_nothing_and_saves_nothing(home):
    chapter = story(3, "svenska")
    before = chapter.scene(2).position()
    assert chapter.task(1).attempt("pandan G").text == chapter.task(1).attempt("pandan G").text
    chapter.scene(2).play("kanal")
    assert chapter.scene(2).position() == before
    assert not home.exists()


def test_a_slip_is_worded_in_the_chapters_language():
    with pytest.raises(ValueError, match="pandan G"):
        told(3, "svenska").task(1).attempt("pnadan G")
    with pytest.raises(ValueError, match="Choose a number from 1 to 2"):
        told(3, "svenska", "en").task(3)
    with pytest.raises(ValueError, match="Kapitlet har ingen scen 0"):
        told(3, "svenska").scene(0)


def test_a_story_follows_the_learners_rules_unless_it_names_its_own():
    choose_rules("original")
    assert story(5).scene(1).position()["rules"] == "original"
    assert story(5, rules="svenska").scene(1).position()["rules"] == "svenska"


def test_the_learner_reads_everyones_turn_and_sees_no_other_hand():
    bos_turn = told(9, "svenska").scene(1)
    assert "grön stjälk" not in repr(bos_turn) and "Två rosa skott" in repr(bos_turn)
    assert repr(bos_turn.after("dra pandakort")).startswith("Bo drar ett pandakort.\nBo har en")


@each_chapter
def test_a_cell_calls_only_its_chapters_rules_new(number):
    chapter, new = told(number, "svenska"), []
    for moment in chapter.moments:
        beat, game = moment.beat, moment.before
        if not beat.goal:
            shown = game.judge(beat.judge) if beat.judge else game.after(beat.moves)
            new += [line.about.rule for line in shown.result().lines if line.in_full]
    assert bool(new) == bool(chapter.lesson.rules) and set(new) <= set(chapter.lesson.rules)
