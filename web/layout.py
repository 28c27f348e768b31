"""Writes a page from a template that extends layout.html: the menu, the colours and the head."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from takenoko.explain.catalogue import catalogue

from . import addresses
from .places import WEB

_TEMPLATES = Environment(
    loader=FileSystemLoader([WEB / "templates", WEB / "styles"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"addresses": addresses, "catalogue": catalogue}


def write_page(
    site: Path,
    address: str,
    template: str,
    *,
    lang: str,
    title: str,
    translations: dict[str, str],
    notebook: str,
    **more: object,
) -> None:
    """`translations` has the page's address in each language, and `notebook` its file's name."""
    text = _TEMPLATES.get_template(template).render(
        address=address,
        root="../" * address.count("/") or "./",
        say=catalogue(lang).say,
        lang=lang,
        title=title,
        translations=translations,
        notebook=notebook,
        **more,
    )
    (site / address).parent.mkdir(parents=True, exist_ok=True)
    (site / address).write_text(text, encoding="utf-8")
