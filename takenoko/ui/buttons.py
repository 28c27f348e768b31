"""The buttons of a turn: where each stands, and what it looks like."""

from .panels import ACTION_ART

ACTIONS = ("draw", "channel", "panda", "gardener", "card")
FREE_MOVES = ("lay", "chip")

# By the area of the grid that they stand in.
PLAY_BUTTONS = {
    "context": ("roll", "skip", "cancel", "keep", "end-anyway"),
    "actions": ACTIONS,
    "finish": ("end",),
    "free": FREE_MOVES,
}
_ICONS = ACTION_ART | {"draw": "stack", "lay": "channel", "chip": "fertilizer", "roll": "die"}


def classes(name: str) -> list[str]:
    icon = [f"tk-art-{_ICONS[name]}", "tk-icon"] if name in _ICONS else []
    return ["tk-do", f"tk-do-{name}", *icon]
