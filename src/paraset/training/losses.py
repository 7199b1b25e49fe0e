"""What an encoder is trained to do: tell a word's senses apart, and find each use's definition."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from paraset.training.batches import UNKNOWN, Batch

FIRST_SLOPE = 10.0
FIRST_MIDPOINT = 0.5
FIT_WEIGHT = 0.5


class SenseLoss(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # For two uses, for a use and a definition, and for the choice among definitions.
        self.log_slopes = nn.Parameter(torch.full((3,), FIRST_SLOPE).log())
        self.midpoints = nn.Parameter(torch.full((2,), FIRST_MIDPOINT))

    def _pairs(self, cosines: Tensor, truth: Tensor, kind: int) -> Tensor:
        """A logistic loss, which makes a cosine mean the same for all words."""
        known = truth != UNKNOWN
        logits = self.log_slopes[kind].exp() * (cosines[known] - self.midpoints[kind])
        return binary_cross_entropy_with_logits(logits, truth[known].float(), reduction="sum") / known.sum().clamp(
            min=1
        )

    def _choice(self, cosines: Tensor, truth: Tensor) -> Tensor:
        """A softmax of each use over its word's definitions, of which several may be right.

        Other words' definitions stay out, or the vectors would learn to say which word it is.
        """
        rows = (truth == 1).any(1)
        logits = (self.log_slopes[2].exp() * cosines).masked_fill(truth == UNKNOWN, -torch.inf)[rows]
        right = logits.masked_fill(truth[rows] != 1, -torch.inf)
        return (logits.logsumexp(1) - right.logsumexp(1)).sum() / rows.sum().clamp(min=1)

    def forward(self, batch: Batch, vectors: Tensor) -> Tensor:
        uses, definitions = (torch.cat(parts) for parts in zip(*batch.by_word(vectors), strict=True))
        fits = [one.fits() for one in batch.selections]
        same_sense = _side_by_side([one.same_sense() for one in batch.selections]).to(vectors.device)
        truth = _side_by_side(fits).to(vectors.device)
        to_definitions = uses @ definitions.T
        return (
            self._pairs(uses @ uses.T, same_sense, 0)
            + FIT_WEIGHT * self._pairs(to_definitions, truth, 1)
            + self._choice(to_definitions, truth)
        )


def _side_by_side(blocks: list[Tensor]) -> Tensor:
    """One matrix with the words' blocks on its diagonal, and UNKNOWN between words."""
    joined: Tensor = torch.block_diag(*(block - UNKNOWN for block in blocks))
    return joined + UNKNOWN
