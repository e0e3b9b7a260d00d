"""The notes that say where a model differs from what its prompt asked for."""

import textwrap
from collections.abc import Iterable

from sightbuild.messages import Message, Option

_MOST_QUOTED = 60  # Characters of one phrase.


def short(words: str) -> str:
    """A user's words, cut to a length that suits a message."""
    return words if len(words) <= _MOST_QUOTED else textwrap.wrap(words, _MOST_QUOTED - 3)[0] + "..."


def not_followed(phrases: Iterable[str]) -> list[Message]:
    """One note that names all these words, or none if there are none."""
    words = tuple(dict.fromkeys(filter(None, phrases)))
    quoted = ", ".join(f'"{short(each)}"' for each in words)
    return [Message("not-followed", "Not followed: {quoted}.", quoted=quoted, words=words)] if words else []


def not_shown(phrases: Iterable[str]) -> list[Message]:
    """Like `not_followed`, for words that changed the design but cannot be made out in the model."""
    cause, cure = "This does not show clearly in the model: {quoted}.", "A larger {size} may help."
    return [
        Message("not-shown", cause, cure, size=Option("size"), **each.data) for each in not_followed(phrases)
    ]


def painted_on(said: str) -> Message:
    return Message("painted-on", '"{said}" is only painted on.', said=short(said))


def read_as(said: str, meant: str) -> Message:
    return Message("read-as", '"{said}" was read as "{meant}".', said=short(said), meant=meant)


def plain_kind(said: str, kind: str) -> Message:
    cause = 'The catalogue has no "{said}", so this is its usual {kind}.'
    return Message("plain-kind", cause, said=short(said), kind=kind)


def literally(said: str) -> Message:
    cause = '"{said}" may be a name that the catalogue lacks. It was followed word by word.'
    return Message("taken-literally", cause, said=short(said))


def placed(said: str, thing: str, host: str) -> Message:
    cause = '"{said}" could not be followed, so the {thing} is beside the {host}.'
    return Message("placed-otherwise", cause, said=short(said), thing=thing, host=host)


def put_on_top(said: str, thing: str, host: str) -> Message:
    cause = 'For "{said}", the {thing} was put on top of the {host}.'
    return Message("placed-otherwise", cause, said=short(said), thing=thing, host=host)


def also_removed(said: str, names: Iterable[str]) -> Message:
    cause = 'With no "{said}", nothing holds these up, so they are left out too: {listed}.'
    return Message("also-removed", cause, said=short(said), listed=", ".join(names))


def fewer(said: str, count: int) -> Message:
    return Message("fewer", '"{said}" was built as {count}.', said=short(said), count=count)


def made_easier(said: str) -> Message:
    cause, cure = (
        'For "{said}", the model is smaller than usual and has fewer parts.',
        "{budget} sets the most.",
    )
    return Message("made-easier", cause, cure, said=short(said), budget=Option("max_parts"))


def started_again(old: str, new: str) -> Message:
    return Message(
        "started-again", "This is a new {new}, which keeps nothing of the {old}.", old=old, new=new
    )


def unchanged(said: str) -> Message:
    return Message("unchanged", '"{said}" changes nothing in this model.', said=short(said))


def only_the_first(kind: str) -> Message:
    return Message(
        "too-much", "These are too large to build together, so this is only the {kind}.", kind=kind
    )
