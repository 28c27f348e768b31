"""Opponents and the coach. They get a player's view, and nothing else."""

from .asking import BotError
from .bot import LEVELS, Bot, RandomBot

__all__ = ["LEVELS", "Bot", "BotError", "RandomBot"]
