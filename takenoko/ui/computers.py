"""Plays the computers' moves one at a time, without blocking the table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from ..bots.asking import BotError, ask
from ..game import Game
from ..rules.moves import Move
from ..rules.state import State

# Seconds to read each move before the next; at "manual" the player asks for every move.
PACES = {"manual": 0.0, "slow": 3.5, "normal": 1.6, "fast": 0.15}


class Computers:
    """At most one move is being thought about, and it is dropped if the position changes."""

    def __init__(self, done: Callable[[State, Move | BotError], None]) -> None:
        self._done = done
        self._task: asyncio.Task[None] | None = None
        self._state: State | None = None

    def think(self, game: Game, pause: float, lang: str) -> None:
        if self._state is not game.state:
            self.stop()
            with suppress(RuntimeError):  # no event loop, so no notebook to show a move in
                loop = asyncio.get_running_loop()
                self._task, self._state = (
                    loop.create_task(self._move(game, pause, lang)),
                    game.state,
                )

    def stop(self) -> None:
        if self._task:
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
        self._task = self._state = None

    async def _move(self, game: Game, pause: float, lang: str) -> None:
        # Widgets are touched from the loop only: updates from a thread may never be painted.
        view, state = game.view(), game.state
        if not (chooser := game.computers.get(state.current)):
            return
        move: Move | BotError
        try:
            thinking = asyncio.to_thread(ask, chooser, view, lang)
            move, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        except BotError as error:
            move = error
        if self._task is asyncio.current_task():
            self._done(state, move)
