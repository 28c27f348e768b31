"""The table's own templates."""

from ..play.macros import Macros
from . import messages

html = Macros("table.html", table=messages)
