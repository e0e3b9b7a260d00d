import pytest
import torch

from sightbuild.models.policy import network
from sightbuild.models.policy.network import MotorPolicy, MotorPolicyConfig, Sighting
from sightbuild.models.policy.spaces import STATE

WAYS = range(network.SYMMETRIES)


def state(**given):
    values = {"length_studs": 4, "width_studs": 1, "pitch_mm": 8, "uncertainty_mm": 4} | given
    return torch.tensor([[float(values.get(name, 0)) for name in STATE]])


@pytest.fixture(scope="module")
def untrained():
    torch.manual_seed(0)
    return MotorPolicy(MotorPolicyConfig(channels=4, hidden=8)).requires_grad_(False)


@pytest.mark.parametrize("way", WAYS)
def test_a_turned_pictures_phase_turns_back(way):
    """By another route: the phase of a grid of dots is that of its Fourier coefficient."""
    x = (torch.arange(64) - 31.5) / 16

    def phase(picture):
        waves = torch.exp(2j * torch.pi * x)
        return torch.stack([picture[0, :, :, 0].sum(0) + 0j, picture[0, :, :, 0].sum(1).flip(0)]) @ waves

    dots = (torch.cos(2 * torch.pi * (x - 0.1))[None] + torch.cos(2 * torch.pi * (-x - 0.35))[:, None]).exp()
    picture = dots[None, :, :, None]
    back = network.turned_back(phase(network.turned(picture, way))[None], way)[0]
    assert (back.angle() / 2 / torch.pi).tolist() == pytest.approx([0.1, 0.35], abs=1e-3)


def test_the_target_is_the_place_whose_phase_is_seen(untrained):
    for place, tip in 7 * torch.rand(50, 2, 1, 2, generator=torch.manual_seed(0)) - 3.5:
        now = state(tip_x_mm=tip[0, 0] * 0.9, tip_y_mm=tip[0, 1] * 0.9)
        sighting = Sighting(network.phase_of(place, now), torch.zeros(1, 2))
        assert torch.allclose(untrained.target(sighting, now), place, atol=1e-4)


def test_a_sure_waypoint_outweighs_a_doubtful_sighting(untrained):
    sighting = Sighting(network.phase_of(torch.tensor([[2.0, -2.0]]), state()), torch.full((1, 2), 0.05))
    assert untrained.target(sighting, state()).abs().min() > 1.9
    assert untrained.target(sighting, state(uncertainty_mm=0.05)).abs().max() < 0.05
