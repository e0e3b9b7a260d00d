"""One noun phrase of a prompt: its tokens, and its link to what came before."""

from dataclasses import dataclass, field, replace

from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import Quality, Tag
from sightbuild.language.prompts.naming import NamedKind
from sightbuild.language.prompts.tokens import Token


@dataclass
class Phrase:
    """Such as "with two big red wheels". Without a noun it describes the thing, as "that is tall" does.

    `link` is a value of the lexicon's links, or empty. `mood` is the verb that brought it in: ASK or LIKE.
    """

    link: str = ""
    link_said: str = ""
    link_word: Token | None = None
    determiner: str = ""
    mood: Tag | None = None
    denied: bool = False
    listed: bool = False  # It follows "and" or a comma.
    pronoun: bool = False
    additional: bool = False  # It opens with "another" or the like.
    speaker: bool = False  # A verb such as "wants" follows it.
    start: int = 0
    words: list[Token] = field(default_factory=list)

    def tagged(self, tag: Tag) -> list[Token]:
        return [word for word in self.words if word.tag is tag]

    def with_noun(self, noun: Token) -> "Phrase":
        return replace(
            self, words=[replace(word, tag=Tag.NOUN) if word is noun else word for word in self.words]
        )

    @property
    def nouns(self) -> list[Token]:
        return self.tagged(Tag.NOUN)

    @property
    def head(self) -> Token | None:
        return next(reversed(self.nouns), None)

    @property
    def named(self) -> NamedKind | None:
        return self.head.named if self.head else None

    @property
    def plural(self) -> bool:
        """A plural that is itself a kind's name, as "traffic lights" is, names one thing."""
        if self.named:
            return self.named.plural
        return bool(self.head and self.head.text.endswith("s") and dictionary.singulars(self.head.text))

    @property
    def modifiers(self) -> list[Token]:
        """The nouns and adjectives, but for the head, that have no meaning in the lexicon."""
        return [
            word for word in self.words if word.tag in (Tag.NOUN, Tag.DESCRIBING) and word is not self.head
        ]

    @property
    def colors(self) -> list[str]:
        return list(dict.fromkeys(word.value for word in self.tagged(Tag.COLOR)))

    @property
    def qualities(self) -> list[Quality]:
        """Each with its degree, so that "very tall" is taller than "tall"."""
        return [
            Quality(
                word.value.dimension, word.value.factor ** (before.value if before.tag is Tag.DEGREE else 1)
            )
            for before, word in zip([*self.words[:1], *self.words], self.words, strict=False)
            if word.tag is Tag.QUALITY
        ]

    @property
    def count(self) -> int | None:
        return next((round(word.value) for word in reversed(self.tagged(Tag.NUMBER))), None)

    @property
    def said(self) -> str:
        return " ".join(word.said for word in self.words)

    @property
    def linked(self) -> str:
        """The phrase as it was said, with its link."""
        return f"{self.link_said} {self.said}".strip()

    @property
    def noun(self) -> str:
        """The head with the words before it that may change what it is."""
        head = self.head
        return " ".join(
            word.said for word in (*self.modifiers, head) if head and word and word.start <= head.start
        )
