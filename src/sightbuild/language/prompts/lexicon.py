"""The words that give a prompt its structure, and those that change a thing. Kinds and parts are not here.

Words are written as they are compared: in lower case, and without apostrophes.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from sightbuild.bricks import colors
from sightbuild.language.vocabulary import DENYING, EXCEPTING, NUMBERS


class Tag(Enum):
    NOUN = auto()
    DESCRIBING = auto()  # An adjective, adverb or participle that the lexicon lacks.
    COLOR = auto()
    QUALITY = auto()
    DEGREE = auto()
    NUMBER = auto()
    UNIT = auto()
    MEASURE = auto()
    DETERMINER = auto()
    PRONOUN = auto()
    RELATIVE = auto()
    BE = auto()
    ASK = auto()
    LIKE = auto()
    DENY = auto()
    LINK = auto()
    AND = auto()
    ASIDE = auto()
    SPELL = auto()
    SWAP = auto()  # One colour for another, as in "change red to green".
    FILLER = auto()
    STOP = auto()


class Quality(NamedTuple):
    """A change of `size`, `height`, `length`, `width`, `girth` or `lightness`, by a factor."""

    dimension: str
    factor: float


def _words(listed: str) -> list[str]:
    return listed.split(", ")


def _table(rows: dict[Any, str]) -> dict[str, Any]:
    return {word: value for value, listed in rows.items() for word in _words(listed)}


QUALITIES: dict[str, Quality] = _table({
    Quality("size", 1.4): "big, bigger, large, larger, enlarge, grow",
    Quality("size", 1.8): "huge, giant, gigantic, enormous, massive, biggest, largest, mega, ginormous, "
    "humongous, gargantuan",
    Quality("size", 1.0): "medium, medium sized, medium size, normal sized, regular size",
    Quality("size", 0.75): "small, smaller, little, baby, shrink, wee",
    Quality("size", 0.6): "tiny, teeny, mini, miniature, micro, minuscule, smallest, pocket sized",
    Quality("size", 2.0): "double the size, twice the size, double size",
    Quality("size", 0.5): "half the size, half size, half as big, half sized",
    Quality("lightness", 0.5): "darker",
    Quality("lightness", 2.0): "lighter, paler",
    Quality("height", 1.4): "tall, taller, tallest, high, higher, towering",
    Quality("height", 0.7): "low, lower, squat, flatter",
    Quality("length", 1.4): "long, longer, longest, elongated, stretched",
    Quality("length", 0.7): "short, shorter, shortest, stubby",
    Quality("width", 1.4): "wide, wider, broad, broader",
    Quality("width", 0.7): "narrow, narrower",
    Quality("girth", 1.3): "fat, fatter, chubby, plump, thick, thicker, chunky",
    Quality("girth", 0.75): "thin, thinner, skinny, slim, slimmer, slender",
})  # fmt: skip
_DEGREES = _table({
    1.4: "very, really, super, extra, much, a lot, way, extremely, too",
    0.6: "a bit, a little bit, slightly, a tad, fairly, quite",
    2.0: "twice as",
})  # fmt: skip
# Shades and materials that `bricks.colors` does not name.
_SHADES = _table({
    "reddish brown": "wooden, wood, chocolate, chestnut",
    "light bluish grey": "stone, metal, steel",
    "dark orange": "ginger, copper, bronze, rust",
    "red": "crimson, scarlet, ruby, bright red",
    "blue": "bright blue, royal blue",
    "yellow": "bright yellow, blonde, blond",
    "orange": "bright orange",
    "white": "ivory, snow white",
    "black": "jet black",
    "green": "emerald, emerald green",
    "dark green": "forest green",
    "light aqua": "mint, mint green",
    "medium azure": "aqua",
    "bright pink": "pale pink, baby pink, pastel pink",
    "light nougat": "peach",
})  # fmt: skip
RAINBOW = "rainbow"
RAINBOW_COLORS = ("dark purple", "blue", "green", "yellow", "orange", "red")
_MANY_COLORS = "rainbow, multicoloured, multicolored, multi coloured, multi colored, colourful, colorful"

SOME = -1  # A count that is more than one, and no number in particular.
FEWER = -2
_COUNTS = NUMBERS | _table({
    FEWER: "fewer, less, not so many, not as many",
    1: "single",
    2: "pair of, couple of, twin",
    3: "trio of",
    SOME: "several, few, many, lots of, lot of, loads of, bunch of, group of, herd of, flock of, family of, "
    "row of, set of, fleet of, number of, more, school of, shoal of, pack of, pod of, pride of, swarm of",
})  # fmt: skip
# Each unit in millimetres, or 0 for one that depends on the bricks.
UNITS = _table({
    1.0: "mm, millimetres, millimeters", 10.0: "cm, cms, centimetre, centimetres, centimeter, centimeters",
    1000.0: "m, metre, metres, meter, meters", 25.4: "inch, inches", 304.8: "ft, foot, feet",
    0.0: "stud, studs, pieces, piece, parts, bricks, brick, blocks, block",
})  # fmt: skip
SIDES = _table({"height": "tall, high, in height", "length": "long, in length", "width": "wide, across"})

_LINKS = _table({
    "with": "with, wiv, wif, withe, "
    "has, have, having, has got, featuring, features, plus, add, put, including, "
    "includes, covered in, covered with, topped with, decorated with, complete with, filled with, full of",
    "wearing": "wearing, wears, wear, dressed in",
    "holding": "holding, holds, hold, carrying, carries, wielding, reading",
    "eating": "eating, eats, chewing, biting",
    "on": "on, upon, onto, atop, on top of, riding, rides, riding on, sitting on, sits on, sat on, "
    "standing on, stands on, perched on, lying on, sleeping on, walking on, driving on, sailing on, "
    "floating on, parked on, stood on, going over, driving over, crossing",
    "in": "in, inside, inside of, driving, drives, sitting in, sits in, riding in, standing in, lying in, "
    "sleeping in, swimming in, floating in, sailing in, parked in, sat in",
    "beside": "beside, next to, near, by, alongside, outside, along with, together with, standing next to, "
    "sitting next to, playing with, stood next to, nearby, parked outside, parked next to, guarding",
    "under": "under, underneath, beneath, below, sitting under, standing under, sleeping under, lying under, "
    "hiding under",
    "between": "between, in between",
    "near": "above, over, around, through, surrounded by, breathes, breathing",
    "behind": "behind, chasing, chases, following, follows, pushing, pushes, pulled by, towed by, drawn by",
    "ahead": "in front of, in front, pulling, pulls, towing, tows, chased by, followed by",
    "facing": "facing, vs, versus, fighting, fights, battling, looking at, talking to",
    "of": "of",
    "like": "shaped like, in the shape of, in the form of, looks like, look like, looking like, resembling, "
    "dressed as, dressed like, made of, made from, made out of, out of, into, than, "
    "the size of, same size as, the same size as",
    "or": "or",
})  # fmt: skip
ONE_MORE = _words("another, one more, an extra, a second")
_DETERMINERS = _table({
    "a": "a, an, some, any, " + ", ".join(ONE_MORE),
    "the": "the, its, his, her, their, whose, these, those, each",
    "my": "my, our, your",
})  # fmt: skip
# What is said in passing. A `short` aside ends at the next thing that describes the model.
_ASIDES = _table({
    "short": "for, from, named, called, at, about, im, i am, we are, were, as",
    "long": "because, cos, coz, cuz, cause, since, so, to, when, while, if, where, during, after, before",
})  # fmt: skip
# Words that bring in text to be spelled: a single word, or a run of them.
_SPELLING = _table({
    "word": "letter, number, digit, numeral, initial",
    "run": "letters, numbers, digits, initials, name, word, words, text, spell, spell out, spells, spelling, "
    "spelling out, spells out, write, says, say, saying, reads, labelled, labeled, capitals, "
    "standing letters",
})  # fmt: skip
CORRECTING = _words("sorry, i mean, i meant, scratch that, on second thought, on second thoughts, oops")
# These ask for a model with few parts.
EASY = _words(
    "easy, easier, simple, simpler, beginner, beginners, toddler, toddlers, preschooler, preschoolers"
)
# Before a noun, these are true of any model, or are a matter of taste.
OF_ANY_MODEL = frozenset(
    _words(
        "lego, legos, duplo, toy, model, version, replica, statue, figure, figurine, sculpture, 3d, kind of, "
        "sort of, type of, nice, cute, cool, lovely, pretty, beautiful, awesome, amazing, adorable, good, "
        "perfect, great, sweet, fun, friendly, simple, simpler, easy, easier, basic, normal, regular, "
        "ordinary, typical, new, own, pet"
    )
)
_PLAIN = {
    Tag.PRONOUN: "it, them, they, he, she, him, this, everything, whole thing, like this, like that, "
    "theyre, hes, shes",
    Tag.DESCRIBING: "life size, life sized, full size, full sized, to scale, both, double, triple, "
    "sitting down, sitting up, lying down, laying down, standing up, upside down, see through, plain, "
    "classic, glow in the dark",
    Tag.RELATIVE: "that, which, who, thats",
    Tag.BE: "is, are, be, to be, was, painted, coloured, colored",
    Tag.ASK: "make, makes, making, build, want, wants, wanted, wanna, need, needs, create, design, "
    "give, get, generate, construct, draw, show, would like, would love, id like, id love, hed like, "
    "shed like, wed like, asking for, asked for, asks for, begging for, looking for, wish for, how about, "
    "im after, i am after, were after, "
    "what about, why not, can i have, could i have, may i have, can we have, lets have, to have, to see, "
    "lets do, you do, instructions for, plans for, paint, turn, change, recolour, recolor, dont forget, "
    "wed love, hed love, shed love, theyd love, theyd like",
    Tag.LIKE: "love, loves, likes, i like, we like, adores, obsessed with, is into, mad about, crazy about, "
    "fan of, learning about, studying, favourite, favorite",
    Tag.AND: "and, n, as well as",
    Tag.DENY: ", ".join([*DENYING, *EXCEPTING]) + ", no, non, nothing, dont, doesnt, isnt, arent, shouldnt, "
    "mustnt, wont, cant, cannot, remove, delete, lose, drop, forget, avoid, hate, hates, minus, missing, "
    "take off, take away, take out, get rid of, leave out, leave off, anything but, any colour but, "
    "any color but, except for, unlike, zero, never mind, anything except, any colour except, "
    "any color except, last time",
    Tag.FILLER: "i, me, we, us, you, u, ive, id, ill, can, could, would, will, should, must, may, might, do, "
    "does, did, am, been, lets, let, help, try, able, possible, please, pls, plz, pretty please, thanks, "
    "thank you, thx, hi, hiya, hello, hey, dear, ok, okay, yes, oh, um, umm, uh, er, erm, hmm, wait, wow, "
    "well, now, just, only, also, as well, "
    "i think, i guess, i suppose, i reckon, i believe, i dont know, dunno, idk, not sure, im not sure, "
    "i was thinking, i was thinking of, im thinking, im thinking of, you know, probably, possibly, "
    "ideally, basically, kinda, sorta, or something, or something like that, or whatever, lol, haha, cheers, "
    "hopefully, honestly, already, this time, have been, has been, ive got, picture of, photo of, "
    "drawing of, "
    "maybe, perhaps, actually, rather, instead, again, even, all, all over, there, here, how, what, kindly, "
    "off, up, out, away, today, cant wait, cant you, not only, not just, not stop, never seen, same, "
    "model of, version of, replica of, statue of, sculpture of, figure of, figurine of, thing, something, "
    "ones, colour, color, colours, colors, shade of, paint job, finish, sized, size, made, built, using, "
    "use, set, either, enough, " + ", ".join(sorted(OF_ANY_MODEL)) + ", "
    "no more than, not more than, less than, fewer than, at most, up to, no bigger than, roughly, exactly, "
    "approximately, completely, entirely, totally, as possible, asap",
}
_VALUED: dict[Tag, Mapping[str, Any]] = {
    Tag.COLOR: _SHADES
    | {word: colors.by_name(word).name for word in colors.WORDS}
    | dict.fromkeys(_words(_MANY_COLORS), RAINBOW),
    Tag.QUALITY: QUALITIES,
    Tag.DEGREE: _DEGREES,
    Tag.NUMBER: _COUNTS,
    Tag.UNIT: UNITS,
    Tag.LINK: _LINKS,
    Tag.DETERMINER: _DETERMINERS,
    Tag.ASIDE: _ASIDES,
    Tag.SPELL: _SPELLING,
}

LEXICON: dict[str, tuple[Tag, Any]] = {
    **{word: (tag, None) for tag, listed in _PLAIN.items() for word in _words(listed)},
    **{word: (tag, value) for tag, table in _VALUED.items() for word, value in table.items()},
    "like": (Tag.LINK, "like"),
    "but": (Tag.STOP, "."),
    "then": (Tag.STOP, "."),
    **dict.fromkeys(CORRECTING, (Tag.DENY, None)),
}

# Who asks, and why. These need no note where they are not the thing to build.
CHAT = frozenset(
    _words(
        "son, daughter, kid, child, children, boy, girl, toddler, baby, twin, mum, mom, mummy, mommy, "
        "mother, dad, daddy, father, parent, grandma, granny, grandpa, grandad, "
        "nan, nanny, aunt, auntie, uncle, "
        "nana, gran, granddad, grandmother, grandfather, builder, grandson, granddaughter, "
        "nephew, niece, brother, sister, cousin, wife, husband, friend, family, teacher, student, pupil, "
        "geography, biology, maths, math, art, teach, teaching, "
        "class, classroom, school, lesson, project, homework, science, history, grade, grader, year, old, "
        "age, aged, birthday, party, present, gift, surprise, christmas, holiday, weekend, tomorrow, "
        "tonight, day, week, play, display, myself, together, best, youngest, oldest, young, beginner, "
        "morning, doing, going, turning, "
        "fair, term, reception, nursery, preschool, preschooler, kindergarten, club, topic, bedroom, room"
    )
)
# Fillers that say something after a noun or an adjective: "a drum set", "with its tongue out".
TELLING_AFTER = frozenset(_words("up, out, off, away, set, toy, statue, sculpture, block, blocks, can, well"))
# And those that do before "of", or before a noun: "a piece of cake", "the Great Wall".
TELLING_BEFORE = frozenset(_words("piece, pieces, block, great, same"))
# Words that sound like a kind's name, and name nothing that could be built.
SOUND_ALIKES = {
    "plain": "plane", "bare": "bear", "hoarse": "horse", "flour": "flower", "night": "knight",
    "wail": "whale", "dear": "deer", "which": "witch", "sine": "sign", "hart": "heart", "towed": "toad",
}  # fmt: skip
# Of a person, these colour words are about a part. Each has the part, and its colour if not the word's own.
OF_A_PERSON: dict[str, tuple[str, str | None]] = _table({
    ("hair", None): "blonde, blond, ginger",
    ("skin", "reddish brown"): "black",
    ("skin", "medium nougat"): "brown",
    ("skin", "tan"): "white",
})  # fmt: skip
FEMALE = frozenset(_words("girl, lady, woman, female"))
# Parts that are expected to stand out. Where a kind only has them painted on, a note says so.
RAISED = frozenset(
    """balcony bell bridge cannon claw crown ear fish flag flame hammer handle hill horn lamp lid pillar plant
    porch shield spike spine talon terrace wheel wing""".split()  # noqa: SIM905
)
# What covers a thing gives it its colour.
COVERING = frozenset(
    _words("body, bodywork, fur, coat, skin, scale, feather, hull, fabric, upholstery, exterior")
)
# After an animal, these mean a small one.
YOUNG = frozenset(
    _words("baby, cub, calf, pup, puppy, chick, foal, kitten, duckling, piglet, lamb, joey, cygnet, gosling")
)
# After an animal and "its", these mean another of its kind.
KIN = YOUNG | frozenset(_words("mum, mom, mummy, mommy, mother, dad, daddy, father, brother, sister"))
# These stand for a thing that is described, but not named.
VAGUE = ("something", "thing")
# These name no one kind, so what follows them describes a thing that is not named.
CLASSES = ("animal", "creature", "vehicle")
# After a run of words, these say that it is text.
WRITTEN = frozenset(_words("written, writen, printed, engraved, inscribed, carved, spelled, spelt"))
# What standing letters are taken to be.
SIGNS = frozenset(_words("sign, plate, nameplate, plaque, tag, banner"))
# Parts that most kinds of their sort have, so that a misspelling of one is not taken for some kind's name.
COMMON_PARTS = _words(
    "roof, wall, window, wing, tail, ear, eye, leg, neck, head, horn, stripe, spike, sail, fin, tusk, "
    "whisker, claw, petal, leaves, collar, beard, antler, tentacle"
)
# Parts that go by two names.
PART_NAMES = [
    set(_words(names))
    for names in (
        "wheel, tyre, tire", "trousers, pants, jeans", "bonnet, hood", "windscreen, windshield",
        "icing, frosting", "light, headlight, lamp", "shirt, top, jumper, sweater, tshirt", "back, backrest",
        "arm, armrest", "foot, paw, hoof", "shoe, boot", "fire, flame", "spot, dot, patch", "tower, turret",
        "floor, storey, story, level, tier, layer", "base, stand, ground, baseplate", "grass, lawn, garden",
        "skirt, dress, gown", "cape, cloak", "funnel, chimney", "mouth, smile", "nose, snout", "beak, bill",
        "hair, mane", "belly, tummy", "teeth, fangs", "rotor, blade, propeller", "cab, cabin",
        "door, gate", "flower, blossom", "moustache, mustache", "pigtails, bunches",
    )
]  # fmt: skip
# The words with which the learned model's captions describe a form, of those that a blueprint cannot follow.
FORMS = frozenset(
    """rectangular flat square compact straight supported support supports supporting angular surface surfaces
    vertical evenly corner corners geometric layered elevated tiered spaced structure structured blocky
    positioned shaped shape shapes edges edge design stepped height solid squared balanced boxy horizontal
    section sections robust extending extends extended uniform tabletop open parallel raised angled circular
    prominent rounded central smooth recessed vertically round aligned symmetrical connected layers elements
    stacked protruding cylindrical upright profile curved segments segmented contours panels sloped
    interlocking cubic angles pronounced lines column frame staggered roofline minimalist hollow intersecting
    silhouette perpendicular grid slatted linear inset integrated continuous intricate textured streamlined
    cuboid tiers protrusions openings oval slats platform slanted arched pedestal indented sloping tapered
    cutouts triangular hexagonal sturdy form backrest armrests seating base sides front rear featuring
    features arrangement aesthetic components appearance layout configuration cubic cubical
    distinct contoured""".split()  # noqa: SIM905
)
