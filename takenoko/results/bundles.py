"""A result in the forms that notebooks show."""

from typing import Any

from .result import Result


def bundle(result: Result) -> dict[str, Any]:
    """The mime bundle of a result."""
    return {"text/plain": result.text}
