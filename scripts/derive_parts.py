"""Writes the table of parts, bricks/data/parts.jsonl, from the geometry in a copy of the LDraw library.

    python scripts/derive_parts.py LDRAW_FOLDER

The folder holds `parts` and `p`, cut down to the parts wanted. The table keeps sizes, origins, stud places
and simplified outlines. Masses are estimated from surface area, since parts are shells of like thickness.
"""

import argparse
import itertools
import json
import re
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull

from sightbuild.bricks import LEGO

TABLE = Path(__file__).parent.parent / "src/sightbuild/bricks/data/parts.jsonl"
FROM_LDU = np.array([[1 / 20, 0, 0], [0, 0, 1 / 20], [0, -1 / 8, 0]])  # To studs, studs and plates.
STUDS = {"stud.dat", "stud2.dat", "stud2a.dat", "stud10.dat"}
MARGIN = 0.048  # Of a stud. What lies this near a cell's edge belongs to the wall of its neighbour.
# Other numbers of the same part, from the LDraw library's alias files.
ALIASES = {"3005": ["30071", "35382"], "3003": ["6223"], "2456": ["44237"], "41539": ["42534"]}
# The first pattern that a title matches gives its family.
FAMILIES = {
    "arch": r"^Arch",
    "round": r"Round|^Cone",
    "curved": r"Curved",
    "cheese": r"^Slope Brick 31",
    "corner": r"Convex|Concave|Triple",
    "inverted": r"Inverted",
    "slope": r"^Slope",
    "tile": r"^Tile",
    "plate": r"^Plate",
    "brick": r"^Brick",
}

Cut = tuple[tuple[float, float], float]  # Keeps the points whose (x, y) @ normal is at most the bound.


@cache
def geometry(library: Path, name: str) -> tuple[NDArray, NDArray]:
    """A file's triangles, without its top studs, and the middles of those studs' tops, in LDraw units."""
    name = name.lower().replace("\\", "/")
    if name in STUDS:
        return np.empty((0, 3, 3)), np.array([[0.0, -4, 0]])
    file = library / ("parts" if (library / "parts" / name).exists() else "p") / name
    triangles, studs = [np.empty((0, 3, 3))], [np.empty((0, 3))]
    for line in file.read_text("utf-8", "replace").splitlines():
        match line.split():
            case ["1", _, *numbers, inner]:
                shift, *matrix = np.array(numbers, float).reshape(4, 3)
                inner_triangles, inner_studs = geometry(library, inner)
                triangles.append(inner_triangles @ np.transpose(matrix) + shift)
                studs.append(inner_studs @ np.transpose(matrix) + shift)
            case ["3" | "4", _, *numbers]:
                first, *rest = np.array(numbers, float).reshape(-1, 3)
                triangles.append(np.array([(first, *pair) for pair in itertools.pairwise(rest)]))
    return np.concatenate(triangles), np.concatenate(studs)


def clipped(triangles: NDArray, cuts: list[Cut]) -> NDArray:
    """The corners of what is left of the triangles after the cuts."""
    for normal, bound in cuts:
        triangles = triangles[(triangles[..., :2] @ normal <= bound).any(1)]
    points = []
    for polygon in map(list, triangles):
        for normal, bound in cuts:
            over, kept = [point[:2] @ normal - bound for point in polygon], []
            for i, point in enumerate(polygon):
                if over[i] * over[i - 1] < 0:
                    kept.append(point + (polygon[i - 1] - point) * over[i] / (over[i] - over[i - 1]))
                if over[i] <= 0:
                    kept.append(point)
            polygon = kept
        points += polygon
    return np.reshape(points, (-1, 3))


def square(x: float, y: float, margin: float, width: float = 1) -> list[Cut]:
    far_x, far_y = x + width - margin, y + 1 - margin
    return [((-1, 0), -x - margin), ((1, 0), far_x), ((0, -1), -y - margin), ((0, 1), far_y)]


def columns_and_sockets(triangles: NDArray, nx: int, ny: int) -> tuple[list, list]:
    """Each column that the body enters, as [x, y, low, high], and those whose underside rests on a level."""
    columns, sockets = [], []
    for x, y in np.ndindex(nx, ny):
        if len(heights := clipped(triangles, square(x, y, MARGIN))[:, 2]):
            low = int(heights.min() + 0.05)
            columns.append([x, y, low, int(np.ceil(heights.max() - 0.05))])
            if abs(heights.min() - low) < 0.02:
                sockets.append([x, y, low])
    return columns, sockets


def convex_solids(triangles: NDArray, title: str, columns: list, sockets: list) -> list[NDArray]:
    """The body with its hollows filled: a hull for each column, merged wherever two make a convex whole."""
    solids = []
    for x, y, low, high in columns:
        regions = [square(x, y, 1e-5)]
        if title.startswith("Arch") and [x, y, 0] not in sockets:
            regions = [square(x + k / 3, y, 1e-5, 1 / 3) for k in range(3)]
        if "Concave" in title:
            diagonal = [((side, side), side * (x + y + 1)) for side in (1, -1)]
            regions = [[*regions[0], cut] for cut in diagonal]
        for region in regions:
            points = clipped(triangles, region)
            if "Inverted" in title or title.startswith("Arch"):
                points = np.concatenate([points, points * (1, 1, 0) + (0, 0, high)])
            elif [x, y, low] in sockets:
                points = np.concatenate([points, points * (1, 1, 0) + (0, 0, low)])
            points[:, 2] = points[:, 2].clip(low, high)
            solids.append(ConvexHull(points.round(3)))
    while merge := _convex_pair(solids):
        solids = [*(solid for solid in solids if solid not in merge[:2]), merge[2]]
    return [_corners(solid) for solid in solids]


def _convex_pair(solids: list[ConvexHull]) -> tuple[ConvexHull, ConvexHull, ConvexHull] | None:
    """Two solids that are convex together, and their hull. All of them may be when no two are."""
    whole = ConvexHull(np.concatenate([solid.points[solid.vertices] for solid in solids]))
    if len(solids) > 1 and whole.volume < 1.02 * sum(solid.volume for solid in solids):
        solids[2:] = []
        return solids[0], solids[1], whole
    for one, other in itertools.combinations(solids, 2):
        both = ConvexHull(np.concatenate([one.points[one.vertices], other.points[other.vertices]]))
        if both.volume < 1.004 * (one.volume + other.volume):
            return one, other, both
    return None


def _corners(hull: ConvexHull) -> NDArray:
    """A hull's corners, less those that only rounding lifts out of an edge or a face."""
    points = np.unique(hull.points[hull.vertices], axis=0)
    for point in points.copy():
        rest = points[(points != point).any(1)]
        if len(rest) > 5 and (ConvexHull(rest, qhull_options="QJ").equations @ (*point, 1)).max() < 0.004:
            points = rest
    return points


def described(library: Path, number: str, title: str) -> dict:
    """A row of the table, with the part's surface area in place of its mass."""
    triangles, studs = geometry(library, f"{number}.dat")
    sides = triangles[:, 1:] - triangles[:, :1]
    area = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1).sum() / 2 + 150 * len(studs)
    triangles = triangles @ FROM_LDU.T
    corner = triangles.min((0, 1))
    triangles, studs = triangles - corner, studs @ FROM_LDU.T - corner - 0.5
    nx, ny, plates = np.ceil(triangles.max((0, 1)) - 0.05).astype(int).tolist()
    family = next(family for family, pattern in FAMILIES.items() if re.search(pattern, title))
    row = {"number": number, "name": title, "family": family, "size": [nx, ny, plates], "grams": area}
    row["origin"] = (0 - corner).round(3).tolist()
    if family in ("brick", "plate", "tile") and "Corner" not in title:
        return row
    columns, sockets = columns_and_sockets(triangles, nx, ny)
    on_grid = studs[(abs(studs - studs.round())[:, :2] < 0.05).all(1)].round().astype(int)
    row |= {"columns": columns, "studs": sorted(on_grid.tolist()), "sockets": sockets}
    return row | {"solids": [solid.tolist() for solid in convex_solids(triangles, title, columns, sockets)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    library = parser.parse_args().library
    rows, aliases = {}, {number: list(others) for number, others in ALIASES.items()}
    for file in sorted((library / "parts").glob("*.dat")):
        title = " ".join(file.read_text("utf-8", "replace").splitlines()[0].split()[1:]).lstrip("=")
        if title.startswith("~Moved to"):
            aliases.setdefault(title.split()[-1], []).append(file.stem)
        elif not title.startswith("Baseplate"):
            rows[file.stem] = described(library, file.stem, title)
    weighed = {size.number: size.grams for size in LEGO.parts if size.number}
    density = float(np.mean([grams / rows[number]["grams"] for number, grams in weighed.items()]))
    for number, row in rows.items():
        nx, ny, plates = row["size"]
        plain = plates == 3 and "solids" not in row
        row["grams"] = round(LEGO.grams(nx, ny) if plain else density * row["grams"], 2)
        if number in aliases:
            row["aliases"] = aliases[number]
    TABLE.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows.values()), "utf-8")


if __name__ == "__main__":
    main()
