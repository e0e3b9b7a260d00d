"""Accounting for every word of a prompt. A word that nothing vouches for is named in a note."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from sightbuild.blueprints.index import plain
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.prompt import Prompt
from sightbuild.language.prompts.tokens import Token
from sightbuild.messages import Message


@dataclass
class Log:
    """What became of a prompt's words.

    `followed` has the place in the text of each character that was. `unused` are whole phrases that were
    not, which make a clearer note than their words would one by one.
    """

    prompt: Prompt
    unused: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    followed: set[int] = field(default_factory=set)

    def credit(self, words: Iterable[Token]) -> None:
        for word in words:
            self.followed.update(range(word.start, word.end))

    def credit_link(self, phrase: Phrase) -> None:
        self.credit(filter(None, [phrase.link_word]))

    def unaccounted(self) -> list[str]:
        """The words that were neither followed nor named in a note."""
        told = _words_in([*self.notes, *notes.not_followed(self.unused)])
        left = [
            word
            for word in self.prompt.telling
            if word.start not in self.followed
            and not told.issuperset(plain(word.said).split() or [word.said])
        ]
        return list(_runs(left, self.prompt.text))

    def messages(self) -> list[Message]:
        unused = [*self.unused, *self.unaccounted()]
        return list(dict.fromkeys([*self.notes, *notes.not_followed(unused)]))


def _words_in(messages: Iterable[Message]) -> set[str]:
    """The user's words that some notes quote."""
    quoted = (message.data.get("quoted") or message.data.get("said") for message in messages)
    return {word for each in quoted if each for word in plain(each).split()}


def _runs(words: Sequence[Token], text: str) -> Iterator[str]:
    """The words as they were typed, with neighbours joined."""
    first = 0
    for k, word in enumerate(words):
        if k + 1 == len(words) or text[word.end : words[k + 1].start].strip(" -"):
            yield text[words[first].start : word.end]
            first = k + 1
