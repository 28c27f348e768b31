"""The table's own templates."""

from ..parts.macros import Macros
from . import messages

html = Macros("table.html", table=messages)
review_html = Macros("review.html", table=messages)
