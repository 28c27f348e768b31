"""Runs in a live page's worker: makes the page's widget, and carries its comm messages."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import comm
from comm.base_comm import BaseComm

import takenoko

Post = Callable[[str, list[bytes]], None]


def connect(post: Post) -> None:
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


def show(call: str, keywords: str, argument: str | None = None) -> str:
    """JSON with the widget's model id, or with why the argument from the address is refused."""
    arguments = [] if argument is None else [argument]
    try:
        widget = getattr(takenoko, call)(*arguments, **json.loads(keywords))
        return json.dumps({"model": widget.model_id})
    except ValueError as error:
        return json.dumps({"refusal": str(error)})


def receive(comm_id: str, data: str, buffers: Sequence[Any]) -> None:
    if target := comm.get_comm_manager().comms.get(comm_id):  # it may have been closed since
        parts = [buffer.to_memoryview() for buffer in buffers]
        target.handle_msg({"content": {"data": json.loads(data)}, "buffers": parts})
