"""What every screen of a lesson is, and the scene that those with a garden share."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from markupsafe import Markup
from msgspec import Struct

from ...draw import motion
from ...draw.overlay import Attempt
from ...explain.journal import Line
from ...rules.engine import Step
from ...rules.hexes import Cell
from ..parts import panels, presenter
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.offers import NO_OFFERS, Offers
from ..parts.places import Way
from ..parts.scene import Controls, Scene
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
    *,
    notice: Notice | None,
    verdict: Notice | None = None,
    lines: Sequence[Line] = (),
    steps: Sequence[Step] = (),
    offered: Offers = NO_OFFERS,
    refused: Attempt | None = None,
    also: Iterable[Cell] = (),
    ticks: Iterable[Cell] = (),
    wrong: Iterable[Cell] = (),
    stars: int = 0,
    shows_turn: bool = True,
    log_heading: str = "ui-name-news",
) -> Scene:
    state, lang = view.state, view.lang
    texts = instruction.known, instruction.task, instruction.how
    names = [
        view.say("course-you", name=name) if seat == view.watcher else name
        for seat, name in enumerate(view.names)
    ]
    holds_cards = view.watcher is not None and state.players[view.watcher].hand
    told = panels.entry(view.say(log_heading), lines, lang)
    flags = {
        "ended": view.over,
        "calm": state.phase != "roll" and not state.weather,  # an unrolled die would invite a roll
        "playing": bool(offered.controls),
    }
    board = presenter.board(
        view,
        notice,
        lines,
        steps,
        offered=offered,
        refused=refused,
        also=also,
        ticks=ticks,
        wrong=wrong,
    )
    if stars:
        board.motion.append(motion.stars(stars, after=board.motion))
    return Scene(
        board=board,
        panels={
            "sheets": panels.sheets(view, names),
            "prompt": panels.prompt(
                html(lang, "instruction", *texts), lang, view if shows_turn else None
            ),
            "tray": panels.tray(offered.tray, lang),
            "hand": panels.hand(view, may_act=offered is not NO_OFFERS)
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
