"""Using a table without a browser."""

import asyncio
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


def click(table, *names):
    for name in names:
        table.send_click(name)


def click_board(table, *cells):
    table.send_click("board", at=middle(Cell(*cell) for cell in cells))


def text(table, panel):
    return unescape(re.sub(r"<[^>]*>", "", getattr(table.scene(), panel)))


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
