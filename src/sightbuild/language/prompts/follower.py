"""Going through a prompt's phrases in turn, and giving each to the thing, part or place that it is about."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.index import plain
from sightbuild.errors import BadInput
from sightbuild.language.prompts import coloring, dictionary, notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.arranging import IN_LINE, MAX_THINGS, arranged
from sightbuild.language.prompts.carrying import CARRIED
from sightbuild.language.prompts.choosing import in_company, possible_name
from sightbuild.language.prompts.editing import SMALLEST, EditedThing
from sightbuild.language.prompts.grounds import GROUNDS
from sightbuild.language.prompts.hosting import SIDE, fits_on_top, is_garment, is_headwear
from sightbuild.language.prompts.lexicon import RAINBOW, SOME, YOUNG, Tag
from sightbuild.language.prompts.naming import theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.part_editing import change, find, guess, is_covered_by
from sightbuild.language.prompts.parts import is_anothers, is_on_top, names_in
from sightbuild.language.prompts.phrases import HAVING
from sightbuild.language.prompts.placing import Placer
from sightbuild.language.prompts.promises import Promise, Shown
from sightbuild.language.prompts.prompt import Prompt, kind_of
from sightbuild.language.prompts.tokens import LETTERS
from sightbuild.messages import Message

MAX_PHRASES = 24
_SMALL_WORDS = (Tag.FILLER, Tag.ASK, Tag.LIKE, Tag.ASIDE)  # A misspelling of these needs no note.
_ON_TOP = ("top", "roof", "lid")
_CONTAINERS = ("bowl", "plate", "basket", "bucket", "nest", "cardboard box", "wheelbarrow")
_EASY_SCALE, _OLDEST_BEGINNER = 0.8, 6  # At this scale a model has about two thirds of its parts.


class Design(NamedTuple):
    """`notes` name what the blueprint does not follow. `promises` are to be checked on the shape it draws."""

    blueprint: Blueprint
    notes: list[Message]
    promises: list[Promise]


def _letters(text: str) -> Blueprint:
    try:
        return blueprints.letters(re.sub(r"[!?.,'\u2019]", "", text).replace("-", " "))
    except BadInput as error:
        raise BadInput(Message("bad-letters", "{problem}", problem=str(error))) from error


class Follower:
    def __init__(self, prompt: Prompt, seed: int, stud_mm: float) -> None:
        self.prompt, self.seed, self.stud_mm = prompt, seed, stud_mm
        self.things: list[EditedThing] = []
        self.log = Log(
            prompt,
            list(prompt.passed_over),
            [
                notes.read_as(each.said, each.text)
                for each in prompt.respellings
                if each.tag not in _SMALL_WORDS
            ],
        )
        self.placer = Placer(self.things, self.log)
        self.latest: EditedThing | None = None  # What the last phrase added, if it added a thing.
        self.part: tuple[EditedThing, str] | None = (
            None  # The part that the last phrase named, if it named one.
        )

    def finish(self, phrases: Sequence[Phrase]) -> Design:
        for swap in self.prompt.swaps:
            if not self.things[0].tried(coloring.swapped, *swap.value):
                self.log.unused.append(swap.said)
        for phrase in phrases[:MAX_PHRASES]:
            added, self.latest = self.latest, None
            part = self.part
            self.follow(phrase, added)
            self.part = None if self.part is part else self.part
        if len(phrases) > MAX_PHRASES:
            self.log.unused.append(self.prompt.text[phrases[MAX_PHRASES].start :])
        self.suit_the_builder()
        blueprint, promises = arranged(self.things)
        return Design(blueprint, self.log.messages(), promises)

    def suit_the_builder(self) -> None:
        """Follow "easy" and a young child's age with a smaller model. A cake has the age in candles."""
        (years, age), said, first = self.prompt.age or (0, ""), self.prompt.easy, self.things[0]
        if years and "candles" in blueprints.countable(first.blueprint) and theme_of(first.kind) == "food":
            if not first.promised("candles") and first.tried(blueprints.set_count, "candles", years):
                first.promise(Shown(said=age, name="candles", count=years))
        elif 0 < years <= _OLDEST_BEGINNER:
            said = said or age
        standing = [thing for thing in self.things if not thing.host]
        if not said:
            return
        if any(thing.scale > 1 or thing.measure for thing in standing):
            self.log.unused += filter(None, [self.prompt.easy])  # The size that was asked for comes first.
        elif large := [
            each
            for each in standing
            if each.scale == 1 and each.kind != LETTERS.kind and blueprints.size_of(each.blueprint) > SMALLEST
        ]:
            for thing in large:
                thing.scale = _EASY_SCALE
            self.log.notes.append(notes.made_easier(said))

    def add(self, phrase: Phrase, kind: str) -> EditedThing:
        assert phrase.head
        letters = phrase.named is LETTERS
        blueprint = _letters(phrase.head.value) if letters else blueprints.kind(kind)
        blueprint = blueprints.varied(blueprint, self.seed)
        thing = EditedThing(
            blueprints.legible(blueprint) if self.seed else blueprint, self.log, kind, self.stud_mm
        )
        self.log.credit([phrase.head])
        if YOUNG.intersection(dictionary.forms(phrase.head.text)) and not phrase.qualities:
            thing.scale = 0.65 if any(each.kind == kind for each in self.things) else 1
        own = phrase.named is not None and phrase.named.kind == kind
        strange = thing.describe(phrase)
        sorts = [word for word in strange if word.tag is Tag.NOUN and not letters]
        if own and (sorts or (phrase.named and phrase.named.broader)):
            self.log.notes.append(
                notes.plain_kind(" ".join(word.said for word in (*sorts, phrase.head)), kind)
            )
        self.log.unused += [word.said for word in strange if word not in sorts]
        if own and not letters and (name := possible_name(phrase)):
            self.log.notes.append(notes.literally(name))
        self.count(thing, phrase)
        self.things.append(thing)
        return thing

    def count(self, thing: EditedThing, phrase: Phrase) -> None:
        plural = phrase.plural and phrase.mood is not Tag.LIKE
        asked = phrase.count if phrase.count is not None else 2 if plural else 1
        if phrase.count and re.search("[^us]s$|glasses$", thing.kind):
            self.log.credit(word for word in phrase.words if word.text == "pair of")
            return  # One model is already a pair of scissors, or several pancakes.
        room = max(1, MAX_THINGS - sum(each.count for each in self.things))
        if asked > MAX_THINGS and not plural:  # As in "a 747 jet".
            self.log.unused.append(phrase.tagged(Tag.NUMBER)[-1].said)
        else:
            thing.count = min(3 if asked == SOME else max(asked, 1), room)
            if asked not in (SOME, thing.count):
                self.log.notes.append(notes.fewer(phrase.said, thing.count))
            self.log.credit(phrase.tagged(Tag.NUMBER)[-1:])

    @property
    def principals(self) -> list[EditedThing]:
        """The things that are not worn or held, latest first."""
        return [thing for thing in reversed(self.things) if thing.place not in CARRIED]

    def follow(self, phrase: Phrase, added: EditedThing | None) -> None:
        """`added` is the thing that the phrase before this one brought in."""
        for word in [] if phrase.head else phrase.tagged(Tag.DESCRIBING):
            if any(word.text in names_in(thing.blueprint) for thing in self.things):
                phrase = phrase.with_noun(word)
        if phrase.link in ("like", "or") and not phrase.denied and (phrase.nouns or phrase.link == "or"):
            self.log.unused.append(phrase.linked)
        elif phrase.pronoun and phrase.denied and phrase.link:
            self.log.unused.append(f"not {phrase.link_said}")
        elif phrase.pronoun and phrase.link == "under" and self.part and not added:
            low = not is_on_top(self.part[1], self.part[0].blueprint)
            self.log.credit(filter(None, [phrase.link_word if low else None]))
        elif phrase.pronoun:
            self.placer.relate_back(phrase, added, self.things[0])
        elif not phrase.head:
            self.describe(phrase, added)
        elif meant := self.meant_by(phrase):
            self.of_a_thing(phrase, meant, added)
        elif not self.of_a_part(phrase, added) and not self.of_the_ground(phrase):
            self.of_another_thing(in_company(phrase, [each.kind for each in self.things]))

    def describe(self, phrase: Phrase, added: EditedThing | None) -> None:
        """Follow adjectives with no noun. After "in" they are of the last thing, else of the first."""
        of_the_last = phrase.link in ("in", "like") and added and added.place not in CARRIED
        thing = added if added and of_the_last else self.things[0]
        if phrase.link not in ("", "in", "like", "with") or (
            phrase.link == "with" and phrase.linked.lower().startswith("with a ")
        ):
            self.log.unused.append(f"not {phrase.said}" if phrase.denied else phrase.linked)
            return
        several = len(self.principals) > 1 or " and " in thing.kind
        if several and any(word.text == "both" for word in phrase.words):
            self.log.credit(word for word in phrase.words if word.text == "both")
            phrase = replace(phrase, words=[word for word in phrase.words if word.text != "both"])
            for each in self.principals:
                if each is not thing:
                    each.describe(phrase)
        if (
            phrase.additional and phrase.start >= (self.prompt.main or phrase).start
        ):  # As in "add another one".
            self.things.append(thing := replace(thing, count=1))
        elif phrase.count == 1 and thing.count > 1:  # As in "two cats, one black and one white".
            thing.count -= 1
            self.things.append(thing := replace(thing, count=1))
        elif (
            phrase.count
            and 1 < phrase.count <= MAX_THINGS
            and phrase.mood is Tag.ASK
            and not (phrase.link or phrase.listed)
        ):
            thing.count = phrase.count  # As in "make two of them".
        elif phrase.count not in (None, 1):
            self.log.unused.append(phrase.tagged(Tag.NUMBER)[-1].said)
        self.log.credit_link(phrase)
        self.log.credit(phrase.tagged(Tag.NUMBER)[-1:])
        denial = "not " if phrase.denied else ""
        self.log.unused += [
            denial + word.said for word in thing.describe(phrase, as_trim=phrase.link == "with")
        ]

    def meant_by(self, phrase: Phrase) -> EditedThing | None:
        """The thing that is there already, and that the phrase names again."""
        assert phrase.head
        if phrase.determiner in ("a", "") and (phrase.link or phrase.listed) and not phrase.denied:
            return None
        if (
            phrase.named is LETTERS
            or (phrase.count or 1) != 1
            or (phrase.link in HAVING and not phrase.denied)
        ):
            return None
        words = {*dictionary.forms(phrase.head.text), plain(kind_of(phrase) or "")}
        for thing in self.things:
            own = [plain(name) for name in (thing.kind, *thing.blueprint.also)]
            last = "" if " and " in own[0] else own[0].rpartition(" ")[2]  # A scene is not its last thing.
            if words.intersection(own) or (phrase.determiner != "a" and last in words):
                return thing
        return None

    def of_a_thing(self, phrase: Phrase, thing: EditedThing, added: EditedThing | None) -> None:
        if phrase.denied and not (phrase.colors or phrase.qualities):
            self.log.unused.append(f"not {phrase.said}")
            return
        assert phrase.head
        self.log.credit([phrase.head, *phrase.tagged(Tag.NUMBER)])
        self.log.unused += [word.said for word in thing.describe(phrase)]
        if phrase.link and phrase.link not in HAVING and phrase.link != "of":
            self.placer.relate_back(phrase, added, thing)

    def of_a_part(self, phrase: Phrase, added: EditedThing | None) -> bool:
        """Follow a phrase that names a part or a place. Gives False if it names neither."""
        assert phrase.head
        if phrase.named is LETTERS:
            return False
        locates = phrase.link in ("on", "in", "beside", "near", "under", "between", *IN_LINE)
        if locates and phrase.determiner != "a" and self.put_at(phrase, added):
            return True
        had = phrase.link in (*HAVING, "in") or (self.part and phrase.listed and not phrase.head.is_creature)
        if phrase.named and phrase.determiner == "a" and not had:
            return False
        owners = [word.named.kind for word in phrase.modifiers if word.named]
        things = sorted([*self.principals, *self.things], key=lambda thing: thing.kind not in owners)
        if is_covered_by(things[0], phrase):
            colors = phrase.tagged(Tag.COLOR)
            things[0].describe(replace(phrase, words=colors))
            self.log.credit([phrase.head])
            self.log.unused += [
                f"{word.said} {phrase.head.said}"
                for word in phrase.words
                if word not in (*colors, phrase.head)
            ]
            return True
        for search in (find,) if phrase.named else (find, guess):
            for thing in things:
                found, naming = search(thing, phrase)
                if (
                    phrase.named and phrase.determiner == "a"
                ):  # "A crown" is not that of a hat which it wears.
                    found = [name for name in found if not is_anothers(name, thing.blueprint)]
                if found and locates and phrase.determiner == "the":
                    self.log.unused.append(phrase.linked)
                elif found:
                    change(thing, found, phrase, naming)
                    self.part = thing, found[0]
                    acts = phrase.link in ("holding", "eating")  # "Holding hands" is more than having them.
                    done = (
                        bool(phrase.named or phrase.determiner)
                        if acts
                        else phrase.link in (*HAVING, "in", "on")
                    )
                    if done or phrase.linked.lower().startswith("breath"):
                        self.log.credit_link(phrase)
                if found:
                    return True
        return False

    def put_at(self, phrase: Phrase, guest: EditedThing | None) -> bool:
        """Follow "on its head" or "on the roof", for the thing that was just named."""
        assert phrase.head
        hosts = [thing for thing in self.principals if thing is not guest]
        if not guest and phrase.linked.lower() == "on top":
            if self.part and is_on_top(self.part[1], self.part[0].blueprint):
                self.credit(phrase)
            return True
        if not guest or not hosts or phrase.link not in ("on", "in"):
            return False
        host, forms = hosts[0], dictionary.forms(phrase.head.text)
        if guest.place == SIDE and SIDE in forms:
            self.credit(phrase)
            return True
        place = next((name for name in host.blueprint.places if name in forms and name != "grip"), None)
        place = place or ("top" if phrase.head.text in _ON_TOP else None)
        if place and fits_on_top(guest):
            self.placer.put(guest, host, place)
            self.credit(phrase)
        elif place:
            guest.host, guest.place = None, ""
            guest.excuse = notes.placed(phrase.linked, guest.kind, host.kind)
        return bool(place)

    def credit(self, phrase: Phrase) -> None:
        """Count a phrase's link and noun as followed."""
        self.log.credit_link(phrase)
        self.log.credit(filter(None, [phrase.head]))

    def of_the_ground(self, phrase: Phrase) -> bool:
        """Follow "in the snow" or "on a blue base". Gives False if the phrase names no ground."""
        assert phrase.head
        ground = GROUNDS.get(phrase.head.text)
        spans = phrase.link_said.lower().startswith("over") and self.things[0].kind.endswith("bridge")
        if not ground or phrase.denied or not (phrase.link in ("on", "in") or spans):
            return False
        if ground.markings == "rails" and not any(
            "train" in each.kind or each.kind == "tram" for each in self.things
        ):
            ground = GROUNDS["race track"] if phrase.head.text == "track" else ground
        chosen = [word for word in phrase.tagged(Tag.COLOR) if word.value != RAINBOW][:1]
        self.things[0].ground = ground._replace(color=chosen[0].value) if chosen else ground
        self.credit(phrase)
        self.log.credit(chosen)
        self.placer.pose(phrase, self.things[0])
        return True

    def of_another_thing(self, phrase: Phrase) -> None:
        if phrase.denied:
            if phrase.link == "with" or not phrase.named or not self.prompt.main:
                self.log.unused.append(f"no {phrase.said}")
            else:  # It is another thing, which is not built.
                self.log.credit(phrase.words)
            return
        kind = kind_of(phrase)
        if kind and not phrase.link and not self.prompt.main:
            if phrase.named is LETTERS or is_headwear(blueprints.kind(kind)):
                phrase = replace(phrase, link="with" if phrase.named is LETTERS else "wearing")
            elif phrase.count and kind == self.things[0].kind:  # As in "make it two dogs".
                self.log.credit(phrase.nouns[-1:])
                self.count(self.things[0], phrase)
                return
        replaces = not self.prompt.main and not phrase.link and not phrase.listed
        full = sum(thing.count for thing in self.things) >= MAX_THINGS
        mentioned = phrase.determiner in ("the", "my") and not phrase.link and not phrase.listed
        holds = self.things[-1].kind in _CONTAINERS and phrase.plural  # As in "a bowl of apples".
        article = self.prompt.main is not None and self.prompt.main.determiner == "a"
        idiom = (
            article and phrase.link == "on" and not (phrase.determiner or phrase.plural)
        )  # A house "on fire".
        if not kind or full or replaces or mentioned or idiom or (phrase.link == "of" and not holds):
            self.log.unused.append(phrase.linked if phrase.link not in ("with", "") else phrase.said)
            return
        earlier = self.principals
        try:
            self.latest = thing = self.add(phrase, kind)
        except BadInput:
            self.log.unused.append(phrase.said)
            return
        if (
            phrase.link in HAVING
            or phrase.link == "eating"
            or (phrase.link == "in" and (is_headwear(thing.blueprint) or is_garment(thing)))
        ):
            self.placer.give(phrase, thing, earlier)
            self.latest = thing if thing in self.things else None
        elif phrase.link == "of":
            self.placer.put(thing, earlier[0], "seat" if "seat" in earlier[0].blueprint.places else "top")
        elif phrase.link:
            self.placer.relate(phrase, next((each for each in earlier if not each.host), earlier[0]), thing)
