"""Tells the user what became of their notebooks: in the terminal, and in the browser."""

# mypy: allow-untyped-calls

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import authenticated

from ..explain.catalogue import catalogue
from .copies import Changes, sentences
from .metadata import MENUS

TEMPLATES = Path(__file__).parent / "voila/templates/takenoko"


class NoticeHandler(JupyterHandler):
    def initialize(self, page: str) -> None:
        self.page = page

    @authenticated
    def get(self) -> None:
        self.finish(self.page)


def open_with_notice(server: ServerApp, changes: Changes, pages: str) -> None:
    """Put a page before the start, since the terminal is soon hidden by the browser."""
    sections = [
        (lang, catalogue(lang).say, sentences(changes, lang), menu["start"])
        for lang, menu in MENUS.items()
    ]
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    template = templates.get_template("notice.html")
    page = template.render(sections=sections, pages=pages, new_files=changes.beside.values())
    server.default_url = f"{server.base_url}takenoko-notice"
    server.web_app.add_handlers(".*", [(server.default_url, NoticeHandler, {"page": page})])
