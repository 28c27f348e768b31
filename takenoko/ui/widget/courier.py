"""What only the browser can do for a page: copy a text, and take in many files at once."""

from traitlets import Int, Unicode

from ..parts.messages import Click
from .assets import AssetsWidget


class Delivery(Click, frozen=True):
    """Files that were picked or dropped."""

    names: list[str]
    files: list[bytes]  # one that could not be read is empty


class Courier(AssetsWidget):
    """Shows nothing. It serves `data-copy` and `data-pick` in the panels; see static/courier.js."""

    script = Unicode("courier.js").tag(sync=True)
    max_bytes = Int().tag(sync=True)  # of a file; with 0 it takes none
