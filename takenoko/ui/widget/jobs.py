"""Slow work off the event loop, so that the table stays responsive."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from time import monotonic
from typing import Any

from ...storage.folder import DEVICE
from ..parts.job import Job, Work

SLICE = 0.1  # seconds. Pyodide has no threads, so there a click waits for the slice under way.
BREATH = 0.005  # between two slices


class JobRunner:
    """Runs the one job that is wanted, and drops its result if it no longer is."""

    def __init__(self, changing: Callable[[], AbstractContextManager[None]]) -> None:
        self._changing = changing
        self._job: Job | None = None
        self._task: asyncio.Task[None] | None = None

    def want(self, job: Job | None) -> None:
        if job and self._job and job.key == self._job.key:
            self._job = job  # the work goes on, and reports to this one
            return
        if self._task and not self._task.done():
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
        self._job = self._task = None
        if job:
            with suppress(RuntimeError):  # no event loop, so no notebook to show a result in
                self._task, self._job = asyncio.get_running_loop().create_task(self._run(job)), job

    async def _run(self, job: Job) -> None:
        # The site shows a move once it is stored, and the job would delay that.
        if DEVICE in sys.modules:
            await sys.modules[DEVICE].device.settled()
        work = self._finish(job.work, asyncio.current_task())
        result, _ = await asyncio.gather(work, asyncio.sleep(job.pause), return_exceptions=True)
        # Widgets are touched from the loop only: updates from a thread may never be painted.
        with self._changing():
            if self._task is asyncio.current_task():
                self._job = self._task = None
                job.done(result)

    async def _finish(self, work: Work[Any], task: object) -> object:
        told = 0
        while not isinstance(reached := await asyncio.to_thread(_slice, work), StopIteration):
            if self._task is task and self._job and self._job.progress and 10 * reached >= told + 1:
                told = int(10 * reached)
                with self._changing():
                    self._job.progress(reached)
            await asyncio.sleep(BREATH)
        return reached.value


def _slice(work: Work[Any]) -> float | StopIteration:
    """Work for a while; returns how far that got, or the end."""
    until = monotonic() + SLICE
    try:
        while True:
            reached = next(work)
            if monotonic() > until:
                return reached
    except StopIteration as end:
        return end
