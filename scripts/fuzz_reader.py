"""Fuzzes the board reader and the share code: any input gives a board that reads back, or their own error.

pip install atheris
python scripts/fuzz_reader.py -max_total_time=120 -max_len=400
"""

import base64
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["lianliankan"]):
    from lianliankan import BoardFormatError, ShareCodeError
    from lianliankan.files.reader import read_board
    from lianliankan.files.share import PREFIX, from_code, to_code

OPTIONS = [
    {},
    {},
    {},
    {"encoding": "big5"},
    {"empty": "0"},
    {"empty": " "},
    {"wall": "-1"},
    {"overrides": {"shift": "up"}},
]
SEEDS = [
    'shift: down\nring: no\nturns: 1\nA "a\\"b" .\n# 0 "\\ud83d""\\ude00"\n',
    'Shift = Up\nLevel 3,,\n,A,B\n1,"x,y",\n2,,"x,y"\n',
    "| A | B |\n|---|:-:|\n| B | - |\n",
    "My board\n\n2 3\n1\t0\t-1\n\t\t\n",
    "猫👍🏽.\n🇨🇳#猫\n",
    "int m[2][2] = {\n{1, 0}, // top\n{'a', -1},\n};",
    "array([[1., nan],\n [np.int64(0), 2.]], dtype=float32)",
    '{"shift": "up", "grid": [["A", null]]}',
    "ring: no,,\n,C1,C2\nRow 1,a,b\nRow 2,b,a\n",
    "0 0 0\n0 1 0\n0 0 0\n",
    '["AB.C", "C#AB"]',
    '{"levels": [{"width": 2, "height": 1, "data": [1, 1]}, [[0, -1]], "A A"]}',
    '{"grid": [[1, 1]]}\n{"layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}]}',
    '<map><layer width="2" height="1"><data encoding="csv">1,1</data></layer></map>',
    "a = [[1, 1]]\nb = [[2], [2]]\n",
    "2 2\n1 1\n2 2\n\n1 2\n2 1\n",
]


def check(data):
    if not data:
        return
    choice, data = data[0], data[1:]
    own_error = ShareCodeError if choice == 255 else BoardFormatError
    try:
        if choice == 255:
            # With a true checksum, so that the fuzzer gets past it.
            sealed = base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4, "big"))
            board = from_code(PREFIX + sealed.decode().rstrip("="))
        else:
            text = data if choice & 8 else data.decode("utf-8", "surrogateescape")
            options = OPTIONS[choice % len(OPTIONS)]
            board = read_board(text, **options)
    except own_error as error:
        messages = error.args
        for reading in getattr(error, "readings", ()):
            assert read_board(text, **options | reading.options) == reading.board
    else:
        messages = board.notes
        assert read_board(str(board)) == from_code(to_code(board)) == board
    assert all(message.isprintable() and message.code for message in messages)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_bytes(b"\0" + seed.encode())
        Path(corpus, "code").write_bytes(b"\xff\x01\x01\x02\x05\x03\x01A\x08")
        atheris.Setup([*sys.argv, corpus], check)
        atheris.Fuzz()
