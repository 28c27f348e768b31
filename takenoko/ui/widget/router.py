"""Turns places into screens within one widget, and keeps the way back."""

from collections.abc import Callable
from typing import Protocol

import ipywidgets as widgets
from msgspec import Struct

from ...explain.catalogue import speaking
from ...storage.home import home
from ..parts.places import Aside, Place, Way
from .host import Host
from .reruns import close_all


class Routes(Protocol):
    def resolved(self, place: Place, lang: str) -> Place:
        """The place itself, or the one that it stands for."""

    def screen_of(self, place: Place) -> str: ...

    def built(self, place: Place, lang: str) -> Host: ...


class Stay(Struct, eq=False):
    """A screen that is open."""

    host: Host
    screen: str
    came_by: Place
    box: widgets.Box | None = None  # none for a screen that is itself the frame

    @property
    def address(self) -> str:
        return (self.host.place and self.host.place.address) or self.came_by.address

    @property
    def is_ours(self) -> bool:
        """Or it shows the work of a pupil who has left the device."""
        return not self.host.is_personal or self.host.folder == home()


class Router:
    """The trail is one screen, and then those that were opened aside from it.

    The latest screen of each kind is kept for when the user returns. A follower is given each new
    address, and whether the user took a step to get there.
    """

    def __init__(self, routes: Routes, lang: str, frame: widgets.Box) -> None:
        self._routes, self.lang, self.frame = routes, lang, frame
        self._under = frame.children
        self._trail: list[Stay] = []
        self._kept: dict[str, Stay] = {}
        self._told = ""
        self.followers: list[Callable[[str, bool], None]] = []

    @classmethod
    def of_own(cls, routes: Routes, place: Place, lang: str) -> Host:
        """A place's screen as a widget, in which all that it leads to is shown."""
        there = routes.resolved(place, lang)
        stay = Stay(routes.built(there, lang), routes.screen_of(there), place)
        router = cls(routes, lang, stay.host)
        router._kept[stay.screen] = stay
        router._settle([stay])
        return stay.host

    @property
    def showing(self) -> Host:
        return self._trail[-1].host

    @property
    def address(self) -> str:
        return next(filter(None, (stay.address for stay in reversed(self._trail))), "")

    @property
    def came_by(self) -> Place:
        """The place that was asked for, which may have said less than the address does."""
        return self._trail[-1].came_by

    def is_aside(self, host: Host) -> bool:
        return any(stay.host is host for stay in self._trail[1:])

    def go(self, way: Way) -> None:
        """Follow a way that the screen on show has given. A ValueError changes nothing."""
        *under, top = self._trail
        lang = top.host.voice.lang
        if isinstance(way, Aside):
            trail = [*self._trail, self._stay(way.to, lang, None, top)]
            if not trail[-1].address:
                self._told = ""  # the address stays, but it is a step that Back can undo
        elif under:
            trail = [*under, self._stay(way, lang, top, under[-1])]
        else:
            trail = [self._stay(way, lang)]
        self._settle(trail, step=True)

    def show(self, place: Place, *, step: bool = True) -> None:
        """Go where a menu or an address says: to a screen that is there already, if any is.

        With no `step`, the browser's history has moved by itself. A ValueError changes nothing.
        """
        back_to = (self._trail[: n + 1] for n in range(len(self._trail)))
        trails = (*back_to, *([stay] for stay in self._kept.values()))
        ours = (trail for trail in trails if trail[0].is_ours)
        there = (trail for trail in ours if place.name and trail[-1].address == place.address)
        with speaking(self.lang):
            self._settle(next(there, []) or [self._stay(place, self.lang)], step=step)

    def back(self) -> None:
        self._settle(self._trail[:-1] or self._trail, step=True)

    def moved(self, *, step: bool = False) -> None:
        """A new page or score changes only the query, and is no step to go back over."""
        if self.followers and (address := self.address) not in ("", self._told):
            step &= address.partition("?")[0] != self._told.partition("?")[0]
            self._told = address
            for follower in self.followers:
                follower(address, step)

    def close(self) -> None:
        stays = {*self._trail, *self._kept.values()}
        self._trail, self._kept, self.frame.children = [], {}, self._under
        self._under = ()  # a closed frame lives on in `Out`, but its parts must not
        close_all(*(stay.box for stay in stays))

    def _stay(
        self, place: Place, lang: str, top: Stay | None = None, under: Stay | None = None
    ) -> Stay:
        """The open screen that can show a place, or else a new one."""
        there = self._routes.resolved(place, lang)
        screen = self._routes.screen_of(there)
        stay = top if under else self._kept.get(screen)
        if stay and stay.screen == screen and stay.is_ours and stay.host.turn_to(there):
            stay.came_by = place
            return stay
        host = self._routes.built(there, lang)
        parts = [self._way_back(under), host] if under else [host]
        classes = ["tk-stay", *["tk-aside"] * bool(under)]
        return Stay(host, screen, place, widgets.Box(parts, _dom_classes=classes))

    def _way_back(self, to: Stay) -> widgets.Button:
        label = to.host.voice.say("place-back", screen=type(to.host).__name__)
        button = widgets.Button(description=label, _dom_classes=["tk-way-back"])
        button.on_click(self._pressed)
        return button

    def _pressed(self, button: widgets.Button) -> None:
        if button.comm:  # the first half of a double click has closed it
            self.back()

    def _settle(self, trail: list[Stay], *, step: bool = False) -> None:
        before, left = {*self._trail, *self._kept.values()}, {*self._trail[-1:]}
        self._trail, self._kept[trail[0].screen] = trail, trail[0]
        followers, self.followers = self.followers, []  # they hear of it once, when all is drawn
        try:
            for stay in left - {trail[-1]}:
                stay.host.leave()
            self.showing.enter(self)
        finally:
            self.followers = followers
        self.frame.children = [*self._under, *(stay.box for stay in trail if stay.box)]
        close_all(*(stay.box for stay in before - {*trail, *self._kept.values()}))
        self.moved(step=step)
