"""Choosing the kind for a phrase whose noun does not settle it alone, or refusing it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sightbuild import blueprints
from sightbuild.blueprints.index import plain
from sightbuild.errors import BadInput
from sightbuild.language.prompts import dictionary, meaning, notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.lexicon import CLASSES, VAGUE, Tag
from sightbuild.language.prompts.naming import NamedKind, named, names, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import parts_named
from sightbuild.language.prompts.phrases import HAVING
from sightbuild.language.prompts.prompt import Prompt, kind_of
from sightbuild.language.prompts.tokens import LETTERS, Token
from sightbuild.messages import Message, Option

SAME_KIND = 0.8  # The least similarity at which unknown words are taken for a kind's name, with a note.
_PURPOSE = re.compile(r" (for (?:an? |my |our |the )?(\w+))\s*(?:[,.!?]|$)", re.IGNORECASE)
_BELONGINGS = (  # With their owners, they go by their last word alone.
    "train carriage", "computer mouse", "pirate ship", "viking ship", "fish tank", "fishbowl", "broomstick",
    "witch hat", "pirate hat", "cowboy hat", "Santa hat", "dog bowl",
)  # fmt: skip
_BROAD = ("bird", "dog", "fish", "flower", "dinosaur", "dino", "snake", "bug", "planet", "bear")
# Words that mean another thing when they are linked to one of a theme.
_IN_THEME = {("people", "bat"): "baseball bat", ("plants", "pot"): "flowerpot"}


def names_nothing(prompt: Prompt) -> BadInput:
    only_denies = any(each.denied for each in prompt.others) and all(each.denied for each in prompt.others)
    cause = "The prompt says only what not to build." if only_denies else "The prompt names no thing."
    return BadInput(Message("empty-prompt", cause, 'Say what to build, in English, such as "a red dragon".'))


def unknown_kind(words: str, nearest: Sequence[str]) -> BadInput:
    cures = [
        "{force} builds the nearest.",
        "With {vlm}, a language model designs it.",
        "Or describe it in a file for {blueprint}.",
    ]
    if words.isalpha() and words[0].isupper():
        cures.append('For standing letters, say "the name {words}".')
    options = {name: Option(name) for name in ("force", "vlm", "blueprint")}
    cause = 'The catalogue has no "{words}". The nearest kinds are: {listed}.'
    data = {"words": notes.short(words), "nearest": tuple(nearest), "listed": ", ".join(nearest)}
    return BadInput(Message("unknown-kind", cause, *cures, **data, **options))


def main_kind(phrase: Phrase, log: Log, force: bool) -> tuple[Phrase, str]:
    """The kind to build for a prompt's main phrase, and that phrase less the words that went into choosing.

    Raises BadInput if the catalogue lacks the thing, unless `force` is set.
    """
    assert phrase.head
    if phrase.named is LETTERS:
        return phrase, LETTERS.kind
    if kind := kind_of(phrase):
        if (species := _species(phrase, kind)) and species.named:
            log.notes.append(notes.read_as(phrase.noun, species.said))
            log.credit([phrase.head])
            return replace(
                phrase, words=[word for word in phrase.words if word is not phrase.head]
            ), species.named.kind
        sort = _for_its_purpose(phrase, kind, log) or _with_its_part(phrase, kind, log.prompt)
        return (_naming(phrase, sort), sort) if sort else (phrase, kind)
    vague = phrase.head.text in VAGUE or (
        phrase.head.text in CLASSES and any(each.head for each in log.prompt.others)
    )
    if phrase.named or vague or not (kind := _same_kind(phrase, log)):
        words = log.prompt.wish if vague else phrase.noun
        kind, *_ = nearest = meaning.nearest_kinds(words)
        if not force:
            raise unknown_kind(words, nearest)
        cause = 'The catalogue has no "{words}". This is the nearest kind: {kind}.'
        log.notes.append(Message("nearest-kind", cause, words=notes.short(phrase.noun), kind=kind))
    log.credit(phrase.modifiers)
    return replace(phrase, words=[word for word in phrase.words if word not in phrase.modifiers]), kind


def _species(phrase: Phrase, kind: str) -> Token | None:
    """The poodle of "a poodle dog": the word before a broad noun, if it names a kind of that theme."""
    assert phrase.head
    for word in phrase.nouns[-2:-1] if phrase.head.text in _BROAD else ():
        own = word.named
        if own and not own.broader and own.kind != kind and theme_of(own.kind) == theme_of(kind):
            return None if dictionary.is_another_thing(word.text, phrase.head.text) else word
    return None


def _for_its_purpose(phrase: Phrase, kind: str, log: Log) -> str | None:
    """The fish tank of "a tank for fish". A fish for a cat is no catfish."""
    assert phrase.head
    purpose = _PURPOSE.match(log.prompt.text, phrase.head.end)
    for form in dictionary.forms(purpose[2].lower()) if purpose and not phrase.head.is_creature else ():
        if (
            purpose
            and (sort := named(f"{form} {phrase.head.text}"))
            and sort.kind != kind
            and not sort.broader
        ):
            log.unused[:] = [each for each in log.unused if each != purpose[1]]
            return sort.kind
    return None


def _with_its_part(phrase: Phrase, kind: str, prompt: Prompt) -> str | None:
    """The sailboat of "a boat with a sail"."""
    assert phrase.head
    for part in (
        each.head.text for each in prompt.others if each.head and each.link == "with" and not each.denied
    ):
        for name in (form + phrase.head.text for form in dictionary.forms(part)):
            if not (sort := named(name)) or sort.kind.replace(" ", "") != name:
                continue
            had, has = (parts_named(part, blueprints.kind(each)) for each in (kind, sort.kind))
            if has and not had and theme_of(sort.kind) == theme_of(kind):
                return sort.kind
    return None


def _same_kind(phrase: Phrase, log: Log) -> str | None:
    """The kind whose name means what a noun does.

    The encoder likens words that share letters, such as "spiderman" and "spider", so those do not count.
    """
    noun = plain(phrase.noun)
    name = None if noun in dictionary.likenesses() else meaning.synonym(noun, list(names()), SAME_KIND)
    if not name or name in noun or noun in name:
        return None
    if any(word.named and word.named.kind == names()[name].kind for word in phrase.words):
        return None
    log.notes.append(notes.read_as(phrase.noun, name))
    return names()[name].kind


def in_company(phrase: Phrase, kinds: Sequence[str]) -> Phrase:
    """The phrase as it is meant after these kinds: a train's carriage, and a computer's mouse."""
    assert phrase.head
    for kind in kinds if phrase.named and phrase.named is not LETTERS else ():
        for owner in plain(kind).replace("fish", " fish").split():
            if (sort := named(f"{owner} {phrase.head.text}")) and sort.kind in _BELONGINGS:
                return _naming(phrase, sort.kind)
        if phrase.link in (*HAVING, "in") and (meant := _IN_THEME.get((theme_of(kind), phrase.head.text))):
            return _naming(phrase, meant)
    return phrase


def possible_name(phrase: Phrase) -> str | None:
    """The head and the colour or size word before it, if they may be one name: "Big Bird", "red dwarf"."""
    assert phrase.head
    for word in phrase.words[: phrase.words.index(phrase.head)][-1:]:
        said = f"{word.said} {phrase.head.said}"
        titled = said.istitle() and phrase.determiner != "a" and phrase.head.text == phrase.head.said.lower()
        proper = titled and not (phrase.named and phrase.named.kind.istitle())
        known = plain(said) in names()
        if (
            word.tag in (Tag.COLOR, Tag.QUALITY)
            and not known
            and (proper or dictionary.is_set_name(word.text, phrase.head.text))
        ):
            return said
    return None


def _naming(phrase: Phrase, kind: str) -> Phrase:
    """The phrase with its head taken to name another kind."""
    assert phrase.head
    head = replace(phrase.head, named=NamedKind(kind, phrase.plural))
    return replace(phrase, words=[head if word is phrase.head else word for word in phrase.words])
