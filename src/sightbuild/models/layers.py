"""Small layers that the networks share."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn


class Conv(nn.Module):
    """A convolution over channels-last maps, whose kernel is stored as a matrix so that Muon can train it."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.kernel, self.stride = kernel, stride
        self.linear = nn.Linear(kernel * kernel * inputs, outputs)

    def forward(self, x: Tensor) -> Tensor:  # batch, rows, columns, channels
        weight = self.linear.weight.unflatten(1, (self.kernel, self.kernel, -1)).permute(0, 3, 1, 2)
        y = F.conv2d(x.permute(0, 3, 1, 2), weight, self.linear.bias, self.stride, (self.kernel - 1) // 2)
        return y.permute(0, 2, 3, 1)


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), nn.Linear(hidden, outputs))


def fourier(values: Tensor, bands: int, longest: float, shortest: float) -> Tensor:
    """Sines and cosines of the last axis, at `bands` wavelengths from `longest` to `shortest`."""
    wavelengths = torch.logspace(math.log10(longest), math.log10(shortest), bands, device=values.device)
    angles = (2 * math.pi * values[..., None] / wavelengths).flatten(-2)
    return torch.cat([angles.sin(), angles.cos()], -1)
