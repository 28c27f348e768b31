"""The course remembers where the learner was, and what they have been shown."""

from random import Random

import pytest

import takenoko
from support.learner import answer, carry_on, question_on, screen
from support.night_learner import played, sensible
from support.tables import (
    click_board,
    follow,
    go_back,
    html,
    links,
    press,
    press_labelled,
    send,
    shown,
    text,
    visit,
)
from takenoko.course.lessons.attempts import QuizAttempt
from takenoko.course.lessons.exercises import Quiz
from takenoko.course.progress import note_answers, note_seen, store
from takenoko.course.progress.clock import now
from takenoko.course.progress.record import Bookmark, Progress
from takenoko.course.questions.phrasing import options, outcome_in_words
from takenoko.course.questions.practice import rules_in_reach
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.storage.night import SavedNight, kept_night

COURSE = syllabus("svenska")


def opened(exercise):
    room = takenoko.learn()
    room.rng = Random(1)
    lesson = next(c for c in COURSE.chapters if any(e.id == exercise for e in c.exercises))
    visit(room, f"exercises/{lesson.id}/{exercise}")
    return room


def where(room):
    return text(room, "heading").split(" Meny")[0]


def next_step():
    room = takenoko.learn()
    visit(room, "course")
    return room, links(room, "page")[0][0]


@pytest.mark.parametrize(
    ("place", "clicks", "label", "own_call"),
    [
        ("exercises/6/3", 0, "6, övning 3", takenoko.exercises),
        ("example/6", 2, "kapitel 6", takenoko.example),
        ("practice?chapter=6", 4, "träningen", None),
        ("practice/sun", 2, "träningen", None),
    ],
)
def test_a_reload_and_the_map_lead_back_to_the_same_place(place, clicks, label, own_call):
    room = takenoko.learn()
    visit(room, place)
    for _ in range(clicks):
        carry_on(room)
    assert where(takenoko.learn()) == where(room)
    assert not own_call or where(own_call(6)) == where(room)
    again, step = next_step()
    assert "Fortsätt" in step and label in step and "karta" in where(takenoko.learn())
    follow(again, "Fortsätt")
    assert where(again) == where(room)


def test_the_exam_goes_on_with_its_next_question():
    room = takenoko.learn()
    visit(room, "exam?begun=1")
    answer(room)
    assert not set(question_on(takenoko.learn()).rules[:1]) & set(question_on(room).rules)
    assert "Fortsätt: slutprovet" in next_step()[1]


def test_the_game_night_is_the_next_step_until_it_is_finished():
    room = takenoko.learn()
    follow(room, "Börja här")
    press(room, "course-answer-1")
    assert "Spelkväll" in where(room) and "Fortsätt: Spelkväll" in next_step()[1]
    night, _ = played("original", sensible, 1)
    kept_night().save(SavedNight("original", night.deeds))
    follow(again := takenoko.learn(), "Fortsätt")
    assert "Lathund" in text(again) and "Börja här: kapitel 1" in next_step()[1]


def test_each_call_opens_what_it_names_wherever_the_other_has_led():
    room = takenoko.game_night()
    follow(room, "Kartan")
    follow(room, "chapter3")
    follow(room, "stop3")
    assert "Spelkväll" in where(takenoko.game_night())
    assert where(takenoko.learn()) == where(room) and "Kapitel 3" in where(room)
    follow(room, "Kartan")
    follow(room, "Spelkväll")
    press(room, "course-answer-1")
    assert "Spelkväll" in where(room) and "karta" in where(takenoko.learn())


def test_the_next_step_never_names_a_chapter_that_is_finished():
    room = takenoko.exercises(1)
    while room.place.at != "summary":
        carry_on(room)
    assert "Fortsätt: kapitel 2" in next_step()[1]
    visit(room, "example/1?page=2")
    assert "Fortsätt: kapitel 2" in next_step()[1]
    visit(room, "exercises/4/summary")
    assert "Fortsätt: kapitel 4, övning 1" in next_step()[1]
    note_answers(stars=dict.fromkeys((each.id for each in COURSE.exercises), 1))
    assert "slutprovet" in next_step()[1]


@pytest.mark.parametrize("call", [takenoko.example, takenoko.exercises])
def test_a_chapter_that_was_opened_by_itself_ends_with_a_way_on(call):
    room = call(1)
    for _ in range(200):
        if "Kapitel 2" in where(room):
            return
        carry_on(room)
    pytest.fail(text(room))


def test_a_reset_forgets_the_game_night_too():
    room = takenoko.game_night()
    press(room, "course-answer-1", "course-next")
    follow(room, "Kartan")
    follow(room, "Nollställ")
    follow(room, "Ja, radera")
    follow(room, "Börja här: Spelkväll")
    for night in (room, takenoko.game_night()):
        assert "course-answer-2" in shown(night).view.controls


@pytest.mark.parametrize("address", ["example/5?page=3", "rules/no-gaps?page=2"])
def test_a_change_of_rule_set_keeps_the_page(address):
    visit(room := takenoko.learn(), address)
    page = screen(room).page[0]
    follow(room, "Reglerna i lådan")
    assert shown(room).course.rules == "original" and screen(room).page[0] == page > 1


@pytest.mark.parametrize("rules", [None, "original"])
def test_the_map_points_to_the_first_chapter_for_one_who_left_the_game_night(rules):
    room = takenoko.game_night(rules)
    follow(room, "Kartan")
    follow(room, "Börja här: kapitel 1")
    assert "Kapitel 1:" in where(room)


def test_a_puzzle_promises_only_the_stars_that_it_can_still_give():
    room = opened("first-bite")
    assert "Du får tre" in text(room) and "lösningen får du bara en" in text(room)
    for _ in range(3):
        press(room, "course-hint")
    assert "kan du få två" in text(takenoko.learn())
    press(room, "course-solution")
    assert "ger övningen en stjärna" in text(takenoko.learn())
    assert "Du får tre" not in text(takenoko.learn())


def test_a_rules_example_leads_on_to_practice_and_back():
    room = takenoko.rulebook("no-gaps")
    while not screen(room).at_end:
        carry_on(room)
    last = where(room)
    press_labelled(room, "Träna på regeln")
    assert "no-gaps" in question_on(room).rules
    go_back(room)
    assert where(room) == last


def test_practice_pauses_after_every_ten_and_keeps_to_the_opened_chapters():
    note_seen(COURSE.chapter(7).rules)
    room = opened("first-bite")
    visit(room, "practice")
    for score in ("9 av 10", "18 av 20"):
        for number in range(10):
            answer(room, right=number < 9)
            carry_on(room)
            assert room.place.last not in COURSE.chapter(7).rules
        assert f"Hittills har du {score}" in text(room) and "missade" in text(room)
        assert "Till kartan" in text(room) and score in where(takenoko.learn())
        follow(room, "10 frågor till")


def test_practice_goes_beyond_the_opened_chapters_once_they_are_mastered():
    lesson = COURSE.chapter("panda")
    assert set(rules_in_reach(COURSE, [lesson], store().load())) == set(lesson.rules)
    for _ in range(3):
        note_answers(right=lesson.rules)
    assert rules_in_reach(COURSE, [lesson], store().load()) == COURSE.taught_rules


@pytest.mark.parametrize(
    ("ask", "words"),
    [("actions", "en handling"), ("height", "1 skott"), ("sheet", "1 skott"), ("score", "1 poäng")],
)
def test_a_number_in_an_answer_has_its_noun(ask, words):
    quizzes = (each for each in COURSE.exercises if isinstance(each, Quiz))
    asked = next(q for quiz in quizzes for q in questions(quiz) if q.ask == ask)
    assert outcome_in_words(asked, "1", "sv") == words


def test_a_click_that_goes_nowhere_writes_nothing():
    room = opened("first-bite")
    for message in ({"do": "OnSheet", "seat": 1}, {"do": "Go", "address": "course"}):
        send(room, **message)
        known = store().load()
        send(room, **message)
        assert store().load() == known


def test_each_chapter_keeps_its_own_place_and_a_detour_moves_none():
    for chapter, index in ((3, 4), (6, 2)):
        room = takenoko.exercises(chapter)
        visit(room, f"exercises/{chapter}/{index + 1}")
    send(room, "OpenRule", rule="sun")
    follow(room, "Gå till kapitlet")
    assert takenoko.exercises(3).place.at == COURSE.chapter(3).exercises[4].id
    room, step = next_step()
    assert "Fortsätt: kapitel 6, övning 3" in step
    follow(room, "chapter3")
    assert room.place.at == COURSE.chapter(3).exercises[4].id


def test_a_bookmark_from_another_version_of_the_course_is_passed_over():
    gone = Bookmark(now(), "gone", 99, 99)
    places = dict.fromkeys(("exercises/gone", "exercises/panda", "example/panda", "course"), gone)
    store().note(lambda _: Progress(places=places))
    assert (
        "Kapitel 3" in where(takenoko.learn())
        and takenoko.exercises(3).place.at == COURSE.chapter(3).exercises[0].id
    )
    assert screen(takenoko.example(3)).at_end


def test_a_quiz_goes_on_at_its_next_question_and_keeps_its_misses():
    room = opened("panda-paths")
    answer(room, right=False)
    carry_on(room)
    again = takenoko.exercises(3)
    assert where(again) == where(room) and question_on(again) == question_on(room)
    while not screen(again).quiz.finished:
        carry_on(again)
    assert store().load().stars == {"panda-paths": 2}


def test_a_question_whose_answer_was_shown_is_not_asked_again():
    room = opened("panda-paths")
    first, *rest = screen(room).quiz.questions
    answer(room, right=False)
    opened("first-bite")
    anew, *same = screen(opened("panda-paths")).quiz.questions
    assert anew.is_dealt and anew.start != first.start and same == rest


def test_a_move_that_a_hint_gave_away_costs_a_star_after_a_reload_too():
    room = opened("first-bite")
    while not (screen(room).attempt.shown and screen(room).attempt.shown[-1].moves):
        press(room, "course-hint")
    carry_on(takenoko.learn())
    assert store().load().stars == {"first-bite": 2}


def test_always_the_first_answer_masters_nothing_in_the_chapters():
    for quiz in (each for each in COURSE.exercises if isinstance(each, Quiz)):
        attempt = QuizAttempt(questions(quiz), quiz.id)
        for question in attempt.questions:
            attempt.answer(frozenset() if question.is_marked else next(iter(options(question))))
            attempt.advance()
    assert "mastered" not in map(store().load().status, COURSE.taught_rules)


def test_a_click_that_only_asks_is_no_mistake():
    room = opened("rain-and-rake")
    follow(room, "card1")
    assert "Bra att veta" in text(room, "news") and "tk-refused" not in html(room, "news")
    press(room, "gardener")  # dimmed, since the die comes first
    send(room, "Grip", figure="gardener")
    click_board(room, (1, 0))
    assert not any(marks.missed for marks in store().load().rules.values())
    while not screen(room).attempt.solved:
        carry_on(room)
    assert store().load().stars == {"rain-and-rake": 3}


def test_a_move_at_the_garden_that_breaks_a_rule_is_one():
    room = opened("rain-and-rake")
    press(room, "roll")
    click_board(room, (0, 0))
    assert store().load().marks("pond-barren").missed and screen(room).attempt.slips == 1


def test_the_map_has_one_next_step_and_the_rules_folded_away():
    room = takenoko.learn()
    shown, folded = html(room, "page").split("<details")
    assert shown.count("tk-main") == 1 and "Börja här: Spelkväll" in links(room, "page")[0][0]
    assert shown.count('class="tk-chapter"') == len(COURSE.chapters) + 1
    assert "tk-badge" not in shown and folded.count('data-key="rule-') == len(COURSE.taught_rules)


def test_reviews_are_the_next_step_on_a_later_day_in_rounds_of_ten(wait):
    opened("first-bite")
    note_answers(wrong=COURSE.taught_rules[:40])
    assert "Lös:" in where(takenoko.learn())
    wait(1)
    room = takenoko.learn()
    assert "repetera 10 regler" in links(room, "page")[0][0] and "kapitel 3, övning 1" in text(room)
    follow(room, "repetera")
    for number in range(1, 11):
        assert f"Repetition ({number}/10)" in where(room) and where(takenoko.learn()) == where(room)
        answer(room, right=number % 2 == 0)
        carry_on(room)
    assert "karta" in where(room) and len(store().load().due(COURSE.taught_rules)) <= 30
