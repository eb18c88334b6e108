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
_USUAL_VARIANCE = 22.0
"""Of one token's share of a scale. The scatter of a short page is drawn toward this."""
_USUAL_PARAGRAPHS = 6.0
_DRIFT = 1 / 600
"""One writer's sections differ a little however long they are, as much as 600 tokens do by chance."""


class Evidence(nn.Module):
    """Within, a tensor has a row for each value and a column for each candidate, since ONNX is slow on short rows."""

    def forward(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> Tensor:
        """(candidates, values). The first `2 * RATINGS` values count whichever way they point."""
        return torch.cat(list(self.parts(table, sizes, rows, style).values())).T.contiguous()

    def parts(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> dict[str, Tensor]:
        weights = sizes[:, None]
        ratings = torch.cat([table[:, SCALE_COLUMNS], 40 * table[:, SLIP_COLUMN, None]], dim=1)
        kinds = torch.cat([table[:, JOB_COLUMNS], table[:, [CODE, CAPITALS, ENDS_SENTENCE, IN_LIST]]], dim=1)
        tokens, paragraphs, headings, rating_sums, squares, kind_sums, hand_sums = _sum_each(
            rows,
            weights,
            torch.ones_like(weights),
            table[:, AFTER_HEADING, None],
            weights * ratings,
            weights * ratings**2,
            weights * kinds,
            weights * table[:, HAND_COLUMNS],
        )
        means, kind_means = rating_sums.per(tokens), kind_sums.per(tokens)
        scatter = _scatter(squares, means, tokens, paragraphs)
        shortness = 1 / tokens.inside + 1 / tokens.outside + _DRIFT
        left, start, end, right = rows.unbind(1)
        edges = torch.stack([start, end])
        has_neighbour = torch.stack([left < start, end < right]).float()
        return {
            "differences": means.difference,
            "t-statistics": means.difference * (scatter * shortness).rsqrt(),
            "style": style[None],
            "hand": _hand_distance(hand_sums.per(tokens), shortness),
            "voice around": means.outside,
            "scatter": scatter.log(),
            "kind inside": kind_means.inside,
            "kind around": kind_means.outside,
            "lengths": torch.cat([*tokens, *paragraphs]).log(),
            "edges": _edges(table, edges, has_neighbour, headings, paragraphs),
            "leanings": _leanings(ratings, sizes, edges, has_neighbour, means, scatter),
        }


def _sum_each(rows: Tensor, *values: Tensor) -> list[Sides]:
    """Each of the (paragraphs, values) summed over both sides, as (values, candidates). One look-up serves them all."""
    widths = [int(each.shape[1]) for each in values]
    inside, outside = (torch.split(side.T, widths) for side in sum_sides(torch.cat(values, dim=1), rows))
    return list(map(Sides, inside, outside))


def _scatter(squares: Sides, means: Sides, tokens: Sides, paragraphs: Sides) -> Tensor:
    """How much the paragraphs differ from their own side's mean, as the variance of one token."""
    left_over = unexplained(squares, means, tokens)
    freedom = paragraphs.inside + paragraphs.outside - 2
    return (left_over + _USUAL_PARAGRAPHS * _USUAL_VARIANCE) / (freedom + _USUAL_PARAGRAPHS)


def _hand_distance(hands: Sides, shortness: Tensor) -> Tensor:
    """How far apart the two hands are, and the same beside what chance would give."""
    distance = (hands.difference**2).mean(0, keepdim=True) + 1e-6
    return torch.cat([distance, distance / shortness]).log()


def _edges(table: Tensor, edges: Tensor, has_neighbour: Tensor, headings: Sides, paragraphs: Sides) -> Tensor:
    """What stands at the passage's two edges: the text's end, a heading, a gap, or something that runs on."""
    above = functional.pad(table, (0, 0, 1, 0))  # (breaks, columns): the paragraph before each break
    below = functional.pad(table, (0, 0, 0, 1))
    within_list = above[:, IN_LIST] * below[:, IN_LIST] * (1 - below[:, AFTER_HEADING])
    breaks = torch.stack([below[:, AFTER_HEADING], below[:, AFTER_GAP], within_list, above[:, ENDS_IN_COLON]], dim=1)

    at_start, at_end = (breaks[edges].transpose(1, 2) * has_neighbour[:, None]).unbind()
    # An edge without a heading says nothing in a text that has none.
    heading_share = (headings.inside + headings.outside) / (paragraphs.inside + paragraphs.outside)
    crossed = torch.log(1 + torch.relu(headings.inside - at_start[:1]))
    return torch.cat([1 - has_neighbour, at_start, at_end, heading_share, crossed])


def _leanings(
    ratings: Tensor, sizes: Tensor, edges: Tensor, has_neighbour: Tensor, means: Sides, scatter: Tensor
) -> Tensor:
    """For the paragraphs on each side of each edge: how much nearer they are to the passage than to the rest."""
    direction = means.difference / scatter
    halfway = (means.inside + means.outside) / 2
    # With the padding, index `start` is the paragraph before the passage, and `end + 1` the one after it.
    padded = functional.pad(torch.cat([ratings, sizes[:, None]], dim=1), (0, 0, 1, 1))
    which_edge = torch.tensor([0, 0, 1, 1])
    beside = padded[edges[which_edge] + torch.tensor([[0], [1], [0], [1]])].transpose(1, 2)  # (4, values, candidates)
    lean = ((beside[:, :RATINGS] - halfway) * direction).sum(1)
    return has_neighbour[which_edge] * torch.tanh(lean * beside[:, RATINGS] / 8)
