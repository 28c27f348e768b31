"""What a notebook's metadata says under the key `takenoko`, and each language's main pages."""

from msgspec import Struct, field

from ..explain.catalogue import DEFAULT_LANGUAGE

MENUS = {
    "sv": {
        "start": "00_start.ipynb",
        "play": "spela.ipynb",
        "companion": "vid_bordet.ipynb",
        "rules": "regelbok.ipynb",
    },
    "en": {
        "start": "english.ipynb",
        "play": "en/play.ipynb",
        "companion": "en/companion.ipynb",
        "rules": "en/rules.ipynb",
    },
}
START = MENUS[DEFAULT_LANGUAGE]["start"]


class Page(Struct):
    lang: str = DEFAULT_LANGUAGE
    about_code: bool = False

    def __post_init__(self) -> None:
        if self.lang not in MENUS:
            raise ValueError(f"lang must be one of {', '.join(MENUS)}")


class Metadata(Struct):
    takenoko: Page = field(default_factory=Page)
