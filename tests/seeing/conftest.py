import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import sightbuild
from sightbuild.files import write_files
from sightbuild.scenes import example
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.scene import lift


@pytest.fixture(scope="package", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGHTBUILD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="package")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    write_files({folder / name: data for name, data in example.files().items()})
    return folder


@pytest.fixture(scope="package")
def shots():
    """The room's (picture, depth, pose) for each camera."""
    return [(*example.render(pose), pose) for pose in example.poses()]


def corners(name):
    """The least and greatest corner of a piece of furniture, in its own frame."""
    solids = example.FURNITURE[name][0]
    centres, halves = np.array([s.center for s in solids]), np.array([s.size for s in solids]) / 2
    return (centres - halves).min(0), (centres + halves).max(0)


class TrueBoxes:
    """Stands in for the detector: the exact box of each piece of furniture, in the room's own pictures."""

    def __init__(self, shots):
        self.shots, self.calls = shots, []

    def find(self, image, kinds):
        self.calls.append([kind.name for kind in kinds])
        alike = [shot for shot in self.shots if shot[0].shape == image.shape]
        shot = min(alike, key=lambda shot: abs(shot[0] - image.astype(int)).mean(), default=None)
        return [
            self._boxes(shot, kind.name) if shot and kind.name in example.FURNITURE else [] for kind in kinds
        ]

    def _boxes(self, shot, name):
        _, place, degrees = example.FURNITURE[name]
        turn, (low, high) = Rotation.from_euler("z", degrees, degrees=True).as_matrix(), corners(name)
        local = (lift(shot[1], example.MATRIX, shot[2]) - (*place, 0)) @ turn
        inside = ((local > low - (0.01, 0.01, -0.02)) & (local < high + 0.01)).all(axis=2)
        spots = np.argwhere(inside)[:, ::-1] / example.SIZE
        return [Detection(np.concatenate([spots.min(0), spots.max(0)]), 0.95)] if len(spots) > 50 else []


class Scripted:
    """Stands in for the model, and records what it was shown."""

    def __init__(self):
        self.targets, self.reply, self.prompts = "", "", []

    def complete(self, images, prompt, most_tokens):
        return self.targets

    def answer(self, images, prompt, letters, think):
        self.prompts.append((len(images), prompt))
        return self.reply


@pytest.fixture(scope="package")
def make_observer(shots):
    def make():
        observer = sightbuild.Observer()
        observer.segmenter, observer.vlm = TrueBoxes(shots), Scripted()
        return observer

    return make


@pytest.fixture
def observer(make_observer):
    return make_observer()
