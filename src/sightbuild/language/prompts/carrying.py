"""Joining things to the host that carries them, which first makes room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import evaluated
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.joining import attach_row, shelter
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.coloring import main_color
from sightbuild.language.prompts.dressing import goggled, has_eyes_in_front
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.hats import fit_hat
from sightbuild.language.prompts.hosting import SIDE, UNDER, grip, have_room, is_hat, is_headwear, is_upright
from sightbuild.language.prompts.naming import named, theme_of
from sightbuild.language.prompts.parts import strokes_called
from sightbuild.language.prompts.posing import holding_up
from sightbuild.language.prompts.promises import Carried, Promise, Shown
from sightbuild.language.prompts.sight import area_in_front
from sightbuild.language.prompts.tokens import LETTERS

_OVERHANG = 0.85  # The share of a host's width that a thing on top of it may cover.
CARRIED = ("head", "hand", "mouth")
_HOLLOW = ("kitchen", "furniture")
_LEAST_LEFT = 0.2  # Of the area that a carried thing has on its own. With less, it cannot be recognised.
_HALF_HIDDEN = 0.5  # Less need show of glasses on a head, or of a duck in a bath.
_MOSTLY = 0.78  # The share of a hat that must show.
_RIDER, _MOST_OVERHANG = 0.75, 1.7  # A rider's scale, and the most by which one is wider than a back.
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
SHRINKING, _TOPPING = 0.7, 0.65
_STOOD_ON = ("scooter", "skateboard")  # The vehicles that are smaller than whoever is on them.


def _free_the_hand(host: EditedThing, guest: EditedThing) -> None:
    """Raise the hand for what would hide the face, and else take away what the kind usually holds in it."""
    if (guest.kind in _HELD_HIGH or (theme_of(guest.kind) == "plants" and is_upright(guest))) and host.tried(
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


def within(name: str, promises: Iterable[Promise]) -> list[Promise]:
    """The promises of a thing that has become a group of this name."""
    return [
        replace(each, within=(name, *each.within), guests=frozenset((name, *path) for path in each.guests))
        for each in promises
    ]


def _joined(
    host: EditedThing, guests: Sequence[EditedThing], things: Sequence[EditedThing]
) -> Iterator[tuple[EditedThing, str, list[Promise]]]:
    """Join the guests to the host. Gives each copy that was, with its group's name and its own promises."""
    made = {guest: with_guests(guest, things) for guest in guests}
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


def with_guests(host: EditedThing, things: Sequence[EditedThing]) -> tuple[Blueprint, list[Promise]]:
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
        each: fit_hat(host, each, grip(each.blueprint)[1] * each.blueprint.scale)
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
        carried += within(name, [Carried(said=guest.blueprint.name, least=least), *promises])
        if guest.scale != 1:
            host.tried(blueprints.scale_part, name, min(max(guest.scale, 0.6), 1.8))
    return host.blueprint, [*(replace(each, guests=frozenset(groups)) for each in own), *carried]
