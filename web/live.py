"""The live pages. Each is one of the package's calls, with a stored picture until it has run."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import replace

import takenoko
from takenoko.draw.sprites import data_url
from takenoko.draw.still import still
from takenoko.explain.catalogue import catalogue, languages
from takenoko.results.result import Result

from .addresses import live_page
from .layout import write_page
from .runtime import downloads


class Page(Struct, frozen=True):
    call: str
    notebooks: tuple[str, str]  # in Swedish and in English
    # With this, what follows "#" in the address is the call's first argument, and else this is.
    argument: str | None = None
    options: dict[str, str] = {}  # more keywords for the call


_SCALE = 70  # pixels to a tile's radius, which decides how large its label is drawn
_START = "00_start.ipynb", "english.ipynb"
PAGES = {
    "index": Page("game_night", _START),
    "course": Page("learn", _START),
    "play": Page("play", ("spela.ipynb", "en/play.ipynb")),
    "rules": Page("rulebook", ("regelbok.ipynb", "en/rules.ipynb"), "book"),
    "sandbox": Page("sandbox", ("sandlada.ipynb", "en/sandbox.ipynb")),
    "example": Page("example", _START, "1"),
    "boxed": Page("example", _START, "1", {"rules": "original"}),
    "exercises": Page("exercises", _START, "1"),
    "practice": Page("practice", _START, ""),
    "exam": Page("exam", ("11_slutprov.ipynb", "en/11_exam.ipynb")),
    "pupil": Page("pupil", ("elev.ipynb", "en/pupil.ipynb")),
    "teacher": Page("teacher", ("larare.ipynb", "en/teacher.ipynb")),
    "open": Page("open_link", _START, ""),
}


def _stored(page: Page, lang: str) -> Result:
    """What a notebook would store of the call, for someone who is new."""
    with TemporaryDirectory() as home, patch.dict(os.environ, TAKENOKO_HOME=home):
        widget = getattr(takenoko, page.call)(lang=lang)
        result: Result = widget.still()
        widget.close()
    return result


def _write(site: Path, name: str, lang: str) -> None:
    page, title = PAGES[name], catalogue(lang).say(f"site-page.{name}")
    # What an address will ask for is not known here, so such a page waits with only a garden.
    stored = _stored(page, lang) if page.argument is None else Result()
    picture = stored.picture or _stored(PAGES["play"], lang).picture
    assert picture
    write_page(
        site,
        live_page(name, lang),
        "live.html",
        lang=lang,
        title=title,
        translations={other: live_page(name, other) for other in languages()},
        notebook=page.notebooks[lang == "en"],
        picture=data_url(still(replace(picture, scale=_SCALE))),
        heading=stored.heading or title,
        sentences=stored.sentences,
        page={
            "call": page.call,
            "lang": lang,
            "argument": page.argument,
            "options": page.options,
            "sizes": downloads(site),
        },
    )


def build(site: Path) -> None:
    for name in PAGES:
        for lang in languages():
            _write(site, name, lang)
