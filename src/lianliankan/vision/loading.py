"""Turn a picture file into upright RGB pixels, or refuse it quickly."""

from __future__ import annotations

import io
import os
import re
import warnings
from typing import TYPE_CHECKING

from lianliankan.errors import PictureError, require_type
from lianliankan.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 30 * 1024 * 1024
MAX_PIXELS = 64_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# "BM" and "GIF89a" could start a board file, so those two signatures go on into bytes that text does not hold.
_SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF.{4}WEBP|BM.{12}[\x0c-\x7c]\0\0\0|GIF8[79]a.{0,6}[\0-\x08\x0e-\x1f]",
    re.DOTALL,
)
_BEHIND_TRANSPARENCY = (128, 128, 128)  # Both black and white art show against it.

_TOO_MANY_BYTES = Message(
    "picture.too_many_bytes",
    "The picture is larger than {megabytes} MB. Crop it or save it as a JPEG.",
    megabytes=MAX_BYTES // 2**20,
)
_TOO_MANY_PIXELS = Message(
    "picture.too_many_pixels",
    "The picture is larger than {megapixels} megapixels. Crop it or scale it down.",
    megapixels=MAX_PIXELS // 1_000_000,
)
_UNKNOWN_FORMAT = Message("picture.unknown_format", "This is not a PNG, JPEG, WebP, GIF or BMP picture.")
_DAMAGED = Message("picture.damaged", "The picture is damaged or cut short, and cannot be opened.")


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these bytes (32 are enough) is a PNG, JPEG, WebP, GIF or BMP picture."""
    return _SIGNATURE.match(head) is not None


def load_picture(source: bytes | str | os.PathLike[str]) -> Image:
    """The picture's first frame, turned as its EXIF data asks, with transparency flattened."""
    from PIL import Image, ImageOps

    require_type(isinstance(source, bytes | str | os.PathLike), "source", "a path or bytes", source)
    data = source if isinstance(source, bytes) else _read_file(source)
    if len(data) > MAX_BYTES:
        raise PictureError(_TOO_MANY_BYTES)
    if not is_picture(data):
        raise PictureError(_UNKNOWN_FORMAT)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of huge sizes and odd metadata; we refuse or cope.
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
            return _flatten(picture)
    except Image.DecompressionBombError:
        raise PictureError(_TOO_MANY_PIXELS) from None
    except Exception as error:  # Pillow's decoders raise many types on damaged data.
        raise PictureError(_DAMAGED) from error


def _read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PictureError(f"Cannot read {os.fspath(path)!r}: {error.strerror}.") from error


def _flatten(picture: Image) -> Image:
    from PIL import Image

    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        picture = picture.point(lambda value: value / 257).convert("L")
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    layer = picture if picture.mode == "RGBA" else picture.convert("RGBA")
    flat = Image.new("RGB", picture.size, _BEHIND_TRANSPARENCY)
    flat.paste(layer, mask=layer)
    return flat
