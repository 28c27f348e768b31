"""The tab that shows the position as text to copy, and leads to its link."""

import json
from typing import Any

from ...course.links import PositionLink
from ...formats.snapshot import Snapshot
from ...rules.state import State
from ..board import panels, presenter
from ..board.what_is import look_up
from ..parts.messages import Message, Share
from ..parts.scene import Scene
from .bench import Bench

WIDTH = 40


def source(value: Any, indent: str = "") -> str:
    """A position without defaults as Python. It has no null or boolean, so its JSON will do.

    >>> print(source({"plots": {"1,0": "green 2"}, "panda": "1,0"}))
    {
        "plots": {"1,0": "green 2"},
        "panda": "1,0",
    }
    """
    line, inner = json.dumps(value, ensure_ascii=False), indent + "    "
    if len(line) <= WIDTH or isinstance(value, str | int):
        return line
    if isinstance(value, dict):
        rows = [f'"{key}": {source(part, inner)}' for key, part in value.items()]
    else:
        rows = [source(part, inner) for part in value]
    return "\n".join((line[0], *(f"{inner}{row}," for row in rows), indent + line[-1]))


def links_to(state: State) -> list[PositionLink]:
    """As the player in turn sees it, and with its secrets."""
    settings = Snapshot.seen_by(state, state.current), Snapshot.whole(state)
    return [PositionLink(setting, sandbox=True) for setting in settings]


class Export:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def handle(self, message: Message) -> None:
        self.bench.voice.notice = look_up(message, self.bench.view)

    def scene(self) -> Scene:
        bench, notice = self.bench, self.bench.voice.notice
        orders = bench.voice.say("sandbox-prompt-copy")
        to_link = panels.html(
            bench.voice.lang, "link", bench.voice.say("share-button-sandbox"), Share()
        )
        return Scene(
            board=presenter.board(bench.view, notice),
            panels={
                "prompt": bench.html("prompt", orders, "stack"),
                "code": to_link + bench.html("source", source(bench.draft.position())),
                "news": bench.notice_or_help("copy"),
            },
            caption=orders,
            speech=presenter.speech(notice, (), orders),
        )
