"""Data in an address: the version, a full stop, and JSON that is deflated and in base64url."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

import msgspec

from ..explain.catalogue import complaint

VERSION = 2  # the first to hold house rules; version 1 is packed in the same way
MAX_LENGTH = 8_000  # characters
MAX_UNPACKED = 32_000  # bytes

# What mail and chat put inside a link: line breaks, marks of quoting, escapes and unseen breaks.
_INSERTED = re.compile(r"[\s>\\\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}]")
_DATA = re.compile(r"(?:^\W*|#)([0-9]{1,4})\.([A-Za-z0-9_-]*)")

# What links tend to hold, so that a QR code has fewer dots. Any change needs a new version.
_DICTIONARY = (
    b'"goal":{"claimed":[],"eaten":{},"hand":0,"points":0,"bamboo":0,"wet":[],"heights":{},'
    b'"improved":{},"turn_ended":false,"won":false},"controls":["roll","weather","rain","storm",'
    b'"take","skip","place","channel","lay","chip","claim","end"],"moves":[],"ask":"allowed",'
    b'"about":"","title":"","task":"","hint":"","sandbox":true,"original","seed":'
    b'"line-green","bend-yellow","triangle-pink","rhombus-green-pink","grove-green",'
    b'"stalk-pink-plain","stalk-yellow-watershed","stalk-green-enclosure","panda-mixed",'
    b'"green/fertilizer 4","yellow/enclosure 2","pink/watershed 3","green 1","yellow 0","pink 0",'
    b'{"kind":"position","setting":{"position":{"rules":"svenska","plots":{"1,0":"green 0"},'
    b'"channels":[],"panda":"0,0","gardener":"0,0","players":[{"name":"Spelare 1","hand":[],'
    b'"claimed":[],"eaten":{"green":0,"yellow":0,"pink":0},"channels":0,"chips":[]}],"current":0,'
    b'"round":1,"phase":"act","weather":null,"actions":[],"drawn":[],"emperor":null,'
    b'"turns_since_claim":0},"face_down":{"hands":[[],["plot","gardener","panda"]],"drawn":0,'
    b'"stack":27,"decks":[13,13,13]}},"computers":[null,"easy"]}'
)


def pack(content: object) -> str:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    deflater = zlib.compressobj(9, zdict=_DICTIONARY)
    # A last byte of zero ends the link in a letter. Markdown would eat a "_".
    deflated = deflater.compress(text) + deflater.flush() + b"\0"
    return f"{VERSION}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def plain(link: str) -> str:
    """A link without what was done to it on the way. A mail's link checker escapes it again."""
    return _INSERTED.sub("", unquote(unquote(link)))


def unpack(link: str) -> object:
    """What a whole link, or its fragment, holds. What follows its data is ignored.

    >>> unpack("https://example.org/open.html#" + pack({"rule": "irrigation"}))
    {'rule': 'irrigation'}
    """
    if len(link) > 4 * MAX_LENGTH:  # however it has been escaped
        raise complaint("link-too-big")
    if not (parts := _DATA.search(plain(link))):
        raise complaint("link-foreign")
    if len(parts[0]) > MAX_LENGTH:
        raise complaint("link-too-big")
    if not 1 <= int(parts[1]) <= VERSION:
        raise complaint("link-version", found=parts[1], known=VERSION)
    # Filling up with "_" also gives back those that Markdown took from a link of version 1.
    data = parts[2] + "_" * (4 - len(parts[2]) % 4)
    inflater = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        text = inflater.decompress(urlsafe_b64decode(data), MAX_UNPACKED + 1)
        if inflater.eof and len(text) <= MAX_UNPACKED:  # its checksum holds
            return msgspec.json.decode(text)  # which refuses half a letter
    except (ValueError, RecursionError, zlib.error):
        raise complaint("link-damaged") from None
    raise complaint("link-too-big" if len(text) > MAX_UNPACKED else "link-damaged")
