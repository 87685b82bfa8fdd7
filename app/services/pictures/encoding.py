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
        raise TooLarge(_("A picture can have at most {size} MB.", size=LARGEST_PICTURE // 2**20))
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
