"""Pyodide's own files, and the game as Pyodide compiles it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from lianliankan.site import node
from lianliankan.site.wheel import numpy_files

VERSION = node.VERSIONS["pyodide"]

_HERE = Path(__file__).parent
# The parts of the package that are not in the game's archive.
_LEFT_OUT = ("cli", "judge", "server", "vision", "drawing", "web", "site", "env.py", "routes.py", "__main__.py")
_ALSO = ("site/__init__.py", "site/hosted.py", "site/runner.py", "site/unsaved.py")
# These come with NumPy, and only to a visitor who brings a picture. With no `__init__.py` above them, the reader starts
# without importing the game.
_READER = (
    *("vision/", "site/pictures.py", "service/workbench/readings.py", "service/small_views.py"),
    *("errors.py", "messages.py", "core/"),
)


def runtime_files() -> dict[str, bytes]:
    licences = {f"LICENSE-{name}": content for name, content in node.read_files(_HERE / "licences").items()}
    return node.run_script("runtime.mjs", "copy Pyodide", {}) | licences


def empty_lock() -> dict[str, object]:
    """Pyodide's list of packages, with none on it: nothing is fetched from elsewhere."""
    return {"info": json.loads((node.packages() / "pyodide/pyodide-lock.json").read_bytes())["info"], "packages": {}}


def compiled_files() -> dict[str, bytes]:
    """Gzipped archives of bytecode: the standard library as far as it is used, the game, chardet, the reader."""
    inputs = dict(_sources()) | {"pack.py": (_HERE / "pack.py").read_bytes()}
    return node.run_script("pack.mjs", "compile the game", inputs)


def _sources() -> Iterator[tuple[str, bytes]]:
    for path in _HERE.parent.rglob("*"):
        name = path.relative_to(_HERE.parent)
        is_game = name.parts[0] not in _LEFT_OUT or name.as_posix() in _ALSO
        is_reader = name.as_posix().startswith(_READER) and name.as_posix() != "vision/__init__.py"
        # Not by the suffix: another process may be writing bytecode there under a temporary name.
        if "__pycache__" not in name.parts and path.is_file():
            for archive in ["game"] * is_game + ["reader"] * is_reader:
                yield f"{archive}/lianliankan/{name.as_posix()}", path.read_bytes()
    yield from ((f"reader/{name}", content) for name, content in numpy_files().items())
    for file in metadata.files("chardet") or ():
        if (file.parts[0] == "chardet" and file.suffix in (".py", ".bin")) or file.name == "LICENSE":
            yield f"chardet/{file.as_posix()}", file.read_binary()
    # The encoder of QR codes comes with chardet. The rest of segno would add a web client to every visitor's download.
    yield "chardet/segno/__init__.py", b""
    for file in metadata.files("segno") or ():
        if file.name in ("encoder.py", "consts.py", "LICENSE"):
            yield f"chardet/segno/{file.name}", file.read_binary()
