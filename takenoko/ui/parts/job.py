"""Slow work that a screen waits for."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
Work = Generator[float, None, T]  # yields how far it has come, from 0 to 1, and returns its result


class Job(Struct, frozen=True):
    key: object  # equal keys are the same job
    work: Work[Any]  # runs in the background, and can be paused or dropped wherever it yields
    done: Callable[[Any], None]  # gets the result, or the exception
    pause: float = 0  # seconds before `done` at the earliest
    progress: Callable[[float], None] | None = None  # is told at each tenth, since that redraws
