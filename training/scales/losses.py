"""What the teacher and the rater are both asked."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from styleseam.voice.scales import SCALES

SCALE_WEIGHTS = torch.tensor([3.0 if scale == "polish" else 1.0 for scale in SCALES])
"""Most real seams are changes of polish, and it is the hardest scale to learn."""
_SLIP_WEIGHT = 10.0


def slip_loss(logits: Tensor, wrong: NDArray[np.float32]) -> Tensor:
    """`wrong` is the probability that each token is a slip, or not a number where that is unknown."""
    truths = torch.from_numpy(wrong)
    known = ~truths.isnan()
    total = functional.binary_cross_entropy_with_logits(logits[known], truths[known], reduction="sum")
    return _SLIP_WEIGHT * total / known.sum().clamp(min=1)
