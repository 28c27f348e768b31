"""Opens a saved widget as a live one if its kernel still has it, and as its picture otherwise.

JupyterLab prefers an output's widget view to its picture, and shows "model not found" if the
widget is gone. So a file holds the view in the output's metadata, where no viewer looks.
"""

# mypy: allow-untyped-calls

from collections.abc import Container
from typing import Any
from uuid import uuid4

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"
ASIDE = "widget_view"
ANSWER_SECONDS = 3  # a kernel that is running a cell does not answer

Json = dict[str, Any]


def outputs(notebook: Json) -> list[Json]:
    return [output for cell in notebook.get("cells", []) for output in cell.get("outputs", [])]


def set_views_aside(notebook: Json) -> None:
    """All but the views of widgets whose state the user has chosen to save in the notebook."""
    saved = notebook.get("metadata", {}).get("widgets", {}).get(STATE, {}).get("state", {})
    for output in outputs(notebook):
        view = output.get("data", {}).get(VIEW)
        if view and view.get("model_id") not in saved:
            output.setdefault("metadata", {})[ASIDE] = output["data"].pop(VIEW)


class WidgetContentsManager(AsyncLargeFileManager):
    async def save(self, model: Json, path: str = "") -> Any:
        if model.get("type") == "notebook" and model.get("content"):
            set_views_aside(model["content"])
        return await super().save(model, path)

    async def get(self, path: str, *args: Any, **options: Any) -> Any:
        model = await super().get(path, *args, **options)
        if model["type"] == "notebook" and model["content"]:
            set_views_aside(model["content"])  # another server may have saved it
            widgets = [o for o in outputs(model["content"]) if ASIDE in o.get("metadata", {})]
            live = await self._live_widgets(model["path"]) if widgets else ()
            for output in widgets:
                view = output["metadata"].pop(ASIDE)
                if view.get("model_id") in live:
                    output["data"][VIEW] = view
        return model

    async def trust_notebook(self, path: str) -> None:
        """Sign what the file holds, which is not quite what `get` gives."""
        notebook = (await super().get(path))["content"]
        self.notary.mark_cells(notebook, True)
        self.check_and_sign(notebook, path)

    async def _live_widgets(self, path: str) -> Container[str]:
        server: Any = self.parent
        sessions = await server.session_manager.list_sessions()
        kernel_id = next((s["kernel"]["id"] for s in sessions if s["path"] == path), None)
        if kernel_id is None:
            return ()
        client = server.kernel_manager.get_kernel(kernel_id).client()
        client.session.session = str(uuid4())  # or its answer may go to another client
        try:
            reply = await client.comm_info(reply=True, timeout=ANSWER_SECONDS)
        except TimeoutError:
            return ()
        finally:
            client.stop_channels()
        return set(reply["content"].get("comms", ()))
