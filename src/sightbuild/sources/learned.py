"""Subjects for the learned shape model, and which prompts it follows better than a blueprint does."""

import re

from sightbuild import progress
from sightbuild.errors import BadInput
from sightbuild.language.kinds import KINDS
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.choosing import names_nothing, unknown_kind
from sightbuild.language.prompts.coloring import other_than
from sightbuild.language.prompts.lexicon import FORMS, Tag
from sightbuild.language.prompts.meaning import nearest_kinds
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.nouns import kind_of, nouns_in
from sightbuild.language.prompts.phrases import HAVING
from sightbuild.language.prompts.prompt import Prompt, is_avoided
from sightbuild.language.prompts.reading import read
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.subject import Subject
from sightbuild.sources.source import Tools

DESCRIBED = ("chair", "table", "sofa", "car")  # The kinds that it learnt from real structures and captions.


def _learned_kind(noun: str) -> str | None:
    """The learned model's kind that a noun names, whole."""
    return next((kind_of(found) for found in nouns_in(noun) if found[0] == noun), None)


def _head_kind(prompt: Prompt) -> str | None:
    if prompt.kind in DESCRIBED:
        return prompt.kind
    head = prompt.main and prompt.main.head
    return _learned_kind(head.text) if head and (prompt.kind or not head.named) else None


def suits(prompt: Prompt, tools: Tools, force: bool = False) -> bool:
    """Whether a prompt describes the form of a chair, table, sofa or car, or names what only this model has.

    Only the catalogue can colour a part, or put two things together. With `force`, a description that names
    no kind is better drawn as what the recogniser takes it for than as the kind nearest to one of its words.
    """
    if not prompt.main:
        return False
    kind = _head_kind(prompt)
    if kind and not prompt.main.named:
        return True
    forms = len(FORMS.intersection(re.findall(r"\w+", prompt.text.lower())))
    guesses = force and not prompt.kind and (forms > 0 or bool(prompt.others))
    if not (forms or guesses) or any(e.colors for e in prompt.others if e not in prompt.of_the_whole):
        return False
    if kind in (*DESCRIBED, "bench"):  # The captions call some sofas and tables benches.
        usual = prompt.kind in (*DESCRIBED, "armchair") and not _other_things(prompt)
        return usual or forms >= 2
    if not guesses and (forms < 2 or (prompt.kind and not prompt.passed_over)):
        return False
    from sightbuild.language.prompts.recognition import recognise

    recognised = recognise(tools.models, prompt.wish, {})
    return recognised.kind in DESCRIBED and (not recognised.doubt or (guesses and forms >= 3))


def _other_things(prompt: Prompt) -> list[str]:
    """The things that are asked for with the first. A noun whose form is described is taken for a part."""

    def is_thing(phrase: Phrase) -> bool:
        joined = phrase.link in ("on", "in", "beside", *HAVING) or prompt.text[phrase.start :].startswith(
            "and"
        )
        part = phrase.head and phrase.head.text in ("seat", "shelf", "top", "back")
        described = FORMS.intersection(word.text for word in phrase.words)
        return bool(
            phrase.named
            and joined
            and (phrase.determiner == "a" or not phrase.link)
            and not (part or described)
        )

    return [each.linked for each in prompt.others if not each.denied and is_thing(each)]


def _unfollowed(prompt: Prompt, color: str | None) -> list[Message]:
    """The encoder takes in every word, but the model draws one thing in one colour, at one size."""
    phrases = [*filter(None, [prompt.main]), *prompt.others]
    unused = _other_things(prompt)
    unused += [f"not {each.said}" for each in prompt.others if is_avoided(each) and not each.colors]
    for phrase in (each for each in phrases if not each.denied):
        of_a_part = f" {phrase.head.said}" if phrase.head and phrase not in prompt.of_the_whole else ""
        unused += [word.said + of_a_part for word in phrase.tagged(Tag.COLOR) if word.value != color]
        unused += [word.said for word in phrase.tagged(Tag.MEASURE)]
    if prompt.main and prompt.main.count not in (None, 1):
        unused.append(prompt.main.said)
    log = Log(prompt, unused, [notes.read_as(each.said, each.text) for each in prompt.respellings])
    log.credit(word for phrase in phrases for word in phrase.tagged(Tag.COLOR))
    log.credit(prompt.main.nouns[-1:] if prompt.main else ())
    cause = "The learned model drew this from your words, and may have missed some: {quoted}."
    unchecked = [Message("unchecked", cause, **each.data) for each in notes.not_followed(log.unaccounted())]
    return [*log.notes, *notes.not_followed(unused), *unchecked]


def _nearest(prompt: Prompt, kind: str, force: bool) -> Message:
    """The note on a thing that the learned model does not know. Without `force` it is refused."""
    cause, words = 'The learned model does not know "{words}".', notes.short(prompt.subject)
    if force:
        return Message("nearest-kind", f"{cause} This is its nearest kind: {{kind}}.", words=words, kind=kind)
    if not prompt.kind:
        raise unknown_kind(prompt.subject, nearest_kinds(prompt.subject))
    cure = "{force} tries anyway."
    raise BadInput(Message("unknown-kind", cause, cure, words=words, nearest=(kind,), force=Option("force")))


def imagined(text: str, options: PlanOptions, tools: Tools) -> Subject:
    progress.report("Loading the models")
    from sightbuild.language.prompts.recognition import recognise

    prompt = read(text)
    if not prompt.main:
        raise names_nothing(prompt)
    named = _head_kind(prompt)
    kind, encoded, doubt = recognise(tools.models, prompt.wish, {})
    alike = kind == named or ({kind, named} <= {*DESCRIBED} and not prompt.passed_over)
    if named and (doubt or not alike):
        kind, encoded, doubt = recognise(tools.models, f"a {prompt.subject}", {})  # Without "for my dog".
    if doubt or (not named and prompt.main.named and not suits(prompt, tools, options.force)):
        remarks = [_nearest(prompt, kind, options.force)]
    else:
        remarks = [] if named else [notes.read_as(prompt.subject, kind)]
    usual = other_than(prompt.denied_colors, KINDS[kind].color)
    any_color = options.inventory is not None and not prompt.denied_colors
    color = options.color or prompt.color or (None if any_color else usual)
    return Encoded(
        model=tools.models,
        prompt=encoded,
        details={"prompt": text, "kind": kind},
        notes=[*remarks, *_unfollowed(prompt, color)],
        color=color,
    )
