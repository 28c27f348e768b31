"""Checking data against a type, with the defect worded for the player.

msgspec decides, but reports in English only. So data that it refuses is walked along its type.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date, datetime
from numbers import Real
from reprlib import repr as short_repr
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert
from msgspec import inspect as types

from ..explain.catalogue import complaint, error_text
from .notation import known_word
from .vocabulary import near_miss, recognised

Shape = TypeVar("Shape", bound=Struct)


def shaped(data: object, shape: type[Shape], problem: str, *, typed: bool = False) -> Shape:
    """The data as a `shape`, or the complaint `problem` with the defect as its `why`."""
    try:
        result: Shape = fitted(data, shape, typed=typed)
    except ValueError as error:
        raise complaint(problem, why=str(error)) from None
    return result


def fitted(data: object, shape: Any, key: str = "", *, typed: bool = False) -> Any:
    """The data as a `shape`, or a complaint about `key`.

    What a person has `typed` may have one string for a list, and words in any language.
    """
    with suppress(ValidationError, UnicodeError):
        return convert(data, shape)
    mended = _Walk(typed).through(data, types.type_info(shape), key)
    with suppress(ValidationError, UnicodeError):
        return convert(mended, shape)
    raise _unfit(key, data, "other")


def chosen(key: str, word: object, known: Collection[str]) -> Any:
    """The identifier that a word stands for, or a complaint about `key`."""
    try:
        return known_word(word, known)
    except ValueError as error:
        raise complaint("in-key", key=key, why=str(error)) from None


def quoted(value: object) -> str:
    """A value as it is written in Python, cut short."""
    with suppress(ValueError):  # Python will not write a number of thousands of digits
        return short_repr(value)
    return "…"


def _unfit(key: str, value: object, kind: str, **facts: str | int) -> ValueError:
    wanted = error_text(f"wants.{kind}", facts)
    return complaint(
        "bad-value" if key else "bad-whole", key=key, wanted=wanted, value=quoted(value)
    )


class _Walk(Struct):
    typed: bool

    def through(self, value: Any, kind: types.Type, key: str) -> object:
        """The value, mended where that is allowed. Its first defect is raised."""
        match kind:
            case types.UnionType() if not (value is None and kind.includes_none):
                return self._union(value, kind, key)
            case types.StructType() if not isinstance(value, kind.cls):
                return self._struct(value, kind, key)
            case types.DictType():
                return self._dict(value, kind, key)
            case types.CollectionType():
                return self._list(value, kind, key)
            case types.LiteralType():
                return self._choice(value, kind.values, key)
            case types.EnumType():
                return self._choice(value, [member.value for member in kind.cls], key)
            case types.IntType():
                return _whole_number(value, kind, key)
            case types.FloatType() if not isinstance(value, Real):
                raise _unfit(key, value, "number")
            case types.StrType() if not isinstance(value, str):
                raise _unfit(key, value, "text")
            case types.BoolType() if not isinstance(value, bool):
                raise _unfit(key, value, "truth")
            case types.DateTimeType():
                with suppress(ValidationError, UnicodeError):
                    return convert(value, Annotated[datetime, Meta(tz=kind.tz)])
                raise _unfit(key, value, "time")
            case types.DateType():
                with suppress(ValidationError, UnicodeError):
                    return convert(value, date)
                raise _unfit(key, value, "day")
        return value

    def _union(self, value: object, kind: types.UnionType, key: str) -> object:
        first, *others = (each for each in kind.types if not isinstance(each, types.NoneType))
        for other in others:
            with suppress(ValueError):
                return self.through(value, other, key)
        return self.through(value, first, key)

    def _struct(self, value: object, kind: types.StructType, key: str) -> dict[str, object]:
        if not isinstance(value, Mapping):
            raise _unfit(key, value, "dict")
        fields, found = {field.encode_name: field for field in kind.fields}, dict(value)
        for name in value:
            if name in fields:
                inner = f"{key}.{name}" if key else name
                found[name] = self.through(value[name], fields[name].type, inner)
            elif kind.forbid_unknown_fields and name != kind.tag_field:
                raise _unknown_key(str(name), fields)
        for name, field in fields.items():
            if field.required and name not in value:
                raise complaint("missing-key", key=name)
        return found

    def _dict(self, value: object, kind: types.DictType, key: str) -> dict[object, object]:
        if not isinstance(value, Mapping):
            raise _unfit(key, value, "dict")
        _check_length(value, kind, key)
        found = {}
        for name, item in value.items():
            if isinstance(kind.key_type, types.StrType) and not isinstance(name, str):
                raise complaint("bad-key", key=key, value=quoted(name))
            if (known := self.through(name, kind.key_type, key)) in found:
                raise complaint("key-twice", key=key, word=str(name))
            found[known] = self.through(item, kind.value_type, f"{key}[{quoted(name)}]")
        return found

    def _list(self, value: object, kind: types.CollectionType, key: str) -> list[object]:
        if self.typed and isinstance(value, str):
            value = [value]
        if not isinstance(value, Collection) or isinstance(value, str | bytes | Mapping):
            raise _unfit(key, value, "list")
        _check_length(value, kind, key)
        return [self.through(item, kind.item_type, f"{key}[{n}]") for n, item in enumerate(value)]

    def _choice(self, value: object, known: Collection[Any], key: str) -> object:
        if value in known:
            return value
        if not (self.typed and all(isinstance(each, str) for each in known)):
            raise _unfit(key, value, "choice", known=", ".join(map(str, known)))
        return chosen(key, value, known)


def _whole_number(value: object, kind: types.IntType, key: str) -> object:
    """JSON has one kind of number, so 2.0 is as whole as 2."""
    if isinstance(value, Real) and not isinstance(value, bool) and value % 1 == 0:
        with suppress(ValidationError):
            return convert(round(value), Annotated[int, Meta(ge=kind.ge, le=kind.le)])
    if kind.ge is None:
        raise _unfit(key, value, "whole")
    if kind.le is None:
        raise _unfit(key, value, "at-least", least=kind.ge)
    raise _unfit(key, value, "between", least=kind.ge, most=kind.le)


def _check_length(
    value: Collection[object], kind: types.CollectionType | types.DictType, key: str
) -> None:
    if kind.max_length is not None and len(value) > kind.max_length:
        raise complaint("too-long", key=key, count=len(value), limit=kind.max_length)
    if kind.min_length is not None and len(value) < kind.min_length:
        raise complaint("too-short", key=key, count=len(value), limit=kind.min_length)


def _unknown_key(name: str, known: Collection[str]) -> ValueError:
    if near := recognised(name[:100], known) or near_miss(name, known):
        return complaint("misspelt-key", key=name, nearest=near)
    return complaint("unknown-key", key=name, known=", ".join(known))
