"""Following the phrases that are about one thing or one of its parts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.errors import BadInput
from sightbuild.language.prompts import coloring, dictionary, meaning, notes
from sightbuild.language.prompts.dressing import GARMENTS, dressed
from sightbuild.language.prompts.lexicon import (
    COVERING,
    LEXICON,
    QUALITIES,
    RAINBOW,
    RAINBOW_COLORS,
    SOME,
    UNITS,
    Quality,
    Tag,
)
from sightbuild.language.prompts.naming import is_creature
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import counts_of, loose_parts, meant_among, names_in, parts_named
from sightbuild.language.prompts.tokens import Measure, Token
from sightbuild.messages import Message, Option
from sightbuild.options import MAX_SIZE

# The least similarities at which a word is taken for a part's name and for an adjective of the lexicon.
SAME_PART, SAME_ADJECTIVE = 0.75, 0.72
SMALLEST = 8  # Studs. Words such as "tiny" make nothing smaller.
_MARKINGS = frozenset([*coloring.PATTERNS, "patches", "spikes"])
_ADJECTIVES = [
    *QUALITIES,
    *(word for word, (tag, _) in LEXICON.items() if tag is Tag.COLOR and " " not in word),
]


@dataclass
class Log:
    """What must be told of a prompt: the words that were not followed, and other notes."""

    unused: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def messages(self) -> list[Message]:
        return list(dict.fromkeys([*self.notes, *notes.not_followed(self.unused)]))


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
            if phrase.colors:
                self.tried(coloring.without, phrase.colors)
            return [word for word in phrase.modifiers if not self._switched(word.text, False)]
        phrase = replace(phrase, words=[self._understood(word, phrase) for word in phrase.words])
        strange = [word for word in phrase.modifiers if not self._switched(word.text, True)]
        kept = [coloring.main_color(self.blueprint)] if as_trim and phrase.colors else []
        self._color(list(dict.fromkeys([*kept, *phrase.colors])))
        self.colored = self.colored or bool(phrase.colors)
        for word in phrase.modifiers if len(phrase.colors) < 2 else ():
            self._mark_clearly(parts_named(word.text, self.blueprint))
        for quality in phrase.qualities:
            self._reshape(quality)
        self.measure, *more = [*phrase.tagged(Tag.MEASURE), self.measure]
        self.log.unused += [word.said for word in more if word]
        return strange

    def _mark_clearly(self, names: Sequence[str]) -> None:
        """Stripes, spots and spikes that are asked for, in no colour, must not be lost against the coat."""
        for name in _MARKINGS.intersection(names):
            self.tried(coloring.standing_out, name)

    def stand_out_from(self, color: str) -> None:
        """Take another colour than this, unless the prompt chose one."""
        if not self.colored:
            self.tried(blueprints.recolor, coloring.other_than([color], coloring.main_color(self.blueprint)))

    def _understood(self, word: Token, phrase: Phrase) -> Token:
        """An adjective as the lexicon's word of the same meaning, if it has one."""
        if word.tag is not Tag.DESCRIBING or self._has(word.text) or not word.text.isalpha():
            return word
        if not (same := meaning.synonym(word.text, _ADJECTIVES, SAME_ADJECTIVE)):
            return word
        self.log.notes.append(notes.read_as(word.said, same))
        return replace(word, tag=LEXICON[same][0], value=LEXICON[same][1])

    def _has(self, word: str) -> bool:
        own = f" {self.blueprint.name} ".lower()
        return f" {word} " in own or bool(parts_named(word, self.blueprint) or _pattern(word))

    def _switched(self, word: str, on: bool) -> bool:
        """Follow a word such as "winged" or "spotty"."""
        if on and f" {word} " in f" {self.blueprint.name} ".lower():
            return True
        names = self.parts(word) if on else parts_named(word, self.blueprint)
        return any([self.tried(blueprints.switch, name, on) for name in names])  # noqa: C419

    def _color(self, asked: Sequence[str]) -> None:
        if RAINBOW in asked:
            own = parts_named(RAINBOW, self.blueprint)
            if not (own and self.tried(blueprints.switch, own[0], True)) and RAINBOW not in self.kind:
                self.tried(coloring.banded, RAINBOW_COLORS)
            return
        usual = coloring.main_color(self.blueprint)
        if not asked or (
            usual in asked
            and coloring.colors_shown(self.blueprint).issuperset(asked)
            and _is_bold(self.blueprint, asked)
        ):
            return
        main = usual if usual in asked else asked[0]
        self.tried(blueprints.recolor, main)
        if trims := [color for color in asked if color != main]:
            self.tried(coloring.trimmed, trims)
        self.log.unused += [color for color in asked if color not in coloring.colors_shown(self.blueprint)]

    def _reshape(self, quality: Quality) -> None:
        dimension, factor = quality
        if dimension == "size":
            self.scale *= factor
            return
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
        self.tried(blueprints.stretch, **factors)

    def parts(self, word: str) -> list[str]:
        """The names that a word means. Stripes and spots are added to a thing that has none."""
        names = parts_named(word, self.blueprint)
        if not names and (pattern := _pattern(word)) and self.tried(coloring.patterned, pattern):
            return [pattern]
        return names

    def is_covered_by(self, phrase: Phrase) -> bool:
        """Whether a phrase gives the main colour, as "red fur" does. A person's skin and coat are parts."""
        assert phrase.head
        word = phrase.head.text
        worn = phrase.link == "wearing" or (word in ("skin", "coat") and "hand" in self.blueprint.places)
        return bool(phrase.colors and COVERING.intersection(dictionary.forms(word)) and not worn)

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
            self._remove(names, phrase.said)
            return
        for name in names:
            if phrase.denied:
                self._recolor_unless(name, rest)
            else:
                self.tried(blueprints.switch, name, True)
                self._change_part(name, rest)
        self.log.unused += [
            f"{word.said} {naming[-1].said}" for word in rest.modifiers if not self._names(word)
        ]
        self.log.unused += [word.said for word in rest.tagged(Tag.MEASURE)]

    def _remove(self, names: Sequence[str], said: str) -> None:
        """Take parts away, and with them whatever only they held up."""
        before = self.blueprint
        if not any([self.tried(blueprints.switch, name, False) for name in names]):  # noqa: C419
            self.log.unused.append(f"no {said}")
            return
        try:
            loose = sorted(loose_parts(self.blueprint) - loose_parts(before))
        except BadInput:  # Nothing is left.
            loose = []
        if gone := [name for name in loose if self.tried(blueprints.switch, name, False)]:
            self.log.notes.append(notes.also_removed(said, gone))

    def _names(self, word: Token) -> bool:
        """Whether a word only says whose the part is, as in "the dog's tail"."""
        return word.named is not None and word.named.kind == self.kind

    def _recolor_unless(self, name: str, phrase: Phrase) -> None:
        usual = self.blueprint.color_of(name) if name in self.blueprint.colors else "white"
        if phrase.colors and not self.tried(
            blueprints.recolor, coloring.other_than(phrase.colors, usual), name
        ):
            self.log.unused.append(f"no {phrase.said}")

    def _change_part(self, name: str, phrase: Phrase) -> None:
        assert phrase.head
        noun = phrase.head.said
        if phrase.count is not None and not self._counted(name, phrase.count):
            self.log.unused.append(f"{phrase.tagged(Tag.NUMBER)[-1].said} {noun}")
        elif (
            phrase.count is None
            and phrase.determiner == "a"
            and phrase.head.text in dictionary.singulars(name)
        ):
            self.tried(blueprints.set_count, name, 1)  # "A candle" is one of the "candles".
        elif phrase.count is None and self._is_only_one(name, phrase.head.text):
            self.log.notes.append(notes.fewer(noun, 1))
        if not phrase.colors:
            self._mark_clearly([name])
        elif not self._colored(name, phrase.colors):
            self.log.unused.append(" ".join([*(word.said for word in phrase.tagged(Tag.COLOR)), noun]))
        for word, (dimension, factor) in zip(phrase.tagged(Tag.QUALITY), phrase.qualities, strict=True):
            longer = dimension in ("length", "height")
            amount = float(np.clip(factor ** (1.4 if longer else 1), 0.4, 2.5))
            if not self.tried(blueprints.scale_part, name, amount, longer):
                self.log.unused.append(f"{word.said} {noun}")

    def _is_only_one(self, name: str, word: str) -> bool:
        """Whether a word such as "flags" is the plural of a part of which there is one."""
        return name in dictionary.singulars(word) and max(counts_of(name, self.blueprint)) == 1

    def _colored(self, name: str, asked: Sequence[str]) -> bool:
        """Two colours of stripes are the thing's and the stripes'. Several on any other part are bands."""
        if name == self.blueprint.main and len(asked) > 1:
            self._color(asked)
            return True
        if name in coloring.PATTERNS and len(asked) == 2 and RAINBOW not in asked:
            under, over = asked[::-1] if coloring.main_color(self.blueprint) == asked[1] else asked
            done = self.tried(blueprints.recolor, under) and self.tried(blueprints.recolor, over, name)
        elif len(asked) > 1 or RAINBOW in asked:
            bands = RAINBOW_COLORS if RAINBOW in asked else asked
            return self.tried(coloring.banded, bands, None if name in coloring.PATTERNS else name)
        else:
            done = coloring.shows(name, self.blueprint) and self.tried(blueprints.recolor, asked[0], name)
        return done and coloring.colors_shown(self.blueprint).issuperset(asked)

    def _counted(self, name: str, count: int) -> bool:
        if count == SOME:
            most = max(counts_of(name, self.blueprint))
            return any(self.tried(blueprints.set_count, name, n) for n in (most + 4, most + 2, 2 * most))
        if count == 0:
            return self.tried(blueprints.switch, name, False)
        if self.tried(blueprints.set_count, name, count) or count in counts_of(name, self.blueprint):
            return True
        only_a_number = (
            name in self.blueprint.numbers and name not in self.blueprint.part_names and count <= 20
        )
        return only_a_number and self.tried(
            lambda own: replace(own, numbers={**own.numbers, name: (float(count),)})
        )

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
            return float(studs / side)
        self.log.notes.append(note)
        return None


def _pattern(word: str) -> str | None:
    """Which of `coloring.PATTERNS` a word asks for."""
    return next(iter(meant_among(word.removeprefix("polka "), coloring.PATTERNS)), None)


def _is_bold(blueprint: Blueprint, colors: Sequence[str]) -> bool:
    """Whether each colour is more than a small mark: a panda's black is, and a cat's eyes are not."""
    strokes = (each for each in strokes_of(blueprint, snap=False) if each.solid or "paint" in each.fields)
    return {each.color for each in strokes}.issuperset(colors)
