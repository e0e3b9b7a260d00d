"""Pictures as lossless H.264 in MP4, which LeRobot's and StarVLA's decoders all read."""

from io import BytesIO
from itertools import dropwhile, islice
from pathlib import Path

import av
import numpy as np

# In RGB with no quantising, every byte comes back. Frequent key frames keep random access cheap.
_ENCODER, _OPTIONS = "libx264rgb", {"qp": "0", "g": "4", "preset": "veryfast", "threads": "1"}


def encode(pictures: np.ndarray, fps: int) -> bytes:
    """An MP4 file of `pictures`, which are (n, height, width, 3) RGB bytes."""
    file = BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream(_ENCODER, fps, _OPTIONS)
        assert isinstance(stream, av.VideoStream)
        stream.height, stream.width, stream.pix_fmt = *pictures.shape[1:3], "rgb24"
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="rgb24")))
        container.mux(stream.encode())
    return file.getvalue()


def decode(path: Path, start_s: float, count: int, fps: int, shape: tuple[int, ...]) -> np.ndarray:
    """`count` pictures of `shape` from `start_s` on. Raises ValueError if the file does not hold them."""
    try:
        with path.open("rb") as file, av.open(file, "r", format="mp4") as container:
            streams = container.streams.video
            if not streams or (streams[0].height, streams[0].width) != shape[:2]:
                raise ValueError(f"{path} has no video of {shape[1]}x{shape[0]} pixels")
            container.seek(int(start_s * av.time_base))  # To the key frame before it.
            frames = dropwhile(lambda frame: frame.time < start_s - 0.5 / fps, container.decode(streams[0]))
            pictures = [frame.to_ndarray(format="rgb24") for frame in islice(frames, count)]
    except av.FFmpegError as error:
        raise ValueError(f"{path} cannot be decoded") from error
    if len(pictures) < count:
        raise ValueError(f"{path} has {len(pictures)} of its {count} frames")
    return np.stack(pictures)
