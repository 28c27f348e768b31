"""What every screen of a lesson is, and the scene that those with a garden share."""

from collections.abc import Sequence
from typing import Protocol

from markupsafe import Markup
from msgspec import Struct

from ...explain.journal import Line
from ..board import panels, presenter
from ..board.offers import NO_OFFERS, Offers
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.places import Way
from ..parts.scene import Board, Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice

html = Macros("lesson.html")


class Screen(Protocol):
    @property
    def page(self) -> tuple[int, int]:
        """The number of the page or question that is shown, and how many there are."""

    def handle(self, message: Message) -> Way | None:
        """Answer a message; returns the place to go on to, if it leads away."""

    def scene(self) -> Scene: ...


class Instruction(Struct, frozen=True):
    known: str = ""  # what to know first
    task: str = ""
    how: str = ""


def lesson_scene(
    view: Viewpoint,
    instruction: Instruction,
    controls: Controls,
    board: Board,
    *,
    notice: Notice | None,
    verdict: Notice | None = None,
    lines: Sequence[Line] = (),
    offered: Offers = NO_OFFERS,
    blind: bool = False,
    shows_turn: bool = True,
    log_heading: str | None = "ui-name-news",
) -> Scene:
    """With no `log_heading`, the lines are only spoken. A `blind` hand shows no progress."""
    state, lang = view.state, view.lang
    texts = instruction.known, instruction.task, instruction.how
    names = [
        view.say("course-you", name=name) if seat == view.watcher else name
        for seat, name in enumerate(view.names)
    ]
    holds_cards = view.watcher is not None and state.players[view.watcher].hand
    told = panels.entry(view.say(log_heading), lines, lang) if log_heading else Markup()
    flags = {
        "ended": view.over,
        "calm": state.phase != "roll" and not state.weather,  # an unrolled die would invite a roll
        "playing": bool(offered.controls),
    }
    return Scene(
        board=board,
        panels={
            "sheets": panels.sheets(view, names),
            "prompt": panels.prompt(
                html(lang, "instruction", *texts), lang, view if shows_turn else None
            ),
            "tray": panels.tray(offered.tray, lang),
            "hand": panels.hand(view, may_act=offered is not NO_OFFERS, blind=blind)
            if holds_cards or view.over
            else Markup(),
            "news": panels.notices(lang, notice, verdict) + told,
        },
        controls=offered.controls | controls,
        flags=[*presenter.tone(notice), *offered.flags, *(f for f, on in flags.items() if on)],
        caption=f"{instruction.known} {instruction.task}".strip(),
        speech=f"{verdict or ''} {presenter.speech(notice, lines, *texts)}".strip(),
        position=(state, tuple(lines)),
    )
