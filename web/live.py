"""The live pages. Each is a way in to the one app, with a stored picture until that has started."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from takenoko.draw.sprites import data_url
from takenoko.draw.still import still
from takenoko.explain.catalogue import catalogue, languages
from takenoko.results.result import Result
from takenoko.ui.parts.places import read_address
from takenoko.ui.routes import widget

from .addresses import PAGES, live_page, notebook_of
from .chapters import notebooks_by_place
from .layout import write_page
from .paths import as_newcomer
from .runtime import downloads

_SCALE = 70  # pixels to a tile's radius, which decides how large its label is drawn


@cache
def _stored(address: str, lang: str) -> Result:
    """What a notebook would store of a place."""
    with as_newcomer():
        host = widget(read_address(address), lang)
        result = host.still()
        host.close()
    return result


def _write(site: Path, name: str, lang: str, **given: object) -> None:
    titles = catalogue(lang).attributes("site-page")
    waits_with = PAGES[name].waits_with
    stored = _stored(waits_with, lang) if waits_with else Result()
    picture = stored.picture or _stored("play", lang).picture
    assert picture
    write_page(
        site,
        live_page(name, lang),
        "live.html",
        lang=lang,
        title=titles[name],
        translations={other: live_page(name, other) for other in languages()},
        notebook=notebook_of(name, lang),
        for_script=given | {"titles": {each: titles[each] for each in PAGES}},
        picture=data_url(still(replace(picture, scale=_SCALE))),
        heading=stored.heading or titles[name],
        sentences=stored.sentences,
    )


def build(site: Path) -> None:
    for lang in languages():
        given = {"downloads": downloads(site), "notebooks": notebooks_by_place(lang)}
        for name in PAGES:
            _write(site, name, lang, **given)
