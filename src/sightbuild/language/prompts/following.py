"""From a prompt to a blueprint that follows it, and to notes on whatever it does not follow."""

import re

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.drawing import drawing_of
from sightbuild.blueprints.index import plain
from sightbuild.bricks import LEGO
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.choosing import main_kind, names_nothing
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.follower import Design, Follower
from sightbuild.language.prompts.hosting import is_headwear
from sightbuild.language.prompts.naming import is_creature
from sightbuild.language.prompts.promises import broken
from sightbuild.language.prompts.reading import read
from sightbuild.messages import Message

STUD_MM = LEGO.pitch_mm
_ANEW = re.compile(
    r"\b(?:make (?:it|this)|(?:make|turn|change|swap|replace) (?:it|this|him|her) (?:(?:in)?to|for|with)"
    r"|i meant) (?=\w)",
    re.IGNORECASE,
)


def design(text: str, seed: int = 0, force: bool = False, stud_mm: float = STUD_MM) -> Design:
    """A blueprint from the catalogue that follows the text.

    Raises BadInput with the code "unknown-kind" if the catalogue lacks the thing, unless `force` is set.
    """
    prompt = read(text)
    if prompt.main is None:
        raise names_nothing(prompt)
    follower = Follower(prompt, seed, stud_mm)
    follower.latest = follower.add(*main_kind(prompt.main, follower.log, force))
    return follower.finish(prompt.others)


def follow(text: str, blueprint: Blueprint, stud_mm: float = STUD_MM) -> tuple[Blueprint, list[Message]]:
    """The blueprint changed as the text says, and notes on what was not followed.

    Settle the blueprint's variant first, with `blueprints.varied`.
    """
    if new := _in_its_place(text, blueprint):
        fresh, told, promises = design(new, stud_mm=stud_mm)
        restart = notes.started_again(blueprint.name, fresh.name)
        return fresh, [restart, *told, *broken(promises, drawing_of(fresh))]
    prompt = read(text, editing=True)
    follower = Follower(prompt, 0, stud_mm)
    follower.things.append(EditedThing(blueprint, follower.log, blueprint.name, stud_mm))
    changed, told, promises = follower.finish(prompt.others)
    return changed, [*told, *(broken(promises, drawing_of(changed)) if promises else ())]


def _in_its_place(text: str, blueprint: Blueprint) -> str | None:
    """The prompt for another model that a text asks for, as in "turn it into a police car"."""
    if not (found := _ANEW.search(text)):
        return None
    rest = text[found.end() :]
    new = read(rest)
    if blueprint.main == "letters" and new.main and new.main.head and new.main.head.is_name:
        return f"the name {rest}"
    other = (
        new.main
        and new.main.determiner == "a"
        and new.kind
        and plain(new.kind) not in plain(blueprint.name).split(" and ")
    )
    is_a_sex = is_creature(blueprint) and new.subject.lower() in ("girl", "boy")  # Of a dog, say.
    return (
        rest
        if other
        and not (is_a_sex and "hand" not in blueprint.places)
        and not is_headwear(blueprints.kind(str(new.kind)))
        else None
    )
