"""Simulated learners at the game night, who use the widget as a browser would."""

import re
from random import Random

from support.tables import _plain as plain
from support.tables import (
    click_board,
    html,
    make,
    press,
    send,
    shown,
)
from takenoko.bots.greedy import greedy_move
from takenoko.course.night import Night
from takenoko.rules import engine

WORDS = re.compile(r"\S*[^\W\d]\S*")


def night_of(room):
    return shown(room).visit.screen.game.night


def past_the_pages(room):
    while night_of(room).beat.page:
        press(room, "course-next")
    return room


def on_offer(night):
    return [move for move in engine.legal_moves(night.state) if move.verb in night.verbs]


def careless(night, rng):
    """Any move on offer, each kind as likely as another."""
    moves = on_offer(night)
    verb = rng.choice(sorted({move.verb for move in moves}))
    return rng.choice([move for move in moves if move.verb == verb])


def sensible(night, rng):
    """Claims when it can, and else makes one of the moves that help its cards most."""
    if claims := [move for move in on_offer(night) if move.verb == "claim"]:
        return rng.choice(claims)
    return greedy_move(night.state, on_offer(night), rng, 0.3)


def clicks(room, move):
    """Make a move one click at a time, with a pause after each."""
    aimed = room.view.controls.get(move.verb) == "active"
    if move.verb != "lay" and "keep" in room.view.controls:
        yield press(room, "keep")
    if move.verb == "place":
        yield send(room, "PickPlot", index=night_of(room).state.drawn.index(move.piece))
    elif move.verb in room.view.controls and not aimed:
        yield press(room, move.verb)
    if move.verb == "chip" or move.chip:
        yield send(room, "PickChip", chip=move.chip or move.piece)
    if move.cells:
        yield click_board(room, *move.cells)
    elif move.piece:
        yield make(room, move)
    elif "end-anyway" in room.view.controls:
        yield press(room, "end-anyway")


def playing(room, choose, seed, *, knows=True):
    """Play on to the aid, with a pause after each click."""
    rng = Random(seed)
    while not (night := night_of(room)).finished:
        if night.may_act:
            yield from clicks(room, choose(night, rng))
        elif night.is_asking:
            question = night.question
            for cell in question.answer if knows else rng.sample(question.tiles, 2):
                yield click_board(room, cell)
            yield press(room, "course-submit")
        else:
            yield press(room, "course-next")


def play_through(room, seed=0):
    for _ in playing(room, sensible, seed):
        pass


def sentences(room, *panels):
    """What is pinned to the board, and these panels; by default all, and the buttons too."""
    markup = re.sub(r'<span class="tk-unseen">.*?</span>', "", html(room, *panels))
    texts = [plain(f"<{part}") for part in markup.split("<")[1:]]
    texts += [room.buttons.made[name].description for name in room.view.controls if not panels]
    texts.append(board.pin.text if (board := room.scene().board) and board.pin else "")
    texts = [re.sub(r"\S*\d\S*", "", text) for text in texts]  # a new number is no new sentence
    return {sentence for text in texts for sentence in re.split(r"(?<=[.!?]) ", text) if sentence}


def played(rules, choose, seed):
    night, rng, answers = Night(rules), Random(seed), []
    while not night.finished:
        if night.may_act:
            night.play(choose(night, rng))
        elif night.is_asking:
            answers.append(night.question)
            night.answer(frozenset())
        else:
            night.go_on()
    return night, answers
