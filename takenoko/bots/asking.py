"""Asking any bot for a move, and saying clearly what went wrong if it gives none."""

from contextlib import suppress
from inspect import signature

from ..explain.catalogue import MAX_QUOTE, catalogue, speaking
from ..explain.journal import rule_text
from ..explain.sentences import Narrator
from ..formats.arguments import checked
from ..formats.notation import read_move
from ..game import Chooser, Game, View
from ..rules import engine
from ..rules.moves import Move
from ..rules.state import State
from .bot import Bot
from .crashes import Crash
from .views import language_for, view_in_turn


class BotError(ValueError):
    """A bot raised, or answered with something that is not a legal move."""

    game: Game | None = None  # in a tournament, the game as it stood

    @property
    def trace(self) -> str:
        """The traceback of the bot's own code, if it raised there."""
        return "".join(part.trace for part in self.args if isinstance(part, Crash))

    def __str__(self) -> str:
        return " ".join(map(str, self.args))

    def __repr__(self) -> str:
        return f"BotError({str(self)!r})"

    def _render_traceback_(self) -> list[str]:
        """In a notebook the bot's author needs the message and their own stack, not ours."""
        return [str(self), *self.trace.splitlines()]


def name_of(chooser: object) -> str:
    """A bot's `name` if it has one, else the name of its class."""
    name = getattr(chooser, "name", None)
    return name[:MAX_QUOTE] if name and isinstance(name, str) else type(chooser).__name__


def check_chooser(chooser: object, lang: str | None = None) -> None:
    say = catalogue(lang).say
    if isinstance(chooser, type):
        raise BotError(say("bot-is-class", bot=chooser.__name__))
    choose = getattr(chooser, "choose", None)
    if not callable(choose):
        plain = type(chooser).__repr__ is object.__repr__  # it would show only an address
        shown = name_of(chooser) if plain else repr(chooser)[:MAX_QUOTE]
        raise BotError(say("bot-cannot-choose", bot=shown))
    try:
        with suppress(ValueError):  # a compiled method may have no signature
            signature(choose).bind("view")
    except TypeError:
        raise BotError(say("bot-takes-no-view", bot=name_of(chooser))) from None


@checked
def ask(chooser: Chooser, view: View | Game, lang: str | None = None) -> Move:
    """The chooser's move, which is legal; any failure is a `BotError` that names the bot."""
    lang = language_for(view, lang)
    bot = name_of(chooser)
    with speaking(lang):
        if type(chooser) is Bot:  # it conceals for itself, and picks among the legal moves
            return chooser.choose(view)
        view = view_in_turn(view, lang)
        try:
            answer = chooser.choose(view)
        except (Exception, SystemExit) as error:
            check_chooser(chooser, lang)  # too slow to do before every move
            raise BotError(Crash.of(error, chooser, bot, lang)) from error
        return _legal_move(answer, view.state, bot, lang)


def _legal_move(answer: object, state: State, bot: str, lang: str) -> Move:
    say = catalogue(lang).say
    if not isinstance(answer, Move | str):
        raise BotError(say("bot-no-move", bot=bot, answer=repr(answer)[:MAX_QUOTE]))
    try:
        move = read_move(str(answer), state)
    except (TypeError, ValueError) as error:
        raise BotError(say("bot-unreadable", bot=bot, why=str(error))) from None
    if refusal := engine.refusal(state, move):
        why = Narrator(state, lang=lang).sentence(refusal)
        rule = rule_text(refusal.rule, lang).title
        raise BotError(say("bot-illegal", bot=bot, move=str(answer), rule=rule, why=why))
    return move
