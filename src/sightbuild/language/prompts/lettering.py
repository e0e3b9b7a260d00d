"""Finding the text in a prompt that is to be built as standing letters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from sightbuild.blueprints.faults import MAX_LETTERS
from sightbuild.language.prompts.lexicon import CHAT, LEXICON, PART_NAMES, SIGNS, WRITTEN, Tag
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Token, merged

_GREETING = re.compile(
    r"(?:happy (?:\d\w* )?(?:birthday|christmas|easter|halloween|diwali|eid|hanukkah|new year|\S+ day"
    r"|anniversary)|merry (?:christmas|xmas)|(?:i |we )?love you|(?:i|we) love(?= \w+\W*$)|good luck"
    r"|get well(?: soon)?"
    r"|welcome(?: home| back)?|thank you|congratulations|well done|(?:world.?s )?best(?= \w+ ever))"
    r"(?: (?P<to>\w+))?(?: ever)?[.! ]*",
    re.IGNORECASE,
)


def _is_a_greeting(tokens: Sequence[Token], text: str) -> bool:
    """Whether the whole prompt is a message to someone, such as "happy birthday grandad"."""
    if not (found := _GREETING.fullmatch(text.strip())) or len(text.strip(".! ")) > MAX_LETTERS:
        return False
    whom = next((each for each in tokens if found["to"] and each.said == found["to"]), None)
    return whom.is_chat if whom else not found["to"] and found[0].lower().strip(".! ") != "thank you"


def with_lettering(tokens: list[Token], text: str) -> list[Token]:
    """The tokens with any text that is to be built as letters made into one."""
    if _is_a_greeting(tokens, text):
        return [merged(tokens, text, tag=Tag.NOUN, named=LETTERS, value=text.strip())]
    result: list[Token] = []
    at, unmet = 0, None
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if token.tag is not Tag.SPELL:
            result.append(token)
            continue
        lead = tokens[at : at + 1] and (tokens[at].tag is Tag.BE or tokens[at].text in (":", "of"))
        start = at + bool(lead)
        while start < len(tokens) and tokens[start].text in SIGNS:
            start += 1
        if [*tokens, EDGE][start].tag is Tag.PRONOUN and any(each.named is LETTERS for each in result):
            result.append(replace(token, tag=Tag.ASK))  # "Spell it" means the text that was given.
            continue
        length = _run_to_spell(tokens[start:], token.value == "word", text.isupper())
        if length and not _asks_to_spell(token, result[-1] if result else EDGE, tokens[start]):
            result.append(replace(token, tag=Tag.ASK if token.text.startswith("say") else Tag.NOUN))
            continue
        if not length:
            of_text = token.text in ("name", "letters", "standing letters", "initials", "capitals")
            unmet = len(result) if of_text else unmet
            result.append(replace(token, tag=Tag.FILLER if of_text else Tag.NOUN))
            continue
        if lead and tokens[at].tag is Tag.BE:  # "My name is Emma" may be only a greeting.
            result.append(replace(token, tag=Tag.LIKE))
            if token.text == "name":  # The sentence may run on with no stop.
                more = takewhile(lambda each: each.said.istitle() and each.said != "I", tokens[start + 1 :])
                length = min(length, 1 + len(list(more)))
        result.append(_as_letters(tokens[start : start + length], text))
        at = start + length
    if unmet is not None and not any(token.named is LETTERS for token in result):
        result = _spelled_before(result, unmet, text)
    if not any(token.named is LETTERS for token in result):
        result = _named_on_a_sign(_written(result, text), text)
    if any(token.named is LETTERS for token in result):
        return [_beside_letters(each, after) for each, after in pairwise([*result, EDGE])]
    return result


def _written(tokens: list[Token], text: str) -> list[Token]:
    """The text of "with mum written on it", and that which only its capitals mark: "with MUM on it"."""
    for first, before in enumerate([EDGE, *tokens[:-1]]):
        had = before.value == "with"
        if not (had or before is EDGE or before.tag is Tag.ASK):
            continue
        rest = [*tokens[first:], EDGE]
        ends = (Tag.STOP, Tag.LINK, Tag.ASK, Tag.ASIDE, Tag.AND, Tag.RELATIVE, Tag.BE)
        length = next(k for k, each in enumerate(rest) if each.tag in ends or each.text in WRITTEN)
        run, after = rest[:length], rest[length]
        if not run or run[0].tag is Tag.DETERMINER:
            continue
        named_so = (
            (had or after.value == "in")
            and not text.isupper()
            and not text.istitle()
            and _is_in_capitals(run, after)
        )
        greets = had and after.value == "on" and run[-1].text in CHAT
        if greets or (after.text in WRITTEN and rest[length + 1].tag is not Tag.NOUN) or named_so:
            return [*tokens[:first], _as_letters(run, text), *tokens[first + length :]]
    return tokens


def _named_on_a_sign(tokens: list[Token], text: str) -> list[Token]:
    """The text of "a door sign for Jack's room"."""
    for k, (sign, link, name) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if sign.text in ("sign", "nameplate", "plaque") and link.text == "for" and name.is_name:
            rest = tokens[k + 3 :]
            whose = len(list(takewhile(lambda each: each.tag is Tag.NOUN, rest)))
            return [*tokens[: k + 1], _as_letters([name], text), *rest[whose:]]
    return tokens


def _is_in_capitals(run: Sequence[Token], after: Token) -> bool:
    """Whether capitals mark words as text. Those of "with WINGS" and "with SPOTS on" only stress a part."""
    last = run[-1]
    is_a_part = last.said.endswith("S") and not last.is_chat
    if is_a_part or last.tag is Tag.COLOR or any(last.text in names for names in PART_NAMES):
        return False
    if after.value == "on":
        return all(each.said[0].isupper() or each.said.isdigit() for each in run)
    return all(each.said.isupper() for each in run) and last.is_chat


def _beside_letters(token: Token, after: Token) -> Token:
    """The letters are themselves the "sign", and a "door sign" is no door."""
    if token.text in SIGNS or token.text in WRITTEN:
        return replace(token, tag=Tag.FILLER, named=None)
    says_which = after.text in SIGNS and token.tag is Tag.NOUN and token.named not in (None, LETTERS)
    return replace(token, tag=Tag.DESCRIBING, named=None) if says_which else token


def _asks_to_spell(word: Token, before: Token, first: Token) -> bool:
    """Whether a word brings in text, as it does not in "a letter opener", "a spell book" or "he says he"."""
    if first.named is LETTERS or first.tag is Tag.NUMBER or (len(first.said) == 1 and word.value == "word"):
        return True
    if word.value == "word":
        return False
    speaks = word.text.startswith("say") and before.tag is not Tag.RELATIVE and before.text not in SIGNS
    if speaks and (first.tag is Tag.PRONOUN or first.text in ("i", "we")):
        return False
    return first.said[0].isupper() or before.value != "a"


def _run_to_spell(tokens: Sequence[Token], single: bool, shouting: bool) -> int:
    """How many of the tokens after "the word" or "that says" are the text."""

    def belongs(k: int, token: Token) -> bool:
        if token.tag is Tag.STOP or token.text == "and":
            return (
                k > 0
                and all(len(each.said) == 1 for each in (tokens[0], *tokens[k + 1 : k + 2]))
                and (k + 1 < len(tokens) and tokens[k + 1].said.isupper())
            )
        if token.text in WRITTEN:
            return False
        if (token.said.isupper() and not shouting) or token.named is LETTERS:
            return True
        goes_on = [*tokens, EDGE][k + 1].tag in (Tag.DETERMINER, Tag.NOUN) and not single
        joins = token.text in ("of", "to", "is") and [*tokens, EDGE][k + 1].value in ("the", "my")
        if goes_on and ((k and joins) or (token.value in ("the", "my") and k)):
            return True
        if token.tag in (Tag.LINK, Tag.ASIDE, Tag.SPELL, Tag.RELATIVE, Tag.ASK, Tag.BE):
            return False
        if token.tag is Tag.DETERMINER:
            return len(token.said) == 1 and single
        return not (k and token.text in ("please", "pls", "thanks", "thank you"))

    length = next((k for k, token in enumerate(tokens) if not belongs(k, token)), len(tokens))
    return min(length, 1) if single or (length and tokens[0].named is LETTERS) else length


def _spelled_before(tokens: list[Token], letters: int, text: str) -> list[Token]:
    """The text of "LOVE in red letters", "Emma's name" and "a name sign for Emma"."""
    link = next((k for k in range(letters, 0, -1) if tokens[k].text in ("in", "out of", "as")), None)
    if link is not None and all(
        token.tag in (*ADJECTIVES, Tag.FILLER) for token in tokens[link + 1 : letters]
    ):
        first = next((k + 1 for k in range(link - 2, -1, -1) if tokens[k].tag in (Tag.ASK, Tag.STOP)), 0)
        first += tokens[first].text == "me" and first + 1 < link
        run = [token for token in tokens[first:link] if LEXICON.get(token.text, (None,))[0] is not Tag.SPELL]
        if any(token.tag is not Tag.DETERMINER for token in run):
            return [*tokens[:first], _as_letters(run, text), *tokens[link:]]
    for k, token in enumerate(tokens):
        if token.tag in (Tag.NOUN, Tag.DESCRIBING) and token.said[0].isupper() and token.text not in CHAT:
            name = _as_letters([token], text)
            return [
                *tokens[: min(k, letters)],
                name,
                *(each for each in tokens[min(k, letters) :] if each != token),
            ]
    return [replace(each, tag=Tag.NOUN) if k == letters else each for k, each in enumerate(tokens)]


def _as_letters(run: Sequence[Token], text: str) -> Token:
    if run[0].named is LETTERS:
        return run[0]
    if len(run) == 1 and run[0].tag is Tag.NUMBER and run[0].text.isalpha() and run[0].value > 0:
        return replace(run[0], tag=Tag.NOUN, named=LETTERS, value=str(run[0].value))
    spelled = re.sub(r"['\u2019]s$|,| and\b", "", text[run[0].start : run[-1].end])
    singles = all(len(word) == 1 for word in spelled.split())
    value = spelled.replace(" ", "") if singles else spelled
    return merged(run, text, tag=Tag.NOUN, named=LETTERS, value=value)
