"""Which screen shows which place. No other module loads a screen."""

from collections.abc import Iterator
from pkgutil import resolve_name

import ipywidgets as widgets

from ..explain.catalogue import catalogue, speaking
from .parts import places as go
from .parts.linked import place_of
from .parts.macros import compile_templates
from .parts.resuming import game_under_way, note_latest, where_last
from .widget.host import Host
from .widget.reruns import close_on_rerun
from .widget.router import Router

# A screen is a `Host` that is made from a place and a language. It is loaded when first needed.
ROUTES: dict[str, tuple[type[go.Place], ...]] = {
    "table.host:Table": (go.Table, go.Library, go.AtTable),
    "night.host:GameNight": (go.Night,),
    "course.host:Course": (
        *(go.Map, go.Left, go.Reset, go.Example, go.Exercise, go.Lesson, go.OwnExercise),
        *(go.Practice, go.Review, go.Check, go.Exam),
    ),
    "reference.host:RuleBook": (go.Book, go.Asking),
    "sandbox.host:Sandbox": (go.Sandbox, go.InSandbox),
    "companion.host:Companion": (go.Companion,),
    "share.opener:Opener": (go.Open, go.Unopened),
    "share.page:SharePage": (go.Share,),
    "school.pupil_page:PupilPage": (go.Pupil,),
    "school.teacher_page:TeacherPage": (go.Teacher, go.Marking),
}


class _Routes:
    def resolved(self, place: go.Place, lang: str) -> go.Place:
        if isinstance(place, go.Open) and place.link:
            try:
                return place_of(place.link, lang)
            except ValueError as error:
                return go.Unopened(str(error))
        return place

    def screen_of(self, place: go.Place) -> str:
        return next(name for name, kinds in ROUTES.items() if isinstance(place, kinds))

    def built(self, place: go.Place, lang: str) -> Host:
        host: Host = resolve_name(f"{__package__}.{self.screen_of(place)}")(place, lang)
        return host


def widget(place: go.Place, lang: str) -> Host:
    """A cell's widget: the screen of a place, in which all that it leads to is shown."""
    with speaking(lang):
        host = Router.of_own(_Routes(), place, lang)
    close_on_rerun(host)
    return host


class App(Router):
    """The whole product in one widget, its `frame`, for a page that has a menu and an address."""

    def __init__(self, lang: str) -> None:
        super().__init__(_Routes(), lang, widgets.Box(_dom_classes=["tk-host"]))
        self.followers.append(lambda address, _: note_latest(address))

    def preparations(self) -> Iterator[object]:
        """What would slow the first visit to each screen, in small steps for an idle moment."""
        yield from (resolve_name(f"{__package__}.{screen}") for screen in ROUTES)
        yield from compile_templates(self.lang)
        yield from catalogue(self.lang).parse_ahead()
        yield from resolve_name("takenoko.reference.search.index:prepare")(self.lang)

    def visit(self, address: str, *, step: bool = True) -> None:
        """No address goes on where the user was. A bad one is a ValueError, and changes nothing."""
        with speaking(self.lang):
            if address:
                return self.show(go.read_address(address), step=step)
        try:
            self.show(where_last(), step=step)
        except ValueError:  # it names something that this version does not have
            self.show(go.Map(), step=step)
        host = self.showing
        if (game := game_under_way()) and not isinstance(host.place, go.Table):
            with host.changing():
                host.voice.tell("place-game-waits", (host.voice.say("place-game-waits.link"), game))
        return None
