"""Training the motor policy by behaviour cloning, on recorded demonstrations."""

import hashlib
from math import tau
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.datasets.demonstrations import Demonstrations, read_demonstrations
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.models.policy import network
from sightbuild.models.policy.network import MotorPolicy, MotorPolicyConfig, column
from sightbuild.models.weights import save_network
from sightbuild.training.loop import Schedule, accelerator, fit, holding

BATCH, LEARNING_RATE = 64, 3e-3
_ALIGNED_MM = 0.1
_ALIGNED_WEIGHT = 0.3  # Nearly half of all frames are of the descent, and their pictures teach little.
_LEAST_CORRECTED_MM = 1.0  # A policy learns to look only from frames in which the block was this far off.
_NOISE_LEVELS = 2.0  # The standard deviation of the sensor noise that is added, at most, in levels of 255.
_HELD_OUT_SHARE, _MOST_SCORED = 0.05, 1000


class PolicyTask(nn.Module):
    """Draws from the frames with the indices `frames`, and imitates the actions that follow each."""

    def __init__(self, config: MotorPolicyConfig, shown: Demonstrations, frames: np.ndarray) -> None:
        super().__init__()
        self.network, self._shown, self._frames = MotorPolicy(config), shown, frames
        weights = np.where(_offsets_mm(shown)[frames] < _ALIGNED_MM, _ALIGNED_WEIGHT, 1)
        self._shares = weights / weights.sum()
        self._last = np.searchsorted(shown.episode, shown.episode, "right") - 1  # Of each frame's episode.

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        picks, way = rng.choice(self._frames, batch, p=self._shares), int(rng.integers(network.SYMMETRIES))
        wrist, state, chunk = self.examples(picks)
        phase, error = self.network.see(network.turned(_recoloured(wrist), way))
        sighting = network.Sighting(network.turned_back(phase, way), error.flip(1) if way & 4 else error)
        missed = (sighting.phase - network.phase_of(chunk[:, 0, :2], state)).abs()  # Radians, when small.
        depths = self.network.depths(self.network.target(sighting, state).detach(), state)
        shown_depths = (column(state, "tip_z_mm") - chunk[..., 2]) / column(state, "pitch_mm")
        return {
            "phase": missed.mean(),
            # The negative log-likelihood of a Laplace distribution.
            "error": 0.03 * (missed.detach() / tau / sighting.error + sighting.error.log()).mean(),
            "descent": F.mse_loss(depths, shown_depths),
        }

    def examples(self, picks: np.ndarray) -> tuple[Tensor, Tensor, Tensor]:
        """Pictures, states and chunks. A chunk that runs past its episode's end repeats the last action."""
        following = np.minimum(picks[:, None] + np.arange(self.network.config.chunk), self._last[picks, None])
        shown, device = self._shown, self.network.read.weight.device
        wrist, state, chunk = (
            torch.from_numpy(each).to(device).float()
            for each in (shown.wrist[picks], shown.state[picks], shown.action[following])
        )
        return wrist, state, chunk


def train_policy(demonstrations: Path, folder: Path, steps: int, seed: int = 0) -> dict[str, float]:
    """Train into `folder`, going on from its checkpoint. Returns scores on the last 5% of the episodes."""
    shown = read_demonstrations(demonstrations)
    seated = np.flatnonzero(shown.seated)
    held_out = shown.episode[seated] >= (1 - _HELD_OUT_SHARE) * shown.episode[-1]
    if not (_offsets_mm(shown)[seated[~held_out]] > _LEAST_CORRECTED_MM).any():
        cause = "The demonstrations in {folder} never correct an error, so they cannot teach a policy to."
        cure = "Record several blocks with {expert} and {error}."
        names = {"expert": Option("policy", "expert"), "error": Option("waypoint_error", 4)}
        raise BadInput(Message("no-corrections", cause, cure, folder=demonstrations, **names))
    origin = f"{seed} {hashlib.sha256(shown.action.tobytes()).hexdigest()[:16]}"
    with holding(folder):
        torch.manual_seed(seed)
        task = PolicyTask(MotorPolicyConfig(), shown, seated[~held_out])
        checkpoint = folder / "checkpoints" / "policy.safetensors"
        fit(task, Schedule(steps, BATCH, LEARNING_RATE), checkpoint, seed, origin)
        if accelerator().is_main_process:
            save_network(task.network, folder)
    counts = {"episodes": int(shown.episode[-1]) + 1, "frames": len(shown.episode)}
    return counts | _scores(task, seated[held_out][-_MOST_SCORED:])


@torch.no_grad()
def _scores(task: PolicyTask, frames: np.ndarray) -> dict[str, float]:
    """How far the policy's target is from the demonstrator's, sideways."""
    misses = []
    for start in range(0, len(frames), BATCH):
        wrist, state, chunk = task.examples(frames[start : start + BATCH])
        misses += (task.network(wrist, state) - chunk)[:, 0, :2].norm(dim=1).tolist()
    figures = np.percentile(misses, (50, 90)).round(3).tolist() if misses else []
    return {"held_out_frames": len(frames)} | dict(zip(("median_mm", "p90_mm"), figures, strict=False))


def _offsets_mm(shown: Demonstrations) -> np.ndarray:
    """For each frame, the sideways distance from the tip to the demonstrator's target."""
    tips = column(torch.from_numpy(shown.state), "tip_x_mm", "tip_y_mm").numpy()
    return np.linalg.norm(shown.action[:, :2] - tips, axis=1)


def _recoloured(wrist: Tensor) -> Tensor:
    """With the channels shuffled, a random gain for each, and sensor noise."""
    gains = 0.6 + 0.6 * torch.rand(len(wrist), 1, 1, 3, device=wrist.device)
    levels = _NOISE_LEVELS * torch.rand(len(wrist), 1, 1, 1, device=wrist.device)
    return (wrist[..., torch.randperm(3)] * gains + levels * torch.randn_like(wrist[0])).clamp(0, 255)
