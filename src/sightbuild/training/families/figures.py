"""Figures and emblems, facing -y."""

from sightbuild.training.families.kit import CUT, Design, count, span


def person(d: Design) -> None:
    dress = d.subtype("man, boy", "woman, girl, lady") == "woman"
    chest, hip, shoulder = d.whole(3, 4), d.whole(6, 7), d.whole(12, 13)
    d.box((1, chest), (-1, 2), (0, hip), "skin" if dress else "trim")
    d.box((1, chest), (-3, 2), (0, 1), "dark")
    d.box(chest, (-2, 2), (hip, shoulder))
    if dress:
        d.front((-2, 3), [(0, 4), (chest + 2, 4), (chest - 0.5, hip + 2), (0, hip + 2)])
        d.say("in a dress")
    pose = d.whole(0, 3)
    if pose == 0:
        d.box((chest, 9), 1, (shoulder - 2, shoulder))
        d.paint((7, 9), 1, (shoulder - 2, shoulder), "skin")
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
    d.ball(2.4, 2.4, (shoulder + 1, shoulder + 5), "skin")
    d.paint(3, 3, (shoulder + 4, shoulder + 5), "hair")
    d.paint(3, (0, 3), (shoulder + 2 - dress, shoulder + 5), "hair")
    if d.maybe("with a hat", 0.2):
        d.rod("z", 3, 3, (shoulder + 4, shoulder + 5), "dark")
        d.rod("z", 2, 2, (shoulder + 5, shoulder + 7), "dark")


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
    d.stretch(0.15, None, 0.05)
    d.ball(5.4, 5.4, (-1, 7))
    if d.maybe("of three snowballs", 0.6):
        d.ball(4.1, 4.1, (6, 12))
        chin, radius, arms = 11.3, 3, 9
    else:
        d.ball(5.4, 5.4, (0, 9))
        chin, radius, arms = 8.3, 3.7, 6.5
    crown = chin + 1.6 * radius
    d.ball(radius, radius, (chin, crown))
    d.box(1, (-radius - 2.3, 0), span(chin + 0.7 * radius, 1.2), "orange")
    d.paint((1, 2), (-4, -1), span(chin + 1.1 * radius, 1), "dark")
    d.paint(5, 5, span(chin + 0.2, 1), "paint")  # scarf
    if d.maybe("with stick arms", 0.7):
        d.limb([(4, 0, arms, 1), (7.5, 0, arms + 2.3, 1)], "bark")
    if d.maybe("with a top hat", 0.85):
        d.rod("z", 3.4, 3.4, (crown - 0.6, crown + 0.5), "dark")
        d.rod("z", 2, 2, (crown, crown + 3.3), "dark")
    d.say("with a carrot nose")


def guitar(d: Design) -> None:
    electric = d.subtype("acoustic guitar, ukulele", "electric guitar, bass guitar") == "electric guitar"
    d.material = "paint" if electric else "wood"
    bout, back, top = d.whole(4, 5), d.whole(2, 3) - electric, d.whole(18, 20)
    d.rod("y", bout + 0.6, (-1, back + 1), (-0.6, 6))
    d.rod("y", bout - 0.6, (-1, back + 1), (5, 10))
    if electric:
        d.box((bout - 2, bout), (-1, back + 1), (7, 12))
        d.paint(2, (-1, 0), (4, 7), "white")
    else:
        d.recess(1, (-1, back), (5, 7), "dark")
        d.say("with a sound hole")
    d.box(2, (-2, 0), (2, 3), "dark")
    d.box(1, (-1, 1), (8, top), "bark")
    d.box(2, (-1, 1), (top - 3, top))


def crown(d: Design) -> None:
    d.material = "gold"
    d.stretch(0, None, 0.25)
    band, tip = d.between(3, 4.5), 10
    d.rod("z", 9, 9, (0, band))
    for x, y in ((0, -7.8), (5.6, -5.6), (7.8, 0), (5.6, 5.6), (0, 7.8)):
        d.lathe([(2.6, band - 1), (1.1, tip - 2), (1, tip)], at=(x, y))
        d.paint(span(x, 2), span(y * 1.08, 2), (1, band - 1), "paint")
    d.rod("z", 6.8, 6.8, (0, band + 2), CUT)
    d.say(count(8, "points"))


def heart(d: Design) -> None:
    d.material = "red"
    d.stretch(0.15, 0.3, 0.12)
    cleft = d.between(11, 12.5)
    lobe = [(9, 9.5), (9, 12.5), (7, 15), (3, 15), (0, cleft)]
    d.front(2, [(0, 0), (1.3, 0), (7.5, 6.5), *lobe])
    if d.maybe("on a stand", 0.4):
        d.box(4, 3.4, (0, 1), "gold")


DRAWINGS = (person, robot, snowman, guitar, crown, heart)
