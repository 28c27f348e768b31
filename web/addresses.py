"""Where each page is, from the site's root. Every link is relative, so any path will do."""

from takenoko.explain.catalogue import DEFAULT_LANGUAGE

JUPYTER = "jupyter"


def folder_of(lang: str) -> str:
    return "" if lang == DEFAULT_LANGUAGE else f"{lang}/"


def live_page(name: str, lang: str) -> str:
    """One of `live.PAGES`."""
    return f"{folder_of(lang)}{name}.html"


def reading_page(name: str, lang: str) -> str:
    return f"{folder_of(lang)}read/{name}.html"


def contents_page(lang: str) -> str:
    """The list of what can be read as plain pages."""
    return reading_page("index", lang)


def notebook_page(name: str) -> str:
    return f"{JUPYTER}/notebooks/index.html?path={name}"
