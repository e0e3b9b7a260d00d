"""Write the prompt reader's word lists from WordNet 3.0.

    python scripts/derive_words.py /usr/share/wordnet

Debian's package `wordnet-base` has that folder. WordNet's licence is stored beside the lists.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from spellchecker import SpellChecker

from sightbuild.language.prompts.dictionary import COMPOUNDS, DESCRIBING, SET_NAMES
from sightbuild.language.prompts.lexicon import LEXICON, Tag
from sightbuild.language.prompts.taxonomy import TREE

# Lexicographer files: animal, artifact, food, object, person and plant.
CONCRETE, ANIMAL, FOOD, PERSON, PLANT = {5, 6, 13, 17, 18, 20}, 5, 13, 18, 20
MOST_SENSES = 3
COMMON, FAMILIAR = 1000, 100  # Least counts in the spelling dictionary.


def rows(path: Path) -> Iterator[list[str]]:
    return (line.partition("|")[0].split() for line in path.read_text().splitlines() if line[0] != " ")


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.counts = SpellChecker()
        self.senses = {
            kind: {row[0]: row[-int(row[2]) :] for row in rows(folder / f"index.{kind}")}
            for kind in ("noun", "verb", "adj", "adv")
        }
        self.synsets = {row[0]: row for row in rows(folder / "data.noun")}
        self.irregular = {row[0] for row in rows(folder / "verb.exc")}
        self.uses: dict[str, Counter] = defaultdict(Counter)
        for key, _, count in rows(folder / "cntlist.rev"):
            word, _, sense = key.partition("%")
            self.uses[word][("noun", "verb", "adj", "adv", "adj")[int(sense[0]) - 1]] += int(count)
        self.above = cache(self._above)

    def _above(self, synset: str) -> frozenset[str]:
        row = self.synsets[synset]
        return frozenset([synset]).union(*(self.above(row[k + 1]) for k, x in enumerate(row) if x == "@"))

    def lemmas(self, synset: str) -> list[str]:
        row = self.synsets[synset]
        return row[4 : 4 + 2 * int(row[3], 16) : 2]

    def file(self, synset: str) -> int:
        return int(self.synsets[synset][1])

    def weight(self, word: str, kind: str) -> int:
        return self.uses[word][kind] + len(self.senses[kind].get(word, ()))

    def describes(self, word: str) -> bool:
        """Whether a word is mostly an adjective, an adverb or a participle."""
        if max(self.weight(word, "adj"), self.weight(word, "adv")) > self.weight(word, "noun"):
            return True
        stem = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("ed")
        inflected = stem != word and (
            word in self.irregular or {stem, f"{stem}e"} & self.senses["verb"].keys()
        )
        nouns = self.senses["noun"].get(word, ())
        return bool(inflected) and not (nouns and self.file(nouns[0]) in CONCRETE)

    def differs(self, compound: str, head: str) -> bool:
        """Whether a compound is no sort of what its head usually means."""
        heads = [sense for sense in self.senses["noun"].get(head, ()) if self.file(sense) in CONCRETE]
        heads = [sense for sense in heads if head in self.lemmas(sense)]
        usual = set(heads[:1])
        if heads and self.file(heads[0]) != ANIMAL:  # WordNet's first "cake" is of soap.
            usual |= {sense for sense in heads if self.file(sense) == FOOD}
        senses = self.senses["noun"][compound]
        return bool(heads) and not any(usual & self.above(sense) for sense in senses)

    def compounds(self) -> Iterator[str]:
        for noun, senses in self.senses["noun"].items():
            files = {
                self.file(each) for each in senses if noun in self.lemmas(each) or self.file(each) == ANIMAL
            }
            files -= {PERSON}
            if not (files if "_" in noun else files & CONCRETE):
                continue
            splits = (
                [noun.split("_")] if "_" in noun else [[noun[:k], noun[k:]] for k in range(3, len(noun) - 2)]
            )
            for words in splits:
                least = (0 if "_" in noun and ANIMAL in files else COMMON, COMMON)
                common = len(words) == 2 and all(
                    self.counts[w] >= n for w, n in zip(words, least, strict=True)
                )
                if common and ("_" in noun or self.counts[noun] >= FAMILIAR) and self.differs(noun, words[1]):
                    yield " ".join(words)

    def set_names(self) -> Iterator[str]:
        """Things whose usual name is a colour or size word and a noun, and that are not what those say."""
        for noun, senses in self.senses["noun"].items():
            first, _, head = noun.partition("_")
            tag = LEXICON.get(first, (None,))[0]
            if tag not in (Tag.COLOR, Tag.QUALITY) or not head or "_" in head:
                continue
            usual = {self.file(each) for each in senses if self.lemmas(each)[0] == noun}
            fruits = tag is Tag.COLOR and head == "tree"
            if fruits or (usual & (CONCRETE - {PERSON, PLANT}) and self.differs(noun, head)):
                yield f"{first} {head}"

    def parent(self, synset: str) -> str | None:
        row = self.synsets[synset]
        return next((row[k + 1] for k, pointer in enumerate(row) if pointer in ("@", "@i")), None)

    def tree(self) -> Iterator[str]:
        """The lines that `taxonomy` reads: concrete senses of nouns that people know, and all above them."""
        nouns = defaultdict(list)
        for noun, senses in self.senses["noun"].items():
            words = re.split("[_-]", noun)
            known = len(words) <= 2 and all(word.isalpha() and self.counts[word] for word in words)
            own = [each for each in senses if self.file(each) in CONCRETE and noun in self.lemmas(each)]
            own.sort(key=lambda each: self.file(each) == PERSON)  # WordNet's first "ostrich" is a person.
            for rank, sense in enumerate(own[:MOST_SENSES] if known else ()):
                nouns[sense].append(f"{' '.join(words)}{rank}")
        kept: set[str] = set()
        for each in nouns:
            above: str | None = each
            while above and above not in kept:
                kept.add(above)
                above = self.parent(above)
        lines = {sense: line for line, sense in enumerate(sorted(kept))}
        for sense in lines:
            yield ",".join([str(lines.get(self.parent(sense) or "", -1)), *nouns.get(sense, ())])


def main() -> None:
    wordnet = WordNet(Path(sys.argv[1]))
    words = [word for word in wordnet.counts if word.isalpha() and wordnet.counts[word] >= FAMILIAR]
    DESCRIBING.write_text("\n".join(sorted(filter(wordnet.describes, words))) + "\n")
    COMPOUNDS.write_text("\n".join(sorted(set(wordnet.compounds()))) + "\n")
    SET_NAMES.write_text("\n".join(sorted(wordnet.set_names())) + "\n")
    TREE.write_text("\n".join(wordnet.tree()) + "\n")


if __name__ == "__main__":
    main()
