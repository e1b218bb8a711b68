"""Writes the site into a folder, and replaces only what an earlier build put there."""

from __future__ import annotations

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from lianliankan.errors import LianliankanError

_MARKER = ".lianliankan-site"
# What a branch for GitHub Pages holds before its first build.
_HARMLESS = {".git", "CNAME"}


def own_entries(folder: Path) -> set[str]:
    """The top-level names that earlier builds wrote. A folder that holds other things, and no site, is refused."""
    try:
        if not folder.exists() or {path.name for path in folder.iterdir()} <= _HARMLESS:
            return set()
        return set(json.loads((folder / _MARKER).read_bytes())["entries"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise LianliankanError(
            f"{folder} holds files, and is not a site that this command wrote. Choose a new or an empty folder."
        ) from None
    except OSError as error:
        raise LianliankanError(f"cannot write a site to {folder}: {error.strerror}") from error


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, so that a page appears only after all that it needs."""
    earlier, entries = own_entries(folder), {name.partition("/")[0] for name in files}
    if taken := sorted(name for name in entries - earlier if (folder / name).exists()):
        raise LianliankanError(f"{folder / taken[0]} is not this command's own, and would be overwritten.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # First, so that a build which is cut short can be made again.
        _mark(folder, earlier | entries)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for path in [path for path in folder.iterdir() if path.name in earlier - entries]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        _mark(folder, entries)
    except OSError as error:
        raise LianliankanError(f"cannot write a site to {folder}: {error.strerror}") from error


def _mark(folder: Path, entries: set[str]) -> None:
    (folder / _MARKER).write_text(json.dumps({"version": 1, "entries": sorted(entries)}), encoding="utf-8")
