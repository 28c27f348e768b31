"""Checking the shape of JSON-like data, with the defect worded for the player."""

import json
import re
from collections.abc import Collection
from typing import TypeVar

from msgspec import Struct, ValidationError, convert

from ..explain.catalogue import complaint
from .notation import nearest

Shape = TypeVar("Shape", bound=Struct)


def shaped(data: object, shape: type[Shape], problem: str, keys: Collection[str]) -> Shape:
    """The data as a `shape`, or the complaint `problem`. A misspelt key is matched to `keys`."""
    try:
        return convert(data, shape)
    except (ValidationError, UnicodeError) as error:
        raise complaint(problem, why=str(_defect(str(error), keys))) from None


def unreadable(error: Exception) -> Exception:
    """Why bytes are not JSON."""
    if isinstance(error, json.JSONDecodeError):
        return complaint("save-breaks-at", line=error.lineno, column=error.colno)
    return complaint("save-not-utf8") if isinstance(error, UnicodeError) else error


def _defect(report: str, keys: Collection[str]) -> ValueError:
    """msgspec reports in English only, so its words are kept just as the detail."""
    detail, _, path = report.partition(" - at ")
    if unknown := re.search("unknown field `(.*)`", detail):
        return complaint("unknown-key", key=unknown[1], nearest=nearest(unknown[1], keys))
    if missing := re.search("missing required field `(.*)`", detail):
        return complaint("missing-key", key=missing[1])
    if key := re.search(r"\$\.(.*)`", path):
        return complaint("bad-value", key=key[1], detail=detail)
    return complaint("not-a-dict", detail=detail)
