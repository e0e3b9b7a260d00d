"""Reading MagicaVoxel's .vox files, by hand because trimesh, the usual mesh library, does not read them."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from numpy.typing import NDArray

from sightbuild.errors import BadInput
from sightbuild.messages import Message
from sightbuild.shapes.shape import Voxels

MAX_CELLS = 2**25
_MAX_CHUNKS = 200_000
_MAX_NODES = 20_000
_MAX_DEPTH = 100
_RAMP = (0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11)
_DEFAULT_COLORS = np.array(
    [(0, 0, 0), *list(product(range(255, -1, -51), repeat=3))[:-1]]
    + [np.multiply(hue, level) for hue in ((1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)) for level in _RAMP],
    np.uint8,
)


@dataclass
class _Reader:
    data: bytes
    at: int = 0

    def take(self, count: int) -> bytes:
        if not 0 <= count <= len(self.data) - self.at:
            raise ValueError("it is cut short")
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        return struct.unpack("<i", self.take(4))[0]

    def table(self) -> dict[bytes, bytes]:
        return {self.take(self.number()): self.take(self.number()) for _ in range(self.number())}


@dataclass
class _Node:
    hidden: bool
    children: list[int] = field(default_factory=list)
    models: list[int] = field(default_factory=list)
    layer: int = -1
    pose: NDArray = field(default_factory=lambda: np.eye(4))


def _pose(frame: dict[bytes, bytes]) -> NDArray:
    bits = int(frame.get(b"_r", b"4"))
    columns = [bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)]
    shift = [int(word) for word in frame.get(b"_t", b"0 0 0").split()]
    if sorted(columns) != [0, 1, 2] or len(shift) != 3 or max(map(abs, shift)) >= 2**31:
        raise ValueError("a model's position or turn is invalid")
    pose = np.diag([0.0, 0, 0, 1])
    pose[range(3), columns] = [-1 if bits >> bit & 1 else 1 for bit in (4, 5, 6)]
    pose[:3, 3] = shift
    return pose


@dataclass
class _Scene:
    sizes: list[NDArray] = field(default_factory=list)
    models: list[NDArray[np.uint8]] = field(default_factory=list)
    nodes: dict[int, _Node] = field(default_factory=dict)
    hidden_layers: set[int] = field(default_factory=set)
    colors: NDArray[np.uint8] = field(default_factory=_DEFAULT_COLORS.copy)
    notes: dict[str, None] = field(default_factory=dict)
    visits: int = 0

    def read(self, kind: bytes, chunk: _Reader) -> None:
        if kind == b"SIZE":
            self.sizes.append(np.array([chunk.number() for _ in range(3)]))
        elif kind == b"XYZI":
            self.models.append(np.frombuffer(chunk.take(4 * chunk.number()), np.uint8).reshape(-1, 4))
        elif kind == b"RGBA":
            self.colors[1:] = np.frombuffer(chunk.take(4 * 255), np.uint8).reshape(-1, 4)[:, :3]
        elif kind == b"LAYR":
            layer = chunk.number()
            if chunk.table().get(b"_hidden") == b"1":
                self.hidden_layers.add(layer)
        elif kind in (b"nTRN", b"nGRP", b"nSHP"):
            number = chunk.number()
            node = self.nodes[number] = _Node(hidden=chunk.table().get(b"_hidden") == b"1")
            if kind == b"nTRN":
                node.children, _, node.layer = [chunk.number()], chunk.number(), chunk.number()
                node.pose = _pose(chunk.table() if chunk.number() > 0 else {})
            elif kind == b"nGRP":
                node.children = [chunk.number() for _ in range(chunk.number())]
            else:
                node.models = [(chunk.number(), chunk.table())[0] for _ in range(chunk.number())]

    def first_frame(self, models: list[int]) -> list[int]:
        if len(models) > 1:
            self.notes[
                Message("vox-first-frame", "The file is an animation; only its first frame is used.")
            ] = None
        return models[:1]

    def walk(self, number: int, pose: NDArray, depth: int = 0) -> Iterator[tuple[int, NDArray]]:
        """Each visible model below a node, with its pose."""
        self.visits += 1
        if self.visits > _MAX_NODES or depth > _MAX_DEPTH:
            raise ValueError(f"its groups include themselves, or multiply past {_MAX_NODES:,} parts")
        if number not in self.nodes:
            raise ValueError(f"its scene lacks part {number}")
        node = self.nodes[number]
        if node.hidden or node.layer in self.hidden_layers:
            self.notes[Message("vox-hidden-left-out", "Left out the parts that are hidden in the file.")] = (
                None
            )
            return
        pose = pose @ node.pose
        yield from ((model, pose) for model in self.first_frame(node.models))
        for child in node.children:
            yield from self.walk(child, pose, depth + 1)

    def instances(self) -> list[tuple[int, NDArray]]:
        if self.nodes:
            found = list(self.walk(0, np.eye(4)))
        else:
            found = [(model, np.eye(4)) for model in self.first_frame(list(range(len(self.models))))]
        if len(self.sizes) != len(self.models) or any(not 0 <= m < len(self.models) for m, _ in found):
            raise ValueError("a model or its size is missing")
        return [(model, pose) for model, pose in found if len(self.models[model])]

    def place(self, model: int, pose: NDArray) -> NDArray[np.intp]:
        centres = self.models[model][:, :3] + 0.5 - self.sizes[model] // 2
        return np.floor(centres @ pose[:3, :3].T + pose[:3, 3]).astype(np.intp)


def _scene(data: bytes) -> _Scene:
    if data[:4] != b"VOX " or data[8:12] != b"MAIN":
        raise ValueError("it does not start as one")
    file, scene = _Reader(data, 12), _Scene()
    own, children = file.number(), file.number()
    file.take(own)
    main = _Reader(file.take(children))
    for _ in range(_MAX_CHUNKS + 1):
        if main.at == children:
            return scene
        kind, own, nested = main.take(4), main.number(), main.number()
        scene.read(kind, _Reader(main.take(own)))
        main.take(nested)
    raise ValueError(f"it has more than the limit of {_MAX_CHUNKS:,} chunks")


def check_volume(name: str, cells: float) -> None:
    if cells > MAX_CELLS:
        cause, cure = "{file} spans more than the limit of {limit:,} voxels.", "Export a part of it."
        raise BadInput(Message("grid-too-large", cause, cure, file=name, limit=MAX_CELLS))


def parse_vox(name: str, data: bytes) -> Voxels:
    """The visible models of a file, placed as its scene places them and cropped."""
    try:
        scene = _scene(data)
        instances = scene.instances()
    except ValueError as error:
        cause = "{file} is not a readable MagicaVoxel file: {problem}."
        raise BadInput(
            Message("grid-damaged", cause, "Save it again.", file=name, problem=str(error))
        ) from error
    if not instances:
        raise BadInput(Message("grid-empty", "{file} is empty: it has no visible voxels.", file=name))
    check_volume(name, sum(len(scene.models[model]) for model, _ in instances))
    corners = np.array([(at.min(0), at.max(0)) for at in (scene.place(*each) for each in instances)])
    low = corners[:, 0].min(0)
    dims = corners[:, 1].max(0) - low + 1
    check_volume(name, dims.prod(dtype=float))
    indices = np.zeros(dims, np.uint8)
    for model, pose in instances:
        indices[tuple((scene.place(model, pose) - low).T)] = scene.models[model][:, 3]
    return Voxels(indices, scene.colors, tuple(scene.notes))
