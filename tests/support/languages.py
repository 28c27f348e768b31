"""Finding Swedish where there should be none."""

import re
from functools import cache

from fluent.syntax import ast, parse

from takenoko.explain.catalogue import LOCALES


def nodes(node):
    yield node
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.BaseNode):
                yield from nodes(child)


@cache
def patterns(lang):
    """The parts of each message and each `message.attribute`."""
    found = []
    for path in (LOCALES / lang).glob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                name = entry.id.name
                found += [(name, entry.value)] if entry.value else []
                found += [(f"{name}.{each.id.name}", each.value) for each in entry.attributes]
    assert len(dict(found)) == len(found), "one message hides another"
    return {key: list(nodes(pattern)) for key, pattern in found}


def prose(lang, key):
    return " ".join(n.value for n in patterns(lang)[key] if isinstance(n, ast.TextElement))


def words(said):
    return set(re.findall(r"[^\W\d_]{2,}", said.lower()))


@cache
def swedish_words():
    sv, en = (words(" ".join(prose(lang, key) for key in patterns(lang))) for lang in ("sv", "en"))
    return sv - en - {"svenska"}  # the switch names each language in that language


def swedish(*said):
    """The Swedish words in some text. A lone Å is the last plot's label."""
    found = words(" ".join(said))
    return (found & swedish_words()) | {word for word in found if set(word) & set("åäö")}
