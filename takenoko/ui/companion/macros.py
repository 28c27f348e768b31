"""The companion's templates."""

from ..parts.macros import Macros
from . import messages

html = Macros("companion.html", companion=messages)
