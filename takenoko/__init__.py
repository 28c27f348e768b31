"""Learn and play the board game Takenoko in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .explain.catalogue import error_text, stackless
from .formats.house_rules import Rules
from .formats.vocabulary import near_miss
from .game import Game, IllegalMove

if TYPE_CHECKING:
    from .bots import Bot as Bot
    from .bots.tournament import tournament as tournament
    from .reference.answers import ask as ask
    from .reference.by_name import card as card
    from .reference.by_name import cards as cards
    from .reference.by_name import rule as rule
    from .ui.calls.course import exam as exam
    from .ui.calls.course import example as example
    from .ui.calls.course import exercise as exercise
    from .ui.calls.course import exercises as exercises
    from .ui.calls.course import game_night as game_night
    from .ui.calls.course import learn as learn
    from .ui.calls.course import practice as practice
    from .ui.calls.course import rulebook as rulebook
    from .ui.calls.school import pupil as pupil
    from .ui.calls.school import teacher as teacher
    from .ui.calls.table import companion as companion
    from .ui.calls.table import open_link as open_link
    from .ui.calls.table import play as play
    from .ui.calls.table import replay as replay
    from .ui.calls.table import sandbox as sandbox

# Loaded on first use, so that a game from code never waits for a widget library.
_LAZY = {
    "Bot": "bots",
    "ask": "reference.answers",
    "card": "reference.by_name",
    "cards": "reference.by_name",
    "rule": "reference.by_name",
    "companion": "ui.calls.table",
    "exam": "ui.calls.course",
    "example": "ui.calls.course",
    "exercise": "ui.calls.course",
    "exercises": "ui.calls.course",
    "game_night": "ui.calls.course",
    "learn": "ui.calls.course",
    "open_link": "ui.calls.table",
    "play": "ui.calls.table",
    "pupil": "ui.calls.school",
    "replay": "ui.calls.table",
    "practice": "ui.calls.course",
    "rulebook": "ui.calls.course",
    "sandbox": "ui.calls.table",
    "teacher": "ui.calls.school",
    "tournament": "bots.tournament",
}

__all__ = ["Game", "IllegalMove", "Rules"]
__all__ += _LAZY


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise _no_such(name)
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)


def _no_such(name: str) -> AttributeError:
    if name.startswith("_"):  # tools ask for these, and must not wait for a catalogue
        return AttributeError(f"module {__name__!r} has no attribute {name!r}")
    facts = {"name": name, "nearest": near_miss(name, __all__) or "", "known": ", ".join(__dir__())}
    problem = "game-misspelt-name" if facts["nearest"] else "game-unknown-name"
    return stackless(AttributeError(error_text(problem, facts)))


def __dir__() -> list[str]:
    return sorted(__all__)
