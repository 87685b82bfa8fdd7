"""A snapshot differs little from an earlier one, so it is compressed against that."""

from zstandard import (
    DICT_TYPE_RAWCONTENT,
    ZstdCompressionDict,
    ZstdCompressor,
    ZstdDecompressor,
    ZstdError,
    frame_content_size,
)


def compress(data: bytes, against: bytes | None = None) -> bytes:
    return ZstdCompressor(dict_data=_dictionary(against), write_checksum=True).compress(data)


def decompress(data: bytes, against: bytes | None = None, most: int | None = None) -> bytes:
    """Give `most` for a stranger's data, which may claim any size."""
    if most is not None and not 0 <= frame_content_size(data) <= most:
        raise ZstdError("the data is too large")
    return ZstdDecompressor(dict_data=_dictionary(against)).decompress(data)


def _dictionary(base: bytes | None) -> ZstdCompressionDict | None:
    return None if base is None else ZstdCompressionDict(base, dict_type=DICT_TYPE_RAWCONTENT)
