"""A plan as the page's 3D view takes it: one mesh for each turned part, and where its copies go."""

from typing import Literal

from pydantic import BaseModel, Field

Role = Literal["brick", "scaffold", "stays"]
GridSpot = tuple[int, int, int]


class Face(BaseModel):
    """A flat face of a part. Lengths are in studs."""

    vertices: list[float] = Field(
        description="Ten numbers each: a position, a normal, and the distances to four edges that are drawn."
    )
    triangles: list[int]
    side: int | None = Field(
        description="The side of the part's box that it lies in: 0 to 2 face +x, +y and +z, and 3 to 5 away."
    )


class PartMesh(BaseModel):
    """A turned part, with its lowest corner at the origin. Spots count studs, studs and plates."""

    size: GridSpot
    faces: list[Face]
    studs: list[GridSpot]
    filled: list[GridSpot] = Field(description="The cells that it fills wholly, which hide their neighbours.")


class Piece(BaseModel):
    """One step of a plan: a part, or a column of 1x1 blocks."""

    at: tuple[int, int, float] = Field(description="Studs along x and y, and layers of three plates.")
    size: tuple[int, int, float]
    blocks: list[tuple[int, int]] = Field(description="For each block, its mesh and its level in plates.")
    stage: int = Field(description="The booklet's step that adds it, counted from 0.")
    role: Role
    rgb: tuple[int, int, int]
    clear: bool = Field(description="It can be seen through.")
    stress: float | None = Field(description="The pull under it in the finished model. 1 is the limit.")
    label: str


class Model(BaseModel):
    """A plan's steps in order, ready to draw."""

    rise: float = Field(description="A layer's height, in studs.")
    meshes: list[PartMesh]
    steps: list[Piece]
    stages: list[str] = Field(description="A caption for each of the booklet's building steps.")
