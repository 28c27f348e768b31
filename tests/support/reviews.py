"""A finished game with its review open."""

import asyncio

import takenoko
from support.tables import html, press, until
from takenoko import Bot

HUNGRY = {"name": "Alva", "hand": ["panda-green"], "eaten": {"green": 1}}
LAST_TURN = {
    "plots": {"1,0": "green 1", "-1,0": "pink 1"},
    "players": [HUNGRY, {"name": "Bo", "hand": ["line-pink"]}],
    "rules": "original",
    "emperor": 1,
    "actions": ["channel"],
}


def reviewed(game):
    async def opened():
        press(table := takenoko.play(game, computers={1: Bot("easy", 0)}), "review")
        await until(lambda: "progress" not in html(table, "news"))
        return table

    return asyncio.run(opened())
