"""A cell's result with a live board in place of its still picture."""

from typing import Any

from IPython import get_ipython
from msgspec.json import encode
from traitlets import Unicode

from ...draw.motion import motion_of
from ...draw.picture import Picture
from .assets import AssetsWidget
from .reruns import close_on_rerun

VIEW = "application/vnd.jupyter.widget-view+json"


class ResultView(AssetsWidget):
    script = Unicode("result.js").tag(sync=True)
    html = Unicode().tag(sync=True)
    figure = Unicode().tag(sync=True)
    motion = Unicode().tag(sync=True)


def live(picture: Picture, html: str) -> dict[str, Any]:
    """What to add to a result's mime bundle; nothing where no kernel could serve a widget."""
    if not hasattr(get_ipython(), "kernel"):
        return {}
    motion = encode(motion_of(picture.overlay.steps, picture.overlay)).decode()
    view = ResultView(html=html, figure=encode(picture.figure).decode(), motion=motion)
    close_on_rerun(view)
    return {VIEW: {"version_major": 2, "version_minor": 0, "model_id": view.model_id}}
