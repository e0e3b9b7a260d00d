"""Stanford PLY, binary or text, with vertex colours, face colours or a texture."""

import re
import struct
from array import array
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.meshes import common
from sightbuild.shapes.meshes.common import Companions, Primitive, Unreadable

_NAMES = "char int8 uchar uint8 short int16 ushort uint16 int int32 uint uint32 float float32 double float64"
_TYPES = dict(zip(_NAMES.split(), "bbBBhhHHiiIIffdd", strict=True))
_ORDERS = {"ascii": "", "binary_little_endian": "<", "binary_big_endian": ">"}
_MAX_ROWS = 3 * common.MAX_TRIANGLES


class _Property(NamedTuple):
    name: str
    kind: str
    count_kind: str | None = None  # a list has one


class _Element(NamedTuple):
    name: str
    rows: int
    properties: list[_Property]


# A column for each property. A list's items are run together, and "NAME count" counts them.
# A text file also has each row's "line number".
_Table = dict[str, NDArray]


def read(data: bytes, companions: Companions) -> list[Primitive]:
    if not (end := re.search(rb"(?i)end_header[ \t]*(\r\n|\n|\r)", data)):
        raise Unreadable("it has no PLY header in UTF-8 that ends in 'end_header'")
    order, elements, texture = _header(data[: end.start()])
    if not any(element.name == "face" and element.rows for element in elements):
        return []
    if any(element.rows > _MAX_ROWS for element in elements):
        raise common.too_large(f"{_MAX_ROWS:,} vertices")
    body, first = data[end.end() :], len(data[: end.end()].splitlines()) + 1
    tables = dict(_binary(body, order, elements) if order else _text(body, first, elements))
    image = companions.image(companions.read(texture)) if texture else None
    return [_part(tables.get("vertex", {}), tables["face"], image)]


def _header(data: bytes) -> tuple[str, list[_Element], str | None]:
    order, texture = "", None
    elements: list[_Element] = []
    for number, line in common.lines(data):
        match line.lower().split():
            case ["format", name, _] if name in _ORDERS:
                order = _ORDERS[name]
            case ["element", name, rows] if rows.isdecimal() and len(rows) < 12:
                common.check_triangles(int(rows) if name == "face" else 0)
                elements.append(_Element(name, int(rows), []))
            case ["property", kind, name] if elements and kind in _TYPES:
                elements[-1].properties.append(_Property(name, _TYPES[kind]))
            case ["property", "list", n, kind, name] if elements and {n, kind} <= _TYPES.keys():
                elements[-1].properties.append(_Property(name, _TYPES[kind], _TYPES[n]))
            case ["comment", "texturefile", _, *_]:
                texture = line.split(maxsplit=2)[2]
            case ["ply" | "comment" | "obj_info", *_]:
                pass
            case _:
                raise common.malformed(number, line, "a PLY header line")
    if any(len({each.name for each in e.properties}) < len(e.properties) for e in elements):
        raise Unreadable("its header names a property twice")
    return order, [element for element in elements if element.properties], texture


def _text(body: bytes, first: int, elements: list[_Element]) -> Iterator[tuple[str, _Table]]:
    lines = common.lines(body, first)
    for element in elements:
        columns, numbers = _columns(element), array("i")
        for number, line in islice(lines, element.rows):
            numbers.append(number)
            try:
                _text_row(list(map(float, line.split())), element, columns)
            except (ValueError, IndexError, OverflowError):
                names = " ".join(each.name for each in element.properties)
                raise common.malformed(number, line, f"a {element.name}'s numbers ({names})") from None
        if len(numbers) < element.rows:
            raise common.cut_short()
        yield element.name, {k: np.asarray(v) for k, v in (columns | {"line number": numbers}).items()}
    for number, line in lines:
        raise common.malformed(number, line, "no more rows than the header declares")


def _columns(element: _Element) -> dict[str, array]:
    counts = {f"{each.name} count": array("i") for each in element.properties if each.count_kind}
    return {each.name: array("d") for each in element.properties} | counts


def _count(columns: dict[str, array], name: str, count: int, room: int) -> None:
    """Note the length of a list that is about to be read. A corner has at most two numbers in one."""
    if count > room:
        raise ValueError
    if len(columns[name]) + count > 2 * _MAX_ROWS:
        raise common.too_large(f"{common.MAX_TRIANGLES:,} triangles")
    columns[f"{name} count"].append(count)


def _text_row(values: list[float], element: _Element, columns: dict[str, array]) -> None:
    at = 0
    for name, _, count_kind in element.properties:
        count = 1
        if count_kind:
            count, at = int(values[at]), at + 1
            _count(columns, name, count, len(values))
        columns[name].extend(values[at : at + count])
        at += count if count >= 0 else len(values)
    if at != len(values):
        raise ValueError


def _binary(body: bytes, order: str, elements: list[_Element]) -> Iterator[tuple[str, _Table]]:
    at = 0
    for element in elements:
        try:
            reader = _varied_rows if any(each.count_kind for each in element.properties) else _even_rows
            table, at = reader(body, at, order, element)
        except (ValueError, OverflowError, struct.error):
            raise common.cut_short(f", or its {element.name} data is damaged") from None
        yield element.name, table
    if body[at:].strip():
        raise Unreadable("it holds more than its header declares")


def _even_rows(body: bytes, at: int, order: str, element: _Element) -> tuple[_Table, int]:
    layout = np.dtype([(name, order + kind) for name, kind, _ in element.properties])
    rows = np.frombuffer(body, layout, element.rows, at)
    return {each.name: rows[each.name] for each in element.properties}, at + rows.nbytes


def _varied_rows(body: bytes, at: int, order: str, element: _Element) -> tuple[_Table, int]:
    columns = _columns(element)
    for _ in range(element.rows):
        for name, kind, count_kind in element.properties:
            count = 1
            if count_kind:
                count = int(struct.unpack_from(order + count_kind, body, at)[0])
                _count(columns, name, count, len(body))
                at += struct.calcsize(count_kind)
            columns[name].extend(struct.unpack_from(f"{order}{count}{kind}", body, at))
            at += count * struct.calcsize(kind)
    return {name: np.asarray(column) for name, column in columns.items()}, at


def _stacked(table: _Table, *choices: str) -> NDArray | None:
    """The first choice of single-valued columns that the table has, side by side."""
    for names in map(str.split, choices):
        if all(name in table and f"{name} count" not in table for name in names):
            return np.column_stack([table[name] for name in names]).astype(float)
    return None


def _refuse(table: _Table, faulty: NDArray[np.bool_], cause: str) -> None:
    if faulty.any():
        raise Unreadable(cause, table["line number"][faulty.argmax()] if "line number" in table else None)


def _part(vertices: _Table, faces: _Table, image: NDArray | None) -> Primitive:
    points = _stacked(vertices, "x y z")
    key = next((name for name in ("vertex_indices", "vertex_index") if f"{name} count" in faces), None)
    if points is None or key is None:
        raise Unreadable("its vertices need x, y and z, and its faces need vertex_indices")
    corners, counts = faces[key], faces[f"{key} count"]
    _refuse(vertices, ~np.isfinite(points).all(1), "a vertex has coordinates that are not finite numbers")
    _refuse(faces, counts < 3, "a face has fewer than three corners")
    known = (corners >= 0) & (corners < len(points)) & (corners % 1 == 0)
    absent = np.logical_or.reduceat(~known, counts.cumsum() - counts)
    _refuse(faces, absent, "a face uses a vertex that does not exist")
    corners = corners.astype(np.intp)
    places, polygons = common.triangulate(points, corners, counts)
    at = corners[places]
    if image is not None and len(faces.get("texcoord", ())) == 2 * len(corners):
        return Primitive(points[at], np.ones(3), image, faces["texcoord"].reshape(-1, 2)[places])
    if image is not None and (uv := _stacked(vertices, "s t", "u v", "texture_u texture_v")) is not None:
        return Primitive(points[at], np.ones(3), image, uv[at])
    for table, rows in ((vertices, at), (faces, polygons[:, None])):
        if (
            colors := _stacked(table, "red green blue", "diffuse_red diffuse_green diffuse_blue")
        ) is not None:
            return Primitive(points[at], common.unit_colors(colors).astype(np.float32)[rows])
    return Primitive(points[at])
