"""Slow work off the event loop, so that the table stays responsive."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from ...storage.folder import DEVICE
from ..parts.job import Job


class JobRunner:
    """Runs the one job that is wanted, and drops its result if it no longer is."""

    def __init__(self, changing: Callable[[], AbstractContextManager[None]]) -> None:
        self._changing = changing
        self._job: Job | None = None
        self._task: asyncio.Task[None] | None = None

    def want(self, job: Job | None) -> None:
        if job and self._job and job.key == self._job.key:
            return
        if self._task and not self._task.done():
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
        self._job = self._task = None
        if job:
            with suppress(RuntimeError):  # no event loop, so no notebook to show a result in
                self._task, self._job = asyncio.get_running_loop().create_task(self._run(job)), job

    async def _run(self, job: Job) -> None:
        loop = asyncio.get_running_loop()

        # Widgets are touched from the loop only: updates from a thread may never be painted.
        def deliver(receiver: Callable[[Any], None], value: object) -> None:
            with self._changing():
                if self._job is job:
                    if receiver is job.done:
                        self._job = self._task = None
                    receiver(value)

        def report(fraction: float) -> None:
            if self._job is not job:
                raise asyncio.CancelledError  # a thread cannot be stopped from outside
            loop.call_soon_threadsafe(deliver, job.progress, fraction)
            _let_the_loop_run()

        # The site shows a move once it is stored, and the job would delay that.
        if DEVICE in sys.modules:
            await sys.modules[DEVICE].device.settled()
        work = asyncio.to_thread(job.work, report)
        result, _ = await asyncio.gather(work, asyncio.sleep(job.pause), return_exceptions=True)
        deliver(job.done, result)


def _let_the_loop_run() -> None:
    """Pyodide has no threads, so there a job runs on the loop. Newer browsers can pause it."""
    if sys.platform == "emscripten":
        from pyodide.ffi import can_run_sync, run_sync

        if can_run_sync():
            run_sync(asyncio.sleep(0.01))
