"""A glTF file's JSON and the arrays that it points to."""

import base64
import json
import struct
from functools import cache
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from sightbuild.formats.fields import MAX_VALUES, has_too_many_values
from sightbuild.shapes.meshes.common import (
    MAX_TRIANGLES,
    Companions,
    Unreadable,
    check_triangles,
    cut_short,
    too_large,
)

Json = dict[str, Any]

MAX_NUMBERS = 200_000_000
_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_DRACO = "KHR_draco_mesh_compression"
# These are either understood, or leave the geometry as it is.
_EXTENSIONS = (
    _DRACO,
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_lights_",
)


class Gltf:
    """`buffer`, `accessor` and `image` decode each index once, however many meshes share it."""

    def __init__(self, data: bytes, companions: Companions) -> None:
        text, self._blob = _chunks(data) if data.startswith(b"glTF") else (data, b"")
        if has_too_many_values(text):
            raise too_large(f"{MAX_VALUES:,} JSON values")
        try:
            self.json: Json = json.loads(text)
        except ValueError as error:
            raise Unreadable(f"it is neither binary glTF nor valid JSON ({error})") from None
        for name in self.json.get("extensionsRequired", ()):
            if not name.startswith(_EXTENSIONS):
                cure = "Export it without that extension or compression."
                raise Unreadable(
                    f"it needs {name[:70]!r}, which is not supported", cure=cure, code="mesh-unsupported"
                )
        self.companions, self._numbers = companions, 0
        self.buffer, self.accessor, self.image = (
            cache(self._buffer),
            cache(self._accessor),
            cache(self._image),
        )

    def item(self, kind: str, index: object) -> Json:
        items = self.json.get(kind, ())
        if not (isinstance(index, int) and 0 <= index < len(items)):
            raise Unreadable(f"it refers to {kind}[{str(index)[:20]}], which does not exist")
        return items[index]

    def attributes(self, primitive: Json) -> tuple[dict[str, NDArray], NDArray | None]:
        """A primitive's arrays by name, and its indices if it has any."""
        arrays = {name: self.accessor(index) for name, index in primitive["attributes"].items()}
        if not (draco := primitive.get("extensions", {}).get(_DRACO)):
            return arrays, self.accessor(primitive["indices"]).ravel() if "indices" in primitive else None
        import DracoPy

        try:
            mesh = DracoPy.decode(bytes(self._view(draco["bufferView"])))
        except DracoPy.FileTypeException:
            raise Unreadable("its Draco-compressed mesh is damaged") from None
        decoded = {each["unique_id"]: each["data"] for each in mesh.attributes}
        for name, key in draco["attributes"].items():
            arrays[name] = _scaled(decoded[key], self.item("accessors", primitive["attributes"][name]))
        return arrays, np.ravel(mesh.faces)

    def _buffer(self, index: int) -> memoryview:
        uri = self.item("buffers", index).get("uri", "")
        data = (_embedded(uri) or self.companions.fetch(unquote(uri))) if uri else self._blob
        if data is None:
            raise Unreadable(
                f"it needs {uri[:200]!r}",
                cure="Put that file beside it, or export one GLB file.",
                code="mesh-buffer-missing",
            )
        return memoryview(data)

    def _view(self, index: int) -> memoryview:
        view = self.item("bufferViews", index)
        return self.buffer(view["buffer"])[view.get("byteOffset", 0) :][: view["byteLength"]]

    def _array(self, source: Json, component: int, shape: tuple[int, int]) -> NDArray:
        kind, index = np.dtype(_COMPONENTS[component]), source["bufferView"]
        stride = self.item("bufferViews", index).get("byteStride") or shape[1] * kind.itemsize
        view, offset = self._view(index), source.get("byteOffset", 0)
        if (
            offset < 0
            or stride < 0
            or offset + (shape[0] - 1) * stride + shape[1] * kind.itemsize > len(view)
        ):
            raise cut_short(": an array runs past the end of its buffer")
        return np.ndarray(shape, kind, view, offset, (stride, kind.itemsize))

    def _accessor(self, index: int) -> NDArray:
        accessor = self.item("accessors", index)
        component, shape = accessor["componentType"], (accessor["count"], _WIDTHS[accessor["type"]])
        check_triangles(shape[0] // 3)
        self._numbers += abs(shape[0]) * shape[1]
        if self._numbers > MAX_NUMBERS:
            raise too_large(f"{MAX_NUMBERS:,} numbers in its arrays")
        if "bufferView" in accessor:
            values = self._array(accessor, component, shape)
        else:
            values = np.zeros(shape, _COMPONENTS[component])
        if sparse := accessor.get("sparse"):
            count, values = min(sparse["count"], 3 * MAX_TRIANGLES), values.copy()
            rows = self._array(sparse["indices"], sparse["indices"]["componentType"], (count, 1))
            values[rows.ravel()] = self._array(sparse["values"], component, (count, shape[1]))
        return _scaled(values, accessor)

    def _image(self, index: int, transparent: bool) -> NDArray[np.uint8] | None:
        image = self.item("images", index)
        if "uri" not in image:
            return self.companions.image(bytes(self._view(image["bufferView"])), transparent)
        data = _embedded(image["uri"]) or self.companions.read(unquote(image["uri"]))
        return self.companions.image(data, transparent)


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    """The JSON comes first, and the binary buffer, if there is one, second."""
    version, length, size = struct.unpack_from("<3I", data, 4)
    if version != 2:
        raise Unreadable(
            f"it is glTF version {version}", cure="Export it as glTF 2.0.", code="mesh-unsupported"
        )
    if length > len(data):
        raise cut_short()
    return data[20 : 20 + size], data[28 + size :]


def _embedded(uri: str) -> bytes | None:
    return base64.b64decode(uri.partition(",")[2]) if uri.startswith("data:") else None


def _scaled(values: NDArray, accessor: Json) -> NDArray:
    if not accessor.get("normalized") or values.dtype.kind == "f":
        return values
    return np.maximum(values / np.float32(np.iinfo(values.dtype).max), -1)
