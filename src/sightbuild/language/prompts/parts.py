"""Finding what a word names in a blueprint: a part, a colour role, a feature or a number."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import walk
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.edits import in_use
from sightbuild.blueprints.index import plain
from sightbuild.blueprints.layout import Stroke, strokes_of
from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import PART_NAMES

MARKER = "trans clear"  # Stands in for a role's colour, to find what the role colours.


def names_in(blueprint: Blueprint) -> list[str]:
    """Everything of a blueprint that a prompt can name."""
    features, roles, numbers = (in_use(blueprint, table) for table in ("features", "colors", "numbers"))
    counted = (name for name in numbers if name.endswith("s") and "_" not in name)
    return list(dict.fromkeys([*features, *blueprint.part_names, *roles, *counted]))


def _spellings(word: str) -> Iterator[str]:
    """A word's forms, and those of the noun in "winged", "spotty" and "four-storey"."""
    yield from dictionary.forms(word)
    if (stem := re.sub(r"(?:ed|e?y)$", "", word)) != word and (
        word.endswith("ed") or dictionary.describes(word)
    ):
        for noun in (stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)):
            yield from dictionary.forms(noun)


def drawn_names(blueprint: Blueprint) -> list[str]:
    """The names of the parts that are switched on."""
    return list(dict.fromkeys(name for each in strokes_of(blueprint, snap=False) for name in each.names))


def parts_named(word: str, blueprint: Blueprint) -> list[str]:
    """The names that a word means, and after them those of the same sort, as "side windows" are windows.

    What a turtle or an octopus walks on is its legs.
    """
    names = names_in(blueprint)
    if found := meant_among(word, names):
        found += ["shirt"] if word in ("dress", "gown") and found == ["skirt"] and "shirt" in names else []
        others = (name for name in drawn_names(blueprint) if name not in found)
        return [*found, *(name for name in others if is_a_sort_of(name, found[0]))]
    if word not in ("legs", "feet", "arms"):
        return []
    paddles = [name for name in names if name.endswith("flippers")]
    return paddles if len(paddles) > 1 else meant_among("tentacles", names)


def is_a_sort_of(name: str, other: str) -> bool:
    """Whether a part's name is another's with a word before it."""
    rest, _, last = name.rpartition(" ")
    return bool(rest) and last in dictionary.forms(plain(other))


def meant_among(word: str, choices: Iterable[str]) -> list[str]:
    """The names that a word means: its own, else a synonym's, else those that end in it."""
    names = {plain(name): name for name in choices}
    own = list(_spellings(word))
    others = [
        form
        for group in PART_NAMES
        if group.intersection(own)
        for each in sorted(group)
        for form in dictionary.forms(each)
    ]
    for forms in (own, others):
        if exact := [names[form] for form in forms if form in names]:
            return exact[:1]
        if ending := [name for key, name in names.items() if key.rpartition(" ")[2] in forms]:
            return ending
    return []


def with_their_paint(names: Sequence[str], blueprint: Blueprint) -> list[str]:
    """The names, and those of the parts that are painted in their colour roles."""
    forms = {form for name in names for form in dictionary.forms(plain(name))}
    alike = [
        part.name
        for part in walk(blueprint.parts)
        if part.name and forms.intersection(part.fields.get("paint", ()))
    ]
    return list(dict.fromkeys([*names, *alike]))


def strokes_called(name: str, blueprint: Blueprint) -> list[Stroke]:
    """The strokes of a part, of a colour role or of a feature."""
    strokes = strokes_of(blueprint, snap=False)
    marked = replace(blueprint, colors={**blueprint.colors, name: (MARKER,)})
    switched = {part.name for part in walk(blueprint.parts) if part.name and part.fields.get("if") == name}
    return [
        stroke
        for stroke, twin in zip(strokes, strokes_of(marked, snap=False), strict=True)
        if {name, *switched}.intersection(stroke.names)
        or name == stroke.fields.get("if")
        or MARKER
        in (map(marked.color_of, twin.fields["key"].values()) if "key" in twin.fields else [twin.color])
    ]


def is_anothers(name: str, blueprint: Blueprint) -> bool:
    """Whether a part is only found within another thing that was joined on."""
    joined = [part for part in walk(blueprint.parts) if part.fields.get("separate")]
    inner = {id(each) for part in joined for each in walk(part.children)}
    own = [part for part in walk(blueprint.parts) if part.name == name]
    return bool(own) and name not in blueprint.colors and all(id(part) in inner for part in own)


def is_on_top(name: str, blueprint: Blueprint) -> bool:
    """Whether a part reaches the top quarter of its thing."""
    own = [each.box[1, 2] for each in strokes_called(name, blueprint) if each.solid]
    return bool(not own or max(own) >= 0.75 * sampled(blueprint).box[1, 2])


def loose_parts(blueprint: Blueprint) -> set[str]:
    """The names of the parts that nowhere touch the model's largest piece."""
    canvas = sampled(blueprint)
    pieces, _ = ndimage.label(canvas.solid)
    held = pieces == np.bincount(pieces[canvas.solid]).argmax()

    def names(where: np.ndarray) -> set[str]:
        return {name for k in np.unique(canvas.owner[where]) for name in canvas.strokes[k].names if name}

    return names(canvas.solid) - names(held)


def counts_of(name: str, blueprint: Blueprint) -> set[int]:
    """How many of a part the model may be said to have: the fewest copies of its solids, or all together."""
    places = defaultdict(set)
    for stroke in strokes_of(blueprint, snap=False):
        if name in stroke.names:
            places[stroke.part.name == name, id(stroke.part)].add(stroke.matrix.tobytes())
    counts = [len(each) for each in places.values()]
    own = [len(each) for (is_own, _), each in places.items() if is_own]
    return {min(counts, default=0), sum(own) if dictionary.singulars(name) else 0}


def counts_something(name: str, blueprint: Blueprint) -> bool:
    """Whether a name is a number of things, as a tower's floors are, and no length."""
    if name not in blueprint.numbers:
        return False
    more = replace(blueprint, numbers={**blueprint.numbers, name: (blueprint.values()[name] + 1,)})
    return len(strokes_of(more, snap=False)) > len(strokes_of(blueprint, snap=False)) or name == "floors"
