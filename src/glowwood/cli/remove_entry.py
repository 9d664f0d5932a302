"""`glowwood remove-entry`."""

from typing import Annotated

import typer

from glowwood.cli.serve import DataOption, data_folder
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError


def remove_entry(
    ids: Annotated[
        list[int] | None,
        typer.Argument(min=0, max=MAX_SAFE_INTEGER, help="The number after entry= in its link."),
    ] = None,
    name: Annotated[list[str] | None, typer.Option(help="Every entry of this name.")] = None,
    data: DataOption = None,
) -> None:
    """Remove entries from the leaderboard. The server may be running."""
    from glowwood.server.leaderboard.database import StorageError
    from glowwood.server.leaderboard.store import Store

    if not ids and not name:
        raise InputError("give an entry's number, or --name")
    store = Store(data_folder(data))
    if not store.path.is_file():
        raise InputError(f"there is no leaderboard at {store.path}: name its folder with --data")
    try:
        removed = store.remove(ids or [], name or [])
    except StorageError as error:
        raise InputError(str(error)) from None
    for entry in removed:
        run = f"{entry.game}, seed {entry.seed}, {entry.score:,} points"
        typer.echo(f"Removed entry {entry.id} by {entry.name!r}: {run}")
