"""The page's files, for the tests that read them and need no browser."""

from pathlib import Path

import lianliankan

PACKAGE = Path(lianliankan.__file__).parent
WEB = PACKAGE / "web"


def sources(*suffixes):
    """The text of each such file, by its path below the page's root."""
    paths = sorted(path for path in WEB.rglob("*") if path.suffix in suffixes)
    return {path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8") for path in paths}
