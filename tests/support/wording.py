"""Whether an error is worded for the user: in the right language, and shown without a stack."""

import re

import pytest

QUOTED = re.compile(r"”.*?”|“.*?”|'.*?'|\".*?\"")
PYTHON = r"Traceback|Errno|NoneType|__\w+__|`|\$\.|\b(?:object|got|[Ee]xpected|positional)\b"
FOREIGN = {
    "sv": r"(?i)\b(?:the|is|not|no|of|or|must|has|invalid|such|cannot|missing|unknown)\b",
    "en": r"(?i)[äö]|å\w|\w+å|\b(?:inte|ett|och|ska)\b",
}


def assert_worded(error, lang="sv"):
    """The message that a cell shows for the error. What it quotes may be in any language."""
    assert hasattr(error, "_render_traceback_"), f"a cell would show the stack of {error!r}"
    (message,) = error._render_traceback_()
    assert message.endswith((".", "?")), message
    assert not re.search(PYTHON, QUOTED.sub("", message)), message
    assert not re.search(FOREIGN[lang], QUOTED.sub("", message)), message
    return message


def worded(slip, lang="sv", kind=ValueError):
    """The message of the error that calling `slip` must raise."""
    with pytest.raises(kind) as caught:
        slip()
    return assert_worded(caught.value, lang)
