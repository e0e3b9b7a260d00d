"""Figures and emblems, facing -y."""

from sightbuild.datasets.families.kit import CUT, Design, count, span


def person(d: Design) -> None:
    dress = d.subtype("man, boy", "woman, girl, lady") == "woman"
    chest, hip, shoulder = d.whole(3, 4), d.whole(5, 7), d.whole(11, 13)
    d.box((1, chest), (-1, 2), (0, hip), "skin" if dress else "trim")
    d.box((1, chest), (-3, 2), (0, 1), "dark")
    d.box(chest, (-d.whole(1, 2), 2), (hip, shoulder))
    if dress:
        d.front((-2, 3), [(0, 4), (chest + 2, 4), (chest - 0.5, hip + 2), (0, hip + 2)])
        d.say("in a dress")
    pose = d.whole(0, 3)
    if pose == 0:
        d.box((chest, chest + 5), 1, (shoulder - 2, shoulder))
        d.paint((chest + 3, chest + 5), 1, (shoulder - 2, shoulder), "skin")
        d.say("with arms outstretched")
    elif pose == 1:
        d.box((chest, chest + 4), 1, (shoulder - 2, shoulder))
        d.box((chest + 2, chest + 4), 1, (shoulder, shoulder + 4), "skin")
        d.say("with arms raised")
    else:
        d.box((chest, chest + 2), 1, (shoulder - 2, shoulder))
        d.box((chest + 1, chest + 3), 1, (hip, shoulder - 1))
        d.paint((chest + 1, chest + 3), 1, (hip, hip + 2), "skin")
        d.say("with arms at the sides")
    d.box(1, 1, (shoulder, shoulder + 2), "skin")
    d.box(2, 2, (shoulder + 1, shoulder + 5), "skin")
    d.paint((1, 2), (-2, -1), (shoulder + 3, shoulder + 4), "dark")
    d.paint(3, 3, (shoulder + 4, shoulder + 5), "hair")
    d.paint(3, (0, 3), (shoulder + 2 - dress, shoulder + 5), "hair")
    if d.maybe("with a hat", 0.2):
        d.box(3, 3, (shoulder + 4, shoulder + 5), "dark")
        d.box(2, 2, (shoulder + 5, shoulder + 7), "dark")


def robot(d: Design) -> None:
    d.material = "metal"
    chest, depth, hip = d.whole(4, 5), d.whole(2, 3), d.whole(3, 5)
    shoulder = hip + d.whole(6, 7)
    crown = shoulder + 6
    d.box((1, 4), (-1, 2), (0, hip), "dark")
    d.box((1, 5), (-4, 3), (0, 2))
    d.box(chest, depth, (hip, shoulder))
    d.recess(2, (-depth, 1 - depth), (hip + 2, shoulder - 2), "paint")
    d.box((chest, chest + 3), 1, (shoulder - 2, shoulder), "trim")
    d.box((chest + 1, chest + 3), 1, (hip + 1, shoulder))
    if d.maybe("with arms held forward"):
        d.box((chest + 1, chest + 3), (-5, 1), (hip + 1, hip + 3), "trim")
    d.box(2, 1, (shoulder, shoulder + 1), "dark")
    d.box(4, depth, (shoulder + 1, crown))
    d.recess((1, 3), (-depth, 1 - depth), (crown - 3, crown - 1), "yellow")
    if d.maybe("with an antenna", 0.7):
        d.box(1, 1, (crown, crown + 2), "red")
    d.say("with a square head")


def snowman(d: Design) -> None:
    d.material = "white"
    base, waist = d.whole(5, 6), d.whole(6, 7)
    if d.maybe("of three snowballs", 0.6):
        d.ball(base, base, (-1, waist))
        d.ball(4, 4, (waist - 1, 11))
        chin, arms = 11, 8
    else:
        chin, arms = waist + d.whole(2, 3), waist - 1
        d.ball(base, base, (-1, chin))
    crown = chin + 5
    d.box(2, 2, (chin - 1, chin + 1), "paint")  # scarf
    d.ball(3, 3, (chin, crown))
    d.box(2, 3, (chin + 1, crown - 1))
    d.box(1, (-d.whole(5, 6), 0), (chin + 1, chin + 2), "orange")
    d.recess((1, 2), (-3, -2), (chin + 3, chin + 4), "dark")
    if d.maybe("with stick arms", 0.8):
        hand = base + d.whole(2, 3)
        d.box((3, hand), 1, (arms, arms + 1), "bark")
        d.box((hand - 1, hand), 1, (arms, arms + 3), "bark")
    d.box(3, 3, (crown, crown + 1), "dark")
    d.box(2, 2, (crown, crown + d.whole(3, 4)), "dark")
    d.say("with a carrot nose", "with a top hat")


def guitar(d: Design) -> None:
    electric = d.subtype("acoustic guitar, ukulele", "electric guitar, bass guitar") == "electric guitar"
    d.material = "paint" if electric else "wood"
    bout, waist, top = d.whole(5, 6), d.whole(5, 7), d.whole(18, 20)
    depth, shoulder = (-1, d.whole(3, 4) - electric), waist + d.whole(3, 4)
    d.rod("y", bout, depth, (-1, waist))
    d.rod("y", bout - d.whole(1, 2), depth, (waist - 1, shoulder))
    if electric:
        d.box((2, 4), depth, (waist + 1, shoulder + 2))  # horns
        d.paint(2, (-1, 0), (4, waist + 1), "white")
    else:
        d.recess(1, (-1, 2), (waist - 1, waist + 1), "dark")
        d.say("with a sound hole")
    d.box(2, (-2, 0), (2, 3), "dark")
    d.box(1, 1, (waist + 2, top), "bark")
    d.box(2, 1, (top - 3, top))


def crown(d: Design) -> None:
    d.material = "gold"
    radius, band = d.whole(8, 9), d.whole(3, 6)
    tip, corner = band + d.whole(4, 7), radius - 3
    d.rod("z", radius, radius, (0, band + 2))
    d.rod("z", radius - 2, radius - 2, (0, band + 2), CUT)
    for notch in ((2, corner - 1), (1 - corner, -2)):
        d.box(notch, radius, (band, band + 2), CUT)
        d.box(radius, notch, (band, band + 2), CUT)
    lesser = tip - d.whole(0, 2)
    for x, y in ((0, 1 - radius), (0, radius - 1), (radius - 1, 0), (corner, corner), (corner, -corner)):
        d.box(span(x, 2), span(y, 2), (0, lesser if x and y else tip))
        d.paint(span(x, 2), span(y, 2), (1, band - 1), "paint")  # jewel
    d.say(count(8, "points"))


def heart(d: Design) -> None:
    d.material = "red"
    d.stretch(0.15, 0.3, 0.12)
    cleft = d.between(11, 12.5)
    lobe = [(9, 9.5), (9, 12.5), (7, 15), (3, 15), (0, cleft)]
    d.front(2.3, [(0, 0), (1.6, 0), (7.5, 6.5), *lobe])
    if d.maybe("on a stand", 0.4):
        d.box(4, 3.4, (0, 1), "gold")


DRAWINGS = (person, robot, snowman, guitar, crown, heart)
