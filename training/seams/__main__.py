"""`python -m training.seams COMMAND DATA`: builds the seam model from a data folder, and measures it."""

from pathlib import Path

import click
import torch
from threadpoolctl import threadpool_limits

from styleseam.voice.seams import Model
from training.seams import ablation, build, figures, material, tables
from training.seams.fit import Recipe, Trainer

_ROOT = Path(__file__).parents[2]
_data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
_model = click.option(
    "--model",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=_ROOT / "model" / "styleseam_model",
    help="The model's folder [model/styleseam_model].",
)


@click.group(help=__doc__)
def main() -> None:
    # One thread makes a run repeatable, and these small matrices gain little from more.
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


@main.command()
@_data
@_model
@click.option("--effort", default=1.0, show_default=True, help="Scales the number of steps.")
@click.option("--pretrained/--no-pretrained", default=True, help="Start from published word embeddings (a download).")
def train(data: Path, folder: Path, effort: float, pretrained: bool) -> None:
    """Train the networks, export them to ONNX and calibrate them."""
    learnt, held = material.load(data).split()
    recipe = Recipe().scaled(effort)
    build.build(
        Trainer(learnt, tables.prepare(learnt, recipe.usage_steps, pretrained=pretrained), recipe), held, folder
    )
    click.echo(f"Wrote {folder}")


@main.command()
@_data
@_model
def calibrate(data: Path, folder: Path) -> None:
    """Calibrate again, as after a change to the readers or the search."""
    build.recalibrate(material.load(data).split()[1], folder)
    click.echo(f"Wrote {folder}")


@main.command("figures")
@_data
@_model
def print_figures(data: Path, folder: Path) -> None:
    """Print the model card's figures, and draw its plot beside the model's folder."""
    for part in figures.figures(Model.load(folder), data, material.load(data).split()[1], folder.parent / "recall.png"):
        click.echo(f"{part}\n")


@main.command()
@_data
@click.argument("names", nargs=-1)
@click.option("--effort", default=0.4, show_default=True, help="Scales the number of steps.")
def ablate(data: Path, names: tuple[str, ...], effort: float) -> None:
    """Compare short trainings that differ in one thing each: all, or those with these NAMES."""
    for line in ablation.ablate(*material.load(data).split(), Recipe().scaled(effort), names):
        click.echo(line)


if __name__ == "__main__":
    main()
