"""What is needed to make a screen of the course."""

from random import Random

from msgspec import Struct

from ...course.syllabus import Syllabus
from ..parts.voice import Voice


class Context(Struct, frozen=True):
    course: Syllabus
    voice: Voice
    rng: Random
