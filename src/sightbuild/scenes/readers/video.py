"""Reading single frames of video files."""

import os
import threading
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers.scan_files import check_frames
from sightbuild.scenes.scene import LONGEST_SIDE, shrunk, size_of

_OPTIONS = "OPENCV_FFMPEG_CAPTURE_OPTIONS"  # OpenCV takes FFmpeg's options only from the environment.
_OPENING = threading.Lock()


class Video:
    """A video as a player shows it: upright, and without what was trimmed off. Frames are in RGB."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _opened(path) as video:
            self.length = int(video.get(cv2.CAP_PROP_FRAME_COUNT))
            _next_image(video, path, 0)
            if self.length <= 0:  # Some containers do not state it.
                self.length = 1 + sum(1 for _ in iter(video.grab, False))
        if self._lacks(self.length - 1):  # The stated count includes frames that were trimmed off.
            self.length = bisect_left(range(self.length), True, 1, key=self._lacks)

    def _lacks(self, number: int) -> bool:
        with _opened(self.path) as video:
            video.set(cv2.CAP_PROP_POS_FRAMES, number)
            return not video.grab()

    def frame(self, number: int, choices: int = 1) -> np.ndarray:
        """That frame, or the sharpest of the `choices` frames from there on."""
        with _opened(self.path) as video:
            video.set(cv2.CAP_PROP_POS_FRAMES, number)
            images = [_small_rgb(_next_image(video, self.path, number + step)) for step in range(choices)]
        return max(images, key=lambda image: cv2.Laplacian(image[..., 1], cv2.CV_32F).var())


class StoredVideo:
    """Every frame that a recorder wrote, unturned, and numbered in the order of their time stamps.

    A player skips frames that are stamped before zero, and finds a frame from the average frame rate. Either
    would put a scan's pictures out of step with its poses.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with _opened(path, as_stored=True) as video:
            self.size = size_of(_next_image(video, path, 0))
        self._stamps_ms: list[float] = []
        with _opened(path, as_stored=True) as video:
            video.set(cv2.CAP_PROP_FORMAT, -1)  # Packets are listed without being decoded.
            while video.grab():
                self._stamps_ms.append(video.get(cv2.CAP_PROP_POS_MSEC))
                check_frames(len(self._stamps_ms), path)
        self._stamps_ms.sort()
        self.length = len(self._stamps_ms)

    def frame(self, number: int) -> np.ndarray:
        wanted = self._stamps_ms[number]
        for lead_ms in (100, 2000, np.inf):  # Seeking is inexact, so decoding starts a little earlier.
            with _opened(self.path, as_stored=True) as video:
                if wanted > lead_ms:
                    video.set(cv2.CAP_PROP_POS_MSEC, wanted - lead_ms)
                while video.grab() and (early_ms := wanted - video.get(cv2.CAP_PROP_POS_MSEC)) > -0.5:
                    if early_ms < 0.5:
                        return _small_rgb(video.retrieve()[1])
        raise _unreadable(self.path, number)


def _small_rgb(image: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(shrunk(image, LONGEST_SIDE), cv2.COLOR_BGR2RGB)


def _next_image(video: cv2.VideoCapture, path: Path, number: int) -> np.ndarray:
    found, image = video.read()
    if not found:
        raise _unreadable(path, number)
    return image


def _unreadable(path: Path, number: int) -> BadInput:
    return BadInput(f"Cannot read frame {number} of {path}. It is damaged, or it is not a video.")


@contextmanager
def _opened(path: Path, as_stored: bool = False) -> Iterator[cv2.VideoCapture]:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    with _OPENING:
        usual = os.environ.get(_OPTIONS)
        if as_stored:
            os.environ[_OPTIONS] = f"{usual}|ignore_editlist;1" if usual else "ignore_editlist;1"
        try:
            video = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
        finally:
            if usual is None:
                os.environ.pop(_OPTIONS, None)
            else:
                os.environ[_OPTIONS] = usual
    try:
        video.set(cv2.CAP_PROP_ORIENTATION_AUTO, float(not as_stored))
        yield video
    finally:
        video.release()
