"""An animated GIF written a frame at a time, so that memory does not grow with its length."""

import io
from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255


class GifWriter:
    """Every frame shares one palette, and holds only the pixels that differ from the frame before."""

    def __init__(self, colours_of: Image.Image, exact: Sequence[tuple[int, ...]]) -> None:
        """The palette suits the picture `colours_of`, and has the `exact` colours too."""
        common = colours_of.quantize(_UNCHANGED - len(exact), Image.Quantize.FASTOCTREE).getpalette() or []
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette([channel for colour in exact for channel in colour] + common)
        self._file = io.BytesIO()
        self._previous: Image.Image | None = None

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        box, unchanged = (0, 0, *frame.size), None
        if self._previous is None:
            self._write_header(frame.size)
        else:
            difference = ImageChops.difference(frame, self._previous)
            box = difference.getbbox() or (0, 0, 1, 1)
            unchanged = difference.crop(box).convert("L").point([255] + [0] * 255)
        patch = frame.crop(box).quantize(palette=self._palette, dither=Image.Dither.NONE)
        if unchanged:
            patch.paste(_UNCHANGED, mask=unchanged)
        settings = {"duration": milliseconds, "transparency": _UNCHANGED, "disposal": 1}
        self._file.writelines(GifImagePlugin.getdata(patch, box[:2], **settings))
        self._previous = frame

    def finish(self) -> bytes:
        return self._file.getvalue() + b";"

    def _write_header(self, size: tuple[int, int]) -> None:
        screen = Image.new("P", size)
        screen.putpalette(bytes(self._palette.getpalette() or []).ljust(256 * 3, b"\0"))
        self._file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])
