"""A link as text to copy and as a QR code."""

from functools import lru_cache

from markupsafe import Markup

from ...course.links import Link, OwnExerciseLink, PositionLink, site, write_link
from ..parts import panels
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Notice, Voice
from ..widget.courier import Courier
from ..widget.host import Host
from . import messages
from .messages import ToggleSecrets

MAX_QR_BYTES = 1_273  # what 117 by 117 dots hold; more are too small on a phone

html = Macros("share.html", share=messages)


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


class SharePage(Host):
    def __init__(self, link: Link, with_secrets: Link | None, lang: str) -> None:
        self.link, self._other = link, with_secrets
        super().__init__(Voice(lang), "share", {"courier": [Courier()]})

    def handle(self, message: Message) -> None:
        if isinstance(message, ToggleSecrets) and self._other:
            self.link, self._other = self._other, self.link

    def scene(self) -> Scene:
        link, voice = self.link, self.voice
        whole = isinstance(link, PositionLink | OwnExerciseLink) and not link.setting.face_down
        title = voice.say(f"share-{link.kind}")
        holds = voice.say(f"share-{link.kind}.{'whole' if whole else 'holds'}")
        about = html(voice.lang, "about", holds, whole if self._other else None)
        return Scene(
            panels={
                "heading": html(voice.lang, "heading", title),
                "news": panels.notices(voice.lang, voice.notice),
                "page": link_panel(link, voice, about),
            },
            flags=["page"],
            caption=title,
            speech=f"{title}. {holds}",
        )
