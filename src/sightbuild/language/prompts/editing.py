"""Following the phrases that are about one thing or one of its parts."""

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.edits import mirrored
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.errors import BadInput
from sightbuild.language.prompts import coloring, dictionary, meaning, notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.dressing import GARMENTS, dressed
from sightbuild.language.prompts.lexicon import (
    COVERING,
    KIN,
    LEXICON,
    QUALITIES,
    RAINBOW,
    RAINBOW_COLORS,
    RAISED,
    SOME,
    UNITS,
    Quality,
    Tag,
)
from sightbuild.language.prompts.naming import is_creature, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import (
    counts_of,
    counts_something,
    is_on_top,
    loose_parts,
    meant_among,
    names_in,
    parts_named,
    strokes_called,
    with_their_like,
)
from sightbuild.language.prompts.posing import LIMBS, POSES, grown, posed, with_heads
from sightbuild.language.prompts.promises import Colored, Promise, Shown, Uncolored
from sightbuild.language.prompts.sight import Sight
from sightbuild.language.prompts.tokens import Measure, Token
from sightbuild.messages import Message, Option
from sightbuild.options import MAX_SIZE

# The least similarities at which a word is taken for a part's name and for an adjective of the lexicon.
SAME_PART, SAME_ADJECTIVE = 0.75, 0.72
SMALLEST = 8  # Studs. Words such as "tiny" make nothing smaller.
_MOST_COUNTED = 20
_BULKY, _MOST_FOR_BULKY = 0.25, 1.4  # A part with this share of the surface would hide the rest if larger.
_ANY_SHARE = 10  # As one of so many colours, a colour need only be there.
_MARKINGS = frozenset([*coloring.PATTERNS, "patches", "spikes"])
_ADJECTIVES = [
    *QUALITIES,
    *(word for word, (tag, _) in LEXICON.items() if tag is Tag.COLOR and " " not in word),
]


@dataclass(eq=False)
class Thing:
    """A blueprint that a prompt is changing. It may be one of `count`, or be joined to a `host` at a `place`.

    Its `scale` and `measure` are applied last, since they are of all that it carries too.
    """

    blueprint: Blueprint
    log: Log
    kind: str
    stud_mm: float
    count: int = 1
    colored: bool = False  # The prompt chose its colour.
    scale: float = 1.0
    measure: Token | None = None
    host: "Thing | None" = None
    place: str = ""
    excuse: Message | None = None  # Why it is not where it was asked to be.
    stands: str = ""  # With no host, how it stands to the thing before it: behind, ahead or facing.
    ground: str | None = None  # The colour of a base that was asked for.
    promises: tuple[Promise, ...] = ()

    def promise(self, promise: Promise, words: Iterable[Token] = ()) -> None:
        """Count the words as followed, on the condition that the finished shape keeps the promise."""
        self.promises += (promise,)
        self.log.credit(words)

    def promised(self, name: str) -> bool:
        return any(isinstance(each, Shown) and each.name == name for each in self.promises)

    def tried(self, edit: Callable[..., Blueprint], *arguments: object, **named: object) -> bool:
        """Make an edit, unless the blueprint lacks what it needs or could not be drawn after it."""
        try:
            edited = edit(self.blueprint, *arguments, **named)
            strokes_of(edited, snap=False)
        except BadInput:
            return False
        self.blueprint = edited
        return True

    def describe(self, phrase: Phrase, as_trim: bool = False) -> list[Token]:
        """Follow a phrase's adjectives as being about the whole thing. Gives the words that it could not.

        Colours that are asked for `as_trim` go with the main one, as in "a black cat with some white".
        """
        if phrase.denied:
            return self._deny(phrase)
        phrase = replace(phrase, words=[self._understood(word) for word in phrase.words])
        strange = [word for word in phrase.modifiers if not self._switched_on(word)]
        kept = [coloring.main_color(self.blueprint)] if as_trim and phrase.colors else []
        self._color(list(dict.fromkeys([*kept, *phrase.colors])))
        self._promise_colors(phrase.tagged(Tag.COLOR), len(kept))
        for word in phrase.modifiers if len(phrase.colors) < 2 else ():
            self._mark_clearly(parts_named(word.text, self.blueprint))
        for word, quality in zip(phrase.tagged(Tag.QUALITY), phrase.qualities, strict=True):
            of_the_young = word.text == "baby" and not is_creature(self.blueprint)  # A "baby bottle".
            if not of_the_young and self._reshape(quality):
                self.log.credit([word])
        self.measure, *more = [*phrase.tagged(Tag.MEASURE), self.measure]
        self.log.unused += [word.said for word in more if word]
        return strange

    def _deny(self, phrase: Phrase) -> list[Token]:
        if phrase.colors:
            self.tried(coloring.without, phrase.colors)
        for word in phrase.tagged(Tag.COLOR):
            self.promise(Uncolored(said=f"not {word.said}", color=word.value), [word])
        self.log.credit(phrase.tagged(Tag.QUALITY))  # The usual model is neither tall nor small.
        return [
            word
            for word in phrase.modifiers
            if not self._removed(parts_named(word.text, self.blueprint), [word])
        ]

    def _promise_colors(self, words: Sequence[Token], others: int = 0) -> None:
        """`others` is how many more colours the thing is to have."""
        self.colored = self.colored or bool(words)
        for word in words:
            if word.value != RAINBOW:
                self.promise(Colored(said=word.said, color=word.value, among=len(words) + others), [word])
            elif len(coloring.colors_shown(self.blueprint)) >= len(RAINBOW_COLORS) - 1:
                self.log.credit([word])

    def pose(self, word: Token) -> bool:
        """Follow "sitting", or the first word of "sitting on"."""
        name = word.text if word.text in POSES else word.text.partition(" ")[0]
        return name in POSES and self.tried(posed, name)

    def _mark_clearly(self, names: Sequence[str]) -> None:
        """Stripes, spots and spikes that are asked for, in no colour, must not be lost against the coat."""
        for name in _MARKINGS.intersection(names):
            self.tried(coloring.standing_out, name)

    def stand_out_from(self, color: str) -> None:
        """Take another colour than this, unless the prompt chose one."""
        if not self.colored:
            self.tried(blueprints.recolor, coloring.other_than([color], coloring.main_color(self.blueprint)))

    def _understood(self, word: Token) -> Token:
        """An adjective as the lexicon's word of the same meaning, if it has one."""
        if word.tag is not Tag.DESCRIBING or self._has(word.text) or not word.text.isalpha():
            return word
        if not (same := meaning.synonym(word.text, _ADJECTIVES, SAME_ADJECTIVE)):
            return word
        self.log.notes.append(notes.read_as(word.said, same))
        return replace(word, tag=LEXICON[same][0], value=LEXICON[same][1])

    def _has(self, word: str) -> bool:
        own = f" {self.blueprint.name} ".lower()
        return (
            f" {word} " in own or word in POSES or bool(parts_named(word, self.blueprint) or _pattern(word))
        )

    def _switched_on(self, word: Token) -> bool:
        """Follow a word such as "winged" or "sleeping". A "puppy dog" and a "mummy duck" need no change."""
        again = word.named is not None and word.named.kind == self.kind and not word.named.broader
        parent = word.text in KIN and is_creature(self.blueprint) and theme_of(self.kind) != "people"
        if again or parent or f" {word.text} " in f" {self.blueprint.name} ".lower() or self.pose(word):
            self.log.credit([word])
            return True
        names = [name for name in self.parts(word.text) if self.tried(blueprints.switch, name, True)]
        for name in names:
            self.promise(Shown(said=word.said, name=name), [word])
        return bool(names)

    def _color(self, asked: Sequence[str]) -> None:
        if RAINBOW in asked:
            own = parts_named(RAINBOW, self.blueprint)
            if not (own and self.tried(blueprints.switch, own[0], True)) and RAINBOW not in self.kind:
                self.tried(coloring.banded, RAINBOW_COLORS)
            return
        usual = coloring.main_color(self.blueprint)
        if not asked or (
            usual in asked
            and len(asked) > 1
            and coloring.colors_shown(self.blueprint).issuperset(asked)
            and _is_bold(self.blueprint, asked)
        ):
            return
        main = usual if usual in asked else asked[0]
        self.tried(coloring.throughout if len(asked) == 1 else blueprints.recolor, main)
        if trims := [color for color in asked if color != main]:
            self.tried(coloring.trimmed, trims)
        for each in self.promises:  # A part that was given its own colour keeps it.
            if isinstance(each, Shown) and each.color and each.name != self.blueprint.main:
                self.tried(blueprints.recolor, each.color, each.name)

    def _reshape(self, quality: Quality) -> bool:
        dimension, factor = quality
        if dimension == "size":
            self.scale *= factor
            return factor >= 1 or blueprints.size_of(self.blueprint) > SMALLEST
        sides = np.ptp(
            box_around(each.box for each in strokes_of(self.blueprint, snap=False) if each.adds), axis=0
        )
        along = "x" if sides[0] > 1.1 * sides[1] else "y"
        upright = sides[2] > sides[:2].max() * (1.5 if factor > 1 else 0.7)
        axes = {"height": "z", "width": "x", "length": "z" if upright else along}
        axes["girth"] = (
            "xy" if upright or sides[:2].max() < 1.5 * sides[:2].min() else "xy".replace(along, "")
        )
        now = dict(zip("xyz", self.blueprint.stretch, strict=True))
        factors = {axis: float(np.clip(factor, 0.3 / now[axis], 3 / now[axis])) for axis in axes[dimension]}
        return set(factors.values()) != {1} and self.tried(blueprints.stretch, **factors)

    def parts(self, word: str) -> list[str]:
        """The names that a word means. Stripes, spots, wings and horns are added to a thing that has none."""
        names = parts_named(word, self.blueprint)
        if not names and (pattern := _pattern(word)) and self.tried(coloring.patterned, pattern):
            return [pattern]
        limb = next(iter(meant_among(word, LIMBS)), None)
        if limb and (not names or names == [limb[:-1]]) and self.tried(grown, limb):
            return [limb]
        return names

    def is_covered_by(self, phrase: Phrase) -> bool:
        """Whether a phrase gives the main colour, as "red fur" does. A person's skin and coat are parts."""
        assert phrase.head
        word = phrase.head.text
        worn = phrase.link == "wearing" or (word in ("skin", "coat") and "hand" in self.blueprint.places)
        main = self.blueprint.main
        lesser = word != main and word in self.blueprint.colors and main in self.blueprint.part_names
        covers = COVERING.intersection(dictionary.forms(word)) and not lesser  # A butterfly's body does not.
        return bool(phrase.colors and covers and not worn)

    def find(self, phrase: Phrase) -> tuple[list[str], list[Token]]:
        """The names of the part that a phrase is about, and the words that named it."""
        assert phrase.head
        upto = phrase.words[: phrase.words.index(phrase.head) + 1]
        for words in (upto[-3:], upto[-2:], upto[-1:]):
            text = " ".join(word.text for word in words)
            if names := parts_named(text, self.blueprint) if phrase.denied else self.parts(text):
                return names, words
        kind = phrase.named.kind if phrase.named else None
        if kind and phrase.head.text.endswith(f" {kind}") and (names := self.parts(kind)):  # A "front door".
            return names, [phrase.head]
        garment = phrase.head.text
        worn = garment in GARMENTS and phrase.link in ("wearing", "with", "in") and not phrase.denied
        if worn and is_creature(self.blueprint) and self.tried(dressed, garment):
            return [garment], [phrase.head]
        return [], []

    def guess(self, phrase: Phrase) -> tuple[list[str], list[Token]]:
        """Like `find`, for a part's name that is misspelled or is another word for it."""
        assert phrase.head
        word, names = phrase.head.text, names_in(self.blueprint)
        if same := dictionary.respelled(word, names) or meaning.synonym(word, names, SAME_PART):
            self.log.notes.append(notes.read_as(phrase.head.said, same))
            return [same], [phrase.head]
        return [], []

    def change(self, names: Sequence[str], phrase: Phrase, naming: Sequence[Token]) -> None:
        """Follow a phrase that is about these parts, which its words `naming` named."""
        rest = replace(
            phrase, words=[word for word in phrase.words if word not in naming or word is phrase.head]
        )
        if phrase.denied and not (rest.colors or rest.qualities):
            if not self._removed(names, naming):
                self.log.unused.append(f"no {phrase.said}")
        elif phrase.denied:
            for name in names:
                self._recolor_unless(name, rest)
        else:
            for name in names:
                self.tried(blueprints.switch, name, True)
                self._change_part(name, rest)
            if len(rest.colors) == 1 and dictionary.singulars(naming[-1].text):  # "Sails" are all of them.
                for name in with_their_like(names, self.blueprint)[len(names) :]:
                    self.tried(blueprints.recolor, rest.colors[0], name)
            self._promise_part(names, rest, naming)
        self.log.credit(word for word in rest.modifiers if self._names(word))
        self.log.unused += [
            f"{word.said} {naming[-1].said}" for word in rest.modifiers if not self._names(word)
        ]

    def _promise_part(self, names: Sequence[str], phrase: Phrase, naming: Sequence[Token]) -> None:
        said = " ".join(word.said for word in naming)
        drawn = {name: strokes for name in names if (strokes := strokes_called(name, self.blueprint))}
        if drawn:
            self.promise(Shown(said=said, name=max(drawn, key=lambda name: len(drawn[name]))), naming)
        elif phrase.count is not None:
            self.log.credit(naming)
        is_flat = drawn and not any(each.adds for strokes in drawn.values() for each in strokes)
        if is_flat and not phrase.colors and RAISED.intersection(dictionary.forms(naming[-1].text)):
            self.log.notes.append(notes.painted_on(said))

    def take_away(self, names: Sequence[str]) -> list[str] | None:
        """Take parts away. Gives whatever went too because only they held it up, or None if they stay."""
        before, names = self.blueprint, with_their_like(names, self.blueprint)
        if not any([self.tried(blueprints.switch, name, False) for name in names]):  # noqa: C419
            return None
        try:
            loose = sorted(loose_parts(self.blueprint) - loose_parts(before))
        except BadInput:  # Nothing is left.
            loose = []
        gone = [name for name in loose if self.tried(blueprints.switch, name, False)]
        left = any(set(names).intersection(each.names) for each in strokes_of(self.blueprint, snap=False))
        return None if left else gone

    def _removed(self, names: Sequence[str], naming: Sequence[Token]) -> bool:
        if (gone := self.take_away(names)) is None:
            return False
        if gone:
            self.log.notes.append(notes.also_removed(" ".join(each.said for each in naming), gone))
        self.log.credit(naming)
        return True

    def _names(self, word: Token) -> bool:
        """Whether a word only says whose the part is, as in "the dog's tail"."""
        return word.named is not None and word.named.kind == self.kind

    def _recolor_unless(self, name: str, phrase: Phrase) -> None:
        usual = self.blueprint.color_of(name) if name in self.blueprint.colors else "white"
        instead = coloring.other_than(phrase.colors, usual)
        if phrase.colors and self.tried(blueprints.recolor, instead, name):
            self.log.credit(phrase.words)
        else:
            self.log.unused.append(f"no {phrase.said}")

    def _change_part(self, name: str, phrase: Phrase) -> None:
        assert phrase.head
        noun, colors = phrase.head.said, phrase.tagged(Tag.COLOR)
        if phrase.count is not None:
            self._count(name, phrase.tagged(Tag.NUMBER)[-1], noun)
        elif phrase.determiner == "a" and phrase.head.text in dictionary.singulars(name):
            self.tried(blueprints.set_count, name, 1)  # "A candle" is one of the "candles".
        elif self._is_only_one(name, phrase.head.text):
            self.log.notes.append(notes.fewer(noun, 1))
        if not colors:
            self._mark_clearly([name])
        elif not self._colored(name, colors, noun):
            self.log.unused.append(" ".join([*(word.said for word in colors), noun]))
        for word, (dimension, factor) in zip(phrase.tagged(Tag.QUALITY), phrase.qualities, strict=True):
            longer, before = dimension in ("length", "height"), self.blueprint
            amount = float(np.clip(factor ** (1.4 if longer else 1), 0.4, 2.5))
            sight = Sight.of(before)
            own = [k for k, each in enumerate(sight.strokes) if name in each.names]
            pieces = sight.pieces(own)
            if not longer and sight.area(own) > _BULKY * sight.area(range(len(sight.strokes))):
                amount = min(amount, _MOST_FOR_BULKY)
            promise = Shown(said=f"{word.said} {noun}", name=name, apart=min(pieces, 2))
            if self.tried(blueprints.scale_part, name, amount, longer) and _differ(before, self.blueprint):
                self.promise(promise, [word])
            else:
                self.blueprint = before
                self.log.unused.append(promise.said)

    def _is_only_one(self, name: str, word: str) -> bool:
        """Whether a word such as "flags" is the plural of a part of which there is one."""
        return name in dictionary.singulars(word) and max(counts_of(name, self.blueprint)) == 1

    def _colored(self, name: str, words: Sequence[Token], noun: str) -> bool:
        """Two colours of stripes are the thing's and the stripes'. Several on any other part are bands."""
        asked = list(dict.fromkeys(word.value for word in words))
        said = " ".join([*(word.said for word in words), noun])
        if len(asked) == 1 and RAINBOW not in asked:
            if done := self.tried(blueprints.recolor, asked[0], name):
                self.promise(Shown(said=said, name=name, color=asked[0]), words)
            return done
        if name == self.blueprint.main:
            self._color(asked)
        elif name in coloring.PATTERNS and len(asked) == 2 and RAINBOW not in asked:
            under, over = asked[::-1] if coloring.main_color(self.blueprint) == asked[1] else asked
            if not (self.tried(blueprints.recolor, under) and self.tried(blueprints.recolor, over, name)):
                return False
        else:
            asked = list(RAINBOW_COLORS) if RAINBOW in asked else asked
            if not self.tried(coloring.banded, asked, None if name in coloring.PATTERNS else name):
                return False
        for color in [each for each in asked if each != RAINBOW][1 :: 2 if len(asked) > 3 else 1]:
            self.promise(Colored(said=said, color=color, among=_ANY_SHARE), words)
        self.log.credit(words)
        return True

    def _count(self, name: str, number: Token, noun: str) -> None:
        """Have so many of a part, if the count can be set or is already that."""
        count, said = round(number.value), f"{number.said} {noun}"
        own = max(counts_of(name, self.blueprint))
        if count == SOME:
            done = any(self.tried(blueprints.set_count, name, n) for n in (own + 4, own + 2, 2 * own))
        elif count == 0:
            done = self.tried(blueprints.switch, name, False)
        elif name == "head" and count > 1:
            done = self.tried(with_heads, count)
        elif name not in self.blueprint.part_names and counts_something(name, self.blueprint):
            numbers = {**self.blueprint.numbers, name: (float(count),)}
            done = count <= _MOST_COUNTED and self.tried(lambda each: replace(each, numbers=numbers))
        else:
            promise = Shown(said=said, name=name, count=count)
            done = self.tried(blueprints.set_count, name, count)
            if done := done or self._has_or_gets(promise):
                self.promise(promise)
        if done:
            self.log.credit([number])
        else:
            self.log.unused.append(said)

    def _has_or_gets(self, promise: Shown) -> bool:
        """Whether a count is so already, or is once the part's number is set to it or to half of it.

        A single part becomes two by being mirrored.
        """
        before, name, count = self.blueprint, promise.name, promise.count or 0
        settings = [{name: (float(n),)} for n in (count, count // 2) if name in before.numbers]
        trials = [replace(before, numbers={**before.numbers, **numbers}) for numbers in [{}, *settings]]
        if count == 2 and max(counts_of(name, before)) == 1:
            on_a_roof = is_on_top(name, before) and not is_creature(before)
            trials += [mirrored(before, name, axis) for axis in ("xy" if on_a_roof else "x")]
        for self.blueprint in trials if count <= _MOST_COUNTED else ():
            with suppress(BadInput):
                if promise.settled(self.blueprint).holds(Sight.of(self.blueprint)) and (
                    loose_parts(self.blueprint) <= loose_parts(before)
                ):
                    return True
        self.blueprint = before
        return False

    def sized(self, blueprint: Blueprint) -> Blueprint:
        """The blueprint, which is this thing with all that it carries, at the size that was asked for."""
        if self.scale == 1 and not self.measure:
            return blueprint
        sides = np.ptp(sampled(blueprint).box, axis=0)
        least = min(1.0, SMALLEST / sides.max())
        factor = (self.measure and self._to_measure(self.measure, sides)) or min(max(self.scale, least), 3.0)
        return blueprints.sized(blueprint, float(np.clip(sides.max() * factor, 1, MAX_SIZE)))

    def _to_measure(self, word: Token, sides: np.ndarray) -> float | None:
        """The factor that gives the model a measurement, if it can have it."""
        measure: Measure = word.value
        in_studs = measure.unit.startswith("stud")
        studs = measure.amount * (1 if in_studs else UNITS[measure.unit] / self.stud_mm)
        if not studs and measure.side and measure.unit.startswith(("brick", "block")):
            studs = measure.amount * (1.2 if measure.side == "height" else 1)
        side = {"height": sides[2], "length": sides[:2].max(), "width": sides[0]}.get(
            measure.side or "", sides.max()
        )
        if not studs:
            cause, cure = 'Not followed: "{said}".', "{budget} sets the most parts."
            note = Message("parts-unused", cause, cure, said=word.said, budget=Option("max_parts"))
        elif not 4 <= math.ceil(studs / side * sides.max()) <= MAX_SIZE:
            cause = 'Not followed: "{said}". A model\'s longest side is from 4 to {most} studs.'
            note = Message("measurement-unused", cause, said=word.said, most=MAX_SIZE)
        else:
            self.log.credit([word])
            return float(studs / side)
        self.log.notes.append(note)
        return None


def _pattern(word: str) -> str | None:
    """Which of `coloring.PATTERNS` a word asks for."""
    return next(iter(meant_among(word.removeprefix("polka "), coloring.PATTERNS)), None)


def _differ(one: Blueprint, other: Blueprint) -> bool:
    """Whether two blueprints draw unlike shapes."""
    first, second = blueprints.draw(one), blueprints.draw(other)
    assert first.paint is not None and second.paint is not None
    return not (np.array_equal(first.cells, second.cells) and np.array_equal(first.paint, second.paint))


def _is_bold(blueprint: Blueprint, colors: Sequence[str]) -> bool:
    """Whether each colour is more than a small mark: a panda's black is, and a cat's eyes are not."""
    strokes = (each for each in strokes_of(blueprint, snap=False) if each.solid or "paint" in each.fields)
    return {each.color for each in strokes}.issuperset(colors)
