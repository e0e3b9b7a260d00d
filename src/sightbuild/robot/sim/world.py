"""The simulation's true state, which the controller and the builder see only through their sensors.

A block lies in the feeder, is held by the tool, or is part of the build. It passes from one to the next just
where it is, and only if it is where it has to be.
"""

from collections import deque
from itertools import combinations
from math import atan2, cos, dist, radians, sin
from typing import Any

import mujoco
import numpy as np

from sightbuild.bricks.placement import Site
from sightbuild.robot.arm import Pose, Stop
from sightbuild.robot.blocks import stud_mm
from sightbuild.robot.routes import Assembly
from sightbuild.robot.sim.model import HAND, HIDDEN, MOVING, SOCKET, half_sizes_m, looks, mjcf
from sightbuild.robot.sim.options import Nudge
from sightbuild.robot.sim.rig import Rig

TOLERANCE_MM = 0.5
CLUTCH_NEWTONS = 2.0  # The friction of studs sliding into a block. It is assumed, not measured.
SLIDE_S = 3.0  # How long someone takes to move the baseplate.
_CORNERS = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


class SimWorld:
    def __init__(self, job: Assembly, rig: Rig, error_mm: np.ndarray, nudges: tuple[Nudge, ...] = ()) -> None:
        self.job, self.xml = job, mjcf(job, rig, error_mm)
        self.model = mujoco.MjModel.from_xml_string(self.xml)
        self.data = mujoco.MjData(self.model)
        self.placed, self.holding, self.sliding = job.done, False, False
        self._nudges, self._looks = nudges, looks(job.blocks)
        self._site = Site(block.brick for block in job.blocks[: job.done])
        self._held, self._first = self.model.geom("held").id, self.model.geom("block 0").id
        self._walls = [self.model.geom(f"socket {n} {wall}").id for n in range(2) for wall in range(4)]
        self._plate = int(self.model.body("plate").mocapid[0])
        plate = job.setup.plate
        self._put(self._plate, plate.point(0, 0).shifted(*error_mm))
        self._tilt()
        self.model.geom_group[self._first : self._first + job.done] = 0
        self.model.geom_conaffinity[self._first + job.done : self._first + len(job.blocks)] = 0
        self._queues = [deque[int]() for _ in job.setup.feeder]
        for index, supply in job.supplies.items():
            self._queues[job.setup.feeder.index(supply.station)].append(index)
        self._fed = [self.model.geom(f"fed {number}").id for number in range(len(self._queues))]
        for number in range(len(self._queues)):
            self._feed(number)
        self._set_held(False)
        self._studs = {self.model.geom(f"stud {number}").id for number in range(2)}
        self._shank = self.model.geom("shank").id
        self._build = range(self.model.geom("plate").id, self._first + len(job.blocks))

    def unwanted_contact(self, inserting: bool) -> str | None:
        """In a press, the block may rub on the build, and the tip may touch what it takes or leaves."""
        for contact in self.data.contact.geom.tolist():
            for one, other in (contact, contact[::-1]) if inserting else ():
                rubs = other in self._studs or (one == self._held and other in self._build)
                if rubs or (one == self._shank and other in (*self._fed, self._first + self.placed - 1)):
                    break
            else:
                return " and ".join(map(self._named, contact))
        return None

    def clutch_newtons(self) -> float:
        """The studs resist once they are part of the way in."""
        if not self.holding:
            return 0.0
        short_mm = 1000 * (
            self.data.geom_xpos[self._held, 2] - self.data.geom_xpos[self._first + self.placed, 2]
        )
        return CLUTCH_NEWTONS * (short_mm < 0.7 * stud_mm(self.job.library))

    def true_seat_mm(self) -> tuple[float, float, float]:
        """Where the tip will be when the held block is in its place. Only the demonstrator may ask."""
        data = self.data
        way = data.geom_xpos[self._first + self.placed] - data.geom_xpos[self._held]
        x_mm, y_mm, z_mm = (1000 * (data.site("tip").xpos + way)).tolist()
        return x_mm, y_mm, z_mm

    def attach(self) -> None:
        """The tool takes the fed block as it lies, so any offset of the tip stays with it."""
        model, data, block = self.model, self.data, self.job.blocks[self.placed]
        fed = self._fed[self._station()]
        tip, turn = data.site("tip").xpos, data.site("tip").xmat.reshape(3, 3)
        offset = (data.geom_xpos[fed] - tip) @ turn
        half = half_sizes_m(block.size[1], block.size[0], self.job.library)
        if 1000 * dist(offset, (0, 0, -half[2])) > TOLERANCE_MM:
            raise Stop("The tool missed the block in the feeder.")
        model.body("held").pos = offset
        mujoco.mju_mat2Quat(model.body("held").quat, (turn.T @ data.geom_xmat[fed].reshape(3, 3)).ravel())
        model.geom_size[self._held], model.geom_rgba[self._held] = half, self._looks[self.placed]
        model.geom_group[fed], model.geom_conaffinity[fed] = HIDDEN, 0
        self._set_held(True)
        self._raise_studs()
        for nudge in self._nudges:
            if nudge.block == self.placed + 1:
                self._slide_from = data.time, self._plate_pose(), nudge
                self.sliding = True

    def detach(self) -> float:
        """The block joins the build where it is. Returns how far its worst corner is from its place."""
        model, data, place = self.model, self.data, self._first + self.placed
        have, want = (
            data.geom_xpos[geom] + (_CORNERS * model.geom_size[geom]) @ data.geom_xmat[geom].reshape(3, 3).T
            for geom in (self._held, place)
        )
        error_mm = 1000 * float(np.linalg.norm(have[:, None] - want, axis=2).min(axis=1).max())
        if error_mm > TOLERANCE_MM:
            raise Stop(
                f"The block arrived {error_mm:.2f} mm from its place, over the {TOLERANCE_MM} mm allowed."
            )
        plate = data.body("plate")
        model.geom_pos[place] = (data.geom_xpos[self._held] - plate.xpos) @ plate.xmat.reshape(3, 3)
        model.geom_group[place], model.geom_conaffinity[place] = 0, MOVING
        self._site.add(self.job.blocks[self.placed].brick)
        self._set_held(False)
        self._queues[station := self._station()].popleft()
        self._feed(station)
        self.placed += 1
        return error_mm

    def slide(self) -> None:
        began, start, nudge = self._slide_from
        share = min((self.data.time - began) / SLIDE_S, 1)
        middle = complex(*self.job.setup.plate.studs) * self.job.library.pitch_mm / 2
        before, after = (
            np.exp(1j * radians(start.yaw_degrees + part * nudge.degrees)) for part in (0, share)
        )
        shift = middle * (before - after) + share * complex(nudge.x_mm, nudge.y_mm)
        moved = start.shifted(shift.real, shift.imag)
        self._put(self._plate, moved._replace(yaw_degrees=start.yaw_degrees + share * nudge.degrees))
        self._tilt()
        self.sliding = share < 1

    def snapshot(self) -> dict[str, Any]:
        """What a copy of the model needs in order to look as this one does now."""
        model, data, geoms = self.model, self.data, [self._held, *self._fed]
        return {
            "qpos": data.qpos.tolist(),
            "mocap_pos": data.mocap_pos.tolist(),
            "mocap_quat": data.mocap_quat.tolist(),
            "placed": self.placed,
            "geoms": geoms,
            "geom_group": model.geom_group[geoms].tolist(),
            "geom_size": model.geom_size[geoms].tolist(),
            "geom_rgba": model.geom_rgba[geoms].tolist(),
        }

    def _station(self) -> int:
        return self.job.setup.feeder.index(self.job.supplies[self.placed].station)

    def _feed(self, number: int) -> None:
        queue, geom, station = self._queues[number], self._fed[number], self.job.setup.feeder[number]
        pose = self.job.supplies[queue[0]].pose if queue else station.slot(0)
        self._put(int(self.model.body(f"station {number}").mocapid[0]), pose)
        self.model.geom_group[geom], self.model.geom_conaffinity[geom] = (0, MOVING) if queue else (HIDDEN, 0)
        if queue:
            self.model.geom_rgba[geom] = self._looks[queue[0]]

    def _set_held(self, holding: bool) -> None:
        self.holding = holding
        self.model.geom_group[self._held] = 0 if holding else HIDDEN
        self.model.geom_contype[self._held] = (MOVING | HAND) * holding
        self.model.geom_contype[self._walls] = SOCKET * holding

    def _raise_studs(self) -> None:
        """Of the studs that the block will rest on, the two farthest apart guide it, as all would."""
        brick, library = self.job.blocks[self.placed].brick, self.job.library
        mask = self._site.support(brick) if brick.z else -1
        cells = [cell for bit, cell in enumerate(brick.footprint) if mask >> bit & 1]
        pair = max(combinations(cells[:16] + cells[-16:], 2), key=lambda two: dist(*two))
        spots = (np.array(pair) + 0.5) * library.pitch_mm
        middle = np.array([brick.x + brick.nx / 2, brick.y + brick.ny / 2]) * library.pitch_mm
        self._offsets_mm = spots - middle
        for number, spot in enumerate(spots):
            level = brick.z * library.height_mm + stud_mm(library) / 2
            self.model.body(f"stud {number}").pos = np.array([*spot, level]) / 1000

    def line_up_sockets(self) -> None:
        """The block has a socket under every cell. The two that are modelled are those over the two studs."""
        if self.holding:
            turns = [self.data.body(name).xmat.reshape(3, 3) for name in ("held", "plate")]
            onto_block = np.round(turns[0].T @ turns[1])[:2, :2]
            for number, offset in enumerate(self._offsets_mm):
                spot = [*onto_block @ offset, -self.job.library.height_mm / 2]
                self.model.body(f"socket {number}").pos = np.array(spot) / 1000

    def _plate_pose(self) -> Pose:
        w, _, _, z = self.data.mocap_quat[self._plate]
        x_mm, y_mm, z_mm = 1000 * self.data.mocap_pos[self._plate]
        return Pose(x_mm, y_mm, z_mm, float(np.degrees(2 * atan2(z, w))))

    def _put(self, mocap: int, pose: Pose) -> None:
        half = radians(pose.yaw_degrees) / 2
        self.data.mocap_pos[mocap] = np.array(pose[:3]) / 1000
        self.data.mocap_quat[mocap] = cos(half), 0, 0, sin(half)

    def _tilt(self) -> None:
        slope = self.job.setup.plate.slope
        mujoco.mju_quatIntegrate(self.data.mocap_quat[self._plate], np.array([slope[1], -slope[0], 0.0]), 1)

    def _named(self, geom: int) -> str:
        kind, _, number = self.model.geom(geom).name.partition(" ")
        if kind == "block":
            return str(self.job.blocks[int(number)])
        names = {
            "held": "held block",
            "socket": "held block",
            "fed": "feeder",
            "link": "arm",
            "shank": "tool",
        }
        return f"the {names.get(kind, kind)}"
