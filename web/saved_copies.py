"""Runs in the browser: what a release does with the notebooks that JupyterLite has saved there.

They lie over the site's own, so to replace one is to remove it.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from takenoko.app.copies import Changes, Given, sentences, update_copy
from takenoko.explain.catalogue import catalogue


class Question(Struct):
    saved: dict[str, str]
    shipped: dict[str, str]  # the new version of each that is saved
    record: dict[str, Given]
    lang: str


def answer(question: str) -> str:
    asked, changes, record = msgspec.json.decode(question, type=Question), Changes(), {}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, text in asked.saved.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        for name, text in asked.shipped.items():
            given = asked.record.get(name, Given())
            record[name] = update_copy(folder, name, text.encode(), given, changes)
    told = sentences(Changes(beside=changes.beside), asked.lang)
    say, add = catalogue(asked.lang).say, {new: kept for kept, new in changes.beside.items()}
    links = {new: say("app-open-file", file=new) for new in add}
    news = {"title": say("app-notice"), "sentences": told, "links": links} if told else None
    reply = {"remove": changes.replaced, "add": add, "record": record, "news": news}
    return msgspec.json.encode(reply).decode()
