"""The course's own templates."""

from ..parts.macros import Macros
from . import messages

html = Macros("course.html", course=messages)
