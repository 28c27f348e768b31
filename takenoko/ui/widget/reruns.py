"""A cell that is run again has lost its old output, so those widgets are let go."""

from IPython import get_ipython
from ipywidgets import Widget

# For each cell: the run that last made widgets in it, and those widgets.
_by_cell: dict[str, tuple[str, list[Widget]]] = {}


def close_on_rerun(widget: Widget) -> None:
    """Tie a widget to the running cell, and close those of the cell's last run."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    if cell := request.get("metadata", {}).get("cellId"):
        run, widgets = _by_cell.get(cell, ("", []))
        if run != request["header"]["msg_id"]:
            for old in widgets:
                close_all(old)
            _by_cell[cell] = request["header"]["msg_id"], (widgets := [])
        widgets.append(widget)


def close_all(*widgets: Widget | None) -> None:
    """Closing a widget leaves its children, its layout and its style alive."""
    for widget in filter(None, widgets):
        if widget.comm:
            widget.close()
            parts = getattr(widget, "layout", None), getattr(widget, "style", None)
            close_all(*getattr(widget, "children", ()), *parts)
