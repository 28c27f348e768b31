"""Tells the user what became of their notebooks: in the terminal, and in the browser."""

# mypy: allow-untyped-calls

from collections import defaultdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import authenticated

from ..explain.catalogue import catalogue
from .copies import Changes
from .metadata import MENUS

TEMPLATES = Path(__file__).parent / "voila/templates/takenoko"


def sentences(changes: Changes, lang: str) -> list[str]:
    say = catalogue(lang).say
    said = [say("app-replaced", count=len(changes.replaced))] if changes.replaced else []
    said += [say("app-beside", kept=kept, new=new) for kept, new in changes.beside.items()]
    failures = defaultdict(list)
    for name, code in changes.failed.items():
        failures[say("error-file-cause", code=code, doing="write")].append(name)
    return said + [
        say("app-failed", first=first, others=len(others), reason=reason)
        for reason, (first, *others) in failures.items()
    ]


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
