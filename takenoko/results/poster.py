"""A whole result as one SVG, for a viewer that shows that form and no other."""

from collections.abc import Iterator
from html import escape
from textwrap import wrap

from ..draw.sprites import definitions, placed
from ..draw.still import size, still
from .folding import folding
from .result import TONES, Result

# In pixels. SVG does not wrap text, so COLUMNS of a wide font must fit in TEXT.
MARGIN, TEXT, LEADING, CARD = 10, 450, 18, (60, 76)
COLUMNS = 63

_BOLD, _ASIDE = ' font-weight="700"', ' fill="#5a5346" font-style="italic"'


def _paragraphs(result: Result) -> Iterator[tuple[str, str]]:
    """Each with its SVG attributes."""
    tone, opened = TONES[result.tone], folding(result).opened
    yield f"{tone.sign} {result.heading}".strip(), f'{_BOLD} fill="{tone.colour}"'
    yield from ((sentence, "") for sentence in result.sentences)
    for line in result.lines:
        yield line.sentence, ""
        if line in opened:
            yield f"{line.about.title}: {line.about.text}", _ASIDE
        yield line.contrast, _ASIDE
    yield from ((text, "") for text in result.listed)
    yield result.note, _ASIDE
    for other in result.more:
        yield from _paragraphs(other)


def poster(result: Result) -> str:
    sprites = [card.sprite for card in result.cards]
    width, height = size(result.picture) if result.picture else (-MARGIN, 0)
    parts = [still(result.picture, sprites) if result.picture else definitions(sprites)]
    left, y = width + MARGIN, 0
    for text, style in _paragraphs(result):
        for row in wrap(text, COLUMNS - 6 * (_BOLD in style)):
            y += LEADING
            parts.append(f'<text x="{left}" y="{y - 4}"{style}>{escape(row)}</text>')
        y += 3 * bool(text)
    parts += (placed(each, left + (CARD[0] + 4) * n, y, CARD) for n, each in enumerate(sprites))
    width, height = left + TEXT + 2 * MARGIN, max(height, y + CARD[1] * bool(sprites)) + 2 * MARGIN
    frame = f'width="{width}" height="{height}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="0 0 {width} {height}">'
        f'<desc>{escape(result.alt)}</desc><rect {frame} rx="12" fill="#fffaf0"/>'
        f'<g transform="translate({MARGIN} {MARGIN})" font-family="sans-serif" font-size="13">'
        f"{''.join(parts)}</g></svg>"
    )
    return svg.replace('"', "'")  # a notebook's JSON spends two bytes on each double quote
