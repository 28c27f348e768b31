"""Checking the arguments of a public call, with the cause worded in the caller's language."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from inspect import Parameter, signature
from typing import Any, ParamSpec, TypeVar

from ..explain.catalogue import complaint, error_text, languages, speaking, stackless
from .shapes import fitted
from .vocabulary import near_miss, recognised

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_BY_POSITION = Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD
_BY_KEYWORD = Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY


def argument(name: str, value: object, shape: Any) -> Any:
    """A value as the type `shape`, or a ValueError that says what `name` should be.

    The type is one that msgspec knows, such as `Annotated[int, Meta(ge=1)]` or a `Literal`.

    >>> from typing import Literal
    >>> argument("colours", "Rosa", list[Literal["green", "pink"]])
    ['pink']
    >>> argument("games", "tio", int)
    Traceback (most recent call last):
    ValueError: ”games” ska vara ett heltal, inte 'tio'.
    """
    return fitted(value, shape, name, typed=True)


def checked(call: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Decorate a public function or method, so that a slip in calling it is worded for the user.

    An unknown, missing or surplus argument is still a TypeError. If the call takes `lang`, that may
    be a language's name too, and every complaint during the call is in that language. A method
    words a slip in its owner's `lang`.
    """
    parameters = signature(call).parameters
    in_language = _in_language(call) if "lang" in parameters else call

    @wraps(call)
    def checking(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return in_language(*args, **kwargs)
        except TypeError:
            if not (misfit := _misfit(call, args, kwargs)):
                raise
        given = dict(zip(parameters, args, strict=False)) | kwargs
        lang = given.get("lang") or getattr(given.get("self"), "lang", None)
        with speaking(recognised(str(lang), languages())):
            raise stackless(TypeError(error_text(*misfit)))

    return checking


def _in_language(call: Callable[..., Result]) -> Callable[..., Result]:
    bind, names = signature(call).bind, list(signature(call).parameters)
    place = names.index("lang")

    def spoken(*args: object, **kwargs: object) -> Result:
        bound = bind(*args, **kwargs)
        if (lang := bound.arguments.pop("lang", None)) is not None:
            if len(args) > place and not isinstance(lang, str):  # as in ask(question, game)
                raise complaint("lang-not-text", known=", ".join(names[place:]))
            lang = bound.arguments["lang"] = recognised(str(lang), languages()) or str(lang)
        bound.apply_defaults()
        with speaking(lang):
            return call(*bound.args, **bound.kwargs)

    return spoken


def _misfit(
    call: Callable[..., object], args: Sequence[object], kwargs: Mapping[str, object]
) -> tuple[str, dict[str, str | int]] | None:
    """What keeps the arguments from fitting the call, if anything does."""
    parameters = signature(call).parameters.values()
    kinds = {each.kind for each in parameters}
    positions = [each.name for each in parameters if each.kind in _BY_POSITION]
    implicit = {"self", "cls"}.intersection(positions[:1])
    keywords = [p.name for p in parameters if p.kind in _BY_KEYWORD and p.name not in implicit]
    name = call.__qualname__.rpartition("<locals>.")[2].removesuffix(".__init__")
    facts: dict[str, str | int] = {"call": name, "known": ", ".join(keywords)}
    for key in kwargs:
        if key not in keywords and Parameter.VAR_KEYWORD not in kinds:
            if near := near_miss(key, keywords):
                return "misspelt-argument", facts | {"key": key, "nearest": near}
            return "unknown-argument" if keywords else "no-arguments", facts | {"key": key}
        if key in positions[: len(args)]:
            return "argument-twice", facts | {"key": key}
    if len(args) > len(positions) and Parameter.VAR_POSITIONAL not in kinds:
        counts = {"count": len(args) - len(implicit), "limit": len(positions) - len(implicit)}
        return "surplus-arguments" if keywords else "no-arguments", facts | counts
    given = {*positions[: len(args)], *kwargs}
    for each in parameters:
        required = each.kind in _BY_POSITION + _BY_KEYWORD and each.default is each.empty
        if required and each.name not in given:
            return "missing-argument", facts | {"key": each.name}
    return None
