"""Runs in the page's worker: the product as one widget, and the messages to and from the page."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import comm
from comm.base_comm import BaseComm

from takenoko.course.progress import store
from takenoko.storage.games import saved_files
from takenoko.ui.routes import App
from takenoko.ui.widget.assets import Assets


def _connect(post: Callable[[str, list[bytes]], None]) -> None:
    """From now on, what any widget sends goes to `post`, as JSON and its binary parts."""

    class PageComm(BaseComm):
        def publish_msg(
            self,
            msg_type: str,
            data: dict[str, Any] | None = None,
            metadata: dict[str, Any] | None = None,
            buffers: list[bytes] | None = None,
            **_: Any,
        ) -> None:
            content = {"comm_id": self.comm_id, "data": data}
            message = {"type": msg_type, "content": content, "metadata": metadata}
            post(json.dumps(message), list(map(bytes, buffers or ())))

    comm.create_comm = PageComm


def _has_work() -> bool:
    """Whether there is more to lose than a bookmark."""
    with suppress(OSError):
        progress = store().load()
        return bool(progress.stars or progress.rules or saved_files())
    return False


class Page:
    """`tell` gets JSON, for `act` in scripts/page/session.js."""

    def __init__(
        self, post: Callable[[str, list[bytes]], None], tell: Callable[[str], None]
    ) -> None:
        _connect(post)
        Assets.already_loaded("site")
        self._tell: Callable[..., None] = lambda **news: tell(json.dumps(news))
        self._app: App | None = None
        self._preparing: Iterator[object] = iter(())
        self._had_work: bool | None = None

    def visit(self, lang: str, address: str, step: bool) -> None:
        before = self._app
        app = self._app = before if before and before.lang == lang else App(lang)
        if app is not before:
            if before:
                before.close()
                before.frame.close()
            self._preparing = app.preparations()
        elif self._moved in app.followers:
            app.followers.remove(self._moved)  # the page is told below, also if nothing changes
        refusal = ""
        try:
            app.visit(address, step=step)
        except ValueError as error:
            refusal = str(error)
            if not app.address:
                app.visit("")
        finally:
            app.followers.append(self._moved)
        model = None if app is before else app.frame.model_id
        self._tell(address=app.address, step=step and not refusal, refusal=refusal, model=model)
        self._look_for_work()

    def receive(self, comm_id: str, data: str, buffers: Sequence[Any]) -> None:
        if target := comm.get_comm_manager().comms.get(comm_id):  # it may have been closed since
            parts = [buffer.to_memoryview() for buffer in buffers]
            target.handle_msg({"content": {"data": json.loads(data)}, "buffers": parts})
            self._look_for_work()

    def prepare(self) -> bool:
        """Take one small step towards having every screen ready; False if none is left."""
        return any(True for _ in self._preparing)

    def _moved(self, address: str, step: bool) -> None:
        self._tell(address=address, step=step, clicked=True)

    def _look_for_work(self) -> None:
        if not self._had_work and (has_work := _has_work()) != self._had_work:
            self._had_work = has_work
            self._tell(hasWork=has_work)
