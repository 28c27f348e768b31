"""What lets the site work with no network, and from a phone's home screen."""

import json
import shutil
from pathlib import Path
from urllib.parse import quote

from resvg_py import svg_to_bytes

from takenoko.draw.sprites import definitions, placed
from takenoko.explain.catalogue import catalogue, languages

from .addresses import folder_of
from .paths import WEB, integrity

RELEASE = "release.json"
MANIFEST = "manifest.webmanifest"
GREEN, PAPER = "#2c6e3f", "#fffcf4"
ICON_SIZES = 180, 192, 512  # the first is for iOS


def _icon() -> str:
    """The panda keeps to the middle, since a phone cuts the icon to a shape of its own."""
    ground = f'<rect width="100" height="100" fill="{GREEN}"/>'
    panda = definitions(["panda"]) + placed("panda", 17, 17, (66, 66))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{ground}{panda}</svg>'


def _manifest(lang: str) -> dict[str, object]:
    root = "../" if folder_of(lang) else "./"
    return {
        "name": "Takenoko",
        "description": catalogue(lang).say("reading-about"),
        "lang": lang,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "theme_color": GREEN,
        "background_color": PAPER,
        "icons": [
            {"src": f"{root}icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in ICON_SIZES
        ],
    }


def build(site: Path) -> None:
    for name in ("service-worker.js", "offline.js"):
        shutil.copyfile(WEB / "scripts" / name, site / name)
    for size in ICON_SIZES:
        picture = svg_to_bytes(svg_string=_icon(), width=size, height=size, skip_system_fonts=True)
        (site / f"icon-{size}.png").write_bytes(picture)
    for lang in languages():
        (site / folder_of(lang) / MANIFEST).write_text(json.dumps(_manifest(lang)))


def list_files(site: Path) -> None:
    """The last step: every file with its hash."""
    names = (path.relative_to(site) for path in sorted(site.rglob("*")) if path.is_file())
    release = {
        quote(name.as_posix(), "/@+~"): integrity(site / name)
        for name in names
        # Many hosts refuse to serve a hidden file.
        if name.name != RELEASE and not any(part.startswith(".") for part in name.parts)
    }
    (site / RELEASE).write_text(json.dumps(release))
