"""The sentences and words that pull a passage away from the other text, by the rater's own outputs for each token."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from styleseam.prose import tokens
from styleseam.rules.comparison import Excerpt
from styleseam.rules.findings import Difference, Sentence
from styleseam.voice.rater import OUTPUTS
from styleseam.voice.scales import SCALES
from styleseam.voice.usage import Floats


def sentences(passage: Excerpt, differences: Sequence[Difference], here: Floats, other: Floats) -> tuple[Sentence, ...]:
    direction = np.zeros(OUTPUTS, np.float32)
    direction[: len(SCALES)] = (here - other)[: len(SCALES)]
    found = []
    for paragraph in passage.paragraphs:
        voice = tokens.own_voice(paragraph.text)
        pulls = (
            passage.page.memo.of(passage.page.model.encoder.rate_tokens)(paragraph.text) - other[:OUTPUTS]
        ) @ direction
        spans = tokens.token_spans(voice)[: len(pulls)]
        starts = tokens.sentence_starts([voice[a:b] for a, b in spans])
        for start, stop in pairwise([*starts, len(spans)]):
            top = spans[start + int(pulls[start:stop].argmax())]
            span = paragraph.locate(spans[start].start, spans[stop - 1].end)
            found.append((float(pulls[start:stop].sum()), Sentence(span, (paragraph.locate(*top),))))
    return tuple(sentence for _, sentence in sorted(found, key=lambda pair: -pair[0])[:3])
