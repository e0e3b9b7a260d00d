"""One blueprint of all the things that a prompt names, standing in a row on their ground."""

from collections.abc import Sequence
from dataclasses import replace

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import BlueprintPart
from sightbuild.errors import BadInput
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.carrying import SHRINKING, with_guests, within
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.grounds import with_markings
from sightbuild.language.prompts.hosting import AFLOAT, SETTINGS, UNDER
from sightbuild.language.prompts.naming import theme_of
from sightbuild.language.prompts.promises import Promise
from sightbuild.language.prompts.sizing import sized
from sightbuild.language.prompts.tokens import LETTERS
from sightbuild.options import MAX_SIZE

MAX_THINGS = 6
IN_LINE = ("behind", "ahead", "facing")  # The links that turn two things along their row.
IN_DEPTH = {"behind": "at the back", "ahead": "at the front"}  # The same links, of things that do not move.
# Themes by how large their things are in life. Any other is of the middle rank.
_BULKS = (("food", "kitchen", "tools", "toys", "school", "clothes"), (), ("buildings",))
_INDOORS = ("furniture", "kitchen", "food", "school", "music", "tools")


def _turned(blueprint: Blueprint, degrees: float) -> Blueprint:
    """The thing a quarter turn round, so that it faces along a row."""
    x, y, z = blueprint.stretch
    group = BlueprintPart({"turn": {"z": degrees}, "parts": blueprint.parts})
    odd = "".join(sorted({"x": "y", "y": "x"}[axis] for axis in blueprint.odd))
    return replace(blueprint, parts=(group,), stretch=(y, x, z), odd=odd, places={})


def _turns(standing: Sequence[EditedThing]) -> list[float]:
    """Things that follow, pull or face each other look along their row, and others to the front."""
    links = {thing.stands for thing in standing}
    if "facing" in links:
        return [-90.0 if thing.stands else 90.0 for thing in standing]
    return [-90.0 if "behind" in links else 90.0 if "ahead" in links else 0.0] * len(standing)


def _in_proportion(standing: Sequence[EditedThing]) -> None:
    """Shrink what is far smaller in life than its neighbour, as a ball is than a girl."""
    ranks = [
        next((k for k, themes in enumerate(_BULKS) if theme_of(each.kind) in themes), 1) for each in standing
    ]
    for thing, rank in zip(standing, ranks, strict=True):
        dwarfed = rank < max(ranks) or any(each.kind in SETTINGS for each in standing)
        dwarfed = dwarfed or (
            theme_of(thing.kind) == "people" and any(theme_of(each.kind) == "vehicles" for each in standing)
        )
        if dwarfed and thing.scale == 1 and thing.kind not in (LETTERS.kind, *SETTINGS):
            thing.scale = SHRINKING


def _in_order(standing: Sequence[EditedThing]) -> tuple[list[EditedThing], list[int]]:
    """Each copy of each thing from left to right, and the indices of those in front of the one before."""
    files: list[list[EditedThing]] = []
    for thing in standing:
        if thing.stands in IN_DEPTH.values() and files:
            files[0].insert(len(files[0]) if thing.stands == IN_DEPTH["ahead"] else 0, thing)
        elif thing.stands != "between":
            files += [[thing] for _ in range(thing.count)]
    for thing in [each for each in standing if each.stands == "between"]:
        files[(middle := len(files) // 2) : middle] = [[thing] for _ in range(thing.count)]
    depths = [depth for file in files for depth in range(len(file))]
    return [thing for file in files for thing in file], [k for k, depth in enumerate(depths) if depth]


def _floor(standing: Sequence[EditedThing]) -> str:
    """The colour of what things stand on together: water, a wooden floor or grass."""
    if any(theme_of(each.kind) == "sea" or each.kind.endswith(AFLOAT) for each in standing):
        return "medium azure"
    return "tan" if all(theme_of(each.kind) in _INDOORS for each in standing) else "green"


def arranged(things: Sequence[EditedThing]) -> tuple[Blueprint, list[Promise]]:
    """One blueprint of all the things, and their promises. Those that have no host stand in a row."""
    standing = [thing for thing in things if not thing.host]
    for thing in things:
        if thing.stands != "between" or sum(each.count for each in standing) - thing.count < 2:
            thing.log.notes += filter(None, [thing.excuse])
        if thing.host and thing.measure:  # The size of "a cat on a sofa, 10 cm tall" is that of the whole.
            thing.host.measure = thing.host.measure or thing.measure
    _in_proportion(standing)
    made, turns = {}, _turns(standing)
    ground = next((thing.ground for thing in things if thing.ground), None)
    for thing, turn in zip(standing, turns, strict=True):
        for role in {"lawn", "grass"}.intersection(thing.blueprint.colors) if ground else ():
            thing.tried(blueprints.recolor, ground and ground.color, role)  # A house in the snow has no lawn.
        blueprint, promises = with_guests(thing, things)
        blueprint = sized(thing, blueprint)
        made[thing] = _turned(blueprint, turn) if turn else blueprint, promises
    order, in_front = _in_order(standing)
    row = [made[thing] for thing in order]
    if len(row) == 1 and not ground and all(thing.place != UNDER for thing in things):
        return replace(row[0][0], name=standing[0].blueprint.name), row[0][1]
    try:
        scene = blueprints.side_by_side(
            [blueprint for blueprint, _ in row], ground.color if ground else _floor(standing), in_front
        )
        scene = with_markings(scene, ground, across=any(turns)) if ground else scene
        scene = scene if blueprints.size_of(scene) <= MAX_SIZE else blueprints.sized(scene, MAX_SIZE)
    except BadInput:
        things[0].log.notes.append(notes.only_the_first(row[0][0].name))
        return row[0]
    groups = zip(scene.parts[-len(row) :], row, strict=True)
    return scene, [each for group, (_, promises) in groups for each in within(group.name, promises)]
