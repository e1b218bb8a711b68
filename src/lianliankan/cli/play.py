"""`lianliankan play`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from lianliankan.cli.options import FILE_HELP, SourceOptions
from lianliankan.cli.sources import load
from lianliankan.core.rules import Rules
from lianliankan.drawing.labels import escaped
from lianliankan.game.modes.free import default_size
from lianliankan.game.recipes import Recipe


def play(
    options: SourceOptions,
    file: Annotated[str | None, typer.Argument(metavar="FILE", help=FILE_HELP)] = None,
    host: Annotated[
        str,
        typer.Option(
            metavar="H",
            help="The address to listen on; 0.0.0.0 lets a phone on your network in. All devices then share one "
            "player's games. For several players, use serve.",
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port; by default 8642, or a free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data_dir: Annotated[Path | None, typer.Option(metavar="DIR", help="Where games and scores are kept.")] = None,
) -> None:
    """Play in the browser: the game in progress, or FILE's board.

    This is the default with no command. Rules without a FILE start a new deal under those rules.
    """
    board = title = None
    if file is not None:
        source = load(file, options)
        source.warn()
        board = source.board
        title = escaped(Path(file).name) if os.path.isfile(file) else None
    elif options.overrides():
        board = Recipe(*default_size(upright=False), options.rules_over(Rules())).deal().board

    from lianliankan.server.launch import serve

    serve(board, host=host, port=port, open_browser=not no_browser, data_dir=data_dir, title=title)
