"""A glTF scene as it is shown at rest: every instance of every mesh, with skins, morphs and base colours."""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sightbuild.messages import Message
from sightbuild.shapes.meshes import common
from sightbuild.shapes.meshes.common import Companions, Primitive, Unreadable
from sightbuild.shapes.meshes.gltf_data import Gltf, Json

_MAX_REPEATS = 5000
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_WIDTHS = {"POSITION": (3,), "COLOR_0": (3, 4)}
_TRS = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
# What JSON with a missing key, or a value of the wrong type or length, runs into.
_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError, struct.error)


def read(data: bytes, companions: Companions) -> list[Primitive]:
    try:
        return list(_parts(Gltf(data, companions)))
    except _DAMAGE as error:
        raise Unreadable(f"its glTF structure is damaged ({type(error).__name__}: {error!s:.100})") from error


def _parts(gltf: Gltf) -> Iterator[Primitive]:
    placed = list(_walk(gltf))
    world = dict(placed)
    users: dict[tuple[int, int | None, tuple[float, ...]], list[NDArray]] = {}
    copies = 0
    for index, pose in placed:
        if "mesh" in (node := gltf.item("nodes", index)):
            moves = _instances(gltf, node)
            common.check_triangles(copies := copies + max(map(len, moves), default=1))
            poses = pose @ _poses(*moves) if moves else pose[None]
            morph = node.get("weights") or gltf.item("meshes", node["mesh"]).get("weights") or ()
            users.setdefault((node["mesh"], node.get("skin"), tuple(morph)), []).append(poses)
    total = 0
    for (mesh, skin, morph), uses in users.items():
        # A skinned mesh is placed by its joints alone.
        joints = None if skin is None else _joints(gltf, gltf.item("skins", skin), world)
        for primitive in gltf.item("meshes", mesh)["primitives"]:
            arrays, faces = _faces(gltf, primitive)
            if not len(faces):
                continue
            for weight, target in zip(morph, primitive.get("targets", ()), strict=False):
                if weight and "POSITION" in target:
                    arrays["POSITION"] = arrays["POSITION"] + weight * gltf.accessor(target["POSITION"])
            points, at = arrays["POSITION"], np.concatenate(uses)
            if joints is not None and "JOINTS_0" in arrays:
                points, at = _skinned(arrays, joints), np.eye(4)[None]
            common.check_triangles(total := total + len(faces) * len(at))
            yield from _placed(Primitive(points[faces], *_look(gltf, primitive, arrays, faces)), at)


def _walk(gltf: Gltf) -> Iterator[tuple[int, NDArray]]:
    """Each node of the default scene, with its pose in the world."""
    nodes = gltf.json.get("nodes", ())
    if gltf.json.get("scenes"):
        roots = gltf.item("scenes", gltf.json.get("scene", 0)).get("nodes", ())
        if len(gltf.json["scenes"]) > 1:
            cause = "The file has several scenes; only its default one is used."
            gltf.companions.note(Message("mesh-default-scene", cause))
    else:
        roots = sorted(set(range(len(nodes))) - {k for node in nodes for k in node.get("children", ())})
    waiting, visits = [(root, np.eye(4)) for root in roots], len(roots)
    while waiting:
        index, parent = waiting.pop()
        node = gltf.item("nodes", index)
        if "matrix" in node:
            pose = parent @ np.array(node["matrix"], float).reshape(4, 4).T
        else:
            pose = (
                parent @ _poses(*(np.array([node.get(key, value)], float) for key, value in _TRS.items()))[0]
            )
        yield index, pose
        children = node.get("children", ())
        if (visits := visits + len(children)) > len(nodes) + _MAX_REPEATS:
            raise Unreadable("its nodes include themselves, or multiply without end")
        waiting += [(child, pose) for child in children]


def _poses(translation: NDArray, rotation: NDArray, scale: NDArray) -> NDArray:
    """4x4 matrices from rows of translations, quaternions (x, y, z, w) and scales."""
    x, y, z, w = (rotation / np.linalg.norm(rotation, axis=1, keepdims=True)).T
    cross = np.array([[0 * w, -z, y], [z, 0 * w, -x], [-y, x, 0 * w]]).transpose(2, 0, 1)
    poses = np.tile(np.eye(4), (max(len(translation), len(rotation), len(scale)), 1, 1))
    poses[:, :3, :3] = (np.eye(3) + 2 * w[:, None, None] * cross + 2 * cross @ cross) * scale[:, None]
    poses[:, :3, 3] = translation
    return poses


def _instances(gltf: Gltf, node: Json) -> list[NDArray]:
    """The translations, rotations and scales of a node's GPU instances, if it has any."""
    if not (given := node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes")):
        return []
    return [
        gltf.accessor(given[key.upper()]) if key.upper() in given else np.array([value])
        for key, value in _TRS.items()
    ]


def _joints(gltf: Gltf, skin: Json, world: dict[int, NDArray]) -> NDArray:
    poses = np.array([world[joint] for joint in skin["joints"]])
    if "inverseBindMatrices" not in skin:
        return poses
    return poses @ gltf.accessor(skin["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(poses)].swapaxes(1, 2)


def _skinned(arrays: dict[str, NDArray], joints: NDArray) -> NDArray:
    points = np.column_stack([arrays["POSITION"], np.ones(len(arrays["POSITION"]))])
    moved = np.zeros_like(points)
    for name in (name for name in arrays if name.startswith("JOINTS_")):
        for joint, weight in zip(arrays[name].T, arrays[name.replace("JOINTS", "WEIGHTS")].T, strict=True):
            moved += weight[:, None] * np.einsum("nij,nj->ni", joints[joint], points)
    total = moved[:, 3:]
    return np.where(total > 0, moved / total, points @ joints[0].T)[:, :3]


def _faces(gltf: Gltf, primitive: Json) -> tuple[dict[str, NDArray], NDArray]:
    mode = primitive.get("mode", _TRIANGLES)
    if mode not in (_TRIANGLES, _STRIP, _FAN) or "POSITION" not in primitive["attributes"]:
        gltf.companions.note(common.ONLY_FACES)
        return {}, np.empty((0, 3))
    arrays, indices = gltf.attributes(primitive)
    if any(arrays[name].shape[1] not in widths for name, widths in _WIDTHS.items() if name in arrays):
        raise Unreadable("its positions or colours have the wrong number of components")
    indices = np.arange(len(arrays["POSITION"])) if indices is None else indices
    if len(indices) and not 0 <= indices.min() <= indices.max() < len(arrays["POSITION"]):
        raise Unreadable("a face uses a vertex that does not exist")
    if mode == _TRIANGLES:
        return arrays, indices.reshape(-1, 3)
    k = np.arange(len(indices) - 2)
    corners = (k, k + 1 + k % 2, k + 2 - k % 2) if mode == _STRIP else (k + 1, k + 2, 0 * k)
    return arrays, indices[np.column_stack(corners)]


def _look(gltf: Gltf, primitive: Json, arrays: dict[str, NDArray], faces: NDArray) -> tuple:
    """A part's colours, image, uv and opacity. glTF's factors are linear, and its v runs down."""
    if "material" not in primitive and "COLOR_0" not in arrays:
        return ()
    material = gltf.item("materials", primitive["material"]) if "material" in primitive else {}
    surface = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness")
    surface, key = (
        (surface, "diffuse") if surface else (material.get("pbrMetallicRoughness", {}), "baseColor")
    )
    factor = np.array([*surface.get(f"{key}Factor", (1, 1, 1)), 1][:4], np.float32).reshape(4)
    linear, alpha = factor[:3], factor[3]
    if "COLOR_0" in arrays:
        tints = arrays["COLOR_0"][faces]
        linear, alpha = linear * tints[..., :3], alpha * tints[..., 3:].prod(2).mean(1)
    mode = material.get("alphaMode", "OPAQUE")
    opacity = {"BLEND": alpha, "MASK": 1.0 * (alpha >= material.get("alphaCutoff", 0.5))}.get(mode, 1.0)
    colors = common.srgb(linear)
    if not (use := surface.get(f"{key}Texture")):
        return colors, None, None, opacity
    texture = gltf.item("textures", use["index"])
    sources = (
        each["source"] for each in (texture, *texture.get("extensions", {}).values()) if "source" in each
    )
    image = next((gltf.image(source, mode != "OPAQUE") for source in sources), None)
    change = use.get("extensions", {}).get("KHR_texture_transform", {})
    uv = arrays.get(f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}")
    if image is None or uv is None:
        return colors, None, None, opacity
    cos, sin = np.cos(change.get("rotation", 0)), np.sin(change.get("rotation", 0))
    uv = (uv[faces] * change.get("scale", 1)) @ np.array([[cos, -sin], [sin, cos]]) + change.get("offset", 0)
    return colors, image, uv * (1, -1) + (0, 1), opacity


def _placed(part: Primitive, poses: NDArray) -> Iterator[Primitive]:
    """All instances at once. A mirrored one is wound back, or it would cancel a part that it overlaps."""
    common.check_finite(poses)
    mirrored = np.linalg.det(poses[:, :3, :3]) < 0
    for chosen, order in ((poses[~mirrored], slice(None)), (poses[mirrored], slice(None, None, -1))):
        if len(chosen):
            moved = part.triangles[:, order].reshape(-1, 3) @ chosen[:, :3, :3].swapaxes(1, 2)
            moved += chosen[:, None, :3, 3]
            colors, uv = (
                each if each is None or each.ndim == 1 else np.tile(each[:, order], (len(chosen), 1, 1))
                for each in (part.colors, part.uv)
            )
            opacity = np.tile(np.broadcast_to(part.opacity, len(part.triangles)), len(chosen))
            yield Primitive(moved.reshape(-1, 3, 3), colors, part.image, uv, opacity)
