"""Ends the kernel of an app page whose reader left before the page had connected to it."""

# mypy: allow-untyped-calls

import asyncio
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from tornado.web import Finish, RequestHandler
from traitlets import Float


class Visit:
    """The request for a page. Its kernel is named in advance, so the page knows it at once."""

    def __init__(self) -> None:
        self.kernel_id = str(uuid4())
        self.sent: Any = asyncio.current_task()
        self.left = asyncio.Future[None]()

    def leave(self) -> None:
        if not self.left.done():
            self.left.set_result(None)


# Voilà lets no hook near the kernel, but starts it in the task that ran the hook.
_visit: ContextVar[Visit] = ContextVar("visit")


def begin_visit(handler: RequestHandler) -> Visit:
    """Tie the kernel that this request goes on to start to the reader who waits for it."""
    connection: Any = handler.request.connection
    if connection.stream.closed():
        raise Finish
    _visit.set(visit := Visit())
    connection.set_close_callback(visit.leave)  # holds until the whole page is sent
    return visit


class PageKernelManager(AsyncMappingKernelManager):
    page_timeout = Float(
        120,
        config=True,
        help="Seconds for an app page to connect once it is sent, or to finish once it is left.",
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._unconnected: dict[str, Visit] = {}

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        if not (visit := _visit.get(None)):
            return await super().start_kernel(**options)
        await super().start_kernel(**options, kernel_id=visit.kernel_id)
        self._unconnected[visit.kernel_id] = visit
        IOLoop.current().spawn_callback(self._end_unless_connected, visit)
        return visit.kernel_id

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._unconnected.pop(kernel_id, None)

    async def shutdown_kernel(self, kernel_id: str, *args: Any, **options: Any) -> None:  # type: ignore[override]
        if visit := self._unconnected.get(kernel_id):
            visit.leave()
        else:
            await super().shutdown_kernel(kernel_id, *args, **options)

    async def _end_unless_connected(self, visit: Visit) -> None:
        """Voilà runs every cell, even for nobody, and can hang if the kernel ends meanwhile."""
        await asyncio.wait([visit.sent, visit.left], return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait([visit.sent, visit.left], timeout=self.page_timeout)
        if self._unconnected.pop(visit.kernel_id, None) and visit.kernel_id in self:
            await self.shutdown_kernel(visit.kernel_id)
