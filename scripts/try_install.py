"""Installs the package from a wheel, and from this repository's git URL, and runs the game outside the checkout."""

import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from lianliankan import Board, to_code
from tests.browser.chromium import launch
from tests.browser.hosting import StaticHost
from tests.browser.playing import expect_board, play_at_once, solution

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src"


def build_wheel(folder: Path) -> Path:
    # Built by way of the source archive, so that it is tried too.
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True, stdout=subprocess.DEVNULL)
    wheel = next(folder.glob("*.whl"))
    committed = subprocess.check_output(["git", "ls-files"], cwd=SOURCE, text=True).splitlines()
    left_out = set(committed) - set(zipfile.ZipFile(wheel).namelist())
    if left_out:
        sys.exit(f"The wheel lacks {sorted(left_out)}")
    return wheel


def install(requirement: str, folder: Path) -> Path:
    """Returns the `lianliankan` program of a new environment."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pins = ROOT / "requirements" / "play.txt"
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", "--constraint", pins, requirement], check=True)
    return programs / "lianliankan"


def try_program(program: Path, folder: Path) -> None:
    board = folder / "board.txt"
    board.write_bytes(subprocess.check_output([program, "deal", "--shape", "heart", "--seed", "1"], cwd=folder))
    subprocess.run([program, "show", board, "-o", "board.png"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    command = [program, "play", board, "--no-browser", "--port", "0", "--data-dir", folder / "data"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
            play_to_the_end(address, Board.parse(board.read_bytes()))
        finally:
            server.terminate()
    subprocess.run([program, "site", "site"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    paths = [path for path in (folder / "site").rglob("*") if path.is_file()]
    with StaticHost({path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in paths}) as host:
        play_to_the_end(f"{host.url}#board={to_code(Board.parse(board.read_bytes()))}", Board.parse(board.read_bytes()))


def play_to_the_end(address: str, board: Board) -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(address)
        expect_board(page, board)
        if not page.locator("[data-cell] img").first.evaluate("img => img.decode().then(() => img.naturalWidth)"):
            sys.exit("The installed page shows no art")
        play_at_once(page, board, solution(board))


def main() -> None:
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as scratch:
        sources = {"wheel": str(build_wheel(Path(scratch) / "dist")), "git": f"git+{ROOT.as_uri()}"}
        for name, requirement in sources.items():
            folder = Path(scratch) / name
            try_program(install(requirement, folder), folder)
            print(f"Installed from {name}: a game was played to its end, on the server and on the site.")


if __name__ == "__main__":
    main()
