"""The terminal's QR code, painted as a terminal would paint it, and scanned."""

import re

import pytest

from lianliankan.server.launch import qr_code

cv2, numpy = pytest.importorskip("cv2"), pytest.importorskip("numpy")

URL = "http://192.168.1.20:8700/?token=abcdefghijklmnopqrstuv"
GREYS = {"16": 0, "231": 255}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_it_scans_and_owes_no_colour_to_the_theme(encoding):
    cell, pixels = re.compile(r"\x1b\[(?:38;5;(\d+);)?48;5;(\d+)m(▀| +)"), []
    for line in qr_code(URL, encoding).encode(encoding).decode(encoding).splitlines():
        assert cell.sub("", line) == "\x1b[0m"
        cells = [(ink if sign == "▀" else paper, paper) for ink, paper, text in cell.findall(line) for sign in text]
        pixels += [[GREYS[colour] for colour in half] for half in zip(*cells, strict=True)]
    picture = numpy.kron(pixels, numpy.ones((6, 6))).astype("uint8")
    assert picture[0, 0] == 255
    assert cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0] == URL
