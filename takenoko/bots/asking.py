"""Asking any bot for a move, and saying clearly what went wrong if it gives none."""

from traceback import extract_tb

from ..explain.catalogue import DEFAULT_LANGUAGE, MAX_QUOTE, catalogue
from ..explain.journal import rule_text
from ..explain.sentences import Narrator
from ..formats.notation import read_move
from ..game import Chooser, Game, View
from ..rules import engine
from ..rules.moves import Move


class BotError(ValueError):
    """A bot raised, or answered with something that is not a legal move."""

    game: Game | None = None  # in a tournament, the game as it stood

    def _render_traceback_(self) -> list[str]:
        """In a notebook the bot's author needs the message, not our stack."""
        return [str(self)]


def name_of(chooser: object) -> str:
    """A bot's `name` if it has one, else the name of its class."""
    name = getattr(chooser, "name", None)
    return name[:MAX_QUOTE] if name and isinstance(name, str) else type(chooser).__name__


def check_chooser(chooser: object, lang: str = DEFAULT_LANGUAGE) -> None:
    say = catalogue(lang).say
    if isinstance(chooser, type):
        raise BotError(say("bot-is-class", bot=chooser.__name__))
    if not callable(getattr(chooser, "choose", None)):
        raise BotError(say("bot-cannot-choose", bot=name_of(chooser)))


def ask(chooser: Chooser, view: View, lang: str = DEFAULT_LANGUAGE) -> Move:
    """The chooser's move, which is legal; any failure is a `BotError` that names the bot."""
    check_chooser(chooser, lang)
    say, bot = catalogue(lang).say, name_of(chooser)
    try:
        answer: object = chooser.choose(view)
    except (Exception, SystemExit) as error:
        # The first frame is ours, and the second is the bot's own `choose`.
        line = extract_tb(error.__traceback__)[:2][-1].line or ""
        what = ": ".join(filter(None, (type(error).__name__, str(error))))
        message = say("bot-raised", bot=bot, error=what[:MAX_QUOTE], line=line[:MAX_QUOTE])
        raise BotError(message) from error
    if not isinstance(answer, Move | str):
        raise BotError(say("bot-no-move", bot=bot, answer=repr(answer)[:MAX_QUOTE]))
    try:
        move = read_move(str(answer), view.state)
    except (TypeError, ValueError) as error:
        raise BotError(say("bot-unreadable", bot=bot, why=str(error))) from None
    if refusal := engine.refusal(view.state, move):
        why = Narrator(view.state, lang=lang).sentence(refusal)
        rule = rule_text(refusal.rule, lang).title
        raise BotError(say("bot-illegal", bot=bot, move=str(answer), rule=rule, why=why))
    return move
