"""Using a widget without a browser, through what a browser is sent and what it sends back."""

import asyncio
import json
import re
from html import unescape

import takenoko
from takenoko import Bot, Game
from takenoko.draw.geometry import middle
from takenoko.rules.hexes import Cell

GARDEN = {
    "plots": {"1,0": "green 1", "1,-1": "green 1", "0,1": "yellow 1", "2,-1": "green 0"},
    "players": [{"name": "Alva", "hand": ["triangle-green"]}, {"name": "Bo"}],
    "seed": 1,
}


def table_on(position=GARDEN, computer=None):
    return takenoko.play(Game.from_position(position), computers={1: computer or Bot("easy", 0)})


def shown(host):
    """The screen that a widget shows: its own, or one that it has led to."""
    return host.router.showing


def press(host, *names):
    """Press ipywidgets buttons, which must be showing."""
    router = host.router
    for name in names:
        host = router.showing
        assert name in host.view.controls, f"{name} is hidden"
        button = host.buttons.made[name]
        for handler in button._click_handlers.callbacks:  # `click` would swallow their errors
            handler(button)


def press_labelled(host, label):
    host = shown(host)
    made = host.buttons.made
    press(host, next(name for name in host.view.controls if made[name].description == label))


def send(host, do, buffers=(), **details):
    host = shown(host)
    host.receive(None, {"do": do, "moment": host.view.moment, **details}, buffers)


def html(host, *names):
    return "".join(markup for name, markup in shown(host).view.panels if name in names or not names)


def _plain(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def text(host, *names):
    """What these panels say, or all of them."""
    return _plain(html(host, *names))


def links(host, *names):
    """What can be clicked in the panels, each with the message that it sends."""
    found = re.findall(r"<button([^>]*)data-send='(.*?)'(.*?)</button>", html(host, *names), re.S)
    return [(f"{before} {_plain(f'<{after}')}", json.loads(sent)) for before, sent, after in found]


def follow(host, label, index=0):
    """Click a link or a piece whose words, or key, hold `label`."""
    send(host, **[sent for words, sent in links(host) if label in words][index])


def spots(host):
    return json.loads(shown(host).view.spots)


def figure(host):
    return json.loads(shown(host).view.figure)


def signs(host):
    """The middle of each picture that stands above the garden, by its sprite."""
    above = (image for image in figure(host)["layout"]["images"] if image.get("layer") == "above")
    return {i["source"]: (i["x"] + i["sizex"] / 2, i["y"] - i["sizey"] / 2) for i in above}


def marks(host):
    return {sprite: at for sprite, at in signs(host).items() if sprite.startswith("mark-")}


def click_board(host, *cells):
    send(host, "OnBoard", at=middle(Cell(*cell) for cell in cells))


def make(host, move):
    send(host, "Play", move=str(move))


def visit(host, address, aside=False):
    send(host, "Go", address=address, aside=aside)


def way_back(host):
    """The button that leads back from a screen that was opened aside, or None."""
    box = host.router.frame.children[-1]
    return box.children[0] if "tk-aside" in box._dom_classes else None


def go_back(host):
    button = way_back(host)
    for handler in button._click_handlers.callbacks:
        handler(button)


def moves(game):
    return [str(step.move) for step in game.history]


def bot_game(seed, until=lambda game: False, players=2, rules="svenska"):
    game, bot = Game(["Alva", "Bo", "Cim", "Dan"][:players], rules, seed), Bot("easy", seed)
    while not (game.over or until(game)):
        game.play(bot.choose(game.view()))
    return game


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
