"""`lianliankan site`."""

from pathlib import Path
from typing import Annotated

import typer

from lianliankan.cli import console


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one that this wrote before.")
    ],
) -> None:
    """Write the whole game as static files, which any web host can serve."""
    from lianliankan.site.build import write_site

    write_site(folder)
    console.write(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")
