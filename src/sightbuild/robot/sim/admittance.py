"""How the simulated tip gives way during a press."""

from math import degrees, hypot

from sightbuild.robot.arm import Pose
from sightbuild.robot.sim.model import PERIOD_S

# A spring beside a damper. With less damping it would chatter against the stiff servos.
_N_PER_MM, _N_S_PER_MM = 0.5, 0.5
_NM_PER_RAD, _NM_S_PER_RAD = 2.0, 4.0
_SAG_S = 0.08
_SETTLED_MM, _SETTLED_RAD = 0.02, 2e-4


class Admittance:
    """Admittance control, with an integrator against the lean that a press causes by bending the servos.

    If `compliant`, the tip also yields to sideways force and to torque about its axis.
    """

    def __init__(self, compliant: bool) -> None:
        self.settled = True
        self._gain_s = PERIOD_S * compliant
        self._yield_mm = self._sag_mm = 0j
        self._yield_degrees = self._sag_radians = 0.0

    def command(
        self, aim: Pose, tip: Pose, lean_radians: float, fx: float, fy: float, torque_nm: float
    ) -> tuple[Pose, float]:
        """The pose to command for one step, and the angle to add to joint 5."""
        self._yield_mm += (complex(fx, fy) - _N_PER_MM * self._yield_mm) / _N_S_PER_MM * self._gain_s
        twist = degrees(torque_nm) - _NM_PER_RAD * self._yield_degrees
        self._yield_degrees += twist / _NM_S_PER_RAD * self._gain_s
        wanted = complex(aim.x_mm, aim.y_mm) + self._yield_mm
        off_mm = wanted - complex(tip.x_mm, tip.y_mm)
        self._sag_mm += off_mm * PERIOD_S / _SAG_S
        self._sag_radians -= lean_radians * PERIOD_S / _SAG_S
        self.settled = hypot(abs(off_mm) / _SETTLED_MM, lean_radians / _SETTLED_RAD) < 1
        spot = wanted + self._sag_mm
        return Pose(spot.real, spot.imag, aim.z_mm, aim.yaw_degrees + self._yield_degrees), self._sag_radians
