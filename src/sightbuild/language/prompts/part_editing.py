"""Following a phrase that is about a part of a thing: its colour, count, size or absence."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.edits import mirrored
from sightbuild.errors import BadInput
from sightbuild.language.prompts import coloring, dictionary, meaning, notes
from sightbuild.language.prompts.dressing import GARMENTS, dressed
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.lexicon import (
    COVERING,
    FEWER,
    RAINBOW,
    RAINBOW_COLORS,
    RAISED,
    SOME,
    Tag,
)
from sightbuild.language.prompts.naming import is_creature
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import (
    counts_of,
    counts_something,
    is_a_sort_of,
    is_on_top,
    loose_parts,
    names_in,
    parts_named,
    strokes_called,
)
from sightbuild.language.prompts.posing import with_heads
from sightbuild.language.prompts.promises import Colored, Shown
from sightbuild.language.prompts.sight import Sight
from sightbuild.language.prompts.tokens import Token

SAME_PART = 0.75  # The least similarity at which a word is taken for a part's name.
_MOST_COUNTED = 20
_BULKY, _MOST_FOR_BULKY = 0.25, 1.4  # A part with this share of the surface would hide the rest if larger.
_ANY_SHARE = 10  # As one of so many colours, a colour need only be there.


def is_covered_by(thing: EditedThing, phrase: Phrase) -> bool:
    """Whether a phrase gives the main colour, as "red fur" does. A person's skin and coat are parts."""
    assert phrase.head
    word = phrase.head.text
    worn = phrase.link in ("wearing", "in") or (word in ("skin", "coat") and "hand" in thing.blueprint.places)
    main = thing.blueprint.main
    lesser = word != main and word in thing.blueprint.colors and main in thing.blueprint.part_names
    covers = COVERING.intersection(dictionary.forms(word)) and not lesser  # A butterfly's body does not.
    return bool(phrase.colors and covers and not worn)


def find(thing: EditedThing, phrase: Phrase) -> tuple[list[str], list[Token]]:
    """The names of the part that a phrase is about, and the words that named it."""
    assert phrase.head
    if phrase.head.text == thing.blueprint.main == "coat" and phrase.link in (
        "wearing",
        "in",
    ):  # Not its fur.
        return (["jacket"], [phrase.head]) if thing.tried(dressed, "jacket") else ([], [])
    upto = phrase.words[: phrase.words.index(phrase.head) + 1]
    for words in (upto[-3:], upto[-2:], upto[-1:]):
        text = " ".join(word.text for word in words)
        if names := parts_named(text, thing.blueprint) if phrase.denied else thing.parts(text):
            return names, words
    kind = phrase.named.kind if phrase.named else None
    if kind and phrase.head.text.endswith(f" {kind}") and (names := thing.parts(kind)):  # A "front door".
        return names, [phrase.head]
    garment = phrase.head.text
    worn = garment in GARMENTS and phrase.link in ("wearing", "with", "in") and not phrase.denied
    if worn and is_creature(thing.blueprint) and thing.tried(dressed, garment):
        return [garment], [phrase.head]
    return [], []


def guess(thing: EditedThing, phrase: Phrase) -> tuple[list[str], list[Token]]:
    """Like `find`, for a part's name that is misspelled or is another word for it."""
    assert phrase.head
    word, names = phrase.head.text, names_in(thing.blueprint)
    if same := dictionary.respelled(word, names) or meaning.synonym(word, names, SAME_PART):
        thing.log.notes.append(notes.read_as(phrase.head.said, same))
        return [same], [phrase.head]
    return [], []


def change(thing: EditedThing, names: Sequence[str], phrase: Phrase, naming: Sequence[Token]) -> None:
    """Follow a phrase that is about these parts, which its words `naming` named."""
    rest = replace(phrase, words=[word for word in phrase.words if word not in naming or word is phrase.head])
    if phrase.denied and not (rest.colors or rest.qualities):
        if not thing.removed(names, naming):
            thing.log.unused.append(f"no {phrase.said}")
    elif phrase.denied:
        for name in names:
            _recolor_unless(thing, name, rest)
    else:
        for name in names:
            thing.tried(blueprints.switch, name, True)
            if not is_a_sort_of(name, names[0]):  # A count is of them all.
                _count_part(thing, name, rest)
            _change_part(thing, name, rest, is_a_sort_of(name, names[0]))
        _promise_part(thing, names, rest, naming)
    thing.log.credit(word for word in rest.modifiers if _names(thing, word))
    thing.log.unused += [
        f"{word.said} {naming[-1].said}" for word in rest.modifiers if not _names(thing, word)
    ]


def _promise_part(thing: EditedThing, names: Sequence[str], phrase: Phrase, naming: Sequence[Token]) -> None:
    said = " ".join(word.said for word in naming)
    drawn = {name: strokes for name in names if (strokes := strokes_called(name, thing.blueprint))}
    if drawn:
        thing.promise(Shown(said=said, name=max(drawn, key=lambda name: len(drawn[name]))), naming)
    elif phrase.count is not None:
        thing.log.credit(naming)
    is_flat = drawn and not any(each.adds for strokes in drawn.values() for each in strokes)
    if is_flat and not phrase.colors and RAISED.intersection(dictionary.forms(naming[-1].text)):
        thing.log.notes.append(notes.painted_on(said))


def _names(thing: EditedThing, word: Token) -> bool:
    """Whether a word only says whose the part is, as in "the dog's tail"."""
    return word.named is not None and word.named.kind == thing.kind


def _recolor_unless(thing: EditedThing, name: str, phrase: Phrase) -> None:
    usual = thing.blueprint.color_of(name) if name in thing.blueprint.colors else "white"
    instead = coloring.other_than(phrase.colors, usual)
    if phrase.colors and thing.tried(blueprints.recolor, instead, name):
        thing.log.credit(phrase.words)
    else:
        thing.log.unused.append(f"no {phrase.said}")


def _count_part(thing: EditedThing, name: str, phrase: Phrase) -> None:
    assert phrase.head
    noun = phrase.head.said
    if phrase.count is not None:
        _count(thing, name, phrase.tagged(Tag.NUMBER)[-1], noun)
    elif phrase.additional:
        values = thing.blueprint.values()
        own = values[name] if name not in thing.blueprint.part_names and name in values else None
        count = (own or max(counts_of(name, thing.blueprint))) + 1
        _count(thing, name, replace(phrase.head, said="another", value=count), noun)
    elif phrase.determiner == "a" and phrase.head.text in dictionary.singulars(name):
        thing.tried(blueprints.set_count, name, 1)  # "A candle" is one of the "candles".
    elif _is_only_one(thing, name, phrase.head.text):
        thing.log.notes.append(notes.fewer(noun, 1))


def _change_part(thing: EditedThing, name: str, phrase: Phrase, is_a_sort: bool) -> None:
    """Follow colours and sizes. A patch that `is_a_sort` of the part, as an inner ear is, grows with that."""
    assert phrase.head
    noun, colors = phrase.head.said, phrase.tagged(Tag.COLOR)
    is_a_patch = is_a_sort and not any(each.adds for each in strokes_called(name, thing.blueprint))
    if not colors:
        thing.mark_clearly([name])
    elif not (is_a_patch and len(colors) > 1) and not _colored(thing, name, colors, noun):
        thing.log.unused.append(" ".join([*(word.said for word in colors), noun]))
    for word, (dimension, factor) in zip(phrase.tagged(Tag.QUALITY), phrase.qualities, strict=True):
        if is_a_patch or dimension == "lightness":
            thing.log.credit([word] if not is_a_patch and thing.tried(coloring.shaded, factor, name) else [])
            continue
        longer, before = dimension in ("length", "height"), thing.blueprint
        amount = float(np.clip(factor ** (1.4 if longer else 1), 0.4, 2.5))
        sight = Sight.of(before)
        own = [k for k, each in enumerate(sight.strokes) if name in each.names]
        pieces = sight.pieces(own)
        if not longer and sight.area(own) > _BULKY * sight.area(range(len(sight.strokes))):
            amount = min(amount, _MOST_FOR_BULKY)
        promise = Shown(said=f"{word.said} {noun}", name=name, apart=min(pieces, 2))
        if thing.tried(blueprints.scale_part, name, amount, longer) and differ(before, thing.blueprint):
            thing.promise(promise, [word])
        else:
            thing.blueprint = before
            thing.log.unused.append(promise.said)


def _is_only_one(thing: EditedThing, name: str, word: str) -> bool:
    """Whether a word such as "flags" is the plural of a part of which there is one."""
    return name in dictionary.singulars(word) and max(counts_of(name, thing.blueprint)) == 1


def _colored(thing: EditedThing, name: str, words: Sequence[Token], noun: str) -> bool:
    """Two colours of stripes are the thing's and the stripes'. Several on any other part are bands."""
    asked = list(dict.fromkeys(word.value for word in words))
    said = " ".join([*(word.said for word in words), noun])
    if len(asked) == 1 and RAINBOW not in asked:
        if done := thing.tried(blueprints.recolor, asked[0], name):
            thing.promise(Shown(said=said, name=name, color=asked[0]), words)
        return done
    if name == thing.blueprint.main:
        thing.color(asked)
    elif name in coloring.PATTERNS and len(asked) == 2 and RAINBOW not in asked:
        under, over = asked[::-1] if coloring.main_color(thing.blueprint) == asked[1] else asked
        if not (thing.tried(blueprints.recolor, under) and thing.tried(blueprints.recolor, over, name)):
            return False
    else:
        asked = list(RAINBOW_COLORS) if RAINBOW in asked else asked
        if not thing.tried(coloring.banded, asked, None if name in coloring.PATTERNS else name):
            return False
    for color in [each for each in asked if each != RAINBOW][1 :: 2 if len(asked) > 3 else 1]:
        thing.promise(Colored(said=said, color=color, among=_ANY_SHARE), words)
    thing.log.credit(words)
    return True


def _count(thing: EditedThing, name: str, number: Token, noun: str) -> None:
    """Have so many of a part, if the count can be set or is already that."""
    count, said = round(number.value), f"{number.said} {noun}"
    own = max(counts_of(name, thing.blueprint))
    if count == SOME:
        done = any(thing.tried(blueprints.set_count, name, n) for n in (own + 4, own + 2, 2 * own))
    elif count == FEWER:
        done = any(thing.tried(blueprints.set_count, name, n) for n in (own - 2, own - 1, own // 2) if n > 0)
    elif count == 0:
        done = thing.tried(blueprints.switch, name, False)
    elif name == "head" and count > 1:
        done = thing.tried(with_heads, count)
    elif name not in thing.blueprint.part_names and counts_something(name, thing.blueprint):
        numbers = {**thing.blueprint.numbers, name: (float(count),)}
        done = count <= _MOST_COUNTED and thing.tried(lambda each: replace(each, numbers=numbers))
    else:
        promise = Shown(said=said, name=name, count=count)
        done = thing.tried(blueprints.set_count, name, count)
        if done := done or _has_or_gets(thing, promise):
            thing.promise(promise)
    if done:
        thing.log.credit([number])
    else:
        thing.log.unused.append(said)


def _has_or_gets(thing: EditedThing, promise: Shown) -> bool:
    """Whether a count is so already, or is once the part's number is set to it or to half of it.

    A single part becomes two by being mirrored.
    """
    before, name, count = thing.blueprint, promise.name, promise.count or 0
    settings = [{name: (float(n),)} for n in (count, count // 2) if name in before.numbers]
    trials = [replace(before, numbers={**before.numbers, **numbers}) for numbers in [{}, *settings]]
    if count == 2 and max(counts_of(name, before)) == 1:
        on_a_roof = is_on_top(name, before) and not is_creature(before)
        trials += [mirrored(before, name, axis) for axis in ("xy" if on_a_roof else "x")]
    for thing.blueprint in trials if count <= _MOST_COUNTED else ():
        with suppress(BadInput):
            if promise.settled(thing.blueprint).holds(Sight.of(thing.blueprint)) and (
                loose_parts(thing.blueprint) <= loose_parts(before)
            ):
                return True
    thing.blueprint = before
    return False


def differ(one: Blueprint, other: Blueprint) -> bool:
    """Whether two blueprints draw unlike shapes."""
    first, second = blueprints.draw(one), blueprints.draw(other)
    assert first.paint is not None and second.paint is not None
    inks = [np.array([*each.palette, ""])[each.paint] for each in (first, second)]
    return not (np.array_equal(first.cells, second.cells) and np.array_equal(inks[0], inks[1]))
