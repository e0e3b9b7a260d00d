"""STL, binary or text."""

import re
from array import array

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.meshes import common
from sightbuild.shapes.meshes.common import Companions, Primitive, Unreadable

_HEADER = 84
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
_BETWEEN_FACETS = ("solid", "color", "facet", "outer", "endfacet", "endsolid")


def read(data: bytes, _: Companions) -> list[Primitive]:
    # Many binary files also start with "solid", but their count of facets always holds a zero byte.
    is_text = b"\0" not in data[:_HEADER] or re.match(rb"(\xff\xfe|\xfe\xff\0)s\0o\0l", data)
    return [Primitive(_text(data) if is_text else _binary(data))]


def _binary(data: bytes) -> NDArray:
    count, held = int.from_bytes(data[80:_HEADER], "little"), (len(data) - _HEADER) // _FACET.itemsize
    if count != held:
        cause = f"it declares {count:,} triangles but holds {max(held, 0):,}"
        raise common.cut_short(f": {cause}") if count > held else Unreadable(cause)
    common.check_triangles(count)
    return np.frombuffer(data, _FACET, count, _HEADER)["corners"]


def _text(data: bytes) -> NDArray:
    points, corners, keyword = array("d"), 0, "endsolid"
    for number, line in common.lines(data):
        keyword, *words = line.lower().split()
        try:
            if keyword == "vertex" and corners < 3 and len(words) == 3:
                points.extend(common.point(words))
                corners += 1
            elif keyword == "endloop" and corners == 3:
                corners = 0
            elif corners or keyword not in _BETWEEN_FACETS:
                raise ValueError
        except ValueError:
            vertex = "'vertex' and three finite numbers" if corners or keyword == "vertex" else "an STL line"
            raise common.malformed(number, line, "'endloop'" if corners == 3 else vertex) from None
    if keyword != "endsolid":
        raise common.cut_short(": its last line is not 'endsolid'")
    return np.reshape(points, (-1, 3, 3))
