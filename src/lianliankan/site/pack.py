"""Run by Pyodide at build time, in a folder that holds `game` and `chardet`. Writes three archives of bytecode.

A visitor's start then compiles nothing, and of the standard library they get only the modules that are imported.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

# The standard library imports these late, inside its functions.
_LATE = (
    "_compat_pickle",
    "_colorize",
    "_py_warnings",
    "linecache",
    "traceback",
    "importlib.readers",
    "importlib.resources._adapters",
)
# Pyodide reads its own docstrings.
_DOCUMENTED = ("pyodide", "_pyodide")


def _bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith(_DOCUMENTED) else 2)
    # The flag says that no source is there to be checked.
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def _write(archive: str, names: list[str], read: Callable[[str], bytes]) -> None:
    with zipfile.ZipFile(f"{archive}.zip", "w") as file:
        for name in sorted(names):
            is_code = name.endswith(".py")
            file.writestr(zipfile.ZipInfo(name + "c" * is_code), _bytecode(name, read(name)) if is_code else read(name))


def _pack_folder(folder: Path) -> None:
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    _write(folder.name, names, lambda name: (folder / name).read_bytes())
    sys.path.append(str(folder.resolve()))
    for name in names:
        if name.endswith(".py") and not name.endswith(("__main__.py", "cli.py")):
            importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def _pack_library() -> None:
    for name in _LATE:
        importlib.import_module(name)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        modules = {
            name: name.removesuffix(".py").removesuffix("/__init__")
            for name in library.namelist()
            if name.endswith(".py")
        }
        # A player may name any encoding.
        used = [name for name, at in modules.items() if at.replace("/", ".") in sys.modules or "encodings/" in name]
        _write("library", used, library.read)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    _pack_folder(Path("game"))
    _pack_folder(Path("chardet"))
    _pack_library()
