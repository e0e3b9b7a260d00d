"""The learned policy: the shipped network, or one that `sightbuild train policy` wrote."""

from pathlib import Path

import numpy as np
import torch

from sightbuild.models.policy.network import MotorPolicy, MotorPolicyConfig
from sightbuild.models.policy.spaces import STATE
from sightbuild.models.weights import SHIPPED, load_network
from sightbuild.robot.policy.interface import Observation

EXPLORATION_MM = 0.2


class LearnedPolicy:
    """After a miss it adds Gaussian noise to its target, since the same view would lead to the same miss.

    The noise is seeded by the count of attempts, so the same observation always gets the same chunk.
    """

    def __init__(self, weights: Path | None = None) -> None:
        self._network = load_network(MotorPolicy, MotorPolicyConfig, weights or SHIPPED)

    def act(self, observation: Observation) -> np.ndarray:
        wrist, state = torch.tensor(observation.wrist), torch.tensor(observation.state, dtype=torch.float32)
        chunk: np.ndarray = self._network(wrist[None], state[None])[0].numpy()
        if attempt := int(observation.state[STATE.index("attempt")]):
            chunk[:, :2] += np.random.default_rng(attempt).normal(0, EXPLORATION_MM, 2)
        return chunk
