"""The shape model's first half: a variational autoencoder between the cube of cells and a short code.

Its convolutions run over the side view (y, z), with the slices along x as channels. Most things are
nearly an extruded side view, and this costs a small part of what 3D convolutions would.
"""

from dataclasses import dataclass

import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.models.layers import Conv
from sightbuild.models.shape.grid import SIDE

COARSE = SIDE // 4


@dataclass(frozen=True)
class AutoencoderConfig:
    code: int = 96
    hidden: int = 384
    coarse: int = 128
    middle: int = 96
    fine: int = 48


class ShapeEncoder(nn.Module):
    def __init__(self, config: AutoencoderConfig) -> None:
        super().__init__()
        self.config = config
        self.layers = nn.Sequential(
            Conv(SIDE, config.middle, kernel=4, stride=2),
            nn.SiLU(),
            Conv(config.middle, config.coarse, kernel=4, stride=2),
            nn.SiLU(),
            Conv(config.coarse, config.coarse),
            nn.SiLU(),
            nn.Flatten(),
            nn.LayerNorm(COARSE**2 * config.coarse),
            nn.Linear(COARSE**2 * config.coarse, config.hidden),
            nn.SiLU(),
            nn.Linear(config.hidden, 2 * config.code),
        )

    def forward(self, cubes: Tensor) -> tuple[Tensor, Tensor]:
        """The mean and log-variance of the code, for cubes indexed batch, x, y, z."""
        mean, log_variance = self.layers(cubes.permute(0, 2, 3, 1).contiguous()).float().chunk(2, -1)
        return mean, log_variance - 3


class _Block(nn.Module):
    """A residual block that is told the code, so that distant parts agree."""

    def __init__(self, channels: int, hidden: int, second_kernel: int = 3) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(channels)
        self.first, self.second = Conv(channels, channels), Conv(channels, channels, second_kernel)
        self.shift = nn.Linear(hidden, channels)

    def forward(self, x: Tensor, code: Tensor) -> Tensor:
        return x + self.second(F.silu(self.first(self.norm(x)) + self.shift(code)[:, None, None]))


def _doubled(x: Tensor) -> Tensor:
    """Trade four channels for twice the rows and columns."""
    batch, rows, columns, _ = x.shape
    return x.view(batch, rows, columns, 2, 2, -1).transpose(2, 3).reshape(batch, 2 * rows, 2 * columns, -1)


class ShapeDecoder(nn.Module):
    def __init__(self, config: AutoencoderConfig) -> None:
        super().__init__()
        self.config = config
        hidden = config.hidden
        self.code = nn.Sequential(
            nn.Linear(config.code, hidden), nn.SiLU(), nn.Linear(hidden, hidden), nn.SiLU()
        )
        self.spread = nn.Linear(hidden, COARSE**2 * config.coarse)
        self.coarse = _Block(config.coarse, hidden)
        self.to_middle = nn.Linear(config.coarse, 4 * config.middle)
        self.middle = _Block(config.middle, hidden)
        self.to_fine = nn.Linear(config.middle, 4 * config.fine)
        self.fine = _Block(config.fine, hidden, second_kernel=1)
        self.cells = nn.Linear(config.fine, SIDE)
        nn.init.constant_(self.cells.bias, -2)

    def forward(self, codes: Tensor) -> Tensor:
        """Each cell's log-odds of being filled, indexed batch, x, y, z."""
        code = self.code(codes)
        x = self.coarse(self.spread(code).unflatten(1, (COARSE, COARSE, -1)), code)
        x = self.middle(_doubled(self.to_middle(x)), code)
        x = self.fine(_doubled(self.to_fine(x)), code)
        return self.cells(x).permute(0, 3, 1, 2)
