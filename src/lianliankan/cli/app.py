"""The commands put together, and the one place where errors become messages."""

import functools
import os
import sys
from collections.abc import Callable
from typing import Annotated, Any, NoReturn

import typer

from lianliankan import __version__
from lianliankan.cli import console
from lianliankan.cli.deal import deal
from lianliankan.cli.judge import judge
from lianliankan.cli.link import link
from lianliankan.cli.moves import moves
from lianliankan.cli.options import Status, with_board_options
from lianliankan.cli.play import play
from lianliankan.cli.read import read
from lianliankan.cli.serve import serve
from lianliankan.cli.show import show
from lianliankan.cli.site import site
from lianliankan.cli.solve import solve
from lianliankan.cli.sources import is_share_code
from lianliankan.errors import LianliankanError

# Each command, with the arguments of the examples in its help.
COMMANDS: dict[Callable[..., None], tuple[str, ...]] = {
    play: ("", "board.txt --shift down", "--host 0.0.0.0 --no-browser"),
    serve: ("", "--port 8701 --public-url https://example.com/"),
    site: ("public",),
    link: ("board.txt A1 C2", "board.txt A1 C2 --explain", "board.txt a1 c2 --no-ring -o path.png"),
    judge: ("mine.py:can_link", '--command "./mine"', "mine.py:can_link --turns any --json"),
    moves: ("board.txt", "screenshot.png --json"),
    show: ("board.txt", "board.csv --empty 0 --wall 9 -o board.svg"),
    deal: ("> board.txt", "--shape heart --difficulty hard --seed 7", "--win-rate 0.8 --count 100 --json > pack.jsonl"),
    solve: ("board.txt", "board.txt --seconds 60 -o solution.gif", "screenshot.png --shift down -o numbered.png"),
    read: ("screenshot.png > board.txt", "screenshot.png -o seen.png", "photo.jpg --rows 9 --crop 40,120,900,560"),
}
_HELP = """Lianliankan (Onet, Shisen-Sho): play it, check links, deal boards and solve them.

With no command, the game opens in your browser. FILE is a board file, a screenshot, a share code or link, or - for \
standard input. Cells are named as in a spreadsheet: A1 is the top left."""
_EXAMPLES = ("", "deal --seed 7 > board.txt", "link board.txt A1 C2 --explain", "solve screenshot.png -o moves.gif")
_STATUS_HELP = (
    "Exit status: 0 done or yes; 1 not linked, unsolvable or judged wrong; 2 bad input; 3 undecided; 70 a fault."
)
_HELP_OPTIONS = ("-h", "--help")
_OWN_OPTIONS = (*_HELP_OPTIONS, "--version")


def run(arguments: list[str]) -> NoReturn:
    console.prepare_streams()
    try:
        _app()(_with_command(arguments), prog_name="lianliankan")
    except LianliankanError as error:
        # A question ends with a line for each reading. Any other line break is the user's text, and is escaped.
        console.error(*str(error).rsplit("\n", len(getattr(error.__cause__, "readings", ()))))
        sys.exit(Status.BAD_INPUT)
    except SystemExit as ending:
        # Typer exits with 1 when the reader of its help has had enough.
        if not (isinstance(ending.__context__, BrokenPipeError) and {*arguments} & {*_HELP_OPTIONS}):
            raise
    sys.exit(Status.DONE)


def _app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": _HELP_OPTIONS}
    )
    app.callback(help=_HELP, epilog=f"{_examples(_EXAMPLES)}\n\n{_STATUS_HELP}")(_own_options)
    for command, examples in COMMANDS.items():
        epilog = _examples(tuple(f"{command.__name__} {example}" for example in examples))
        app.command(epilog=epilog)(with_board_options(_with_faults_kept(command)))
    return app


def _with_faults_kept(command: Callable[..., None]) -> Callable[..., None]:
    """Typer takes these two errors for a user who has left, and would exit with 1, which is an answer here."""

    @functools.wraps(command)
    def run_command(**arguments: Any) -> None:
        try:
            command(**arguments)
        except (EOFError, BrokenPipeError) as fault:
            raise RuntimeError(repr(fault)) from fault

    return run_command


def _examples(examples: tuple[str, ...]) -> str:
    return "[bold]Examples[/bold]\n\n" + "\n".join(f"  lianliankan {example}".rstrip() for example in examples)


def _print_version(asked: bool) -> None:
    if asked:
        console.write(f"lianliankan {__version__}")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """The options before a command, which act through their callbacks."""


def _with_command(arguments: list[str]) -> list[str]:
    """`play` is meant where the arguments start with an option or a board, or there are none."""
    first = arguments[0] if arguments else "-"
    if first in _OWN_OPTIONS or first in (command.__name__ for command in COMMANDS):
        return arguments
    is_board = "." in first or os.path.isfile(first) or is_share_code(first)
    return ["play", *arguments] if first.startswith("-") or is_board else arguments
