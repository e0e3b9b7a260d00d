"""Reading a question, a description of an object, a waypoint, or how some photos were taken."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sightbuild.errors import BadInput
from sightbuild.language.questions import query as q
from sightbuild.language.questions.asides import without_asides
from sightbuild.language.questions.asking import Setting, query_of
from sightbuild.language.questions.claims import described, with_options
from sightbuild.language.questions.moves import told_readings
from sightbuild.language.questions.options import MAX_CHARACTERS, Question
from sightbuild.language.questions.phrases import Tagged, TaggedPhrase, Unread, move_of
from sightbuild.language.questions.rephrasing import Rephrased, rephrased
from sightbuild.language.questions.stated import Stated, stated_in
from sightbuild.language.questions.tagging import agreed, readings
from sightbuild.language.questions.viewers import viewer_of
from sightbuild.language.questions.words import UNIT, marked_text, sentences_of, split_sentences, words_of
from sightbuild.language.vocabulary import DENYING, EXCEPTING, any_of
from sightbuild.messages import Message, Option
from sightbuild.scenes.things import KINDS, describe, singular

_TELLS = ("none", "lost", "muddled")
_ABOUT_CAMERAS = (q.Motion, q.Angle, q.Circling)
# Words that the network gave no role, though they would change the answer.
_DENIAL = re.compile(
    rf"(?<!^is )(?<!, is )(?<!, are )(?<!is it )(?<!or )\b{any_of(DENYING + EXCEPTING)}\b(?! turning)"
)
_OTHER_UNIT = re.compile(
    r"\bin (?:\w+ )?(?!the |this |these |words|digits|numbers|letters|sentences|tags)[a-z]+s$"
)
_AMOUNT = re.compile(rf"\d {UNIT}")


@dataclass(frozen=True)
class Reading:
    """What was read from a question. `query` is None if it was not understood.

    `dangling` means that its "it" refers to nothing. `things` are all that it seems to name, even with no
    query.
    """

    query: q.Query | None
    stated: Stated | None
    things: list[q.Named]
    dangling: bool = False


class _Dangling(Unread):
    """A pronoun has no antecedent."""


def named_images(question: Question, images: Sequence[str]) -> list[int]:
    """The indices of the images that the question names. `images` are the names of the scene's."""
    words = [word for text in (question.stem, *question.options.values()) for word in words_of(text, images)]
    return list(dict.fromkeys(int(word.value) for word in words if word.text == "@"))


def read_question(question: Question, images: Sequence[str], about: q.Named | None = None) -> Reading:
    """Read a question about a scene whose pictures are named `images`. "It" defaults to `about`."""
    text, options = marked_text(question.stem, images), [*question.options.values()]
    trimmed = without_asides(text)
    if plain := rephrased(text, trimmed):  # As it stands, the network would decline it or misread it.
        return _read(plain, options, images, about)
    if trimmed != text and (reading := _read(Rephrased(trimmed), options, images, about)).query:
        return reading
    return _read(Rephrased(text), options, images, about)


def _read(plain: Rephrased, options: list[str], images: Sequence[str], about: q.Named | None) -> Reading:
    sentences = _sentences(plain.text)
    stated, query, dangling = None, None, False
    with suppress(Unread):
        stated = agreed(lambda number: stated_in([each[number] for each in sentences], len(images)))
    try:
        query = agreed(lambda number: _query([each[number] for each in sentences], len(images), bool(stated)))
        query = plain.restore(query)
        if options:
            setting = Setting(query.viewer, len(images), query.unit)
            query = with_options(query, [words_of(option, images) for option in options], setting)
        elif isinstance(query.asked, q.Statements) or getattr(query.asked, "of_a_kind", False):
            raise Unread
        query = _resolved(query, _antecedent(query, sentences, about), _category(sentences))
    except Unread as error:
        query, dangling = None, isinstance(error, _Dangling)
    things = list(q.things_in(query)) if query else _things([each[0] for each in sentences])
    return Reading(query, stated, things, dangling)


def read_motion(text: str, count: int) -> Stated:
    """The `motion` option: sentences as in a question, or a side or a step for each photo."""
    with suppress(Unread, BadInput):
        sentences = sentences_of(text, [f"image {n}" for n in range(1, count + 1)])
        tagged = [told_readings(words, past=True) for words, _ in sentences if len(text) <= MAX_CHARACTERS]
        return agreed(lambda number: stated_in([_as_steps(each[number]) for each in tagged], count))
    cause = '{motion} "{text}" does not clearly say where each of the {count} pictures was taken.'
    cure = (
        'Name a side for each, as in "front, left, back", or a step for each after the first, as in '
        '"turn right 90; move forward 2 m".'
    )
    raise BadInput(Message("bad-motion", cause, cure, motion=Option("motion"), text=text[:200], count=count))


def read_object(text: str, images: Sequence[str] = ()) -> q.Named | None:
    """The thing that a description such as "the chair nearest the door" means. None if it is not clear."""
    words = words_of(text, images)
    if (name := singular(" ".join(word.text for word in words))) in KINDS:
        return q.Named(name, words=name)
    with suppress(Unread):
        if isinstance(place := described(words), q.Named) and place.label and place.label[-1] != " ":
            return place
    return None


def read_offset(text: str) -> q.Offset | None:
    """The point that words such as "10 cm left of the cup" mean. None if they are not clear."""
    tagged = readings(words_of(text, ()), "waypoint")

    def meaning(number: int) -> q.Offset:
        told = tagged[number]
        things, said = told.places("target"), told.said("ask")
        bare = told.having("amount") and {word.text for word in told.whole("").words} <= {"of"}
        if (told.kind != "none" and not bare) or len(things) != 1 + ("between" in said) or _left_over(told):
            raise Unread
        named = tuple(thing for thing in things if isinstance(thing, q.Named) and thing.label)
        steps = [move_of(phrase, False) for phrase in told.having("amount")]
        if len(steps) > 1 and not (
            steps[0].parts and steps[0].amount is not None
        ):  # The way, then its length.
            amounts = [step.amount for step in steps[:2] if step.amount is not None]
            steps[:2] = [q.Movement(False, steps[0].parts | steps[1].parts, next(iter(amounts), None))]
        if len(named) < len(things) or any(step.turning or len(step.parts) != 1 for step in steps):
            raise Unread
        centred = bool(said & {"centre", "between"})
        return q.Offset(named, tuple(steps), centred, "own" in told.said("amount"), "top" in said)

    with suppress(Unread):
        return agreed(meaning)
    return None


def _sentences(marked: str) -> list[list[Tagged]]:
    """Each sentence's taggings. With no question mark, the last sentence that can be a question is one."""
    sentences = split_sentences(marked)
    asking = [at for at, (_, marked) in enumerate(sentences) if marked]
    for at in reversed(range(0 if asking else len(sentences))):
        if not asking and readings(sentences[at][0], "asked")[0].kind not in _TELLS:
            asking = [at]
    return [
        readings(words, "asked") if at in asking else told_readings(words)
        for at, (words, _) in enumerate(sentences)
    ]


def _as_steps(told: Tagged) -> Tagged:
    """In the `motion` option, "turn right 90" is the camera's step and not the viewer's."""
    roles = [
        "step" if each.role in ("turn", "walk") else each.role for each in told.phrases for _ in each.words
    ]
    return Tagged.of(told.kind, told.form, told.whole().words, roles, told.whole().parts)


def _query(sentences: list[Tagged], images: int, stated: bool) -> q.Query:
    asking = [each for each in sentences if each.kind not in _TELLS]
    # What only explains a word of the question, or how to reply, says nothing of the viewer.
    sentences = [each for each in sentences if not each.having("ask") or each in asking]
    if len(asking) != 1:
        raise Unread
    told, whole = (
        asking[0],
        Tagged("none", "open", tuple(phrase for each in sentences for phrase in each.phrases)),
    )
    if _left_over(told):
        raise Unread
    viewer = viewer_of(whole, any(each.kind == "lost" for each in sentences))
    # Steps that lead to no photo may be the viewer's own.
    if whole.having("lost") or (whole.having("step") and not stated and not whole.having("shot", "each")):
        viewer = replace(viewer, lost=True)
    loose = [
        q.Image(int(word.value)) for phrase in told.having("") for word in phrase.words if word.text == "@"
    ]
    if len(loose) == 1 and not viewer.at:
        viewer = replace(viewer, at=tuple(loose))
    unit = units[-1].unit if (units := whole.having("unit")) else "m"
    after = sentences[sentences.index(told) :] if told.kind in ("size", "distance") else []
    if not unit or any(_OTHER_UNIT.search(str(phrase)) for each in after for phrase in each.having("")):
        raise Unread
    named = (q.Image(int(word.value)) for word in whole.whole().words if word.text == "@")
    query = query_of(told, Setting(viewer, images, unit, tuple(dict.fromkeys(named))))
    return _plainest(query)


def _plainest(query: q.Query) -> q.Query:
    """The query in a canonical form, so that equivalent readings vote together."""
    asked, viewer = query.asked, query.viewer
    if isinstance(asked, _ABOUT_CAMERAS):
        return replace(query, viewer=q.Viewer())
    origin = asked.other if isinstance(asked, q.Distance) else getattr(asked, "anchor", None)
    if isinstance(origin, q.Image) and viewer.at in ((), (origin,)):
        return replace(q.swapped(query, origin, q.ME), viewer=replace(viewer, at=(origin,)))
    if len(viewer.at) == 1 and not viewer.side and viewer.at[0] == origin:
        return replace(q.swapped(query, origin, q.ME), viewer=viewer)
    return query


def _left_over(told: Tagged) -> bool:
    """Whether a negation, a length or the name of a thing was left without a role."""
    rest = [str(phrase) for phrase in told.having("")]
    text = " ".join(str(each) if not each.role else "_" for each in told.phrases)
    if (told.form != "denied" and _DENIAL.search(text)) or _AMOUNT.search(text):
        return True
    names = (
        name for words in rest for name in re.findall(r"\bthe (\w+)\b(?! (?:taking|filming|who))", words)
    )
    return told.kind not in ("motion", "statements") and any(singular(name) in KINDS for name in names)


def _things(sentences: list[Tagged]) -> list[q.Named]:
    things: list[q.Named] = []
    for sentence in sentences:
        for role in ("target", "anchor", "other", "at", "toward"):
            with suppress(Unread):
                things += q.things_in(tuple(sentence.places(role)))
        things += (q.Named(name) for phrase in sentence.having("") for name in _known_names(phrase))
    return [thing for thing in things if thing.label and thing.label[-1] != " "]


def _known_names(phrase: TaggedPhrase) -> list[str]:
    return [name for word in phrase.words if (name := singular(word.text)) in KINDS]


def _antecedent(query: q.Query, sentences: list[list[Tagged]], about: q.Named | None) -> q.Named | None:
    """What "it" means: the one thing that the question introduces, or else the last one asked about."""
    with suppress(Unread):
        topics = [place for each in sentences for place in each[0].places("topic")]
        earlier: Sequence[q.Place | None] = tuple(topics[-1:]) or (*query.viewer.at, query.viewer.toward)
        things = {each for each in earlier if isinstance(each, q.Named) and each.label}
        if things:
            return replace(things.pop(), quantity="the") if len(things) == 1 else None
    return about


def _category(sentences: list[list[Tagged]]) -> list[q.Named]:
    """The kind that "which table" asks among."""
    with suppress(Unread):
        return list(q.things_in(tuple(place for each in sentences for place in each[0].places("category"))))
    return []


def _resolved(query: q.Query, about: q.Named | None, category: list[q.Named]) -> q.Query:
    """The query with each "it" and "the red one" replaced by the thing that it refers to."""
    things = list(q.things_in(query))
    for thing in things:
        if thing.label and thing.label[-1] != " ":
            continue
        plain = not thing.label and not thing.picks
        others = [each for each in (*category, *things) if each.label and each.label[-1] != " "]
        if not (source := about if plain else next(iter(others), about)):
            raise _Dangling
        label = thing.label + describe(source.label)[0].name
        query = q.swapped(query, thing, source if plain else replace(thing, label=label, words=label))
    return query
