"""A link as text to copy and as a QR code."""

from functools import lru_cache

from markupsafe import Markup

from ...course.links import Link, site, write_link
from ..parts.macros import Macros
from ..parts.voice import Notice, Voice
from . import panels

html = Macros("link.html")
MAX_QR_BYTES = 1_273  # what 117 by 117 dots hold; more are too small on a phone


@lru_cache(maxsize=8)
def _qr_code(address: str) -> str:
    import segno  # few ever ask for one

    return segno.make_qr(address, error="l").png_data_uri(scale=8)


def link_panel(link: Link, voice: Voice, about: Markup) -> Markup:
    """With no site there is no QR code, since a camera would have nowhere to go."""
    try:
        address = write_link(link, voice.lang)
    except ValueError as error:
        return panels.notices(voice.lang, Notice("refused", voice.say("ui-refused"), (str(error),)))
    scans = site() and len(address.encode()) <= MAX_QR_BYTES
    return html(voice.lang, "shared", address, bool(site()), scans and _qr_code(address), about)
