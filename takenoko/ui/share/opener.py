"""The page that asks for a link, and says why one cannot be opened."""

from ipywidgets import Text

from ..board import panels
from ..parts.linked import place_of
from ..parts.messages import Message
from ..parts.places import Aside, Open, Unopened, Way
from ..parts.scene import Scene
from ..parts.voice import Voice
from ..widget.host import Host
from .messages import Pasted
from .page import html


class Opener(Host):
    def __init__(self, place: Open | Unopened, lang: str) -> None:
        voice = Voice(lang)
        self.field = Text(description=voice.say("share-field"))
        if isinstance(place, Unopened):
            voice.warn("share-unopened", place.why)
        super().__init__(voice, "opener", {"fields": [self.field, Pasted.OPEN]})

    def handle(self, message: Message) -> Way | None:
        if message == Pasted.OPEN:
            try:
                return Aside(place_of(self.field.value, self.voice.lang))
            except ValueError as error:
                self.voice.warn("share-unopened", str(error))
        return None

    def scene(self) -> Scene:
        voice = self.voice
        said = str(voice.notice or voice.say("share-paste"))
        return Scene(
            panels={
                "heading": html(voice.lang, "heading", voice.say("do-open-link")),
                "news": panels.notices(voice.lang, voice.notice),
                "page": html(voice.lang, "paste"),
            },
            controls={Pasted.OPEN: "next"},
            flags=["page"],
            caption=said,
            speech=said,
        )
