"""What every file of ours has: a size limit, JSON, a format's name and a version."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.json import format as indented

from ..explain.catalogue import complaint, error_text


class Envelope(Struct, frozen=True):
    kind: str  # "game" or "progress"
    version: int  # the newest; every earlier one is read too
    max_bytes: int

    @property
    def format(self) -> str:
        return f"takenoko-{self.kind}"

    def write(self, content: Mapping[str, object]) -> bytes:
        whole = {"format": self.format, "version": self.version, **content}
        # json's own indenting runs in pure Python, and a table saves after every move.
        return indented(json.dumps(whole, ensure_ascii=False).encode(), indent=1) + b"\n"

    def read(self, data: bytes) -> dict[str, Any]:
        """The content, or a ValueError that says what kind of file this is not."""
        content = self._of_any_version(data)
        if self._is_other(content):
            raise complaint("file-version", found=f"{content['version']!s:.20}", known=self.version)
        return content

    def fits(self, data: bytes) -> bool:
        """Whether the bytes say that they are this kind of file, sound or not."""
        with suppress(ValueError):
            return bool(self._of_any_version(data))
        return False

    def has_other_version(self, data: bytes) -> bool:
        return self.fits(data) and self._is_other(self._of_any_version(data))

    def _is_other(self, content: dict[str, Any]) -> bool:
        version = content.get("version")
        return isinstance(version, int | float) and version not in range(1, self.version + 1)

    def _of_any_version(self, data: bytes) -> dict[str, Any]:
        if len(data) > self.max_bytes:
            raise complaint("file-too-big", limit=self.max_bytes // 1_000_000, kind=self.kind)
        try:
            content = json.loads(data)
        except (ValueError, RecursionError) as error:
            if data and b"{" not in data.lstrip()[:8]:  # a picture, say; a byte order mark may lead
                raise complaint("file-foreign", kind=self.kind) from None
            raise complaint("file-not-json", why=_why_unreadable(error)) from None
        if not isinstance(content, dict) or content.get("format") != self.format:
            raise complaint("file-foreign", kind=self.kind)
        return content


def _why_unreadable(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return error_text("save-breaks-at", {"line": error.lineno, "column": error.colno})
    return error_text("save-not-utf8" if isinstance(error, UnicodeError) else "save-too-deep", {})
