"""One thing of a prompt, and following the adjectives that are about all of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.errors import BadInput
from sightbuild.language.prompts import coloring, meaning, notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.grounds import Ground
from sightbuild.language.prompts.lexicon import (
    FEMALE,
    KIN,
    LEXICON,
    OF_A_PERSON,
    QUALITIES,
    RAINBOW,
    RAINBOW_COLORS,
    Quality,
    Tag,
)
from sightbuild.language.prompts.naming import is_creature, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import (
    drawn_names,
    loose_parts,
    meant_among,
    parts_named,
    with_their_paint,
)
from sightbuild.language.prompts.posing import LIMBS, POSES, grown, posed
from sightbuild.language.prompts.promises import Colored, Promise, Shown, Uncolored
from sightbuild.language.prompts.tokens import Token
from sightbuild.messages import Message

SAME_ADJECTIVE = 0.72  # The least similarity at which a word is taken for an adjective of the lexicon.
SMALLEST = 10  # Studs. Words such as "tiny" make nothing smaller.
_ANYONE = ("person", "woman", "baby", "grandma", "grandpa")  # Unlike a black knight, whose armour is black.
_MARKINGS = frozenset([*coloring.PATTERNS, "patches", "spikes"])
_ADJECTIVES = [
    *QUALITIES,
    *(word for word, (tag, _) in LEXICON.items() if tag is Tag.COLOR and " " not in word),
]


@dataclass(eq=False)
class EditedThing:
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
    host: "EditedThing | None" = None
    place: str = ""
    excuse: Message | None = None  # Why it is not where it was asked to be.
    stands: str = ""  # With no host: "between", or one of `arranging.IN_LINE` or `IN_DEPTH`'s values.
    ground: Ground | None = None  # The base that was asked for.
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
        words = [self._understood(word) for word in phrase.words]
        phrase = replace(
            phrase, words=[word for word in words if not (phrase.head and self._has_looks(word))]
        )
        strange = [word for word in phrase.modifiers if not self._switched_on(word)]
        kept = [coloring.main_color(self.blueprint)] if as_trim and phrase.colors else []
        self.color(list(dict.fromkeys([*kept, *phrase.colors])))
        self._promise_colors(phrase.tagged(Tag.COLOR), len(kept))
        for word in phrase.modifiers if len(phrase.colors) < 2 else ():
            self.mark_clearly(parts_named(word.text, self.blueprint))
        for word, quality in zip(phrase.tagged(Tag.QUALITY), phrase.qualities, strict=True):
            of_the_young = word.text == "baby" and not is_creature(self.blueprint)  # A "baby bottle".
            if not of_the_young and self._reshape(quality):
                self.log.credit([word])
        self.measure, *more = [*phrase.tagged(Tag.MEASURE), self.measure]
        self.log.unused += [word.said for word in more if word]
        return strange

    def _has_looks(self, word: Token) -> bool:
        """Follow a colour that is about a person's hair or skin, as in "a blonde girl" and "a black man"."""
        part, color = OF_A_PERSON.get(word.text, ("", None))
        if (
            word.tag is not Tag.COLOR
            or part not in self.blueprint.colors
            or "hand" not in self.blueprint.places
        ):
            return False
        if (part == "skin" and self.kind not in _ANYONE) or not self.tried(
            blueprints.recolor, color or word.value, part
        ):
            return False
        if word.text in ("black", "brown"):
            self.tried(blueprints.recolor, "white" if self.kind.startswith("grand") else "black", "hair")
        self.promise(Shown(said=word.said, name=part, color=color or word.value), [word])
        return True

    def _deny(self, phrase: Phrase) -> list[Token]:
        if phrase.colors:
            self.tried(coloring.without, phrase.colors)
        for word in phrase.tagged(Tag.COLOR):
            self.promise(Uncolored(said=f"not {word.said}", color=word.value), [word])
        self.log.credit(phrase.tagged(Tag.QUALITY))  # The usual model is neither tall nor small.
        return [
            word
            for word in phrase.modifiers
            if not self.removed(parts_named(word.text, self.blueprint), [word])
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

    def mark_clearly(self, names: Sequence[str]) -> None:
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
        female = word.text in FEMALE and self.tried(blueprints.switch, "long hair", True)
        if (
            again
            or parent
            or female
            or f" {word.text} " in f" {self.blueprint.name} ".lower()
            or self.pose(word)
        ):
            self.log.credit([word])
            return True
        names = [name for name in self.parts(word.text) if self.tried(blueprints.switch, name, True)]
        for name in names:
            self.promise(Shown(said=word.said, name=name), [word])
        return bool(names)

    def color(self, asked: Sequence[str]) -> None:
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
        if dimension == "lightness":
            return self.tried(coloring.shaded, factor)
        if dimension == "size":
            # "Teeny tiny" is no smaller than "tiny", at which a thing can only just be recognised.
            self.scale = min(self.scale, factor) if max(self.scale, factor) < 1 else self.scale * factor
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
        if limb and (not names or names[:1] == [limb[:-1]]) and self.tried(grown, limb):
            return [limb]
        return names

    def take_away(self, names: Sequence[str]) -> list[str] | None:
        """Take parts away. Gives whatever went too because only they held it up, or None if they stay."""
        before, names = self.blueprint, with_their_paint(names, self.blueprint)
        if not any([self.tried(blueprints.switch, name, False) for name in names]):  # noqa: C419
            return None
        try:
            loose = sorted(loose_parts(self.blueprint) - loose_parts(before))
        except BadInput:  # Nothing is left.
            loose = []
        gone = [name for name in loose if self.tried(blueprints.switch, name, False)]
        return gone if set(names).isdisjoint(drawn_names(self.blueprint)) else None

    def removed(self, names: Sequence[str], naming: Sequence[Token]) -> bool:
        if (gone := self.take_away(names)) is None:
            return False
        if gone:
            self.log.notes.append(notes.also_removed(" ".join(each.said for each in naming), gone))
        self.log.credit(naming)
        return True


def _pattern(word: str) -> str | None:
    """Which of `coloring.PATTERNS` a word asks for."""
    return next(iter(meant_among(word.removeprefix("polka "), coloring.PATTERNS)), None)


def _is_bold(blueprint: Blueprint, colors: Sequence[str]) -> bool:
    """Whether each colour is more than a small mark: a panda's black is, and a cat's eyes are not."""
    strokes = (each for each in strokes_of(blueprint, snap=False) if each.solid or "paint" in each.fields)
    return {each.color for each in strokes}.issuperset(colors)
