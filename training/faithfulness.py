"""Tests that the habits of a finding are what the model reacts to.

python -m training.faithfulness DATA

For each `voice` case of the benchmark, the tokens of the top three habits are neutralised, and the fall in the model's
score is set beside the fall when as many other tokens, drawn at random from the same paragraphs, are neutralised.
"""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import click

from styleseam.engine import Engine
from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import own_voice, token_spans
from styleseam.rules.advice import features, habits
from styleseam.rules.advice.tally import Tally
from styleseam.rules.findings import Habit
from styleseam.rules.fixes import apply_edits
from training.corpus import Record, prose, read_records

_TOP = 3
_DRAWS = 5
_NEUTRALISERS = {"replaced by the neutral word": f" {NEUTRAL_WORD} ", "deleted": " "}
_ENGINE = Engine()


class Trial(NamedTuple):
    score: float
    habit_fall: float
    other_fall: float
    tokens: int


def passage_score(texts: Sequence[str], start: int, end: int) -> float:
    """The log odds that `texts[start:end]` is in another voice than the other paragraphs."""
    model = _ENGINE.model
    return model.scorer.weigh(model.encoder.encode_texts(texts), range(start, end))


def trial(texts: Sequence[str], start: int, end: int, filler: str) -> Trial:
    """Neutralise the top habits of `texts[start:end]` wherever they occur, since a habit can be an absence."""
    source = "\n".join(" ".join(own_voice(text).split()) for text in texts)
    paragraphs: list[Paragraph] = []
    for text in source.split("\n"):
        paragraphs.append(Paragraph(text, paragraphs[-1].span.end + 1 if paragraphs else 0, text))
    others = paragraphs[:start] + paragraphs[end:]
    top = habits.compare(source, paragraphs[start:end], others, every_example=True)[:_TOP]
    marked = {offset for habit in top for span in _places(habit, paragraphs) for offset in range(*span)}
    chosen, spare = [], []
    for paragraph in paragraphs:
        tokens = [span for span in _tokens(paragraph) if source[slice(*span)] not in (NEUTRAL_WORD, '"', "'")]
        chosen.append([span for span in tokens if span.start in marked])
        spare.append([span for span in tokens if span.start not in marked])

    def score(spans: Iterable[list[Span]]) -> float:
        edits = sorted(Edit(span, filler) for in_paragraph in spans for span in in_paragraph)
        return passage_score(apply_edits(source, edits).split("\n"), start, end)

    draw, untouched = random.Random(0), score([])
    controls = (
        score(draw.sample(pool, min(len(pool), len(like))) for pool, like in zip(spare, chosen, strict=True))
        for _ in range(_DRAWS)
    )
    return Trial(untouched, untouched - score(chosen), untouched - mean(controls), sum(map(len, chosen)))


def _tokens(paragraph: Paragraph) -> list[Span]:
    return [Span(paragraph.start + start, paragraph.start + end) for start, end in token_spans(paragraph.text)]


def _places(habit: Habit, paragraphs: Sequence[Paragraph]) -> Iterable[Span]:
    """A habit's examples. A habit of whole sentences lies in the marks that end them."""
    if habit.name == features.SENTENCES.name:
        sentences = Tally(paragraphs).examples(features.SENTENCES)
    elif habit.name == features.FRAGMENTS.name:
        sentences = habit.examples + habit.other_examples
    else:
        return habit.examples + habit.other_examples
    return (Span(end - 1, end) for _, end in sentences)


def _passage(case: Record) -> tuple[list[str], int, int]:
    """A case's prose as the Markdown reader gives it, and where its second voice starts and ends."""
    texts = case["paragraphs"]
    first, last = [*case["seams"], len(texts)][:2]
    parts = texts[:first], texts[first:last], texts[last:]
    before, passage, after = (prose("\n\n".join(part)) for part in parts)
    return before + passage + after, len(before), len(before) + len(passage)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Run the experiment with the shipped model on the voice cases of DATA/seams-dev.jsonl.xz."""
    cases = [_passage(case) for case in read_records(data / "seams-dev.jsonl.xz") if case["kind"] == "voice"]
    for name, filler in _NEUTRALISERS.items():
        trials = [trial(*case, filler) for case in cases]
        score, habit_fall, other_fall, tokens = map(mean, zip(*trials, strict=True))
        wins = sum(found.habit_fall > max(2 * found.other_fall, 0) for found in trials)
        click.echo(f"Tokens {name}: {len(trials)} cases, {tokens:.0f} tokens each, mean score {score:.2f} (log odds)")
        click.echo(f"  fall for the top {_TOP} habits: {habit_fall:.2f}; for as many other tokens: {other_fall:.2f}")
        click.echo(f"  ratio: {habit_fall / other_fall:.1f}" if other_fall > 0 else "  other tokens cause no fall")
        click.echo(f"  cases where the habits' fall is positive and over twice the other: {wins}")


if __name__ == "__main__":
    main()
