"""Reading a link off the page that shows it."""

import re
from base64 import b64decode
from html import unescape
from io import BytesIO

import zxingcpp
from PIL import Image

from support.tables import html

SITE = "https://school.example/takenoko"


def address(page):
    return unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", html(page))[1])


def scanned(page, pixels=300):
    """What a QR code reader makes of the page's code, at the size that a phone shows it."""
    png = b64decode(re.search(r'class="tk-qr" src="data:image/png;base64,(.*?)"', html(page))[1])
    picture = Image.open(BytesIO(png)).convert("L").resize((pixels, pixels))
    return zxingcpp.read_barcode(picture).text
