"""Where each page is, from the site's root. Every link is relative, so any path will do."""

import re

from msgspec import Struct

from takenoko.explain.catalogue import DEFAULT_LANGUAGE

JUPYTER = "jupyter"


class Page(Struct, frozen=True):
    notebooks: tuple[str, str] = "00_start.ipynb", "english.ipynb"  # in Swedish and in English
    waits_with: str = ""  # the place whose picture shows until Python has started; else a garden


# A page has the name of a place, but for two: see scripts/page/addresses.js.
PAGES = {
    "index": Page(waits_with="night"),
    "night": Page(waits_with="night"),
    "course": Page(waits_with="course"),
    "play": Page(("spela.ipynb", "en/play.ipynb"), "play"),
    "companion": Page(("vid_bordet.ipynb", "en/companion.ipynb"), "companion"),
    "games": Page(("spela.ipynb", "en/play.ipynb")),
    "rules": Page(("regelbok.ipynb", "en/rules.ipynb")),
    "sandbox": Page(("sandlada.ipynb", "en/sandbox.ipynb"), "sandbox"),
    "example": Page(),
    "boxed": Page(),
    "exercises": Page(),
    "practice": Page(),
    "exam": Page(("11_slutprov.ipynb", "en/11_exam.ipynb"), "exam"),
    "pupil": Page(("elev.ipynb", "en/pupil.ipynb"), "pupil"),
    "teacher": Page(("larare.ipynb", "en/teacher.ipynb"), "teacher"),
    "open": Page(),
}


def notebook_of(page: str, lang: str) -> str:
    return PAGES[page].notebooks[lang != DEFAULT_LANGUAGE]


def folder_of(lang: str) -> str:
    return "" if lang == DEFAULT_LANGUAGE else f"{lang}/"


def live_page(address: str, lang: str) -> str:
    """Where the browser finds a place, as `urlOf` has it in scripts/page/addresses.js."""
    name = re.split("[/?]", address)[0]
    file, rest = (name, address.removeprefix(name)) if name in PAGES else ("index", address)
    return f"{folder_of(lang)}{file}.html#{rest.removeprefix('/')}".removesuffix("#")


def reading_page(name: str, lang: str) -> str:
    return f"{folder_of(lang)}read/{name}.html"


def contents_page(lang: str) -> str:
    """The list of what can be read as plain pages."""
    return reading_page("index", lang)


def notebook_page(name: str) -> str:
    return f"{JUPYTER}/notebooks/index.html?path={name}"
