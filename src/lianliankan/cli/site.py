"""`lianliankan site`."""

from pathlib import Path
from typing import Annotated

import typer

from lianliankan.cli import console


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one that this wrote before.")
    ],
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the site will stand. With it, a link's preview has a picture."),
    ] = None,
) -> None:
    """Write the whole game as static files, which any web host can serve."""
    from lianliankan.server.addresses import public_address
    from lianliankan.site.build import write_site

    write_site(folder, None if public_url is None else public_address(public_url))
    console.write(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")
