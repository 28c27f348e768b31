"""From a link to its widget, and the page that asks for a link."""

from ipywidgets import Text

from ...bots.seating import seated
from ...course import links
from ...course.syllabus import syllabus
from ...explain.catalogue import complaint, languages
from ...formats.save import Computer
from ...formats.shapes import shaped
from ...game import Game
from ..parts import panels
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Voice
from ..widget.host import Host
from .messages import Pasted
from .page import html


def language_of(text: str) -> str | None:
    return next((lang for lang in languages() if f"/{lang}/open.html#" in text), None)


def widget_of(text: str, lang: str) -> Host:
    """A link that cannot be opened is a ValueError. Only its own screen is loaded."""
    link = links.read_link(text)
    try:
        return _opened(link, lang)
    except ValueError as error:
        raise complaint("link-content", why=str(error)) from None


def _opened(link: links.Link, lang: str) -> Host:
    match link:
        case links.PositionLink():
            return _position(link, lang)
        case links.ExerciseLink():
            return _exercise(link, lang)
        case links.OwnExerciseLink():
            from ..course import exercise

            game = Game.from_state(link.setting.state())
            asked = {"moves": link.moves, "ask": link.ask, "about": link.about}
            words = {str(part): text for part, text in link.words.items()}
            return exercise(game, lang, goal=link.goal, controls=link.controls, **asked, **words)
        case links.RuleLink():
            from ..course import rulebook

            return rulebook(link.rule, lang, rules=link.rules)
        case links.ClassLink():
            from ..school import pupil

            return pupil(link.seed, rules=link.rules, lang=lang)


def _position(link: links.PositionLink, lang: str) -> Host:
    game = Game.from_state(link.setting.state(), lang=lang)
    widget: Host
    if link.sandbox:
        from ..sandbox import sandbox

        widget = sandbox(game, lang=lang)
    else:
        from ..table import play

        levels = {seat: {"level": level} for seat, level in enumerate(link.computers) if level}
        seats = {n: seated(shaped(each, Computer, "link-seat")) for n, each in levels.items()}
        widget = play(game, computers=seats)
    if link.setting.face_down and not widget.voice.notice:
        with widget.changing():
            widget.voice.tell("share-dealt-anew")
    return widget


def _exercise(link: links.ExerciseLink, lang: str) -> Host:
    from ..course import exercises

    for chapter in syllabus(link.rules).chapters:
        for number, task in enumerate(chapter.exercises, 1):
            if task.id == link.id:
                return exercises(chapter.id, lang, rules=link.rules, number=number)
    raise complaint("link-exercise")


class Opener(Host):
    """`trouble` is why the link that was given could not be opened."""

    def __init__(self, lang: str, trouble: str = "") -> None:
        voice = Voice(lang)
        self.field = Text(description=voice.say("share-field"))
        if trouble:
            voice.warn("share-unopened", trouble)
        super().__init__(voice, "opener", {"fields": [self.field, Pasted.OPEN]})

    def handle(self, message: Message) -> None:
        if message == Pasted.OPEN:
            try:
                widget = widget_of(self.field.value, self.voice.lang)
            except ValueError as error:
                self.voice.warn("share-unopened", str(error))
            else:
                self.open_annex(widget, self.voice.say("share-open-another"))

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
