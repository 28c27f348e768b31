"""Slow work that a screen waits for."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

Report = Callable[[float], None]


class Job(Struct, frozen=True):
    key: object  # equal keys are the same job
    work: Callable[[Report], Any]  # runs in the background, and may report how far it has come
    done: Callable[[Any], None]  # gets the result, or the exception
    pause: float = 0  # seconds before `done` at the earliest
    progress: Report = lambda fraction: None
