"""What the rater gives for each token. A text's rating is the mean over its tokens, so each word's share is exact."""

import numpy as np
from numpy.typing import NDArray

from styleseam.voice.scales import JOBS, SCALES

HAND = 24
"""The number of values that tell one writer's hand from another's. They have no names."""
SCALE_COLUMNS = slice(0, len(SCALES))
JOB_COLUMNS = slice(SCALE_COLUMNS.stop, SCALE_COLUMNS.stop + len(JOBS))
HAND_COLUMNS = slice(JOB_COLUMNS.stop, JOB_COLUMNS.stop + HAND)
SLIP_COLUMN = HAND_COLUMNS.stop
OUTPUTS = SLIP_COLUMN + 1
POLISH_COLUMN = SCALES.index("polish")
SLIP_COST = 30.0
"""The points of polish that a text would lose if every token of it were a slip."""


def finish(outputs: NDArray[np.float32]) -> NDArray[np.float32]:
    """Turns the network's log odds of a slip into a probability, and takes its cost from the token's polish."""
    slips = 1 / (1 + np.exp(-outputs[:, SLIP_COLUMN].clip(-30, 30)))
    outputs[:, SLIP_COLUMN] = slips
    outputs[:, POLISH_COLUMN] -= SLIP_COST * slips
    return outputs
