"""Imports point one way, and the engine needs only the standard library."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import lianliankan
from lianliankan.game.modes import MODES

PACKAGE = Path(lianliankan.__file__).parent

# From the bottom up. A part may import its own layer and those below.
LAYERS = [
    {"errors", "messages"},
    {"validation"},
    {"core"},
    {"steps"},
    {"explanation"},
    {"files"},
    {"solver"},
    {"dealer"},
    {"game", "words", "art", "__init__"},
    {"storage", "race"},
    {"service"},
    {"drawing", "vision"},
    {"routes"},
    {"site", "env", "judge"},
    {"server"},
    {"cli", "__main__"},
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}
BOARD_CONVENIENCES = {"lianliankan.files.reader", "lianliankan.files.clean", "lianliankan.drawing.svg"}


def part_of(module):
    name = [*module.split("."), ""][1]
    return name if name in HEIGHT else "__init__"


def imports():
    """(file, its part, a module that it imports), imports inside functions included."""
    for path in PACKAGE.rglob("*.py"):
        file = path.relative_to(PACKAGE)
        for node in ast.walk(ast.parse(path.read_bytes())):
            modules = []
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = ["lianliankan", *file.parts[: len(file.parts) - node.level]] if node.level else []
                module = ".".join([*base, *filter(None, [node.module])])
                modules = [f"{module}.{alias.name}" for alias in node.names] if module == "lianliankan" else [module]
            yield from ((file.as_posix(), file.parts[0].removesuffix(".py"), module) for module in modules)


def test_imports_point_downwards():
    upwards = {
        (file, module)
        for file, part, module in imports()
        if module.startswith("lianliankan") and HEIGHT[part_of(module)] > HEIGHT[part]
    }
    assert upwards == {("core/board.py", module) for module in BOARD_CONVENIENCES}


def test_pictures_know_no_games():
    used = {part_of(module) for _, part, module in imports() if part in ("drawing", "vision")}
    assert not used & {"game", "storage", "service"}


def test_storage_import_and_views_name_no_mode():
    names = "|".join(MODES)
    files = [*PACKAGE.glob("storage/*.py"), *PACKAGE.glob("service/play/*.py"), PACKAGE / "service/player/transfer.py"]
    naming = [
        file.name for file in files if re.search(rf"(?i)\b({names})\b(?! some)", file.read_text(encoding="utf-8"))
    ]
    # A released migration never changes.
    assert naming == ["migrations.py"]


def test_the_service_and_all_below_it_import_only_the_standard_library():
    """But for chardet, imported only when a board is read from bytes, and segno, only for a QR code."""
    used = {(file, module.split(".")[0]) for file, part, module in imports() if HEIGHT[part] <= HEIGHT["service"]}
    others = {(file, package) for file, package in used if package not in {*sys.stdlib_module_names, "lianliankan"}}
    assert others == {("files/text.py", "chardet"), ("service/words.py", "segno")}


def test_the_engine_runs_with_nothing_else_installed():
    program = (
        f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); from lianliankan import *\n"
        "board = Board.parse(str(deal(4, 4, seed=1).board))\n"
        "print(solve(board).verdict, '<svg' in board._repr_svg_())"
    )
    assert subprocess.check_output([sys.executable, "-S", "-I", "-B", "-c", program], text=True) == "solvable True\n"
