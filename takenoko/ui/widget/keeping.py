"""What a screen says, and offers, when a thing that it keeps is unsaved or has another version."""

from collections.abc import Sequence
from typing import Any, Literal

from ...storage.folder import Folder, ScratchFolder
from ...storage.home import pupils
from ...storage.kept import Kept
from ..parts.macros import Macros
from ..parts.messages import Click
from ..parts.scene import Scene
from ..parts.voice import Link, Voice

html = Macros("keeping.html")
SHOWN = 3  # of a thing's other versions


class AboutKept(Click, frozen=True):
    wish: Literal["open", "later", "discard"]
    version: str = ""


class ChangePupil(Click, frozen=True):
    pass


class Keeping:
    """One thing at a time is told, in a banner that stays until it is answered."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._put_off: set[str] = set()
        self._told: tuple[Kept[Any], list[str]] | None = None  # and what `later` would put off

    def owner(self, folder: Folder) -> Scene:
        """Whose work is on screen, where it could be somebody else's."""
        known, is_scratch = pupils().load(), isinstance(folder, ScratchFolder)
        name = "" if is_scratch else known.whose(folder)
        if not (is_scratch or (name and (folder.inside or len(known.names) > 1))):
            return Scene()
        row = html(self._voice.lang, "owner", name, ChangePupil())
        return Scene(panels={"owner": row}, flags=["named"])

    def scene(self, things: Sequence[Kept[Any]]) -> Scene:
        self._told = None
        banner = next(filter(None, map(self._banner, things)), None)
        return Scene(panels={"kept": html(self._voice.lang, "banner", *banner)} if banner else {})

    def _banner(self, kept: Kept[Any]) -> tuple[str, list[Link]] | None:
        voice, say = self._voice, self._voice.say
        if (trouble := kept.trouble(voice.lang)) and trouble not in self._put_off:
            self._told = kept, [trouble]
            cause = voice.cause(kept.error) if kept.error else ""
            return f"{trouble} {cause}", [(say("keeping-understood"), AboutKept("later"))]
        if others := [each for each in kept.others() if each.name not in self._put_off][:SHOWN]:
            self._told = kept, [each.name for each in others]
            links: list[Link] = [
                (
                    say("keeping-open", when=f"{each.when:%Y-%m-%d %H:%M}"),
                    AboutKept("open", each.name),
                )
                for each in others
            ]
            links.append((say("keeping-later"), AboutKept("later")))
            links.append((say("keeping-discard", count=len(others)), AboutKept("discard")))
            return say("keeping-others", what=kept.in_words(voice.lang), count=len(others)), links
        return None

    def handle(self, message: AboutKept) -> bool:
        """Whether another version has taken the place of the one on screen."""
        if not self._told:
            return False
        kept, told = self._told
        there = [each.name for each in kept.others() if each.name in told]
        try:
            match message.wish:
                case "open" if message.version in there:
                    kept.switch_to(message.version)
                    return True
                case "later":
                    self._put_off.update(told)
                case "discard":
                    for version in there:
                        kept.discard(version)
        except OSError as error:
            self._voice.warn("ui-not-saved", self._voice.cause(error))
        return False
