"""Grouping a prompt's tokens into noun phrases, each with its link to what came before."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sightbuild.language.prompts.lexicon import CORRECTING, ONE_MORE, SOME, Tag
from sightbuild.language.prompts.naming import named
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.tokens import ADJECTIVES, LETTERS, Token

HAVING = ("with", "wearing", "holding")  # The links that "and" carries on.
_SOMEONE = ("he", "she", "hes", "shes", "they", "theyre", "who")


class _Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.at = tokens, 0
        self.phrases: list[Phrase] = []
        self.asides: list[list[Token]] = []
        self.open = Phrase()
        self.mood: Tag | None = None
        self.giving = False  # As in "give it a hat".

    def peek(self, ahead: int = 0) -> Token | None:
        return next(iter(self.tokens[self.at + ahead : self.at + ahead + 1]), None)

    def comes(self, *tags: Tag, ahead: int = 0) -> bool:
        return (token := self.peek(ahead)) is not None and token.tag in tags

    def close(self, token: Token | None = None, **fields: object) -> None:
        """End the open phrase, and open one with these fields."""
        if self.open.words or self.open.pronoun or self.open.additional:
            self.phrases.append(self.open)
        linking = token if fields.get("link_said") else None
        opened = Phrase(link_word=linking, mood=self.mood, start=token.start if token else 0)
        self.open = replace(opened, **fields)  # type: ignore[arg-type]

    def run(self) -> None:
        while token := self.peek():
            self.at += 1
            handlers = {
                Tag.NOUN: self.noun, Tag.DETERMINER: self.determiner, Tag.PRONOUN: self.pronoun,
                Tag.RELATIVE: self.relative, Tag.BE: self.be, Tag.ASK: self.verb, Tag.LIKE: self.verb,
                Tag.DENY: self.deny, Tag.LINK: self.link, Tag.AND: self.listing, Tag.ASIDE: self.aside,
                Tag.STOP: self.stop, Tag.SWAP: self.close,
                **dict.fromkeys(ADJECTIVES, self.adjective),
            }  # fmt: skip
            if token.text == "actually" and self.corrects():
                self.take_back(token)
            elif token.tag in handlers:
                handlers[token.tag](token)
        self.close()

    def noun_follows(self) -> Token | None:
        """The noun that ends the run of adjectives which starts here."""
        for k, token in enumerate(self.tokens[self.at : self.at + 12]):
            if token.tag is Tag.NOUN:
                return token
            joins = (token.tag is Tag.AND or token.value == ",") and self.comes(*ADJECTIVES, ahead=k + 1)
            if token.tag not in ADJECTIVES and not (joins and not self.open.nouns):
                break
        return None

    def noun(self, token: Token) -> None:
        head = self.open.head
        verb = (
            token.text.endswith("s")
            and (not token.named or token.named.plural)
            and self.comes(Tag.DETERMINER)
        )
        verb = verb and not self.giving
        if head and verb and not self.open.link:  # As in "the cat chases a mouse".
            self.close(token, link="near", link_said=token.said)
            return
        if head and head.named and token.named is LETTERS:
            self.close(token, link="with")
        elif head and head.named and token.is_name and head.said.islower():
            self.asides.append([replace(token, start=0)])  # The name in "my dog Max".
            return
        self.open.words.append(token)

    def is_age(self, token: Token) -> bool:
        """Whether a number is someone's age, as in "he is only 4" and "she's 6 years old"."""
        before = [each for each in self.tokens[: self.at - 1][-4:] if each.tag not in (Tag.FILLER, Tag.BE)]
        noun = self.noun_follows()
        of_someone = bool(before) and before[-1].text in _SOMEONE
        return token.tag is Tag.NUMBER and of_someone and (not noun or noun.is_chat)

    def adjective(self, token: Token) -> None:
        if self.is_age(token):
            self.aside(replace(token, value="short"))
            return
        head, noun = self.open.head, self.noun_follows()
        acts = token.tag is Tag.DESCRIBING and token.text.endswith(("ing", "ed")) and " " not in token.text
        if head and acts and self.comes(Tag.DETERMINER, Tag.NUMBER):
            self.close(token, link="near", link_said=token.said)
            return
        if (
            head
            and noun
            and not token.hyphen
            and (head.named or self.open.link or self.open.determiner == "the")
        ):
            shade = token.tag is Tag.COLOR and noun.named and not self.open.link  # As in "a cherry red car".
            if not acts and not shade:
                self.close(token, link="with", listed=True)
            elif acts and (not noun.is_creature or head.is_creature):  # Unlike "a fire breathing dragon".
                self.close(token, link="near", link_said=token.said)
                return
        self.open.words.append(token)

    def determiner(self, token: Token) -> None:
        if self.open.nouns or (self.open.words and token.text != "the" and not self.open.denied):
            self.close(token)
        if self.open.listed and not self.open.link_said.startswith("or"):
            self.open.denied = False
        before = self.tokens[max(self.at - 2, 0)]
        if self.giving and token.value == "a" and before.tag in (Tag.PRONOUN, Tag.NOUN):
            self.open.link = "with"
        self.open.determiner, self.open.pronoun = token.value, False
        self.open.additional = token.text in ONE_MORE
        self.open.link_said = f"{self.open.link_said} {token.said}" if self.open.link_said else ""

    def pronoun(self, token: Token) -> None:
        if self.open.link and not self.open.words and not self.open.listed and self.open.link not in HAVING:
            self.open.pronoun, self.open.link_said = True, f"{self.open.link_said} {token.said}".strip()
            self.close(token)
        elif self.open.words or self.open.listed:
            self.close(token)

    def relative(self, token: Token) -> None:
        if not self.comes(Tag.BE, *ADJECTIVES) and self.open.nouns:
            spelled = (following := self.peek()) and following.named is LETTERS
            link = "with" if spelled else "near" if self.comes(Tag.NOUN, Tag.LIKE, Tag.FILLER) else ""
            self.close(token, link=link)

    def be(self, token: Token) -> None:
        """Adjectives after "is" stay with the phrase before it."""
        if self.open.nouns and not self.comes(*ADJECTIVES):
            self.close(token)

    def verb(self, token: Token) -> None:
        self.open.speaker = bool(self.open.nouns) and (token.tag is Tag.LIKE or not self.open.link)
        denied = self.open.denied and not self.open.words and not self.open.listed
        self.mood, self.giving = token.tag, token.text == "give"
        self.close(token, denied=denied, start=self.open.start if denied else token.start)

    def corrects(self) -> bool:
        """Whether another thing comes next, as after the "no" of "a cat, no wait, make it a dog"."""
        passed = (Tag.FILLER, Tag.STOP, Tag.ASK, Tag.PRONOUN)
        coming = self.tokens[self.at : self.at + 12]
        if any(each.text in ("give", "too", "also", "as well", "another") for each in coming):
            return False
        rest = [each for each in coming if each.tag not in passed]
        noun = next((each for each in rest[1:] if each.tag not in ADJECTIVES), None)
        begun = any(phrase.named for phrase in (*self.phrases, self.open))
        joined = self.tokens[self.at - 2].tag is Tag.AND or (self.open.link in HAVING and not self.open.words)
        return bool(
            begun
            and not joined
            and noun
            and noun.named
            and rest[0].tag is Tag.DETERMINER
            and rest[0].value == "a"
        )

    def take_back(self, token: Token) -> None:
        """Deny the thing that was last named, and put the next in its place."""
        self.close(token)
        last = next(phrase for phrase in reversed(self.phrases) if phrase.named)
        self.close(
            token, link=last.link, link_said=last.link_said.partition(" ")[0], link_word=last.link_word
        )
        last.denied, last.link = True, ""
        while not self.comes(Tag.DETERMINER):
            self.at += 1

    def deny(self, token: Token) -> None:
        before = self.tokens[self.at - 2] if self.at > 1 else token
        following = self.peek()
        if token.text in ("no", *CORRECTING) and self.corrects():
            self.take_back(token)
        elif token.text in CORRECTING or (token.text == "no" and following and following.value == ","):
            if before.value == "," and self.phrases:  # The correction in "a cat, no, a dog".
                self.phrases[-1].denied = True
            self.close(token)
        elif self.open.determiner == "a" and not self.open.nouns and self.comes(*ADJECTIVES):
            length = 1 + self.comes(Tag.DEGREE)  # In "a not very tall table", the table is wanted.
            words = list(self.tokens[self.at : self.at + length])
            self.phrases.append(Phrase(denied=True, start=token.start, words=words))
            self.at += length
        else:
            link = self.open.link if self.open.link in HAVING and not self.open.words else ""
            takes_away = token.text in ("no", "without") and bool(self.phrases or self.open.nouns)
            self.close(token, denied=True, link=link or ("with" if takes_away else ""))

    def link(self, token: Token) -> None:
        following = self.peek()
        if token.value == "or" and self.continues():
            return
        if token.value == "of" and (compound := self.turned_round(following)):
            self.open.words[-1] = compound
            self.at += 1
            return
        if token.value == "of" and not self.open.nouns:
            return
        denied = self.open.denied and (token.value == "or" or not (self.open.words or self.open.listed))
        start = self.open.start if denied and not self.open.words else token.start
        link = self.open.link if denied and token.value == "or" else token.value
        self.close(token, link=link, link_said=token.said, denied=denied, start=start)

    def turned_round(self, following: Token | None) -> Token | None:
        """The "pizza slice" that "slice of pizza" means."""
        head = self.open.head
        if not head or head is not self.open.words[-1] or not following or following.tag is not Tag.NOUN:
            return None
        kind = named(f"{following.text} {head.text}")
        if not kind or following.text not in kind.kind.lower():  # A "bottle of milk" needs its milk.
            return None
        return replace(head, said=f"{head.said} of {following.said}", named=kind)

    def continues(self) -> bool:
        """Whether "and" or a comma only joins adjectives, as in "a black and white cat"."""
        last = self.open.words[-1:]
        if not last or last[0].tag is Tag.NOUN or (self.comes(Tag.NUMBER) and self.open.count):
            return False
        if (
            last[0].tag is Tag.DESCRIBING
            and self.open.link in HAVING
            and self.tokens[self.at - 1].tag is Tag.AND
        ):
            return False  # As in "with pink icing and five candles".
        if self.open.nouns:
            return self.comes(Tag.COLOR, Tag.QUALITY) and not self.noun_follows()
        return self.comes(*ADJECTIVES) or (
            self.comes(Tag.NOUN) and last[0].tag is not Tag.MEASURE and not self.open.link
        )

    def listing(self, token: Token) -> None:
        if self.continues():
            return
        last = self.open if self.open.words or not self.phrases else self.phrases[-1]
        link = last.link if last.link in HAVING and _with_a_noun(last).nouns else ""
        denied = last.denied and bool(last.nouns) and self.comes(Tag.NOUN)
        denied = denied and (token.tag is Tag.AND or last.link == "with")  # As in "no wings, tail or horns".
        self.close(token, link=link, denied=denied, listed=True)

    def stop(self, token: Token) -> None:
        if token.value == ",":
            self.listing(token)
        else:
            self.mood = self.mood if token.text in (":", "but") else None
            self.close(token)

    def aside(self, token: Token) -> None:
        """Set aside "for my son" and "because he likes them", up to where the request goes on."""
        words, begun = [token], any(phrase.named for phrase in (*self.phrases, self.open))
        while (word := self.peek()) and word.tag is not Tag.STOP:
            previous, short = words[-1], token.value == "short"
            if word.tag is Tag.ASK and (
                not begun
                or previous.tag is Tag.AND
                or len(words) == 1
                or (token.text == "so" and len(words) <= 2)
            ):
                break
            if not begun and (word.tag is Tag.LIKE or (word.value == "a" and previous.tag is Tag.FILLER)):
                break
            if word.tag is Tag.AND and self.comes(Tag.DETERMINER, Tag.PRONOUN, Tag.DENY, ahead=1):
                break
            if short and (
                (word.tag is Tag.LINK and word.value in (*HAVING, "in", "on") and begun)
                or (word.tag is Tag.RELATIVE and word.text != "who")
                or (word.tag is Tag.BE and word.text in ("to", "into"))
                or word.tag is Tag.DENY
                or word.text == "so"
                or (word.text in ("a", "an") and previous.tag is Tag.NOUN)
            ):
                break
            words.append(word)
            self.at += 1
        self.asides.append(words)
        if self.open.words:
            self.close(token)


def _with_parts_apart(phrase: Phrase) -> list[Phrase]:
    """The phrase, and after it one for each part in "a red-roofed house" or "a four door car"."""
    if not (head := phrase.head) or phrase.denied:
        return [phrase]
    words: list[Token] = []
    parts = []
    for word in phrase.words:
        before = words[-1] if words and words[-1].tag in (Tag.COLOR, Tag.QUALITY, Tag.NUMBER) else None
        part = word.start < head.start and word.tag in (Tag.NOUN, Tag.DESCRIBING)
        stem = re.sub(r"(?:(?<=([glnrt]))\1)?ed$", "", word.text)
        counted = before and before.tag is Tag.NUMBER and before.value not in (1, SOME)
        counted = counted and word.tag is Tag.NOUN and not phrase.plural and not phrase.link
        number = before and before.tag is Tag.NUMBER and not phrase.plural
        binds = before and (word.hyphen or number or before.text in ("long", "short"))
        binds = binds or (before and before.tag is Tag.COLOR and stem in ("ey", "hair", "roof", "nos"))
        if part and word.text.endswith("less") and len(word.text) > 6:
            parts.append(
                Phrase("with", denied=True, words=[replace(word, text=word.text[:-4], tag=Tag.NOUN)])
            )
        elif part and (counted or (binds and stem != word.text)):
            noun = replace(word, tag=Tag.NOUN, named=None)
            parts.append(Phrase("with", start=word.start, words=[words.pop(), noun]))
        else:
            words.append(word)
    return [replace(phrase, words=words), *parts]


def _with_a_noun(phrase: Phrase) -> Phrase:
    """In "with pink icing" and "make the back red", a word is the noun whatever its usual class."""
    described = phrase.tagged(Tag.DESCRIBING)
    needs = phrase.link in (*HAVING, "on", "in") and (not phrase.listed or len(phrase.words) > 1)
    if phrase.nouns or not described or not (needs or phrase.determiner):
        return phrase
    return phrase.with_noun(described[-1])


def parse(tokens: Sequence[Token]) -> tuple[list[Phrase], list[list[Token]]]:
    """The phrases, and the runs of words that are said in passing."""
    parser = _Parser(tokens)
    parser.run()
    return [
        each for phrase in parser.phrases for each in _with_parts_apart(_with_a_noun(phrase))
    ], parser.asides
