"""Keeps the user's copies of the notebooks up to date, and never touches one that is edited."""

from collections import defaultdict
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field
from errno import errorcode
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from ..explain.catalogue import catalogue
from ..formats.files import write_atomically
from .metadata import Metadata

PACKAGE = Path(__file__).parents[1]
# A wheel has the notebooks inside the package, and a checkout beside it.
SHIPPED = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"
RECORD = ".takenoko-copies.json"
# The record that version 0.1.0 would have left. Later versions write their own.
FIRST_RECORD = Path(__file__).with_name("first-copies.json")
UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError


class CellMetadata(Struct):
    tags: list[str] = []


class Cell(Struct):
    cell_type: str
    source: str | list[str]
    metadata: CellMetadata = msgspec.field(default_factory=CellMetadata)


class Notebook(Struct):
    cells: list[Cell]
    metadata: Metadata = msgspec.field(default_factory=Metadata)


class Given(Struct):
    """What a folder has been given of one notebook."""

    texts: list[str] = []  # the `text_digest` of each version
    file: str = ""  # the digest of the last version's file, stored pictures and all


@dataclass
class Changes:
    """What the user is to be told, with files named as from the folder."""

    replaced: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)  # an edited copy, and the new one
    failed: dict[str, str] = field(default_factory=dict)  # a copy, and a code such as "ENOSPC"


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


def text_digest(data: bytes) -> str | None:
    """The same after running and saving, but not after an edit. None for a damaged notebook."""
    try:
        cells = msgspec.json.decode(data, type=Notebook).cells
    except UNREADABLE:
        return None
    texts = [(cell.cell_type, cell.metadata.tags, "".join(cell.source).strip()) for cell in cells]
    return sha256(msgspec.json.encode([text for text in texts if text[-1]])).hexdigest()


def is_source(folder: Path) -> bool:
    """Whether these are the originals: ours, or those of any checkout."""
    in_checkout = folder.name == SHIPPED.name and (folder.parent / "takenoko/cli.py").is_file()
    return in_checkout or folder == SHIPPED.resolve()


def shipped() -> list[str]:
    names = (path.relative_to(SHIPPED).as_posix() for path in SHIPPED.rglob("[!.]*.ipynb"))
    return sorted(name for name in names if ".ipynb_checkpoints" not in name)


def read_record(folder: Path) -> dict[str, Given]:
    """Without its record, a copy of a later version counts as edited, so nothing is lost."""
    with suppress(OSError, *UNREADABLE):
        return msgspec.json.decode((folder / RECORD).read_bytes(), type=dict[str, Given])
    return msgspec.json.decode(FIRST_RECORD.read_bytes(), type=dict[str, Given])


def place_beside(copy: Path, lang: str, unedited: Container[str]) -> Path:
    """An earlier version that was put beside the copy gives way, unless it too is edited."""
    stem = f"{copy.stem}_{catalogue(lang).say('app-new-file')}"
    place, number = copy.with_stem(stem), 1
    while place.exists() and text_digest(place.read_bytes()) not in unedited:
        number += 1
        place = copy.with_stem(f"{stem}{number}")
    return place


def update_copy(folder: Path, name: str, new: bytes, given: Given, changes: Changes) -> Given:
    copy, text, file = folder / name, text_digest(new), sha256(new).hexdigest()
    assert text, f"{name} is damaged in the package"
    unedited = list(dict.fromkeys([*given.texts, text]))
    if not copy.exists():
        copy.parent.mkdir(exist_ok=True)
        write_atomically(copy, new)
    elif (old := copy.read_bytes()) != new:
        mine, is_new_file = text_digest(old), file != given.file
        if mine in unedited:
            if is_new_file or mine != text:
                write_atomically(copy, new)
                changes.replaced.append(name)
        elif text not in given.texts or (mine is None and is_new_file):
            lang = msgspec.json.decode(new, type=Notebook).metadata.takenoko.lang
            place = place_beside(copy, lang, unedited)
            write_atomically(place, new)
            changes.beside[name] = place.relative_to(folder).as_posix()
    return Given(unedited, file)


def update_copies(folder: Path) -> Changes:
    """Add what is missing, replace what is not edited, and put the new beside what is."""
    changes = Changes()
    if is_source(folder):
        return changes
    before = read_record(folder)
    record = dict(before)
    for name in shipped():
        try:
            new = (SHIPPED / name).read_bytes()
            record[name] = update_copy(folder, name, new, before.get(name, Given()), changes)
        except OSError as error:
            changes.failed[name] = errorcode.get(error.errno or 0, "")
    if record != before:
        try:
            write_atomically(folder / RECORD, msgspec.json.format(msgspec.json.encode(record)))
        except OSError as error:
            changes.failed[RECORD] = errorcode.get(error.errno or 0, "")
    return changes
