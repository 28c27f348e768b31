"""The calls for a class: the pupils' page and the teacher's."""

import os
from collections.abc import Iterable

from ...course.links import ClassLink, Seed
from ...explain.catalogue import DEFAULT_LANGUAGE
from ...formats.arguments import argument, checked
from ...formats.files import read_path
from ...formats.position import read_rules
from ...school.class_game import USUAL
from .pupil_page import PupilPage
from .teacher_page import TeacherPage

Place = str | os.PathLike[str]


def _class_game(seed: int, rules: str | None) -> ClassLink:
    return ClassLink(argument("seed", seed, Seed), read_rules(rules or USUAL.rules).name)


@checked
def pupil(
    seed: int | None = None, *, rules: str | None = None, lang: str = DEFAULT_LANGUAGE
) -> PupilPage:
    """The pupils' page for a class game. Without `seed` or `rules`, it asks which game."""
    if seed is None and rules is None:
        return PupilPage(None, lang)
    return PupilPage(_class_game(USUAL.seed if seed is None else seed, rules), lang)


@checked
def teacher(
    seed: int = USUAL.seed,
    *,
    rules: str | None = None,
    files: Place | Iterable[Place] = (),
    lang: str = DEFAULT_LANGUAGE,
) -> TeacherPage:
    """The class game's link, and what pupils hand in. `files` are such files, or their folder."""
    paths = [files] if isinstance(files, str) or not isinstance(files, Iterable) else list(files)
    return TeacherPage(_class_game(seed, rules), list(map(read_path, paths)), lang)
