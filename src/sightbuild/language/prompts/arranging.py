"""Putting things together: where one goes on another, and the one blueprint of them all."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import evaluated
from sightbuild.blueprints.canvas import sampled
from sightbuild.errors import BadInput
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.coloring import main_color
from sightbuild.language.prompts.editing import Thing
from sightbuild.language.prompts.naming import is_creature, named, theme_of
from sightbuild.language.prompts.tokens import LETTERS
from sightbuild.options import MAX_SIZE

MAX_THINGS = 6
_HEAD = 6  # Studs: the least width of a head that headwear is drawn for.
_DEPTH = 4  # Samples, which is two plates.
_OVERHANG = 0.85  # The share of a host's width that a thing on top of it may cover.
_MOST_LETTERS = 2  # That stand on another thing.
SIDE = "side"  # The place of text that is written on a thing.
CARRIED = ("head", "hand", "mouth")
_STANDING = ("buildings", "vehicles", "furniture", "street", "nature")  # Themes whose things nobody holds.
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


def is_garment(thing: Thing) -> bool:
    """Whether a thing is worn elsewhere than on the head, where no blueprint has a place for it."""
    held = len(thing.blueprint.places.get("grip", ())) == 3
    return theme_of(thing.kind) == "clothes" and not held and not is_headwear(thing.blueprint)


def keeps_company(guest: Thing, host: Thing) -> bool:
    """Whether "with" means no more than "beside", as in "a girl with a dog" but not "a car with a door"."""
    alive = is_creature(guest.blueprint) or is_creature(host.blueprint) or theme_of(guest.kind) == "plants"
    return alive and guest.kind != LETTERS.kind


def fits_on_top(guest: Thing) -> bool:
    """Whether a thing can be made small enough to carry. A word then could not be read."""
    return guest.kind != LETTERS.kind or len(guest.blueprint.name) <= _MOST_LETTERS


def _can_be_written(guest: Thing, host: Thing) -> bool:
    """Whether the guest is text for which the host has room. A cake's number stands on it instead."""
    if guest.kind != LETTERS.kind or host.kind == LETTERS.kind or is_creature(host.blueprint):
        return False
    topping = theme_of(host.kind) == "food" and fits_on_top(guest)
    shrinks = host.scale < 1 or host.measure
    return not (topping or shrinks) and replace(host).tried(blueprints.inscribed, guest.blueprint.name)


def _is_upright(guest: Thing) -> bool:
    """Whether a thing stands so tall that in a mouth it would hide the face."""
    sides = np.ptp(sampled(guest.blueprint).box, axis=0)
    return bool(sides[2] > 1.2 * sides[:2].max())


def _is_open(host: Thing) -> bool:
    """Whether what is put on top is also in it, as with a tree, or a bowl whose middle is below its rim."""
    solid = sampled(host.blueprint).solid
    middle = np.flatnonzero(solid[solid.shape[0] // 2, solid.shape[1] // 2])
    hollow = middle.max(initial=0) + _DEPTH <= np.flatnonzero(solid.any((0, 1))).max()
    return theme_of(host.kind) == "plants" or (
        hollow and theme_of(host.kind) != "buildings" and not is_creature(host.blueprint)
    )


def place_for(link: str, guest: Thing, host: Thing) -> str | None:
    """Where on the host a link puts the guest, or None if the host has no such place."""
    own = {*host.blueprint.places, "top"}
    if is_headwear(guest.blueprint) and link in ("with", "wearing", "on"):
        return "head" if "head" in own else "top" if is_hat(guest.blueprint) else None
    if link in ("with", "on") and _can_be_written(guest, host):
        return SIDE
    if not fits_on_top(guest):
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


def _make_room(host: Thing, guest: Thing) -> None:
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
    if place == "seat" and "roof" in host.blueprint.features:
        host.tried(blueprints.switch, "roof", False)
    for name in host.blueprint.part_names if place == "head" and is_hat(guest.blueprint) else ():
        if (kind := named(name)) and is_hat(blueprints.kind(kind.kind)):
            host.tried(blueprints.switch, name, False)


def _with_guests(host: Thing, things: Sequence[Thing]) -> Blueprint:
    guests = [thing for thing in things if thing.host is host]
    for guest in [each for each in guests if each.place == SIDE]:
        guests.remove(guest)
        color = main_color(guest.blueprint) if guest.colored else None
        if not host.tried(blueprints.inscribed, guest.blueprint.name, color):
            host.log.unused.append(guest.blueprint.name)
    for guest in guests:
        _make_room(host, guest)
    for guest in guests:
        if not host.tried(blueprints.attach, _with_guests(guest, things), guest.place):
            host.log.unused.append(guest.blueprint.name)
        elif guest.scale != 1:
            host.tried(blueprints.scale_part, host.blueprint.parts[-1].name, min(max(guest.scale, 0.6), 1.8))
    return host.blueprint


def arranged(things: Sequence[Thing]) -> Blueprint:
    """One blueprint of all the things. Those that have no host stand in a row."""
    for thing in things:
        thing.log.notes += filter(None, [thing.excuse])
        if thing.host and thing.count > 1:
            thing.log.notes.append(notes.fewer(f"{thing.count} of the {thing.kind}", 1))
        if thing.host and thing.measure:  # The size of "a cat on a sofa, 10 cm tall" is that of the whole.
            thing.host.measure = thing.host.measure or thing.measure
    standing = [thing for thing in things if not thing.host]
    row = [each for thing in standing for each in [thing.sized(_with_guests(thing, things))] * thing.count]
    if len(row) == 1:
        return replace(row[0], name=standing[0].blueprint.name)
    try:
        scene = blueprints.side_by_side(row)
        return scene if blueprints.size_of(scene) <= MAX_SIZE else blueprints.sized(scene, MAX_SIZE)
    except BadInput:
        things[0].log.notes.append(notes.only_the_first(row[0].name))
        return row[0]
