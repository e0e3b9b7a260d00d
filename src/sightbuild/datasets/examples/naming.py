"""Telling a model's kind from its name."""

import re
from dataclasses import dataclass

from sightbuild.datasets.examples.examples import UNKNOWN
from sightbuild.language.prompts.nouns import KIND_OF, nouns_in

# Fragments of kits, groups, and things too like a known kind to count either as that kind or as unknown.
_LEFT_OUT = re.compile(
    r"""\b(half|mid|top|base|border|tile|frame|damaged|broken|wreck|debris|bones|group|pile|slice|lid|hole
    |lying|sitting|holding|opened|ceiling|wall|hanging|pendant|chandelier|ottoman|puff|upper|tender|plant
    |houseplant|plants|bush|hedge|ficus|bamboo|yucca|spathiphyllum|grass|crops|moss|flowers?|orchids|tulips
    |rocks?|stone\ (large|small|tall)|formation|crater|stump|trunk|column|pillar|obelisk|altar|crypt|station
    |gazebo|tent|barnum|fridge|refrigerator|freezer|oven|stove|cooker|furnace|dryer|fireplace|chimney|safe
    |locker|island|sink|washbasin|vanity|basin|bidet|urinal|potty|jacuzzi|shower|pool|hood|tatami|mattress
    |crib|hammock|gate|door|window|plug|switch|socket|arrow|slot|crossing|sidewalk|bill|track|rails|tools?
    |living\ room|well|pot|pottery|jar|plate|pan|mortar|cauldron|creamer|trashcan|trash|dustbin|bin|box
    |crate|soda|frappe|sundae|lantern|lightpost|lamppost|street|fox|alien|ghost|skeleton|doll|wheelchair
    |cart|fork\ lift|screen|mezzanine|fruits|salad|cutlery|egg\ cup|tennis|football\ table|abdominal
    |changing|high\ chair|baby\ bed|deck\ chair|beach\ chair|class\ seat|rocking\ horse|dog\ house
    |child\ hut|spiral|spray|stand|statue|saucer|space\ craft)\b
    |^(cabin|building|metal|lights|snow(?!\ ?man)|grave|kitchen\ bar|tower\ (balcony|square\ \w+))\b
    |^(bridge\ (center|side)|fence\ (bend|corner|\w+\ (center|diagonal))|stairs\ corner|siege|bed\ floor)\b
    |^(light\ (cube|icosahedron|small)|(park|porch|fluorescent)\ light|outdoor\ lamp|camping\ lamp)\b
    |^(glass|beer\ glass|chest|trunck|relax\ chair|dim\ sum|chinese|sub|short|futon|small\ lavatory)$
    |^shelf\ small$|\bcabinet\ corner|\bcorner\ cabinet""",
    re.VERBOSE,
)
# Names that hold a kind's noun, and are something else.
_UNKNOWN = re.compile(
    r"""\b(hot\ dog|corn\ dog|cup\ cake|cream\ cup|clothes\ horse|pepper\ mill|table\ fan|remote
    |antenna|satellite|water\ ?tower|fitness\ tower|spice\ tower|toilet\ (paper|brush)|espresso|paddle
    |ice\ cream|ladder|shoes|steamer|manta|sushi|maki)\b""",
    re.VERBOSE,
)
# Names that the kinds' own nouns would miss or mistake, and the noun that each means. These come first.
_MEANINGS = {
    r"cabinet (bed|television)|television cabinet|tv stand|night ?stand": "cabinet",
    r"drawers?$|glass door cabinet": "cabinet",
    r"^(bedside table|table (glass|coffee)|table on trestles)": "table",
    r"^(piano bench|(little|wood) bank)": "bench",
    r"^(lounge chair|stool bar|chair (desk|modern))": "chair",
    r"^futon couch|^convertible sofa": "sofa",
    r"^(light (floor|stand)|lamp \w+ floor)": "floor lamp",
    r"^light desk": "desk lamp",
    r"^lamp \w+ table": "table lamp",
    r"^bed bunk": "bunk bed",
    r"^(glass wine|cocktail( glass)?)$": "wine glass",
    r"^(wine (red|white))$": "wine bottle",
    r"^(potion|flacon|soda bottle|soy$)": "bottle",
    r"^cup saucer|^cup th?ea": "teacup",
    r"^(pottery|old jar)$": "vase",
    r"^island bath": "bathtub",
    r"^toilets unit": "toilet",
    r"^(computer screen|wall flat tv)": "monitor",
    r"^(ambulance|delivery|firetruck|fire$|lunch$)": "truck",
    r"^(police|race|cab$|mini$|wagon$|ford|chevrolet|peugeot|renault|seat leon|vw)": "car",
    r"^(watercraft pack|lifeboat)": "boat",
    r"^(inn|stable)$": "house",
    r"^(simpletower|tower square$|watch tower)": "tower",
    r"^(willow|acacia|cypress|poplar|copper beech|peach blossom)|(?<!^)palm$": "tree",
    r"^christmas$": "christmas tree",
    r"^(wolf|shiba inu|bulldog)$": "dog",
    r"^trex$": "t-rex",
    r"saurus$|^(parasaurolophus|triceratops)$": "dinosaur",
    r"^koi$": "fish",
    r"^(female|male|mannequin|pirate|king$|knight|astronaut|vampire|zombie|digger|chr (?!robot))": "person",
    r"^alien bot": "robot",
}
_PREFIXES = ("obj", "veh", "mob")
_NOISE = {"default", "detailed", "simple", "dark", "darkh", "fall", "light", "unit", "pack", "chr", "filled"}


@dataclass(frozen=True)
class Label:
    kind: str
    nouns: tuple[str, ...]


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower()
    words = [word for word in re.findall(r"[^\W\d_]+", re.sub(r"\bt.rex\b", "trex", spaced)) if len(word) > 1]
    return words[1:] if len(words) > 1 and words[0] in _PREFIXES else words


def nouns_for(text: str, kind: str) -> tuple[str, ...]:
    """The nouns for a kind that a text uses. A chair's "seat" is a part of it, so that is not counted."""
    found = (match[1].lower() for match in nouns_in(text))
    return tuple(dict.fromkeys(noun for noun in found if KIND_OF[noun] == kind and noun != "seat"))


def label(name: str) -> Label | None:
    """The kind that a name means, with the nouns that fit; or None if the model is best left out."""
    words = _words(name)
    text = " ".join(words)
    for pattern, noun in _MEANINGS.items():
        if re.search(pattern, text) and noun in KIND_OF:
            return Label(KIND_OF[noun], (noun,))
    if not words or _LEFT_OUT.search(text):
        return None
    found = [match[1] for match in nouns_in(text) if match[0] == match[1]]
    if not found or _UNKNOWN.search(text):
        return Label(UNKNOWN, (" ".join(word for word in words if word not in _NOISE) or text,))
    # English puts the head noun last ("table lamp"); names in camel case put it first ("lampTable").
    head = found[0] if re.match(r"[a-z]+[A-Z]", name) else found[-1]
    kind = KIND_OF[head]
    others = [word for word in text.replace(head, "", 1).split() if word not in _NOISE]
    own = (" ".join((*others, head)),) if len(others) <= 2 else ()
    own = (text,) if "with" in words else own
    return Label(kind, tuple(dict.fromkeys((*nouns_for(text, kind), *own))))
