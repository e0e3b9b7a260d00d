"""Which kind of the catalogue a noun names."""

from functools import cache
from typing import NamedTuple

from sightbuild import blueprints
from sightbuild.blueprints.index import plain
from sightbuild.language.prompts.dictionary import singulars
from sightbuild.language.prompts.nouns import KIND_OF


class NamedKind(NamedTuple):
    """A kind. It is `broader` than the noun if the catalogue has only that, as it has a dog for a husky."""

    kind: str
    plural: bool = False
    broader: bool = False


@cache
def names() -> dict[str, NamedKind]:
    """Every noun that names a kind. A kind's own name comes before another's synonym."""
    entries = blueprints.entries()
    known = {
        plain(name): NamedKind(entry.name, broader=name in entry.near)
        for entry in entries
        for name in entry.also
    }
    known |= {plain(entry.name): NamedKind(entry.name) for entry in entries}
    broader = {
        plain(noun): known[kind]._replace(broader=True) for noun, kind in KIND_OF.items() if kind in known
    }
    return broader | known


@cache
def _unspaced() -> dict[str, NamedKind]:
    """The names without their spaces, and those that are plurals also in the singular.

    The singular of a synonym may be another thing, as a drawer is no chest of drawers.
    """
    exact = {
        name.replace(" ", ""): named for name, named in sorted(names().items(), key=lambda x: -x[1].broader)
    }
    ones = {
        one: named._replace(broader=named.broader or plain(named.kind).replace(" ", "") != name)
        for name, named in exact.items()
        for one in singulars(name)
    }
    return ones | exact


def named(noun: str) -> NamedKind | None:
    """The kind that a noun names, in the singular or the plural, and with or without its spaces."""
    if noun in names() and not names()[noun].broader:
        return names()[noun]
    noun = noun.replace(" ", "")
    own = _unspaced().get(noun)
    several = next(
        (_unspaced()[one]._replace(plural=True) for one in singulars(noun) if one in _unspaced()), None
    )
    is_its_plural = own and own.broader and plain(own.kind) in singulars(noun)  # As "cacti" is.
    return several if is_its_plural or not own else own


@cache
def loose_names() -> frozenset[str]:
    """The nouns that a kind only resembles."""
    return frozenset(plain(name) for entry in blueprints.entries() for name in entry.near)


@cache
def theme_of(kind: str) -> str:
    return next((entry.theme for entry in blueprints.entries() if entry.name == kind), "")


def is_creature(blueprint: blueprints.Blueprint) -> bool:
    return bool({"eyes", "eye"} & {*blueprint.part_names, *blueprint.colors})
