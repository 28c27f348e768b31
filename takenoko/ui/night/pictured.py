"""Text that shows a picture beside a word, where its message says `[sprite]word`."""

import re
from typing import Self

from markupsafe import Markup, escape

_PICTURE = re.compile(r"\[([a-z-]+)\](\S*)")
_ART = r'<span class="tk-term"><i class="tk-art tk-art-\1"></i>\2</span>'


class Pictured(str):
    """Plain words for a screen reader or a caption, and words with pictures in a template."""

    source: str

    def __new__(cls, source: str) -> Self:
        text = super().__new__(cls, _PICTURE.sub(r"\2", source))
        text.source = source
        return text

    def __html__(self) -> Markup:
        return Markup(_PICTURE.sub(_ART, str(escape(self.source))))
