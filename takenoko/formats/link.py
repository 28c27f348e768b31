"""Data in an address: the version, a full stop, and JSON that is deflated and in base64url."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from ..explain.catalogue import complaint

VERSION = 1
MAX_LENGTH = 8_000  # characters
MAX_UNPACKED = 32_000  # bytes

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
    deflated = deflater.compress(text) + deflater.flush()
    return f"{VERSION}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def unpack(link: str) -> object:
    """What a whole link, or its fragment, holds. Spaces are ignored, since mail breaks lines.

    >>> unpack("https://example.org/open.html#" + pack({"rule": "irrigation"}))
    {'rule': 'irrigation'}
    """
    data = "".join(link.rpartition("#")[2].split())
    if len(data) > MAX_LENGTH:
        raise complaint("link-too-big")
    if not (parts := re.fullmatch(r"([0-9]{1,4})\.(.*)", data)):
        raise complaint("link-foreign")
    if int(parts[1]) != VERSION:
        raise complaint("link-version", found=parts[1], known=VERSION)
    inflater = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        text = inflater.decompress(urlsafe_b64decode(parts[2] + "=="), MAX_UNPACKED + 1)
        if inflater.eof and len(text) <= MAX_UNPACKED:  # its checksum holds
            return msgspec.json.decode(text)  # which refuses half a letter
    except (ValueError, RecursionError, zlib.error):
        raise complaint("link-damaged") from None
    raise complaint("link-too-big" if len(text) > MAX_UNPACKED else "link-damaged")
