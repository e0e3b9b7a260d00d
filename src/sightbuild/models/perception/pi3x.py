"""The full preset's geometry: cameras and roughly metric depth from Pi3X. This module imports PyTorch."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import torch

from sightbuild.errors import BadInput
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.runtime import device, fast_type
from sightbuild.scenes.cache import Arrays, cached, digest
from sightbuild.scenes.scene import Scene, confident, pinhole, resized_matrix, size_of
from sightbuild.scenes.survey import Survey, anchored, coarse_points

_PATCH = 14
_MOST_PIXELS = 255_000


class Pi3xGeometry:
    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _model(self) -> Any:
        with redirect_stdout(sys.stderr):  # It prints warnings as it is imported and loaded.
            try:
                from pi3.models.pi3x import Pi3X
            except ModuleNotFoundError as error:
                if (error.name or "pi3").partition(".")[0] != "pi3":
                    raise BadInput(f"Pi3X needs the package {error.name}. Install it with pip.") from error
                raise BadInput(
                    "The full preset places photos with Pi3X, which is not on PyPI. Clone "
                    "github.com/yyfz/Pi3, and put the clone on PYTHONPATH. Leave its requirements.txt alone: "
                    "that would replace PyTorch with an older one."
                ) from error
            folder = model_folder(self.name, ("config.json", "model.safetensors"))
            model = Pi3X.from_pretrained(folder).eval()
        model.disable_multimodal()
        return model.to(device())

    def survey(self, scene: Scene, indices: Sequence[int]) -> Survey:
        images = [scene.frames[index].image for index in indices]
        solved = cached(digest(self.name, *images), lambda: self._solve(images))
        poses = anchored(dict(zip(indices, solved["poses"], strict=True)))
        depths, matrices = {}, {}
        for n, index in enumerate(indices):
            left, top, width, height = solved["places"][n]
            window = n, slice(top, top + height), slice(left, left + width)
            depths[index] = confident(solved["points"][window][..., 2], solved["confidence"][window])
            matrices[index] = _fitted_matrix(solved["points"][window])

        def matrix(index: int) -> np.ndarray:
            return resized_matrix(matrices[index], size_of(depths[index]), size_of(scene.frames[index].image))

        def glimpse(index: int) -> np.ndarray:
            return coarse_points(depths[index], matrices[index], poses[index])

        return Survey(scene, poses, matrix, depths.__getitem__, "estimate", glimpse, recorded=False)

    @torch.inference_mode()
    def _solve(self, images: list[np.ndarray]) -> Arrays:
        """The network takes one size, so a picture of another shape than the first is padded."""
        first = np.array(size_of(images[0]))
        size = np.maximum(first * (_MOST_PIXELS / first.prod()) ** 0.5 // _PATCH, 1).astype(int) * _PATCH
        batch, places = np.zeros((len(images), *size[::-1], 3), np.uint8), []
        for canvas, image in zip(batch, images, strict=True):
            share = np.array(size_of(image)) / first
            width, height = np.maximum(size * share / share.max(), 1).round().astype(int).tolist()
            left, top = (size - (width, height)) // 2
            canvas[top : top + height, left : left + width] = cv2.resize(
                image, (width, height), interpolation=cv2.INTER_AREA
            )
            places.append((left, top, width, height))
        pixels = torch.from_numpy(batch).to(device()).permute(0, 3, 1, 2)[None] / 255
        with (
            torch.autocast("cuda", enabled=device() == "cuda", dtype=_half_type()),
            redirect_stdout(sys.stderr),
        ):
            output = self._model(imgs=pixels)
        return {
            "poses": output["camera_poses"][0].double().cpu().numpy(),
            "points": output["local_points"][0].float().cpu().numpy(),
            "confidence": output["conf"][0, ..., 0].float().sigmoid().cpu().numpy(),
            "places": np.array(places),
        }


def _half_type() -> torch.dtype:
    return torch.bfloat16 if fast_type() == torch.bfloat16 else torch.float16


def _fitted_matrix(points: np.ndarray) -> np.ndarray:
    """The pinhole camera that best explains a map of points in its own frame. Pi3X gives none."""
    rays = points[..., :2] / points[..., 2:]
    spots: np.ndarray = np.indices(points.shape[:2])[::-1]
    known = np.isfinite(rays).all(axis=2)
    (fx, cx), (fy, cy) = (np.polyfit(rays[known, k], spots[k, known], 1) for k in (0, 1))
    return pinhole(fx, fy, cx, cy)
