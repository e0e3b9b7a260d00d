"""The Muon optimiser, in single precision.

It is written here because `torch.optim.Muon` always works in bfloat16, which is many times slower on a
processor that has to emulate it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
ROUNDS = 5
QUINTIC = (3.4445, -4.7750, 2.0315)  # Repeated, it takes any singular value in (0, 1] to about 1.
ADAM_SIZE = 0.2  # The usual root mean square of an AdamW update, so that both share one learning rate.


class Muon(torch.optim.Optimizer):
    """Nesterov momentum for weight matrices, with each update's singular values made equal."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weight in group["params"]:
            if weight.grad is not None:
                mean = self.state[weight].setdefault("mean", torch.zeros_like(weight))
                update = orthogonalised(weight.grad.lerp(mean.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM))
                weight *= 1 - group["lr"] * group["weight_decay"]
                weight -= group["lr"] * ADAM_SIZE * max(weight.shape) ** 0.5 * update


def orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz rounds, run on the small Gram matrix alone."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    gram, identity = matrix @ matrix.T, torch.eye(len(matrix), device=matrix.device)
    product, (a, b, c) = identity, QUINTIC
    for _ in range(ROUNDS):
        factor = a * identity + b * gram + c * gram @ gram
        product, gram = factor @ product, factor @ gram @ factor
    return product @ matrix
