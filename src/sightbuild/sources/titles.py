"""A model's title: the few words of its prompt that say what it is."""

import re

from sightbuild.language.prompts.lexicon import Tag
from sightbuild.language.prompts.reading import read

_LONGEST = 45  # Characters, past which no more phrases are added.
_JOINING = {"and", "a", "an", "the"}
_ARTICLE = re.compile(r"\b(?:an?|the) $", re.IGNORECASE)


def title_of(text: str) -> str:
    """The phrase for the thing, and those that directly follow it while they fit, with the spelling mended.

    It is empty if the prompt names no thing.
    """
    prompt = read(text)
    if not prompt.main or not prompt.main.head:
        return ""
    text, start, end = prompt.text, prompt.main.words[0].start, prompt.main.head.end
    if article := _ARTICLE.search(text, 0, start):
        start = article.start()
    for phrase in (each for each in prompt.others if each.start >= end):
        if (
            phrase.denied
            or not phrase.head
            or phrase.tagged(Tag.MEASURE)
            or phrase.head.end - start > _LONGEST
        ):
            break
        between = set(text[end : phrase.words[0].start].lower().split())
        if not between or between - _JOINING - set(phrase.link_said.lower().split()):
            break
        end = phrase.head.end
    title = text[start:end]
    for word in sorted(prompt.respellings, key=lambda word: -word.start):
        if start <= word.start and word.end <= end:
            title = title[: word.start - start] + word.text + title[word.end - start :]
    return title
