"""The sandbox's call."""

from collections.abc import Mapping
from typing import Any

from ...explain.catalogue import DEFAULT_LANGUAGE
from ...formats.arguments import checked
from ...formats.position import read_rules
from ...game import Game
from .host import Sandbox


@checked
def sandbox(
    position: Mapping[str, Any] | Game | None = None,
    *,
    rules: str | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> Sandbox:
    """A sandbox on a position or a game, or else on what was last built."""
    if isinstance(position, Game):
        position = position.position()
    if rules and isinstance(position, Mapping | None):
        position = {**(position or {}), "rules": read_rules(rules).name}
    return Sandbox(position, lang)
