"""Putting things together: where one goes on another, and the one blueprint of them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import BlueprintPart, evaluated
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.joining import attach_row, shelter
from sightbuild.errors import BadInput
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.coloring import main_color
from sightbuild.language.prompts.dressing import goggled, has_eyes_in_front
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.grounds import with_markings
from sightbuild.language.prompts.hats import fit_hat
from sightbuild.language.prompts.naming import is_creature, named, theme_of
from sightbuild.language.prompts.parts import strokes_called
from sightbuild.language.prompts.posing import holding_up
from sightbuild.language.prompts.promises import Carried, Promise, Shown
from sightbuild.language.prompts.sight import area_in_front
from sightbuild.language.prompts.sizing import sized
from sightbuild.language.prompts.tokens import LETTERS
from sightbuild.options import MAX_SIZE

MAX_THINGS = 6
_HEAD = 6  # Studs: the least width of a head that headwear is drawn for.
_DEPTH = 4  # Samples, which is two plates.
_OVERHANG = 0.85  # The share of a host's width that a thing on top of it may cover.
_MOST_LETTERS = 2  # That stand on another thing.
SIDE = "side"  # The place of text that is written on a thing.
IN_LINE = ("behind", "ahead", "facing")  # The links that turn two things along their row.
IN_DEPTH = {"behind": "at the back", "ahead": "at the front"}  # The same links, of things that do not move.
STANCES = (*IN_LINE, *IN_DEPTH.values(), "between")
UNDER = "under"
CARRIED = ("head", "hand", "mouth")
_STANDING = ("buildings", "vehicles", "furniture", "street", "nature")  # Themes whose things nobody holds.
# Themes by how large their things are in life. Any other is of the middle rank.
_BULKS = (("food", "kitchen", "tools", "toys", "school", "clothes"), (), ("buildings",))
_OUTDOORS = (
    "garage",
    "fence",
    "swimming pool",
    "pond",
    "slide",
    "swing",
    "trampoline",
    "well",
    "fountain",
    "shed",
)
# Places that are whole scenes. Whoever is in one stands at its `top` if it has one, and else before it.
SETTINGS = ("farm", "zoo", "forest", "playground", "city", "airport", "garden", "beach", "football pitch")
_HOLLOW = ("kitchen", "furniture")
_LEAST_LEFT = 0.2  # Of the area that a carried thing has on its own. With less, it cannot be recognised.
_HALF_HIDDEN = 0.5  # Less need show of glasses on a head, or of a duck in a bath.
_MOSTLY = 0.78  # The share of a hat that must show.
_RIDER, _MOST_OVERHANG = 0.75, 1.7  # A rider's scale, and the most by which one is wider than a back.
_INDOORS = ("furniture", "kitchen", "food", "school", "music", "tools")
_AFLOAT = ("boat", "ship", "submarine", "canoe", "kayak", "yacht", "ferry", "raft", "swan")
_HELD_HIGH = (
    "balloon",
    "umbrella",
    "flag",
    "kite",
    "trophy",
    "magic wand",
    "lantern",
    "lollipop",
    "baseball bat",
    "tennis racket",
)
_GROUNDS = frozenset(["weight", "grass", "ground", "soil", "water", "plate"])
_HANDHELD = ("staff", "spear", "club", "stick", "sceptre", "pitchfork", "flask")
_SHRINKING, _TOPPING = 0.7, 0.65
_STOOD_ON = ("scooter", "skateboard")  # The vehicles that are smaller than whoever is on them.
_SURFACES = ("furniture", "food", "plants", "nature")  # What is "with" one of these is usually on it.
# The places that each link may mean, best first.
_PLACES = {
    "on": ("seat", "back", "top"), "in": ("seat",), "holding": ("hand", "mouth", "back", "top"),
    "eating": ("mouth", "hand"),
}  # fmt: skip


def _grip(blueprint: Blueprint) -> tuple[float, float]:
    """The height of a thing's grip, and the width of what it fits or 0."""
    _, _, height, *fits = evaluated(blueprint.places.get("grip", (0, 0, 0)), blueprint.values(), 0)
    return height, sum(fits)


def is_hat(blueprint: Blueprint) -> bool:
    """A hat fits a head, and rests on it by its underside."""
    height, fits = _grip(blueprint)
    return fits >= _HEAD and height < 0.8


def is_headwear(blueprint: Blueprint) -> bool:
    """Whether a thing is a hat, or hangs from the top of the head as glasses and headphones do."""
    height, fits = _grip(blueprint)
    return is_hat(blueprint) or (fits >= _HEAD and height >= _HEAD)


def is_garment(thing: EditedThing) -> bool:
    """Whether a thing is worn elsewhere than on the head, where no blueprint has a place for it."""
    held = len(thing.blueprint.places.get("grip", ())) == 3
    return theme_of(thing.kind) == "clothes" and not held and not is_headwear(thing.blueprint)


def keeps_company(guest: EditedThing, host: EditedThing) -> bool:
    """Whether "with" means no more than "beside", as in "a girl with a dog" but not "a car with a door"."""
    themes = theme_of(guest.kind), theme_of(host.kind)
    alive = is_creature(guest.blueprint) or is_creature(host.blueprint) or themes[0] == "plants"
    outdoors = themes[1] in ("buildings", "plants") and (guest.kind in _OUTDOORS or themes[0] == "vehicles")
    outdoors = outdoors or host.kind in SETTINGS or guest.kind in SETTINGS
    return (
        alive or outdoors or themes == ("furniture", "furniture") or themes == ("vehicles", "vehicles")
    ) and (
        guest.kind not in (LETTERS.kind, "door", "chest of drawers") and themes[0] not in ("clothes", "tools")
    )


def may_be_a_picture(guest: EditedThing, host: EditedThing) -> bool:
    """Whether "with" or "on it" may have meant something else than on top: "a mug with a heart on it"."""
    usual = is_headwear(guest.blueprint) or guest.kind == "flag" or theme_of(host.kind) in _SURFACES
    rides = is_creature(guest.blueprint) and theme_of(host.kind) in _STANDING
    usual = usual and (guest.kind != LETTERS.kind or theme_of(host.kind) == "food")
    return guest.place == "top" and not (usual or rides or host.kind == "plate")


def fits_on_top(guest: EditedThing) -> bool:
    """Whether a thing can be made small enough to carry. A word then could not be read."""
    return guest.kind != LETTERS.kind or len(guest.blueprint.name) <= _MOST_LETTERS


def _can_be_written(guest: EditedThing, host: EditedThing) -> bool:
    """Whether the guest is text for which the host has room. A cake's number stands on it instead."""
    if guest.kind != LETTERS.kind or host.kind == LETTERS.kind or is_creature(host.blueprint):
        return False
    topping = theme_of(host.kind) == "food" and fits_on_top(guest)
    shrinks = host.scale < 1 or host.measure
    return not (topping or shrinks) and replace(host).tried(blueprints.inscribed, guest.blueprint.name)


def _is_upright(guest: EditedThing) -> bool:
    """Whether a thing stands so tall that in a mouth it would hide the face."""
    sides = np.ptp(sampled(guest.blueprint).box, axis=0)
    return bool(sides[2] > 1.2 * sides[:2].max())


def _is_open(host: EditedThing) -> bool:
    """Whether what is put on top is also in it, as with a tree, or a bowl whose middle is below its rim."""
    solid = sampled(host.blueprint).solid
    middle = np.flatnonzero(solid[solid.shape[0] // 2, solid.shape[1] // 2])
    hollow = middle.max(initial=0) + _DEPTH <= np.flatnonzero(solid.any((0, 1))).max()
    return theme_of(host.kind) == "plants" or (
        hollow and theme_of(host.kind) not in ("buildings", "vehicles") and not is_creature(host.blueprint)
    )


def place_for(link: str, guest: EditedThing, host: EditedThing) -> str | None:
    """Where on the host a link puts the guest, or None if the host has no such place."""
    own = {*host.blueprint.places, "top"}
    if host.kind in SETTINGS:
        return "top" if link in ("in", "on") and "top" in host.blueprint.places else None
    if link == UNDER:
        is_open = "walls" not in host.blueprint.part_names  # Under the eaves is not under the house.
        return UNDER if is_open and replace(host).tried(shelter, guest.blueprint) else None
    if is_headwear(guest.blueprint) and link in ("with", "wearing", "on"):
        return "head" if "head" in own else "top" if is_hat(guest.blueprint) else None
    if link in ("with", "on") and _can_be_written(guest, host):
        return SIDE
    too_big = link == "with" and theme_of(guest.kind) == "music" and is_creature(host.blueprint)
    if (
        not fits_on_top(guest)
        or too_big
        or (link == "on" and theme_of(host.kind) == "tools" and _is_upright(host))
    ):
        return None
    choices = _PLACES.get(link, ())
    topping = link == "with" and theme_of(host.kind) == "food" and theme_of(guest.kind) not in _STANDING
    if link in ("wearing", "with") and guest.kind.startswith("back"):
        choices = ("back",)
    elif topping or (link == "on" and "roof" in host.blueprint.part_names):
        choices = ("top",)
    elif link == "with" and is_garment(guest):
        choices = ()
    elif link == "with" and guest.kind == LETTERS.kind:
        choices = ("top",) if not is_creature(host.blueprint) else ()
    elif link == "in" and _is_open(host):
        choices = ("seat", "top")
    elif link == "with" and not is_creature(guest.blueprint) and theme_of(guest.kind) not in _STANDING:
        planted = theme_of(guest.kind) == "plants" and theme_of(host.kind) in _STANDING
        choices = ("hand", "mouth") if is_creature(host.blueprint) else () if planted else ("top",)
    elif link == "holding" and (is_creature(guest.blueprint) or theme_of(guest.kind) in _STANDING):
        choices = ("hand", "back", "top")
    place = next((place for place in choices if place in own), None)
    return None if place == "mouth" and link != "eating" and _is_upright(guest) else place


def have_room(guests: Sequence[EditedThing], host: EditedThing, place: str) -> bool:
    """Whether several things, each with its count, can be next to each other at one place on a host."""
    row = [each.blueprint for each in guests for _ in range(each.count)]
    moves = is_creature(host.blueprint) or (
        theme_of(host.kind) == "vehicles" and not host.kind.endswith(_AFLOAT)
    )
    return place in ("top", "seat") and not moves and replace(host).tried(attach_row, row, place)


def _free_the_hand(host: EditedThing, guest: EditedThing) -> None:
    """Raise the hand for what would hide the face, and else take away what the kind usually holds in it."""
    if (guest.kind in _HELD_HIGH or (theme_of(guest.kind) == "plants" and _is_upright(guest))) and host.tried(
        holding_up
    ):
        return
    own = replace(host.blueprint, scale=1.0, stretch=(1.0, 1.0, 1.0))
    hand = np.array(evaluated(own.places["hand"], own.values(), 0)[:3])
    for name in own.part_names:
        is_a_thing = name in _HANDHELD or ((kind := named(name)) and theme_of(kind.kind) in ("tools", "food"))
        boxes = [each.box for each in strokes_called(name, own) if each.adds] if is_a_thing else []
        near = any(np.linalg.norm(hand - hand.clip(*box)) < 2 for box in boxes)
        if near and not host.promised(name):
            host.take_away([name])


def _has_flat_stand(blueprint: Blueprint) -> bool:
    tops = [each.box[1, 2] for each in strokes_called("stand", blueprint) if each.adds]
    return bool(tops) and max(tops) <= 1.2


def _seat_rider(host: EditedThing, rider: EditedThing) -> None:
    """Let a rider overhang a back, so that the mount need not grow to twice its size."""
    back = host.blueprint.places["back"]
    if len(back) == 4:
        room = evaluated(back[3], host.blueprint.values(), 0)
        width = float(np.ptp(sampled(rider.blueprint).box, axis=0)[:2].max()) / host.blueprint.scale
        room = round(min(max(room, _RIDER * width), _MOST_OVERHANG * room), 1)
        host.blueprint = replace(host.blueprint, places={**host.blueprint.places, "back": (*back[:3], room)})


def _make_room(host: EditedThing, guest: EditedThing) -> None:
    """Let a thing overhang a small top, and take away a roof or hat in its way, or the host's own one.

    Glasses and letters are known by their colour against the host's, so they take one that shows.
    """
    place = guest.place
    if (
        place == "top"
        and len(top := host.blueprint.places.get("top", ())) == 4
        and not is_headwear(guest.blueprint)
    ):
        width = np.ptp(sampled(host.blueprint).box, axis=0)[:2].min() / host.blueprint.scale
        room = max(evaluated(top[3], host.blueprint.values(), 0), round(_OVERHANG * float(width), 1))
        host.blueprint = replace(host.blueprint, places={**host.blueprint.places, "top": (*top[:3], room)})
    if guest.kind == LETTERS.kind or (is_headwear(guest.blueprint) and not is_hat(guest.blueprint)):
        guest.stand_out_from(main_color(host.blueprint))
    if place in CARRIED and guest.kind in host.blueprint.features:
        host.tried(blueprints.switch, guest.kind, False)
    if guest.kind == "sunglasses" and has_eyes_in_front(host.blueprint):
        host.tried(blueprints.switch, "eyes", False)  # They would be drawn on the lenses.
    if place == "hand":
        _free_the_hand(host, guest)
    if place == "top" and "candles" in host.blueprint.part_names and not host.promised("candles"):
        host.tried(blueprints.switch, "candles", False)
    for name in (
        _GROUNDS.intersection(guest.blueprint.part_names)
        if place in CARRIED or host.kind == "flowerpot"
        else ()
    ):
        guest.tried(blueprints.switch, name, False)
    if place in CARRIED and _has_flat_stand(guest.blueprint):
        guest.tried(blueprints.switch, "stand", False)
    snout = host.blueprint.color_of("snout") if "snout" in host.blueprint.colors else None
    if place == "mouth" and not guest.colored and snout == main_color(guest.blueprint) == "white":
        guest.tried(blueprints.recolor, "bright light yellow")
    if place == "top" and theme_of(guest.kind) == theme_of(host.kind) == "food" and guest.scale == 1:
        guest.scale = _TOPPING
    towers = theme_of(guest.kind) == "people" and theme_of(host.kind) in ("vehicles", "buildings", "street")
    if place == "top" and towers and guest.scale == 1 and host.kind not in _STOOD_ON:
        guest.scale = _TOPPING
    if place == "back" and theme_of(guest.kind) == "people":
        _seat_rider(host, guest)
    if place == "seat" and "roof" in host.blueprint.features:
        host.tried(blueprints.switch, "roof", False)
    for name in host.blueprint.part_names if place == "head" and is_hat(guest.blueprint) else ():
        if (kind := named(name)) and is_hat(blueprints.kind(kind.kind)):
            host.tried(blueprints.switch, name, False)


def _within(name: str, promises: Iterable[Promise]) -> list[Promise]:
    """The promises of a thing that has become a group of this name."""
    return [
        replace(each, within=(name, *each.within), guests=frozenset((name, *path) for path in each.guests))
        for each in promises
    ]


def _joined(
    host: EditedThing, guests: Sequence[EditedThing], things: Sequence[EditedThing]
) -> Iterator[tuple[EditedThing, str, list[Promise]]]:
    """Join the guests to the host. Gives each copy that was, with its group's name and its own promises."""
    made = {guest: _with_guests(guest, things) for guest in guests}
    for place in dict.fromkeys(guest.place for guest in guests):
        here = [guest for guest in guests if guest.place == place]
        row = [guest for guest in here for _ in range(guest.count)]
        if (
            len(row) > 1
            and have_room(here, host, place)
            and host.tried(attach_row, [made[each][0] for each in row], place)
        ):
            groups = host.blueprint.parts[-len(row) :]
            yield from ((each, group.name, made[each][1]) for each, group in zip(row, groups, strict=True))
            continue
        for guest in here:
            if guest.count > 1:
                host.log.notes.append(notes.fewer(f"{guest.count} of the {guest.kind}", 1))
            blueprint, promises = made[guest]
            if (
                host.tried(shelter, blueprint)
                if place == UNDER
                else host.tried(blueprints.attach, blueprint, place)
            ):
                yield guest, host.blueprint.parts[-1].name, promises
            else:
                host.log.unused.append(guest.blueprint.name)


def _with_guests(host: EditedThing, things: Sequence[EditedThing]) -> tuple[Blueprint, list[Promise]]:
    """The host with all that it carries, and their promises."""
    guests = [thing for thing in things if thing.host is host]
    for guest in [each for each in guests if each.place == SIDE]:
        guests.remove(guest)
        color = main_color(guest.blueprint) if guest.colored else None
        if host.tried(blueprints.inscribed, guest.blueprint.name, color):
            host.promise(Shown(said=guest.blueprint.name, name="writing", color=color))
        else:
            host.log.unused.append(guest.blueprint.name)
    for guest in guests:
        _make_room(host, guest)
    for guest in [each for each in guests if each.kind.endswith("glasses") and each.place == "head"]:
        if not has_eyes_in_front(host.blueprint) and host.tried(goggled, guest.kind):
            guests.remove(guest)
            host.log.notes.append(notes.painted_on(guest.kind))
    hats = {
        each: fit_hat(host, each, _grip(each.blueprint)[1] * each.blueprint.scale)
        for each in guests
        if each.place == "head" and is_hat(each.blueprint)
    }
    chosen = [each.name for each in host.promises if isinstance(each, Shown) and each.color]
    if host.colored or chosen:
        host.tried(blueprints.legible, chosen)
    own = [each.settled(host.blueprint) for each in host.promises]
    carried: list[Promise] = []
    groups = set()
    for guest, name, promises in _joined(host, guests, things):
        share = _LEAST_LEFT * (_HALF_HIDDEN if guest.place == "head" or theme_of(host.kind) in _HOLLOW else 1)
        share *= (
            _HALF_HIDDEN if theme_of(host.kind) == "kitchen" else 1
        )  # What is in a dish is seen from above.
        if guest in hats:
            share = max(share, _MOSTLY * (hats[guest] * min(host.scale, 1) * min(guest.scale, 1)) ** 2)
        least = share * area_in_front(guest.blueprint)
        groups.add((name,))
        carried += _within(name, [Carried(said=guest.blueprint.name, least=least), *promises])
        if guest.scale != 1:
            host.tried(blueprints.scale_part, name, min(max(guest.scale, 0.6), 1.8))
    return host.blueprint, [*(replace(each, guests=frozenset(groups)) for each in own), *carried]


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
            thing.scale = _SHRINKING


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
    if any(theme_of(each.kind) == "sea" or each.kind.endswith(_AFLOAT) for each in standing):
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
        blueprint, promises = _with_guests(thing, things)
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
    return scene, [each for group, (_, promises) in groups for each in _within(group.name, promises)]
