"""The simulated camera that watches the baseplate."""

from concurrent.futures import Future
from dataclasses import asdict, replace

from sightbuild.robot.sim.render_client import RenderClient
from sightbuild.robot.sim.rig import PIXELS, Rig
from sightbuild.robot.sim.world import SimWorld
from sightbuild.robot.workcell import Plate


class SimLookout:
    """Renders the camera's picture, and finds the baseplate in it.

    In the `background`, the other process gets only the processor time that the control loop leaves.
    """

    def __init__(self, world: SimWorld, rig: Rig, background: bool) -> None:
        self.renderer = RenderClient(xml=world.xml, pixels=PIXELS, style="plain", background=background)
        self._world, self._plate = world, world.job.setup.plate
        self._known = {
            "camera": [rig.matrix.tolist(), rig.T_robot_camera.tolist()],
            "centres_mm": rig.centres_mm.tolist(),
            "side_mm": rig.side_mm,
            "plate": asdict(self._plate),
        }

    def look(self) -> Future[Plate | None]:
        sighting = Future[Plate | None]()

        def pass_on(reply: Future[dict | None]) -> None:
            if reply.cancelled():
                sighting.cancel()
            elif error := reply.exception():
                sighting.set_exception(error)
            elif seen := reply.result():
                corner, yaw = tuple(seen["corner_mm"]), seen["yaw_degrees"]
                sighting.set_result(replace(self._plate, corner_mm=corner, yaw_degrees=yaw))
            else:
                sighting.set_result(None)

        self.renderer.submit("look", state=self._world.snapshot(), **self._known).add_done_callback(pass_on)
        return sighting
