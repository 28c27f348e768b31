"""A screen of text and pictures with no board, and the pages that can be printed."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from ...draw.sprites import address
from ...explain.catalogue import catalogue
from ...explain.journal import rules_title
from ...formats.house_rules import GivenRules, read_rules
from ..board import panels
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.places import Place
from ..parts.scene import Scene
from ..parts.voice import Voice
from .aid import AID, aid_line
from .messages import PageButton

paper = Macros("print.html")


class TextScreen:
    """`content` is asked at each draw, as progress may have been made elsewhere."""

    page = 1, 1

    def __init__(
        self, content: Callable[[], Markup], voice: Voice, then: Place | None = None
    ) -> None:
        self._content, self.voice, self.then = content, voice, then

    def handle(self, message: Message) -> Place | None:
        return self.then if message == PageButton.NEXT else None

    def scene(self) -> Scene:
        notice = self.voice.notice
        return Scene(
            panels={"news": panels.notices(self.voice.lang, notice), "page": self._content()},
            controls={PageButton.NEXT: "next"} if self.then else {},
            flags=["page"],
            speech=str(notice or ""),
        )


def printable(title: str, body: Markup, lang: str) -> Markup:
    """The body, with a button that prints it on a page of its own and a link that saves that."""
    page = str(paper(lang, "document", title, body, lang))
    link = "data:text/html;charset=utf-8;base64," + b64encode(page.encode()).decode()
    return paper(lang, "printable", title, body, page, link)


def aid(given: GivenRules, lang: str) -> Markup:
    rules = read_rules(given)
    title = catalogue(lang).say("course-aid", rules=rules_title(rules, lang))
    line = partial(aid_line, rules=rules, lang=lang)
    return printable(title, paper(lang, "aid", title, AID, line, address), lang)
