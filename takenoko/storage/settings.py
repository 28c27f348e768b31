"""The learner's rule set, and the name by which a browser knows the data folder."""

import os
from collections.abc import Callable
from contextlib import suppress

from ..rules.rulebook import RULE_SETS, SVENSKA
from .folder import Folder, home

_LIMIT = 100  # bytes
_NAMELESS = os.urandom(8).hex()  # a folder that keeps nothing is new to every kernel
_unsaved_rules: dict[Folder, str] = {}

rule_followers: list[Callable[[], None]] = []  # called after each choice in this kernel


def identity() -> str:
    """A name for the data folder, by which a browser tells a fresh server from one it knows."""
    folder = home()
    with suppress(OSError):
        if not folder.stamp("id"):
            folder.write("id", os.urandom(8).hex().encode())
        return folder.read("id", _LIMIT).decode("ascii", "ignore")
    return _NAMELESS


def learners_rules() -> str:
    """The name of the rule set that every widget follows unless it is given another."""
    folder, name = home(), ""
    with suppress(OSError):  # none has been chosen
        name = folder.read("rules", _LIMIT).decode("ascii", "ignore").strip()
    return _unsaved_rules.get(folder) or (name if name in RULE_SETS else SVENSKA.name)


def choose_rules(name: str) -> None:
    """If the choice cannot be saved, this raises `OSError`, and it lasts as long as the kernel."""
    folder = home()
    _unsaved_rules[folder] = name
    try:
        folder.write("rules", name.encode())
        del _unsaved_rules[folder]
    finally:
        for follower in list(rule_followers):
            follower()
