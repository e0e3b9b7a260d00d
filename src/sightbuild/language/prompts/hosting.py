"""Where one thing can go on another: worn, held, seated, written on it or under it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import evaluated
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.joining import attach_row, shelter
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.naming import is_creature, theme_of
from sightbuild.language.prompts.tokens import LETTERS

_HEAD = 6  # Studs: the least width of a head that headwear is drawn for.
_DEPTH = 4  # Samples, which is two plates.
_MOST_LETTERS = 2  # That stand on another thing.
SIDE = "side"  # The place of text that is written on a thing.
UNDER = "under"
_STANDING = ("buildings", "vehicles", "furniture", "street", "nature")  # Themes whose things nobody holds.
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
AFLOAT = ("boat", "ship", "submarine", "canoe", "kayak", "yacht", "ferry", "raft", "swan")
_SURFACES = ("furniture", "food", "plants", "nature")  # What is "with" one of these is usually on it.
# The places that each link may mean, best first.
_PLACES = {
    "on": ("seat", "back", "top"), "in": ("seat",), "holding": ("hand", "mouth", "back", "top"),
    "eating": ("mouth", "hand"),
}  # fmt: skip


def grip(blueprint: Blueprint) -> tuple[float, float]:
    """The height of a thing's grip, and the width of what it fits or 0."""
    _, _, height, *fits = evaluated(blueprint.places.get("grip", (0, 0, 0)), blueprint.values(), 0)
    return height, sum(fits)


def is_hat(blueprint: Blueprint) -> bool:
    """A hat fits a head, and rests on it by its underside."""
    height, fits = grip(blueprint)
    return fits >= _HEAD and height < 0.8


def is_headwear(blueprint: Blueprint) -> bool:
    """Whether a thing is a hat, or hangs from the top of the head as glasses and headphones do."""
    height, fits = grip(blueprint)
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


def is_upright(guest: EditedThing) -> bool:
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
        or (link == "on" and theme_of(host.kind) == "tools" and is_upright(host))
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
    return None if place == "mouth" and link != "eating" and is_upright(guest) else place


def have_room(guests: Sequence[EditedThing], host: EditedThing, place: str) -> bool:
    """Whether several things, each with its count, can be next to each other at one place on a host."""
    row = [each.blueprint for each in guests for _ in range(each.count)]
    moves = is_creature(host.blueprint) or (
        theme_of(host.kind) == "vehicles" and not host.kind.endswith(AFLOAT)
    )
    return place in ("top", "seat") and not moves and replace(host).tried(attach_row, row, place)
