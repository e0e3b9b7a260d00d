"""The program that `RenderClient` starts, which renders the cameras and the video, and finds the plate."""

import json
import os
import sys
from base64 import b64encode
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import cv2
import mujoco
import numpy as np
from PIL import Image

from sightbuild.robot.markers import Camera, find_plate, marker_picture
from sightbuild.robot.sim.model import GAP_MM, HIDDEN, MARKER_CELL_PIXELS
from sightbuild.robot.sim.wrist_studs import add_studs_in_view
from sightbuild.robot.workcell import Plate

# What browsers play, of the encoders that OpenCV's wheels carry.
_CODECS = {".webm": "VP80", ".mp4": "vp09"}
_MOST_STUDS = 4000


class Renderer:
    def open(
        self, xml: str, pixels: list[int], style: Literal["plain", "film", "close"], background: bool
    ) -> None:
        if background and sys.platform != "win32":
            os.nice(19)
        self._model = model = mujoco.MjModel.from_xml_string(xml)
        self._data, self._first = mujoco.MjData(model), model.geom("block 0").id
        for number in range(model.ntex):
            picture = marker_picture(number, MARKER_CELL_PIXELS).repeat(3)
            model.tex_data[model.tex_adr[number] :][: len(picture)] = picture
        model.vis.global_.offwidth, model.vis.global_.offheight = pixels
        if style == "film":
            model.vis.quality.offsamples, model.vis.quality.shadowsize = 4, 2048
        elif style == "close":
            model.vis.quality.numslices, model.vis.quality.numstacks = 8, 4
            model.vis.map.znear, model.vis.map.zfar = 0.002, 5
        self._pixels, self._frames = tuple(pixels), list[Image.Image]()
        self._renderer = mujoco.Renderer(model, pixels[1], pixels[0], model.ngeom + _MOST_STUDS)

    def look(
        self, state: dict[str, Any], camera: list[Any], centres_mm: list[Any], side_mm: float, plate: Any
    ) -> dict[str, Any] | None:
        self._show(state, "eye")
        eye = Camera(*map(np.array, camera))
        found = find_plate(self._renderer.render(), eye, np.array(centres_mm), side_mm, Plate(**plate))
        return asdict(found) if found else None

    def wrist(self, state: dict[str, Any], side: int, pitch_mm: float, studs: list[int]) -> str:
        self._show(state, "wrist")
        add_studs_in_view(self._model, self._data, self._renderer.scene, state["placed"], pitch_mm, studs)
        return self._small_picture(side)

    def overhead(self, state: dict[str, Any], side: int, view: list[float]) -> str:
        self._show(state, _free_camera(view))
        return self._small_picture(side)

    def _small_picture(self, side: int) -> str:
        picture = cv2.resize(self._renderer.render(), (side, side), interpolation=cv2.INTER_AREA)
        return b64encode(picture.tobytes()).decode()

    def begin(self, path: str, fps: int, pitch_mm: float, stud_mm: float) -> None:
        self._path, self._fps, self._pitch_m, self._stud_m = Path(path), fps, pitch_mm / 1000, stud_mm / 1000
        codec = _CODECS.get(self._path.suffix)
        self._writer = codec and cv2.VideoWriter(path, cv2.VideoWriter_fourcc(*codec), fps, self._pixels)
        if self._writer and not self._writer.isOpened():
            raise RuntimeError(f"this OpenCV cannot write {self._path.suffix}, so ask for a .gif")

    def frame(self, state: dict[str, Any], view: list[float], studs: list[list[float]]) -> None:
        self._show(state, _free_camera(view))
        self._add_studs(state["geoms"], studs)
        picture = self._renderer.render()
        if self._writer:
            self._writer.write(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))
        else:
            self._frames.append(Image.fromarray(picture))

    def end(self) -> None:
        if self._writer:
            self._writer.release()
        else:
            first, *rest = self._frames
            first.save(
                self._path, save_all=True, append_images=rest, duration=1000 / self._fps, loop=0, quality=60
            )

    def _show(self, state: dict[str, Any], camera: object) -> None:
        model, data = self._model, self._data
        for name in ("qpos", "mocap_pos", "mocap_quat"):
            getattr(data, name)[:] = state[name]
        for name in ("geom_group", "geom_size", "geom_rgba"):
            getattr(model, name)[state["geoms"]] = state[name]
        model.body("held").quat = 1, 0, 0, 0
        model.geom_group[self._first :][: state["placed"]] = 0
        mujoco.mj_kinematics(model, data)
        mujoco.mj_camlight(model, data)
        self._renderer.update_scene(data, camera)

    def _add_studs(self, loose: list[int], studs: list[list[float]]) -> None:
        """`studs` are the build's uncovered ones: the block's index, and a place on its top in studs."""
        model, data, scene = self._model, self._data, self._renderer.scene
        spots = [(self._first + int(index), x, y) for index, x, y in studs]
        for geom in (geom for geom in loose if model.geom_group[geom] != HIDDEN):
            nx, ny = np.rint((2 * model.geom_size[geom, :2] + GAP_MM / 1000) / self._pitch_m).astype(int)
            spots += [(geom, x - (nx - 1) / 2, y - (ny - 1) / 2) for x in range(nx) for y in range(ny)]
        size = np.array([0.3 * self._pitch_m, self._stud_m / 2, 0])
        for geom, x, y in spots[:_MOST_STUDS]:
            offset = x * self._pitch_m, y * self._pitch_m, model.geom_size[geom, 2] + size[1]
            place = data.geom_xpos[geom] + data.geom_xmat[geom].reshape(3, 3) @ offset
            cylinder, rgba = mujoco.mjtGeom.mjGEOM_CYLINDER, np.minimum(model.geom_rgba[geom] + 0.06, 1)
            mujoco.mjv_initGeom(scene.geoms[scene.ngeom], cylinder, size, place, data.geom_xmat[geom], rgba)
            scene.ngeom += 1


def _free_camera(view: list[float]) -> mujoco.MjvCamera:
    """`view` is the point that is looked at, the distance, the azimuth and the elevation."""
    camera = mujoco.MjvCamera()
    *camera.lookat, camera.distance, camera.azimuth, camera.elevation = view
    return camera


def main() -> None:
    replies, studio = os.fdopen(os.dup(1), "w"), Renderer()
    os.dup2(2, 1)  # Whatever the libraries print must not pass for a reply.
    for line in sys.stdin:
        method, arguments = json.loads(line)
        try:
            reply = {"result": getattr(studio, method)(**arguments)}
        except Exception as error:
            reply = {"error": str(error).rstrip(".") or type(error).__name__}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
