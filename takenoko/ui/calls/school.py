"""The calls for a class: the pupils' page and the teacher's."""

import os
from collections.abc import Iterable

from ...course.links import Seed
from ...explain.catalogue import DEFAULT_LANGUAGE, complaint
from ...formats.arguments import argument, checked
from ...formats.files import read_path
from ...formats.house_rules import read_rules
from ...school.class_game import USUAL
from ..parts import places as go
from ..routes import widget
from ..widget.host import Host

Where = str | os.PathLike[str]


def _check_rules(rules: str | None) -> None:
    if rules and read_rules(rules).house_rules:
        raise complaint("class-house-rules")


@checked
def pupil(
    seed: int | None = None, *, rules: str | None = None, lang: str = DEFAULT_LANGUAGE
) -> Host:
    """The pupils' page for a class game. Without `seed` or `rules`, it asks which game."""
    _check_rules(rules)
    return widget(go.Pupil(None if seed is None else argument("seed", seed, Seed), rules), lang)


@checked
def teacher(
    seed: int = USUAL.seed,
    *,
    rules: str | None = None,
    files: Where | Iterable[Where] = (),
    lang: str = DEFAULT_LANGUAGE,
) -> Host:
    """The class game's link, and what pupils hand in. `files` are such files, or their folder."""
    _check_rules(rules)
    paths = [files] if isinstance(files, str) or not isinstance(files, Iterable) else list(files)
    page = go.Teacher(argument("seed", seed, Seed), rules)
    return widget(go.Marking(page, list(map(read_path, paths))), lang)
