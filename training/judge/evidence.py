"""What the judge is told of a passage and the text around it. This has no weights, and ships inside the judge."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.voice.encoded import (
    AFTER_GAP,
    AFTER_HEADING,
    CAPITALS,
    CODE,
    ENDS_IN_COLON,
    ENDS_SENTENCE,
    IN_LIST,
)
from styleseam.voice.rater import HAND_COLUMNS, JOB_COLUMNS, SCALE_COLUMNS, SLIP_COLUMN
from styleseam.voice.scales import SCALES
from training.sides import Sides, sum_sides, unexplained

RATINGS = len(SCALES) + 1
"""The scales, and the rate of slips."""
STYLE_COLUMN = 2 * RATINGS
_USUAL_VARIANCE = 40.0
"""Of one token's share of a scale. The scatter of a short page is drawn toward this."""
_USUAL_PARAGRAPHS = 6.0
_DRIFT = 1 / 600
"""One writer's sections differ a little however long they are, as much as 600 tokens do by chance."""


class Evidence(nn.Module):
    def forward(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> Tensor:
        """(candidates, values). The first `2 * RATINGS` values count whichever way they point."""
        return torch.cat(list(self.parts(table, sizes, rows, style).values()), dim=1)

    def parts(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> dict[str, Tensor]:
        weights = sizes[:, None]
        ratings = torch.cat([table[:, SCALE_COLUMNS], 40 * table[:, SLIP_COLUMN, None]], dim=1)
        kinds = torch.cat([table[:, JOB_COLUMNS], table[:, [CODE, CAPITALS, ENDS_SENTENCE, IN_LIST]]], dim=1)
        tokens = sum_sides(weights, rows)
        paragraphs = sum_sides(torch.ones_like(weights), rows)
        means = sum_sides(weights * ratings, rows).per(tokens)
        kind_means = sum_sides(weights * kinds, rows).per(tokens)
        scatter = _scatter(sum_sides(weights * ratings**2, rows), means, tokens, paragraphs)
        chance = scatter * (1 / tokens.inside + 1 / tokens.outside + _DRIFT)
        return {
            "differences": means.difference,
            "t-statistics": means.difference * chance.rsqrt(),
            "style": style[:, None],
            "hand": _hand_distance(sum_sides(weights * table[:, HAND_COLUMNS], rows).per(tokens), tokens),
            "voice around": means.outside,
            "scatter": scatter.log(),
            "kind inside": kind_means.inside,
            "kind around": kind_means.outside,
            "lengths": torch.cat([*tokens, *paragraphs], dim=1).log(),
            "edges": _edges(table, rows, paragraphs),
            "leanings": _leanings(ratings, weights, rows, means, scatter),
        }


def _scatter(squares: Sides, means: Sides, tokens: Sides, paragraphs: Sides) -> Tensor:
    """How much the paragraphs differ from their own side's mean, as the variance of one token."""
    left_over = unexplained(squares, means, tokens)
    freedom = paragraphs.inside + paragraphs.outside - 2
    return (left_over + _USUAL_PARAGRAPHS * _USUAL_VARIANCE) / (freedom + _USUAL_PARAGRAPHS)


def _hand_distance(hands: Sides, tokens: Sides) -> Tensor:
    """(candidates, 2): how far apart the two hands are, and the same beside what chance would give."""
    distance = (hands.difference**2).mean(1, keepdim=True) + 1e-6
    return torch.cat([distance, distance / (1 / tokens.inside + 1 / tokens.outside + _DRIFT)], dim=1).log()


def _edges(table: Tensor, rows: Tensor, paragraphs: Sides) -> Tensor:
    """What stands at the passage's two edges: the text's end, a heading, a gap, or something that runs on."""
    above = functional.pad(table, (0, 0, 1, 0))  # (breaks, columns): the paragraph before each break
    below = functional.pad(table, (0, 0, 0, 1))
    within_list = above[:, IN_LIST] * below[:, IN_LIST] * (1 - below[:, AFTER_HEADING])
    breaks = torch.stack([below[:, AFTER_HEADING], below[:, AFTER_GAP], within_list, above[:, ENDS_IN_COLON]], dim=1)

    left, start, end, right = rows.unbind(1)
    opens, closes = (left == start).float()[:, None], (end == right).float()[:, None]
    at_start = breaks.index_select(0, start) * (1 - opens)
    at_end = breaks.index_select(0, end) * (1 - closes)
    # An edge without a heading says nothing in a text that has none.
    headings = sum_sides(table[:, AFTER_HEADING, None], rows)
    heading_share = (headings.inside + headings.outside) / (paragraphs.inside + paragraphs.outside)
    crossed = torch.log(1 + torch.relu(headings.inside - at_start[:, :1]))
    return torch.cat([opens, closes, at_start, at_end, heading_share, crossed], dim=1)


def _leanings(ratings: Tensor, weights: Tensor, rows: Tensor, means: Sides, scatter: Tensor) -> Tensor:
    """For the paragraphs on each side of each edge: how much nearer they are to the passage than to the rest."""
    padded_ratings, padded_weights = (functional.pad(values, (0, 0, 1, 1)) for values in (ratings, weights))
    direction = means.difference / scatter
    halfway = (means.inside + means.outside) / 2
    left, start, end, right = rows.unbind(1)
    has_before, has_after = (left < start).float()[:, None], (end < right).float()[:, None]
    leanings = []
    # With the padding, index `start` is the paragraph before the passage, and `end + 1` the one after it.
    for index, counts in ((start, has_before), (start + 1, has_before), (end, has_after), (end + 1, has_after)):
        lean = ((padded_ratings.index_select(0, index) - halfway) * direction).sum(1, keepdim=True)
        leanings.append(counts * torch.tanh(lean * padded_weights.index_select(0, index) / 8))
    return torch.cat(leanings, dim=1)
