"""Run by Pyodide at build time, in a folder that holds `game`, `chardet` and `reader`. Writes archives of bytecode.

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
# NumPy imports these when they are first used.
_LATE_IN_NUMPY = ("numpy.fft", "numpy.linalg", "numpy.ma", "numpy.rec")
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


def _names_in(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


def _pack_folder(folder: Path) -> None:
    names = _names_in(folder)
    _write(folder.name, names, lambda name: (folder / name).read_bytes())
    sys.path.append(str(folder.resolve()))
    for name in names:
        if name.endswith(".py") and not name.endswith(("__main__.py", "cli.py")):
            importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def _imported(names: list[str]) -> set[str]:
    modules = (name.partition(".")[0].removesuffix("/__init__").replace("/", ".") for name in names)
    return {name for name, module in zip(names, modules, strict=True) if module in sys.modules}


def _pack_library(library: zipfile.ZipFile) -> set[str]:
    for name in _LATE:
        importlib.import_module(name)
    sources = [name for name in library.namelist() if name.endswith(".py")]
    # A player may name any encoding.
    used = _imported(sources) | {name for name in sources if "encodings/" in name}
    _write("library", [*used], library.read)
    return used


def _pack_reader(folder: Path, library: zipfile.ZipFile, packed: set[str]) -> None:
    """What the reader imports of itself, of NumPy, and of the standard library beyond what is packed."""
    sys.path[sys.path.index(str(Path("game").resolve()))] = str(folder.resolve())
    for name in [name for name in sys.modules if name.startswith("lianliankan")]:
        del sys.modules[name]
    for name in "lianliankan.site.pictures", *_LATE_IN_NUMPY:
        importlib.import_module(name)
    names = _names_in(folder)
    own = _imported(names) | {name for name in names if name.startswith("lianliankan/") and name.endswith(".json")}
    more = _imported([name for name in library.namelist() if name.endswith(".py")]) - packed
    _write("reader", [*own, *more], lambda name: (folder / name).read_bytes() if name in own else library.read(name))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    _pack_folder(Path("game"))
    _pack_folder(Path("chardet"))
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        _pack_reader(Path("reader"), library, _pack_library(library))
