"""Turns a stranger's picture into a plain WebP that holds nothing but its pixels. Slow, so run it in the worker."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from app.kernel import Refusal, _
from app.services.errors import BadInput, TooLarge

FORMATS = ("PNG", "JPEG", "WEBP")
LARGEST_PICTURE = 32 * 1024 * 1024
MOST_PIXELS = 100_000_000  # a map of 48 by 30 cells, at 256 pixels a cell
LONGEST_SIDE = 4096  # as stored: the most that every phone can draw
QUALITY = 85
PIXEL_CHUNKS = ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])  # an opaque picture, and one with clear parts

TOO_HEAVY = _("A picture can have at most {size} MB.", size=LARGEST_PICTURE // 2**20)


@dataclass(frozen=True, slots=True)
class Picture:
    digest: str
    width: int
    height: int
    data: bytes = field(repr=False)


def encoded(data: bytes, longest_side: int = LONGEST_SIDE) -> Picture:
    """Upright, shrunk to fit, and without its metadata or later frames. Or BadInput, or TooLarge."""
    with _opened(data) as source:
        source.draft("RGB", (longest_side, longest_side))
        ImageOps.exif_transpose(source, in_place=True)
        image = _in_colour(source)
        image.thumbnail((longest_side, longest_side), reducing_gap=1.0)
        image.info = {}
        written = BytesIO()
        image.save(written, "WEBP", quality=QUALITY, method=2)
        return _picture(written.getvalue(), image)


def adopted(data: bytes) -> Picture:
    """One that another server encoded. A pack names it by its digest, so it is checked and kept byte for byte."""
    with _opened(data) as image:
        if image.format != "WEBP" or max(image.size) > LONGEST_SIDE or _chunks(data) not in PIXEL_CHUNKS:
            raise BadInput(_("That picture is not as Doomtrack stores them."))
        image.load()
        return _picture(data, image)


def _chunks(webp: bytes) -> list[bytes]:
    """The names of a RIFF file's parts, if it has few and nothing follows them."""
    names: list[bytes] = []
    at = 12
    while at < len(webp) and len(names) < 4:
        size = int.from_bytes(webp[at + 4 : at + 8], "little")
        names.append(webp[at : at + 4])
        at += 8 + size + size % 2
    return names if at == len(webp) else []


def _picture(data: bytes, image: Image.Image) -> Picture:
    return Picture(hashlib.sha256(data).hexdigest(), image.width, image.height, data)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Its size is checked from its header, before a pixel is unpacked."""
    if len(data) > LARGEST_PICTURE:
        raise TooLarge(TOO_HEAVY)
    too_many = TooLarge(_("A picture can have at most {count} megapixels.", count=MOST_PIXELS // 10**6))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_many
            yield image
    except Refusal:
        raise
    except Image.DecompressionBombError as error:
        raise too_many from error
    except UnidentifiedImageError as error:
        raise BadInput(_("A picture must be a PNG, JPEG or WebP file.")) from error
    except Exception as error:  # each decoder has errors of its own
        raise BadInput(_("The picture is damaged, or was cut short.")) from error
