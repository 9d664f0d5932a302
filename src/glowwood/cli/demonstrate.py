"""`glowwood demonstrate`: the expert's episodes, as a Minari dataset."""

from typing import Annotated, Literal

import typer

from glowwood.cli.options import GameName, Workers
from glowwood.core.data import read_range
from glowwood.system.progress import progress_bar


def demonstrate(
    game: GameName,
    dataset_id: Annotated[str, typer.Argument(help="The new dataset's id, as in mine/expert-v0.")],
    levels: Annotated[
        str | None, typer.Option(help="The ladder's levels to draw from.", show_default="1-10")
    ] = None,
    pack: Annotated[str | None, typer.Option(help="Take a pack's levels instead.")] = None,
    seed: Annotated[int, typer.Option(help="The first episode's seed.")] = 0,
    count: Annotated[
        int | None,
        typer.Option(min=1, help="Episodes to write.", show_default="100, or all a pack"),
    ] = None,
    split: Annotated[
        Literal["train", "test"] | None, typer.Option(show_default="train, or all a pack")
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Play the first plan found, which may score less.")
    ] = False,
    workers: Workers = None,
) -> None:
    """Write the expert's Gymnasium episodes as a Minari dataset."""
    from glowwood.agents.gym.demonstrations import write_demonstrations

    with progress_bar("Playing") as report:
        dataset, cleared = write_demonstrations(
            game,
            dataset_id,
            levels=None if levels is None else read_range(levels, "--levels"),
            pack=pack,
            split=split,
            seed=seed,
            count=count,
            quick=quick,
            workers=workers,
            report=report,
        )
    print(
        f"{dataset.total_episodes:,} episodes, {cleared:,} cleared, {dataset.total_steps:,} steps"
    )
    print(f"Written to {dataset.storage.data_path.parent}")
