import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from app.services import BadInput, TooLarge, pictures
from tests.support.server import open_site


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def shown(picture):
    return Image.open(BytesIO(picture.data))


def png_that_claims(width, height):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_a_picture_is_stored_once_and_served_for_a_year(tmp_path):
    upload = saved(Image.new("RGB", (30, 20), "red"))
    with open_site(tmp_path) as site:
        picture = site.call(pictures.add, "ana", upload)
        assert site.call(pictures.add, "bo", upload) == picture
        response = site.get(f"/pictures/{picture.digest}.webp")
        assert site.get(f"/pictures/{'0' * 64}.webp").status_code == 404
    assert response.content == picture.data
    assert response.headers["content-type"] == "image/webp"
    assert "max-age=31536000" in response.headers["cache-control"]


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("PNG", "1"), ("PNG", "LA"), ("JPEG", "CMYK"), ("JPEG", "L"), ("WEBP", "RGBA")],
)
def test_every_kind_becomes_a_webp_that_fits(format, mode):
    picture = pictures.encoded(saved(Image.new(mode, (200, 100)), format), longest_side=50)
    assert (shown(picture).format, shown(picture).size) == ("WEBP", (50, 25))
    assert (picture.width, picture.height) == (50, 25)


def test_deep_grey_stays_grey_and_clear_stays_clear():
    assert shown(pictures.encoded(saved(Image.new("I;16", (8, 8), 0x8000)))).getpixel((4, 4))[0] in range(124, 133)
    assert shown(pictures.encoded(saved(Image.new("RGBA", (8, 8))))).getpixel((4, 4))[3] == 0


def test_a_photograph_is_turned_upright_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "my street"})
    picture = pictures.encoded(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif) + b"<script>")
    assert shown(picture).size == (20, 40)
    assert b"my street" not in picture.data and b"<script>" not in picture.data


@pytest.mark.parametrize(
    ("data", "refusal", "cause"),
    [
        (b"", BadInput, "PNG, JPEG or WebP"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", BadInput, "PNG, JPEG or WebP"),
        (saved(Image.new("P", (4, 4)), "GIF"), BadInput, "PNG, JPEG or WebP"),
        (saved(Image.effect_noise((64, 64), 50))[:900], BadInput, "cut short"),
        (png_that_claims(11_000, 11_000), TooLarge, "100 megapixels"),
        (png_that_claims(90_000, 90_000), TooLarge, "100 megapixels"),
        (bytes(pictures.LARGEST_PICTURE + 1), TooLarge, "32 MB"),
    ],
    ids=["empty", "svg", "gif", "cut", "large", "huge", "heavy"],
)
def test_a_bad_picture_is_refused_with_its_cause(data, refusal, cause):
    with pytest.raises(refusal, match=cause):
        pictures.encoded(data)
