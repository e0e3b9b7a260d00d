"""The base that things stand on when a prompt names one: its colour and its markings."""

from dataclasses import replace
from typing import NamedTuple

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import BlueprintPart

_MARGIN = 3.0  # Studs of a marked base that show before and behind what stands on it.
_FAR = 200.0


class Ground(NamedTuple):
    """`markings` are painted in the colour `marked`, and are "spots", "dashes" or "rails"."""

    color: str
    markings: str = ""
    marked: str = "white"


GROUNDS = {
    word: ground
    for listed, ground in {
        "grass, lawn, field, meadow, base, baseplate, base plate, ground": Ground("green"),
        "water, sea, ocean, river, lake, stream": Ground("medium azure"),
        "snow, ice": Ground("white"),
        "sand, beach, desert": Ground("tan"),
        "mud, dirt, puddle": Ground("reddish brown"),
        "mat, rug, carpet": Ground("dark red"),
        "lava": Ground("orange", "spots", "red"),
        "moon": Ground("light bluish grey", "spots", "dark bluish grey"),
        "mars": Ground("dark orange", "spots", "dark red"),
        "space, outer space": Ground("black", "spots"),
        "road, street, runway, motorway, highway, race track, racetrack": Ground(
            "dark bluish grey", "dashes"
        ),
        "track, tracks, rails, train track, train tracks, railway": Ground("dark tan", "rails", "black"),
    }.items()
    for word in listed.split(", ")
}


def with_markings(scene: Blueprint, ground: Ground, across: bool) -> Blueprint:
    """A scene from `side_by_side` with its base widened and marked. A road runs along x if `across`."""
    if not ground.markings:
        return scene
    base, *things = scene.parts
    half, depth, height = base.fields["box"]
    spread = ground.markings == "spots"
    base = base.changed(
        box=(
            half + (_MARGIN if across or spread else 1),
            depth + (_MARGIN if spread or not across else 1),
            height,
        )
    )
    paint = BlueprintPart({"name": ground.markings, "paint": (ground.marked,), "only": (base.name,)})
    along, side = "xy" if across else "yx"

    def strip(span: tuple[float, float]) -> BlueprintPart:
        return paint.changed(box=(_FAR, span, height) if across else (span, _FAR, height))

    markings = {
        "spots": [
            paint.changed(
                box=(_FAR, _FAR, (0.4, 0.8)),
                spots={"every": 5.0, "size": 1.0 if ground.marked == "white" else 3.0},
            )
        ],
        "dashes": [strip((-1, 1)).changed(stripes={"axis": along, "every": 4.0, "width": 2.0})],
        "rails": [
            paint.changed(paint=("reddish brown",), stripes={"axis": along, "every": 2.0, "width": 1.0}),
            strip((2, 3)).changed(mirror=side),
        ],
    }[ground.markings]
    return replace(scene, parts=(base, *markings, *things))
