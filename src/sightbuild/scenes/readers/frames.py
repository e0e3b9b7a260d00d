"""Making a scan's frames from the files of their pictures and depth maps."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.scenes.readers import depth_maps, scan_files
from sightbuild.scenes.readers.upright import turned
from sightbuild.scenes.scene import Lens, SceneFrame, same_shape

_EXIF_QUARTER_TURNS = {3: 2, 4: 2, 5: 3, 6: 3, 7: 1, 8: 1}  # Anticlockwise. Mirroring would spoil the pose.


def posed_frame(
    image: Path, lens: Lens, pose: np.ndarray | None, depth: Path | None = None, units_per_metre: float = 1000
) -> SceneFrame:
    """A frame whose lens, pose and depth describe the picture's pixels as they are stored."""
    scan_files.needed(image, "one of the scan's pictures")
    frame = SceneFrame(image.name, partial(scan_files.read_stored_image, image), lens, pose)
    if depth and pose is not None:
        scan_files.needed(depth, f"the depth of {image.name}")
        frame.read_depth = partial(depth_maps.read_depth, depth, lens.size, units_per_metre)
    return frame


def photo_frame(image: Path, lens: Lens, pose: np.ndarray | None, depth: Path | None = None) -> SceneFrame:
    """A `posed_frame` of a camera's photo, turned upright by its EXIF orientation, which COLMAP ignores."""
    frame, header = posed_frame(image, lens, pose, depth), scan_files.picture_header(image)
    if header is None or header.orientation not in _EXIF_QUARTER_TURNS:
        return frame
    if not same_shape(header.size, lens.size):  # The poses were solved by a tool that applies EXIF.
        return replace(frame, read_image=partial(scan_files.read_image, image))
    return turned(frame, _EXIF_QUARTER_TURNS[header.orientation])
