"""python -m training.tagger DATA"""

from pathlib import Path

import click

from styleseam.prose.tagger import NETWORK
from training.tagger import distil
from training.tagger.network import export

_QUANTISING_SAMPLES = 1000


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--tokens", default=1_500_000, show_default=True, help="Tokens to learn from.")
@click.option("--epochs", default=4, show_default=True)
def main(data: Path, tokens: int, epochs: int) -> None:
    """Train the shipped tagger on the train split of DATA, and compare it with its teacher on the dev split."""
    paragraphs = distil.sample(data, "train", tokens)
    student, tags = distil.fit(distil.teach(paragraphs), epochs)
    export(student, tags, paragraphs[:_QUANTISING_SAMPLES], NETWORK)
    exam = distil.teach(distil.sample(data, "dev", tokens // 15))
    click.echo(f"{NETWORK.stat().st_size:,} bytes; on {sum(len(lesson.tokens) for lesson in exam):,} dev tokens:")
    for name, share in distil.agreement(exam).items():
        click.echo(f"  same {name}: {share:.1%}")


main()
