"""The learner's rule set, and the name by which a browser knows a data folder."""

import os
from collections.abc import Callable
from contextlib import suppress

from ..formats.envelope import Envelope
from ..rules.rulebook import RULE_SETS, SVENSKA
from .folder import Folder
from .home import home
from .kept import Kept, Kind, shared, the_later

_LIMIT = 100  # bytes
_NAMELESS = os.urandom(8).hex()  # a folder that keeps nothing is new to every kernel

rule_followers: list[Callable[[], None]] = []  # called after each choice in this kernel


def identity(folder: Folder) -> str:
    """A name that tells a folder from every other."""
    with suppress(OSError):
        if not folder.stamp("id"):
            folder.write("id", os.urandom(8).hex().encode())
        return folder.read("id", _LIMIT).decode("ascii", "ignore")
    return _NAMELESS


def _read_rules(data: bytes) -> str:
    name = data.decode("ascii", "ignore").strip()
    return name if name in RULE_SETS else SVENSKA.name


_RULES = Kind(Envelope("rules", 1, _LIMIT), SVENSKA.name, _read_rules, str.encode, the_later)


def kept_rules() -> Kept[str]:
    return shared(_RULES, home(), "rules")


def learners_rules() -> str:
    """The name of the rule set that every widget follows unless it is given another."""
    return kept_rules().load()


def choose_rules(name: str) -> None:
    kept_rules().save(name)
    for follower in list(rule_followers):
        follower()
