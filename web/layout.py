"""Writes a page from a template that extends layout.html: the menu, the colours and the head."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from takenoko.explain.catalogue import catalogue, languages

from . import addresses, node
from .paths import WEB

_SCRIPTS = WEB / "scripts" / "page"
_TEMPLATES = Environment(
    loader=FileSystemLoader([WEB / "templates", WEB / "styles", _SCRIPTS]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"addresses": addresses, "catalogue": catalogue}


@cache
def _script() -> Markup:
    return Markup(node.bundle(_SCRIPTS / "main.js", "--minify"))


def write_404(site: Path) -> None:
    text = _TEMPLATES.get_template("404.html").render(languages=reversed(languages()))
    (site / "404.html").write_text(text, encoding="utf-8")


def write_page(
    site: Path,
    address: str,
    template: str,
    *,
    lang: str,
    title: str,
    translations: dict[str, str],
    notebook: str,
    for_script: dict[str, object] | None = None,
    **more: object,
) -> None:
    """`translations` has the page's address in each language, and `notebook` its file's name."""
    root = "../" * address.count("/") or "./"
    folders = {each: addresses.folder_of(each) for each in languages()}
    text = _TEMPLATES.get_template(template).render(
        address=address,
        root=root,
        script=_script(),
        page={"root": root, "lang": lang, "folders": folders} | (for_script or {}),
        say=catalogue(lang).say,
        lang=lang,
        title=title,
        translations=translations,
        notebook=notebook,
        **more,
    )
    (site / address).parent.mkdir(parents=True, exist_ok=True)
    (site / address).write_text(text, encoding="utf-8")
