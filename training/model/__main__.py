"""`python -m training.model COMMAND DATA`: builds the model from a data folder, and measures it."""

from pathlib import Path

import click
import torch
from threadpoolctl import threadpool_limits

from training.model import figures, folders, stages

_ROOT = Path(__file__).parents[2]
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group(help=__doc__)
def main() -> None:
    # One thread makes a run repeatable, and these small matrices gain little from more.
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


_data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
_work = click.option("--work", type=_FOLDER, default=_ROOT / "build" / "model", help="For the stages [build/model].")
_effort = click.option("--effort", default=1.0, show_default=True, help="Scales the number of steps.")
_pretrained = click.option("--pretrained/--no-pretrained", default=True, help="Download the teacher and word vectors.")


@main.command()
@_data
@_work
@_effort
@_pretrained
@click.option("--model", type=_FOLDER, default=_ROOT / "model" / "styleseam_model", help="[model/styleseam_model]")
def train(data: Path, work: Path, effort: float, pretrained: bool, model: Path) -> None:
    """Train, export and calibrate. A run that was stopped goes on where it was."""
    build = stages.Build(data, work, effort, pretrained)
    folders.install(build.model(), model)
    click.echo(f"Wrote {model}. Its stages are in {build.folder}")


@main.command("figures")
@_data
@_work
@_effort
@_pretrained
def print_figures(data: Path, work: Path, effort: float, pretrained: bool) -> None:
    """Print the model card's figures, for the model that `train` built."""
    for part in figures.figures(stages.Build(data, work, effort, pretrained)):
        click.echo(f"{part}\n")


if __name__ == "__main__":
    main()
