"""The table of everyday object kinds: their synonyms, greatest size and type of construction."""

import re
from dataclasses import dataclass

from sightbuild.bricks import colors


@dataclass(frozen=True)
class Kind:
    """`classes` are the COCO classes that mean this kind. `build` tells how it is masked and how it faces."""

    name: str
    classes: tuple[str, ...] = ()
    widest_m: float | None = None  # No single one is wider than this, seen from above.
    build: str = ""

    @property
    def may_be_small(self) -> bool:
        """Whether it could be too small to make out from across a room."""
        return not self.build and (self.widest_m or 0) < 1


# Names, then COCO classes ("=" for the first name), greatest width and build.
_TABLE = """
chair, seat, office chair, swivel chair, dining chair, desk chair | = | 0.85 | seat
armchair, arm chair, easy chair, recliner | couch | 1.3 | seat
couch, sofa, settee, loveseat | = | 3.8 | seat
bench | = | 3 | seat
toilet, lavatory | = | 0.9 | seat
bed | = | 2.9 | seat
table, dining table, kitchen table | dining table | 6 | surface
desk | | 6 | surface
coffee table | | 2 | surface
counter, countertop, worktop, kitchen counter | | 8 | surface
tv, television, monitor, screen, display, tv set, computer monitor | = | 2 | screen
laptop | = | 0.55 | seat
car, automobile | = | 6 | vehicle
plant, potted plant, houseplant, house plant, pot plant | potted plant | 1.8 |
backpack, rucksack, knapsack, school bag, back pack | = | 0.8 |
bag | backpack, handbag | 0.9 |
handbag, purse | = | 0.6 |
suitcase, luggage | = | 1 |
refrigerator, fridge | = | 1.3 |
oven, stove, cooker | = | 1.2 |
microwave, microwave oven | = | 0.8 |
bottle, water bottle | = | 0.25 |
cup, mug, teacup, coffee cup, coffee mug | = | 0.25 |
wine glass | = | 0.2 |
bowl | = | 0.5 |
vase | = | 0.7 |
phone, cell phone, cellphone, mobile phone, smartphone | cell phone | 0.25 |
remote, remote control | = | 0.3 |
mouse, computer mouse | = | 0.2 |
ball, sports ball | sports ball | 0.8 |
teddy bear, teddy | = | 1 |
person, human, man, woman | = | 2 |
bicycle, bike | = | 2.1 |
motorcycle, motorbike | = | 2.6 |
airplane, aeroplane | = | |
donut, doughnut | = | |
hair drier, hair dryer | = | |
trash can, bin, trash bin, garbage can, garbage bin, rubbish bin, waste bin, dustbin, recycling bin | | 0.9 |
dice, die | | |
door, doorway | | 2.2 | flat
window | | | flat
poster | | 2.5 | flat
painting, picture frame | | 3 | flat
whiteboard, white board | | | flat
mirror | | | flat
radiator, heater | | 3 | flat
rug, carpet, mat | | | floor
lamp, floor lamp, standing lamp | | 0.9 |
cabinet, cupboard, dresser, filing cabinet, file cabinet, chest of drawers, drawer unit | | |
bookshelf, bookcase, shelf | | |
basket | | 0.9 |
pillow, cushion | | 1 |
box, cardboard box | | |
power outlet, outlet, socket, wall socket, power socket, electrical outlet | | 0.4 |
partition, divider, cubicle wall | | |
"""
_OTHER_CLASSES = """bus, train, truck, boat, traffic light, fire hydrant, stop sign, parking meter, bird, cat,
dog, horse, sheep, cow, elephant, bear, zebra, giraffe, umbrella, tie, frisbee, skis, snowboard, kite,
baseball bat, baseball glove, skateboard, surfboard, tennis racket, fork, knife, spoon, banana, apple,
sandwich, orange, broccoli, carrot, hot dog, pizza, cake, keyboard, toaster, sink, book, clock, scissors,
toothbrush"""
_OTHER_NAMES = """curtain, towel, bucket, crate, globe, piano, guitar, stool, wardrobe, nightstand, bathtub,
fireplace, printer, speaker, fan, kettle, plate, shoe, jacket, toy, sign, staircase, washing machine,
dishwasher, tree, ladder, blanket, magazine, light switch, tripod"""
_IRREGULAR = {"people": "person", "men": "man", "women": "woman", "mice": "mouse", "knives": "knife"}


def _kinds() -> dict[str, Kind]:
    kinds = {name: Kind(name, (name,)) for name in re.split(r",\s", _OTHER_CLASSES)}
    kinds |= {name: Kind(name) for name in re.split(r",\s", _OTHER_NAMES)}
    for line in _TABLE.strip().splitlines():
        cell, classes, widest, build = (cell.strip() for cell in line.split("|"))
        names = cell.split(", ")
        coco = tuple(filter(None, classes.replace("=", names[0]).split(", ")))
        kinds |= dict.fromkeys(names, Kind(names[0], coco, float(widest or 0) or None, build))
    return kinds


KINDS = _kinds()

# Hue ranges in degrees. The other colours are told by how light or dull they are.
# The range of hues, in degrees, that each common colour word covers under ordinary lighting.
HUES = {
    "red": (325, 20), "orange": (10, 45), "yellow": (36, 78), "green": (52, 175), "blue": (180, 265),
    "purple": (250, 345), "violet": (250, 320), "pink": (290, 15), "maroon": (300, 15),
}  # fmt: skip
_ALSO_THINGS = {"charcoal", "lavender", "lilac", "lime"}  # In a scene, these more likely name an object.
COLOURS = {"dark", "gray", *(word for word in colors.WORDS if " " not in word)} - {
    "transparent",
    *_ALSO_THINGS,
}
# Words that pick among the objects of one kind by their measurements.
SHAPES = {"round", "circular", "long", "rectangular", "big", "large", "small", "little", "tall", "short"}


def singular(name: str) -> str:
    *before, last = name.split() or [""]
    if name in KINDS or last.endswith(("ss", "us", "is")):
        return name
    for ending, cut in (("(?<=[^aeiou])ies", "y"), ("(?<=l)ves", "f"), ("(?<=ch|sh|ss|.x)es", ""), ("s", "")):
        if re.search(f"{ending}$", last):
            return " ".join([*before, re.sub(f"{ending}$", cut, last)])
    return " ".join([*before, _IRREGULAR.get(last, last)])


def plural(name: str) -> str:
    """The plural of a label such as "red couch". One that is already plural is returned as it is."""
    before, space, last = name.rpartition(" ")
    if irregular := next((many for many, one in _IRREGULAR.items() if last in (one, many)), None):
        return before + space + irregular
    for ending, added in (("(?<=[^aeiou])y", "ies"), ("(?<=l)f", "ves"), ("(?<=ch|sh|ss|us|.x)", "es")):
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", added, name)
    return name if name.endswith("s") else f"{name}s"


def describe(label: str) -> tuple[Kind, tuple[str, ...]]:
    """The kind that a label such as "the round tables" names, and the colours and shapes that it asks for."""
    words = singular(" ".join(re.findall(r"[^\W_]+", label.lower()))).split()
    words = words[1:] if len(words) > 1 and words[0] in ("the", "a", "an") else words
    qualities = tuple(word for word in words[:-1] if word in COLOURS | SHAPES)
    name = " ".join([word for word in words[:-1] if word not in qualities] + words[-1:])
    if name in KINDS:
        return KINDS[name], qualities
    head = KINDS.get(
        name.rpartition(" ")[2], Kind(name)
    )  # A "floor lamp" is built like a lamp, but is its own kind.
    return Kind(name, build=head.build), qualities


def colours_in(label: str) -> list[str]:
    return [word for word in describe(label)[1] if word in COLOURS]
