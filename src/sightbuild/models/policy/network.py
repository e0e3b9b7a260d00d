"""The motor policy's network: from a wrist picture and a state to a chunk of actions.

Studs repeat, so a picture shows the block's offset from its place only up to whole studs. A convolutional
network reads that offset as a phase along each axis, with its likely error. The target is the place with that
phase that is nearest to the waypoint, drawn towards the waypoint as far as that is the surer of the two. A
second network decides how far to descend, from the offset that remains and the force.
"""

from dataclasses import dataclass
from math import tau
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.models.layers import Conv, mlp
from sightbuild.models.policy.spaces import STATE, WRIST_PIXELS

SYMMETRIES = 8  # Of the square grid of studs, and so of the picture.
_COMMITMENT = (
    0.15  # Between two studs that are equally near the waypoint, it keeps to the one that it is near.
)
_FORCE_SCALE_N = 5.0


@dataclass(frozen=True)
class MotorPolicyConfig:
    channels: int = 16
    hidden: int = 128
    chunk: int = 8


class Sighting(NamedTuple):
    """Along x and y: the offset from the camera's axis to a corner of the grid, and its likely error."""

    phase: Tensor  # batch, 2; complex numbers of length 1, with a whole turn to a pitch
    error: Tensor  # batch, 2; in pitches


class MotorPolicy(nn.Module):
    def __init__(self, config: MotorPolicyConfig) -> None:
        super().__init__()
        self.config, wide = config, config.channels
        self.convs = nn.ModuleList(
            [Conv(3, wide, 4, 2), Conv(wide, 2 * wide, 4, 2), Conv(2 * wide, 3 * wide, 4, 2)]
        )
        self.mix = Conv(3 * wide, 3 * wide)
        self.narrow = nn.Linear(3 * wide, wide)
        self.read = nn.Linear(wide * (WRIST_PIXELS // 8) ** 2, config.hidden)
        self.head = mlp(config.hidden, config.hidden, 6)
        self.descent = mlp(6, config.hidden, config.chunk)

    def forward(self, wrist: Tensor, state: Tensor) -> Tensor:
        """Chunks (batch, chunk, 3) for pictures (batch, rows, columns, 3) and states (batch, STATE)."""
        target = self.target(self.see_every_way(wrist.float()), state)
        heights = column(state, "tip_z_mm") - column(state, "pitch_mm") * self.depths(target, state)
        return torch.cat([target[:, None].expand(-1, self.config.chunk, -1), heights[..., None]], -1)

    def see(self, wrist: Tensor) -> Sighting:
        x = _local_contrast(wrist)
        for conv in self.convs:
            x = F.silu(conv(x))
        x = self.narrow(x + F.silu(self.mix(x))).flatten(1)
        out = self.head(F.layer_norm(self.read(x), [self.config.hidden])).float().unflatten(1, (2, 3))
        return Sighting(_unit(torch.complex(out[..., 0], out[..., 1])), (out[..., 2] - 3).exp())

    def see_every_way(self, wrist: Tensor) -> Sighting:
        """The mean over the picture's turns and reflections, in which the network's own bias cancels."""
        ways = range(SYMMETRIES)
        phase, error = self.see(torch.cat([turned(wrist, way) for way in ways]))
        back = [turned_back(each, way) for way, each in enumerate(phase.chunk(SYMMETRIES))]
        errors = torch.stack([e.flip(1) if way & 4 else e for way, e in enumerate(error.chunk(SYMMETRIES))])
        return Sighting(_unit((torch.stack(back) / errors).sum(0)), errors.mean(0))

    def target(self, sighting: Sighting, state: Tensor) -> Tensor:
        """Where the block's place is, as (batch, 2) millimetres from the waypoint."""
        tip, pitch = column(state, "tip_x_mm", "tip_y_mm"), column(state, "pitch_mm")
        seen = tip + pitch * (sighting.phase.angle() / tau - _half_studs(state))
        seen = seen - pitch * ((seen - _COMMITMENT * tip) / pitch).round()
        return seen / (1 + (pitch * sighting.error / column(state, "uncertainty_mm")) ** 2)

    def depths(self, target: Tensor, state: Tensor) -> Tensor:
        """How far below the tip each action of the chunk aims, as (batch, chunk) pitches."""
        apart = (target - column(state, "tip_x_mm", "tip_y_mm")).norm(dim=1, keepdim=True)
        force = column(state, "force_x_n", "force_y_n", "force_z_n") / _FORCE_SCALE_N
        nearness = [(-apart / scale_mm).exp() for scale_mm in (0.25, 1, 4)]
        return self.descent(torch.cat([*nearness, force], 1)).float()


def column(state: Tensor, *names: str) -> Tensor:
    return state[:, [STATE.index(name) for name in names]]


def phase_of(target: Tensor, state: Tensor) -> Tensor:
    """The phase that is seen when the block's place is at `target`, (batch, 2) mm from the waypoint."""
    turns = (target - column(state, "tip_x_mm", "tip_y_mm")) / column(state, "pitch_mm") + _half_studs(state)
    return torch.polar(torch.ones_like(turns), tau * turns)


def turned(wrist: Tensor, way: int) -> Tensor:
    """One of the SYMMETRIES of pictures: its bits reverse x, reverse y, and then swap them."""
    wrist = wrist.flip([axis for bit, axis in ((1, 2), (2, 1)) if way & bit])
    return wrist.transpose(1, 2).flip(1, 2) if way & 4 else wrist  # Rows run against y.


def turned_back(phase: Tensor, way: int) -> Tensor:
    """A phase that was read from a `turned` picture, as it is in the original."""
    phase = phase.flip(1) if way & 4 else phase
    return torch.where(torch.tensor([bool(way & 1), bool(way & 2)], device=phase.device), phase.conj(), phase)


def _half_studs(state: Tensor) -> Tensor:
    """A block with an odd count of studs has its middle on a stud, and not on the line between two."""
    return column(state, "length_studs", "width_studs") / 2


def _local_contrast(wrist: Tensor) -> Tensor:
    """Each pixel's log brightness against its surroundings, so that dark and light blocks look alike."""
    light = (wrist + 8).log().permute(0, 3, 1, 2)
    around = F.interpolate(F.avg_pool2d(light, 4), scale_factor=4, mode="bilinear")
    return (8 * (light - around)).tanh().permute(0, 2, 3, 1)


def _unit(phase: Tensor) -> Tensor:
    return phase / (phase.abs() + 1e-6)
