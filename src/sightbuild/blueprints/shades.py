"""Which colours are shades of one hue, and which roles of a blueprint are shades of its main colour."""

from sightbuild.blueprints.blueprint import Blueprint

# Each hue from dark to light.
_HUES = (
    ("dark red", "red"),
    ("dark orange", "orange", "bright light orange"),
    ("yellow", "bright light yellow"),
    ("dark green", "green", "bright green", "lime"),
    ("dark blue", "blue", "medium blue", "bright light blue"),
    ("dark azure", "medium azure"),
    ("dark purple", "medium lavender"),
    ("magenta", "dark pink", "bright pink"),
    ("dark brown", "reddish brown", "medium nougat"),
    ("dark tan", "tan"),
    ("dark bluish grey", "light bluish grey"),
)
# Roles that belong to a thing's own surface, as its grass, windows and mouth do not.
_SURFACE = frozenset(
    """stripes spots bands patches highlights streaks tips trim ribs ridges wrinkles folds scales belly back
    head ears snout legs feet paws toes wings tail fins flippers spikes fringe cushions slats drawers panels
    rungs top rim ledge ledges courses knot hem flap skirt tutu sleeves petals buds strands florets grapes
    facets weave""".split()  # noqa: SIM905
)

# Roles that make up so much of a thing that its colour is not changed unless theirs is, by its main role.
_COMPANIONS = {"feathers": ("wings", "tail"), "cab": ("box", "skip")}


def hue_of(color: str) -> tuple[str, ...]:
    """The colours of the same hue, from dark to light."""
    return next((hue for hue in _HUES if color in hue), (color,))


def following_main(blueprint: Blueprint, color: str) -> dict[str, tuple[str]]:
    """New colours for the roles that are shades of the main colour, were that to become `color`.

    An orange cat's dark orange stripes are dark blue on a blue cat, and black on a black one. A bird's wings
    follow it whatever their hue, as does a role that is named for the main one, such as "lower wings".
    """
    main = blueprint.color_of(blueprint.main)
    old, new = hue_of(main), hue_of(color)

    def shade(darker: bool) -> str:
        at = new.index(color)
        nearby = (at - 1, at + 1) if darker else (at + 1, at - 1)
        return next((new[k] for k in nearby if 0 <= k < len(new)), color)

    ending = " " + blueprint.main.removesuffix("s")
    companions = {
        role: (shade(darker=False),)
        for role in blueprint.colors
        if main not in (color, blueprint.color_of(role))
        and (role in _COMPANIONS.get(blueprint.main, ()) or role.removesuffix("s").endswith(ending))
    }
    return companions | {
        role: (shade(old.index(own) < old.index(main)),)
        for role in blueprint.colors
        if role.rpartition(" ")[2] in _SURFACE and (own := blueprint.color_of(role)) in old
        and main not in (own, color)
    }  # fmt: skip
