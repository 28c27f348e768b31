"""The place that a link leads to."""

from typing import Any

from ...bots.seating import seated
from ...course import links
from ...course.lessons.own import make_exercise
from ...course.syllabus import syllabus
from ...explain.catalogue import complaint
from ...formats.house_rules import read_rules
from ...formats.save import Computer
from ...formats.shapes import shaped
from ...game import Game
from . import places as go


def place_of(text: str, lang: str) -> go.Place:
    """A link that cannot be opened is a ValueError."""
    link = links.read_link(text)
    try:
        return _place(link, lang)
    except ValueError as error:
        raise complaint("link-content", why=str(error)) from None


def _place(link: links.Link, lang: str) -> go.Place:
    match link:
        case links.PositionLink():
            return _position(link, lang)
        case links.ExerciseLink():
            return _exercise(link)
        case links.OwnExerciseLink():
            position = Game.from_state(link.setting.state()).position()
            asked: dict[str, Any] = {"moves": link.moves, "ask": link.ask, "about": link.about}
            asked |= {str(part): text for part, text in link.words.items()}
            task = make_exercise(position, goal=link.goal, controls=link.controls, **asked)
            return go.OwnExercise(task)
        case links.RuleLink():
            return go.Book(link.rule, rules=read_rules(link.rules).name)
        case links.ClassLink():
            return go.Pupil(link.seed, read_rules(link.rules).name)


def _position(link: links.PositionLink, lang: str) -> go.Place:
    game = Game.from_state(link.setting.state(), lang=lang)
    note = "share-dealt-anew" if link.setting.face_down else ""
    if link.sandbox:
        return go.InSandbox(game.position(), note)
    for seat, level in enumerate(link.computers):
        if level:
            chooser = seated(shaped({"level": level}, Computer, "link-seat"))
            game.computers[game.view(seat).seat] = chooser
    return go.AtTable(game, note=note)


def _exercise(link: links.ExerciseLink) -> go.Place:
    for chapter in syllabus(link.rules).chapters:
        if any(task.id == link.id for task in chapter.exercises):
            return go.Exercise(chapter.id, link.id, rules=link.rules)
    raise complaint("link-exercise")
