"""Deciding how the things of a prompt stand to each other: worn, held, on top, beside or in line."""

from collections.abc import Sequence
from dataclasses import dataclass

from sightbuild import blueprints
from sightbuild.language.prompts import notes
from sightbuild.language.prompts.accounting import Log
from sightbuild.language.prompts.arranging import IN_DEPTH, IN_LINE
from sightbuild.language.prompts.carrying import CARRIED
from sightbuild.language.prompts.coloring import main_color
from sightbuild.language.prompts.editing import EditedThing
from sightbuild.language.prompts.hosting import (
    SETTINGS,
    have_room,
    is_garment,
    is_hat,
    keeps_company,
    may_be_a_picture,
    place_for,
)
from sightbuild.language.prompts.naming import is_creature, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.parts import drawn_names
from sightbuild.language.prompts.posing import POSES, astride, posed
from sightbuild.language.prompts.tokens import LETTERS

_TOWED = ("train carriage", "trailer", "caravan", "carriage")


def _acts(phrase: Phrase) -> bool:
    """Whether a phrase's link is a verb such as "chasing", and no mere place."""
    return phrase.link_word is not None and not phrase.link_word.text.startswith(("behind", "in front"))


@dataclass
class Placer:
    """Places the `things`, and records in the `log` which words that follows."""

    things: list[EditedThing]
    log: Log

    def pose(self, phrase: Phrase, thing: EditedThing) -> None:
        """Follow the verb of "sitting on" or "lying in". A rider or a driver sits, if it can."""
        link = phrase.link_word
        verb = link.text.partition(" ")[0] if link else ""
        sits = verb not in POSES or POSES[verb] is POSES["sitting"]
        if sits and thing.place == "back" and thing.tried(astride):
            return
        if link and verb in POSES and not thing.pose(link):
            self.log.unused.append(link.said.partition(" ")[0])
        elif thing.place in ("seat", "back") and verb not in POSES and theme_of(thing.kind) == "people":
            thing.tried(posed, "sitting")

    def give(self, phrase: Phrase, guest: EditedThing, hosts: Sequence[EditedThing]) -> None:
        """Follow "with a hat" or "holding a sword". A creature has them before the sofa that it is on.

        A guest that cannot be had at all is taken out of the things.
        """
        link = "wearing" if phrase.link == "in" else phrase.link
        placed = [(host, place) for host in hosts if (place := place_for(link, guest, host))]
        company = any(keeps_company(guest, host) for host in hosts)
        if placed:
            self.put(guest, *min(placed, key=lambda each: (each[1] not in CARRIED, each[1] == "mouth")))
            if link == "with" or guest.place in CARRIED or link == "wearing" or "carr" in phrase.link_said:
                self.log.credit_link(phrase)
            if guest.host and may_be_a_picture(guest, guest.host):
                guest.excuse = notes.put_on_top(phrase.linked, guest.kind, guest.host.kind)
        elif (
            link == "wearing"
            or is_garment(guest)
            or not (phrase.determiner or phrase.count or company or phrase.named is LETTERS)
        ):
            self.things.remove(guest)
            self.log.notes[:] = [note for note in self.log.notes if note.data.get("said") != phrase.said]
            self.log.unused.append(phrase.said)
        elif link == "with" and guest.kind in _TOWED and self.are_only(guest, hosts[0]):
            guest.stands = "behind"
        elif link != "with" or not company:
            guest.excuse = notes.placed(phrase.linked, guest.kind, hosts[0].kind)

    def relate_back(self, phrase: Phrase, guest: EditedThing | None, host: EditedThing) -> None:
        """Follow "on it" or "on the sofa", for the thing that was just named."""
        if guest and guest is not host:
            guest.host, guest.place = None, ""
            self.relate(phrase, guest, host)
            if (
                phrase.pronoun
                and phrase.link == "on"
                and "top" not in phrase.link_said
                and may_be_a_picture(guest, host)
            ):
                guest.excuse = notes.put_on_top(phrase.linked, guest.kind, host.kind)
        elif phrase.pronoun and phrase.link in ("on", "in"):  # It is said of a part, or of what got a note.
            self.log.credit_link(phrase)
        else:
            self.log.unused.append(phrase.linked)

    def relate(self, phrase: Phrase, guest: EditedThing, host: EditedThing) -> None:
        guest.excuse, first = None, next(each for each in self.things if not each.host)
        if phrase.link in ("in", "on") and self.is_drawn_in(guest, host):
            self.things.remove(guest)
        elif place := place_for(phrase.link, guest, host):
            self.put(guest, host, place)
            self.share(guest, host)
        elif phrase.link in ("in", "on") and host.kind in SETTINGS:
            if guest is first and guest.count == 1:
                host.stands = IN_DEPTH["behind"]
        elif phrase.link in IN_LINE and self.are_only(guest, host, acting=_acts(phrase)):
            later = max(guest, host, key=self.things.index)
            backward = later is host and phrase.link != "facing"
            later.stands = {"behind": "ahead", "ahead": "behind"}[phrase.link] if backward else phrase.link
        elif phrase.link in IN_DEPTH and self.can_line_up(phrase, guest, host):
            if guest is first:
                host.stands = IN_DEPTH["behind" if phrase.link == "ahead" else "ahead"]
            else:
                guest.stands = IN_DEPTH[phrase.link]
        elif phrase.link_said.lower().startswith(("above", "over")) and place_for("on", guest, host) == "top":
            self.put(guest, host, "top")
            guest.excuse = guest.excuse or notes.put_on_top(phrase.linked, guest.kind, host.kind)
        elif phrase.link != "beside":
            guest.excuse = notes.placed(phrase.linked, guest.kind, host.kind)
            guest.stands = "between" if phrase.link == "between" else guest.stands
        if not guest.excuse or guest.stands == "between":
            self.log.credit_link(phrase)
            self.pose(phrase, guest)

    def is_drawn_in(self, guest: EditedThing, host: EditedThing) -> bool:
        """Whether the host comes with such a thing, as a fish tank does. That one then takes its colour."""
        drawn = drawn_names(host.blueprint)
        own = [name for name in (guest.kind, *guest.blueprint.also) if name in drawn]
        changed = (
            guest.scale != 1
            or len(guest.promises) > guest.colored
            or any(each.host is guest for each in self.things)
        )
        if (
            not own
            or guest.count > 1
            or changed
            or is_creature(host.blueprint)
            or "seat" in host.blueprint.places
        ):
            return False
        return not guest.colored or host.tried(blueprints.recolor, main_color(guest.blueprint), own[0])

    def can_line_up(self, phrase: Phrase, *pair: EditedThing) -> bool:
        """Whether one of two single things can stand before the other, which must be the first in the row."""
        first = next(each for each in self.things if not each.host)
        return first in pair and not _acts(phrase) and all(each.count == 1 and not each.host for each in pair)

    def share(self, guest: EditedThing, host: EditedThing) -> None:
        """Seat the cat of "a cat and a dog on a sofa" with the dog, if there is room."""
        for other in reversed(self.things[: self.things.index(guest)] if guest.host is host else ()):
            if (
                other.host
                or other is host
                or not (is_creature(other.blueprint) and is_creature(guest.blueprint))
            ):
                break
            self.put(other, host, guest.place, must=False)

    def are_only(self, *pair: EditedThing, acting: bool = False) -> bool:
        """Whether just these two stand on the ground, and both have a way to face, or one if `acting`."""
        moving = [is_creature(each.blueprint) or theme_of(each.kind) == "vehicles" for each in pair]
        return (any if acting else all)(moving) and {each for each in self.things if not each.host} == set(
            pair
        )

    def put(self, guest: EditedThing, host: EditedThing, place: str, must: bool = True) -> None:
        """Join a thing to a host, unless that is on it or is full. One that `must` then gets a note."""
        above: EditedThing | None = host
        while above and above is not guest:
            above = above.host
        rivals = [
            each for each in self.things if each is not guest and each.host is host and each.place == place
        ]
        taken = any(place != "head" or is_hat(each.blueprint) == is_hat(guest.blueprint) for each in rivals)
        if above or (taken and not have_room([*rivals, guest], host, place)):
            guest.host, guest.place = None, ""
            guest.excuse = notes.placed(f"on the {host.kind}", guest.kind, host.kind) if must else None
        else:
            guest.host, guest.place, guest.excuse = host, place, None
