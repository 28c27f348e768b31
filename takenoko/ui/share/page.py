"""The page that shows a link, and what it holds."""

from ...course.links import OwnExerciseLink, PositionLink
from ..board import panels
from ..board.link_panel import link_panel
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.places import Share
from ..parts.scene import Scene
from ..parts.voice import Voice
from ..widget.host import Host
from . import messages
from .messages import ToggleSecrets

html = Macros("share.html", share=messages)


class SharePage(Host):
    def __init__(self, place: Share, lang: str) -> None:
        self.link = place.link
        self._other = None if place.with_secrets == place.link else place.with_secrets
        super().__init__(Voice(lang), "share", {})

    def handle(self, message: Message) -> None:
        if isinstance(message, ToggleSecrets) and self._other:
            self.link, self._other = self._other, self.link

    def scene(self) -> Scene:
        link, voice = self.link, self.voice
        whole = isinstance(link, PositionLink | OwnExerciseLink) and not link.setting.face_down
        title = voice.say(f"share-{link.kind}")
        needed = whole and isinstance(link, OwnExerciseLink) and not self._other
        holds = voice.say(
            f"share-{link.kind}.{'needed' if needed else 'whole' if whole else 'holds'}"
        )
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
