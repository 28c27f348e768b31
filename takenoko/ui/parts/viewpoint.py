"""A position as one watcher sees it. Every scene is drawn from one, so it holds no secret."""

from collections.abc import Callable
from functools import cached_property
from typing import Self

from msgspec import Struct

from ...explain.sentences import Narrator
from ...rules.dealing import conceal
from ...rules.state import State


class Viewpoint(Struct, frozen=True, dict=True):
    state: State  # with all that the watcher may not know face down
    watcher: int | None  # None is an onlooker
    lang: str

    @classmethod
    def of(cls, state: State, watcher: int | None, lang: str) -> Self:
        return cls(conceal(state, watcher), watcher, lang)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.state, reader=self.watcher, lang=self.lang)

    @property
    def say(self) -> Callable[..., str]:
        return self.narrator.words.say

    @property
    def names(self) -> list[str]:
        return self.narrator.names

    @property
    def in_turn(self) -> str:
        return self.names[self.state.current]

    @property
    def over(self) -> bool:
        return self.state.phase == "over"
