"""The pictures, as SVG by name: the files in art/, and the plots and cards drawn from the rules.

A sprite refers to its parts with `<use>`, so that a picture of many sprites has each part once.
"""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..rules.components import (
    CARDS,
    COLOURS,
    DECK_OF,
    DECKS,
    MAX_HEIGHT,
    PLOTS,
    Card,
    Colour,
    Deck,
    GardenerCard,
    Plot,
    PlotCard,
)
from .geometry import centre

ART = Path(__file__).parent / "art"
HEX = "M0-97l84 48.5v97L0 97l-84-48.5v-97z"
MAX_BADGE = 20  # the highest number that a badge can show

# For each colour: wet ground, dry ground, bamboo, and outline.
SHADES: dict[Colour, tuple[str, str, str, str]] = {
    "green": ("#74c365", "#cfdab0", "#2f9e44", "#1c5a26"),
    "yellow": ("#ffd84d", "#f3e9bf", "#f2a90a", "#7d5600"),
    "pink": ("#f99bbd", "#f1d9d9", "#e8508c", "#8c1f4c"),
}
# Each colour has its own mark, so that nothing is told by colour alone: leaf, ring and blossom.
MARKS: dict[Colour, str] = {
    "green": '<path d="M-10 10Q-13-11 11-11Q12 11-10 10z"/>',
    "yellow": '<path d="M0-11A11 11 0 1 0 .1-11zM0-5.5A5.5 5.5 0 1 1-.1-5.5z"/>',
    "pink": "".join(f'<circle cy="-7" r="4.7" transform="rotate({72 * i})"/>' for i in range(5)),
}
DECK_SHADES: dict[Deck, str] = {"plot": "#2f6fb3", "gardener": "#b9442f", "panda": "#7448a8"}
# For each kind of numbered badge: what precedes the number, the disc and the ink.
BADGES = {
    "plus": ("+", "#17692f", "#fff"),
    "minus": ("\N{MINUS SIGN}", "#22242b", "#fff"),
    "mark": ("", "#ffb938", "#22242b"),
}

_CRACKS = (
    '<path d="M-84-14l26 6 14-16 20 8M-58-8l6 26-14 20M-52 18l26 8 10 22M84 8L58 0 44 18l-22-4'
    'M58 0l-6-22M44 18l8 24M-16 48l20 10-4 39" fill="none" stroke="#8b7350" stroke-width="3.5"'
    ' stroke-linejoin="round" opacity=".6"/>'
)
_DROP = (
    '<path d="M0-17C6-8 12-3 12 5A12 12 0 0 1-12 5C-12-3-6-8 0-17z" fill="#1f8fe0" stroke="#fff"'
    ' stroke-width="3.5"/>'
)
_LEAVES = '<path d="M0 0Q-4-20-28-18Q-22 0 0 0Q2-15 20-15Q18 0 0 0" fill="#1f7a35"/>'
_NO_IMPROVEMENT = (
    '<g stroke="#666" stroke-width="3"><circle r="14" fill="#fff"/><path d="M-10 10L10-10"/></g>'
)


class _Drawing(NamedTuple):
    body: str
    box: str = "-100 -100 200 200"


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


def _use(name: str, x: float = 0, y: float = 0, scale: float = 1, more: str = "") -> str:
    """A part with its origin at a point. `more` is further attributes."""
    if scale != 1:
        more += f' transform="matrix({" ".join(map(_number, (scale, 0, 0, scale, x, y)))})"'
    else:
        more += "".join(f' {axis}="{_number(at)}"' for axis, at in (("x", x), ("y", y)) if at)
    return f'<use href="#{name}"{more}/>'


def _fitted(name: str, box: str, x: float, y: float, size: tuple[float, float], more: str) -> str:
    left, top, width, height = map(float, box.split())
    scale = round(min(size[0] / width, size[1] / height), 3)
    return _use(name, round(x - left * scale), round(y - top * scale), scale, more)


def _art(name: str, x: float, y: float, size: float) -> str:
    return _fitted(name, _files()[name].box, x - size / 2, y - size / 2, (size, size), "")


def _text(text: object, y: float, size: int, fill: str) -> str:
    font = f'font-family="sans-serif" font-weight="700" font-size="{size}"'
    baseline = round(y + size * 0.36)
    return f'<text y="{baseline}" text-anchor="middle" fill="{fill}" {font}>{text}</text>'


def _section(colour: Colour) -> str:
    _, _, fill, line = SHADES[colour]
    paint = f'fill="{fill}" stroke="{line}" stroke-width="3.5"'
    mark = _use(colour, scale=0.7, more=' fill="#fff"')
    return f'<rect x="-16" y="-13" width="32" height="26" rx="7" {paint}/>{mark}'


def _stalk(colour: Colour, height: int) -> str:
    """A stalk that stands on the origin, with a pale rim that lifts it off the ground."""
    top = -27 * height
    rim = f'<rect x="-21" y="{top - 5}" width="42" height="{10 - top}" rx="11" fill="#fffdf4"/>'
    sections = "".join(_use(f"shoot-{colour}", 0, -13.5 - 27 * level) for level in range(height))
    return rim + _use("leaves", 0, top) + sections


def _ground(colour: Colour, *, wet: bool = True) -> str:
    lush, parched, _, line = SHADES[colour]
    outline = f'stroke="{line}" stroke-opacity=".55" stroke-width="4"'
    return _use("hex", more=f' fill="{lush if wet else parched}" {outline}')


def _inked(colour: Colour, opacity: float) -> str:
    return f' fill="{SHADES[colour][3]}" opacity="{opacity}"'


def _field(colour: Colour, *, wet: bool) -> str:
    marks = _use(f"marks-{colour}", more=_inked(colour, 0.3 if wet else 0.42))
    return (
        _ground(colour, wet=wet) + marks + (_use("drop", 38, -54, 0.9) if wet else _use("cracks"))
    )


def _plot(plot: Plot, *, wet: bool, height: int) -> _Drawing:
    body = _use(f"{'wet' if wet else 'dry'}-{plot.colour}")
    if height:
        body += _use(f"{plot.colour}{height}", -42, 56)
    if plot.improvement:
        body += _art(plot.improvement, 6, 60, 58)
    return _Drawing(body)


def _goal(card: Card, y: float) -> str:
    """What a card asks for, within about 80 by 80 around a point on its middle line."""
    if isinstance(card, PlotCard):
        points = {centre(cell): colour for cell, colour in sorted(card.pattern)}
        xs, ys = zip(*points, strict=True)
        x0, y0 = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return "".join(
            _use(f"tile-{colour}", 16 * (across - x0), y + 16 * (y0 - up), 0.165)
            for (across, up), colour in points.items()
        )
    if isinstance(card, GardenerCard):
        stalk = f"{card.colour}{card.height}"
        if card.stalks > 1:
            lefts = (20 * (i - (card.stalks - 1) / 2) for i in range(card.stalks))
            return "".join(_use(stalk, x, y + 26, 0.5) for x in lefts)
        if card.improvement:
            return _use(stalk, -17, y + 36, 0.6) + _art(card.improvement, 18, y + 18, 36)
        return _use(stalk, -17, y + 36, 0.6) + _use("unimproved", 18, y + 18)
    wanted = [c for c, count in zip(COLOURS, card.sections, strict=True) for _ in range(count)]
    return _art("panda", 0, y - 16, 48) + "".join(
        _use(f"shoot-{colour}", 26 * (i - (len(wanted) - 1) / 2), y + 25, 0.72)
        for i, colour in enumerate(wanted)
    )


def _card(deck: Deck, body: str) -> _Drawing:
    back = f'<rect x="-47" y="-60" width="94" height="120" rx="10" fill="{DECK_SHADES[deck]}"/>'
    return _Drawing(back + body, "-48 -61 96 122")


def _face(name: str) -> _Drawing:
    paper = '<rect x="-43" y="-56" width="86" height="86" rx="7" fill="#fffaf0"/>'
    points = _text(CARDS[name].points, 45, 27, "#fff")
    return _card(DECK_OF[name], paper + _goal(CARDS[name], -13) + points)


def _back(deck: Deck) -> _Drawing:
    emblem = _art("stack" if deck == "plot" else deck, 0, 0, 62)
    return _card(deck, f'<circle r="39" fill="#fffaf0"/>{emblem}')


def _badge(kind: str, number: int) -> _Drawing:
    sign, fill, ink = BADGES[kind]
    text = f"{sign}{number}"
    disc = f'<circle r="90" fill="{fill}" stroke="#fff" stroke-width="16"/>'
    return _Drawing(disc + _text(text, 0, 160 - 30 * len(text), ink))


def _read(path: Path) -> _Drawing:
    box, body = re.findall(r'viewBox="(.*?)">(.*)</svg>', path.read_text("utf-8"), re.DOTALL)[0]
    return _Drawing(body.replace("\n", ""), box)


@cache
def _files() -> dict[str, _Drawing]:
    return {path.stem: _read(path) for path in sorted(ART.glob("[!.]*.svg"))}


def plot_sprite(plot: Plot, *, wet: bool, height: int = 0) -> str:
    return f"{plot.colour}-{plot.improvement or 'plain'}-{height if wet else 'dry'}"


def drawn_sprite(plot: str) -> str:
    """A plot that is not yet laid."""
    return f"drawn-{plot.replace('/', '-')}"


def badge_sprite(kind: str, number: int) -> str:
    """One of the BADGES, or "" for a number that has none."""
    return f"{kind}-{number}" if 0 < number <= MAX_BADGE else ""


@cache
def _parts() -> dict[str, str]:
    parts = {"cracks": _CRACKS, "drop": _DROP, "leaves": _LEAVES, "unimproved": _NO_IMPROVEMENT}
    parts["hex"] = f'<path d="{HEX}" stroke-linejoin="round"/>'
    spots = ((-68, 22), (-66, -30), (60, -34), (14, -18), (66, 10), (22, 26), (-24, 4))
    for colour in COLOURS:
        parts |= {f"{colour}{n}": _stalk(colour, n) for n in range(1, MAX_HEIGHT + 1)}
        parts |= {
            colour: MARKS[colour],
            f"marks-{colour}": "".join(_use(colour, *spot) for spot in spots),
            f"shoot-{colour}": _section(colour),
            f"wet-{colour}": _field(colour, wet=True),
            f"dry-{colour}": _field(colour, wet=False),
            f"tile-{colour}": _ground(colour) + _use(colour, scale=4, more=_inked(colour, 0.6)),
        }
    return parts


@cache
def _drawings() -> dict[str, _Drawing]:
    found = dict(_files())
    for name, plot in PLOTS.items():
        found[plot_sprite(plot, wet=False)] = _plot(plot, wet=False, height=0)
        for height in range(MAX_HEIGHT + 1):
            found[plot_sprite(plot, wet=True, height=height)] = _plot(plot, wet=True, height=height)
        face = _use(f"tile-{plot.colour}")
        if plot.improvement:
            face = _ground(plot.colour) + _art(plot.improvement, 0, 0, 120)
        found[drawn_sprite(name)] = _Drawing(face)
    for kind in BADGES:
        found |= {badge_sprite(kind, n): _badge(kind, n) for n in range(1, MAX_BADGE + 1)}
    found |= {f"section-{c}": _Drawing(_use(f"shoot-{c}"), "-19 -19 38 38") for c in COLOURS}
    found["stalk"] = _Drawing(_use("green3"), "-45 -80 90 90")
    found["water"] = _Drawing(_use("drop"), "-20 -20 40 40")
    found["no-improvement"] = _Drawing(_use("unimproved"), "-19 -19 38 38")
    found |= {f"back-{deck}": _back(deck) for deck in DECKS}
    return found | {f"card-{name}": _face(name) for name in CARDS}


@cache
def _needed(name: str) -> tuple[str, ...]:
    """The definition of a sprite or a part, and those of all that it uses."""
    own = f'<g id="{name}">{_parts().get(name) or _drawings()[name].body}</g>'
    return own, *(each for part in re.findall('href="#(.*?)"', own) for each in _needed(part))


def _defs(definitions: Iterable[str]) -> str:
    return f"<defs>{''.join(dict.fromkeys(definitions))}</defs>"


def definitions(names: Iterable[str]) -> str:
    """What an SVG needs in order to `<use>` these sprites."""
    return _defs(each for name in names for each in _needed(name))


def placed(sprite: str, x: float, y: float, size: tuple[float, float], more: str = "") -> str:
    """A use of a sprite, as large as fits in a box and in its top left corner, as in Plotly."""
    return _fitted(sprite, _drawings()[sprite].box, x, y, size, more)


def aspect(sprite: str) -> float:
    """A sprite's width over its height."""
    *_, width, height = map(float, _drawings()[sprite].box.split())
    return width / height


def _standalone(sprite: str) -> str:
    body, box = _drawings()[sprite]
    parts = _defs(_needed(sprite)[1:])
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{parts}{body}</svg>'


@cache
def sprites() -> dict[str, str]:
    return {name: _standalone(name) for name in _drawings()}


def data_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def address(sprite: str) -> str:
    """A sprite as a data URL, for a picture that leaves the page."""
    return data_url(_standalone(sprite))
