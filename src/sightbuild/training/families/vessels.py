"""Things that hold food, drink or flowers. Handles and spouts lie in the y-z plane."""

from sightbuild.training.families.kit import CUT, Design
from sightbuild.training.families.solids import Point, Span


def _hollow(d: Design, profile: list[Point], floor: float, wall: float = 2) -> None:
    """Empties a turned profile from `floor` up."""
    inner = [(max(radius - wall, 1), z) for radius, z in profile if z > floor]
    below = [radius for radius, z in profile if z <= floor][-1]
    d.lathe([(max(below - wall, 1), floor), *inner], CUT)


def _handle(d: Design, y: Span, z: Span) -> None:
    """A loop, to be half buried in a body that is drawn afterwards."""
    d.rod("x", 1, y, z)
    d.rod("x", 1, (y[0] + 2.3, y[1] - 2.3), (z[0] + 2, z[1] - 2), CUT)


def bottle(d: Design) -> None:
    style = d.subtype("wine bottle", "beer bottle", "water bottle, milk bottle", "flask")
    d.material = "bottle"
    d.stretch(0.2, None, 0.1)
    radius, shoulder, neck, bore = {
        "wine bottle": (3.4, d.between(8.5, 10.5), 12, 1.3),
        "beer bottle": (3.2, d.between(7, 9), 13, 1.3),
        "water bottle": (4, d.between(10, 12), 14.5, 2),
        "flask": (5, d.between(7, 9), 12, 1.8),
    }[style]
    d.lathe([(radius, 0), (radius, shoulder), (bore, neck), (bore, 18)])
    d.say("with a long neck" if neck < 14 else "with a short neck")
    d.paint(6, 6, (3, shoulder - 1), "trim")
    d.paint(3, 3, (16.5, 18), "gold")
    if style != "wine bottle" and d.maybe("with a cap"):
        d.rod("z", bore + 0.8, bore + 0.8, (16, 18), "gold")


def mug(d: Design) -> None:
    style = d.subtype("coffee mug, coffee cup", "coffee mug", "tankard, stein", "teacup, tea cup, coffee cup")
    d.material = "china"
    d.stretch(0.08, None, 0.22)
    d.say("with a handle")
    if style == "teacup":
        profile: list[Point] = [(3.5, 0), (4, 2), (6, 5), (6.5, 10)]
        _handle(d, (3, 11.5), (3, 10))
        if d.maybe("on a saucer", 0.6):
            d.lathe([(7, 0), (8.5, 2)])
    else:
        height = 15 if style == "tankard" else 12
        profile = [(d.between(5.3, 6), 0), (6, 2), (6, height)]
        _handle(d, (2, 12), (1.5, height - 1))
    d.lathe(profile)
    _hollow(d, profile, 2, 1.8)
    d.paint(7, (-7, 6), (6, 8), "china" if d.whole(0, 1) else "trim")


def bowl(d: Design) -> None:
    d.material = "china"
    d.stretch(0, None, 0.3)
    base, foot = d.between(4, 5.5), 2 * d.maybe("on a foot", 0.35)
    belly = d.between(7.6, 8.8)
    d.rod("z", base, base, (0, 2))
    d.lathe([(base, foot), (base + 1.8, foot + 1.5), (belly, foot + 4), (9, foot + 7)])
    d.lathe([(base - 1, foot + 2), (belly - 2, foot + 4), (7.4, foot + 7)], CUT)
    d.paint(9, 9, (foot + 6, foot + 7), "trim")


def vase(d: Design) -> None:
    style = d.subtype("flower vase", "flower vase", "urn, amphora")
    d.material = "china"
    d.stretch(0.2, None, 0.1)
    belly, waist, lip = d.between(5.3, 6.3), d.between(2.7, 3.2), d.between(4.2, 5)
    widest = d.between(4.5, 7) if style == "flower vase" else d.between(7.5, 9)
    if style == "urn" and d.maybe("with two handles", 0.7):
        _handle(d, (0.5, 8.5), (8, 16.5))
        _handle(d, (-8.5, -0.5), (8, 16.5))
    bulge = [(belly, widest - 1.5), (belly, widest + 1.5)]
    d.lathe([(3.2, 0), *bulge, (waist, 13), (waist, 15), (lip, 17), (lip, 18)])
    d.lathe([(1.2, 3), (belly - 2.5, widest), (1.1, 12), (1.1, 15.5), (lip - 1.5, 18)], CUT)
    d.paint(7, 7, (widest - 1, widest + 1), "trim")
    d.say("with a narrow neck", "with a flared rim")


def goblet(d: Design) -> None:
    style = d.subtype("chalice", "wine glass, wineglass", "trophy")
    d.material = "bottle" if style == "wine glass" else "gold"
    d.stretch(0.18, None, 0.1)
    stem = d.between(7, 9) if style == "wine glass" else d.between(5.5, 8)
    rim = 4.8 if style == "wine glass" else 5.8
    if style == "trophy":
        _handle(d, (1.5, 9.5), (stem + 2, 17))
        _handle(d, (-9.5, -1.5), (stem + 2, 17))
        d.box(4, 4, (0, 3), "dark")
        d.say("with two handles")
    else:
        d.lathe([(4.8, 0), (4.4, 1.6), (1.5, 3)])
    d.rod("z", 1.6, 1.6, (2, stem + 1))
    d.lathe([(1.8, stem), (5, stem + 4), (5.4, stem + 6), (rim, 18)])
    d.lathe([(1.5, stem + 3.5), (3.4, stem + 6), (rim - 1.6, 18)], CUT)
    d.say("on a stem")


def teapot(d: Design) -> None:
    style = d.subtype("tea pot", "tea pot", "kettle, tea kettle", "coffee pot")
    d.material = "metal" if style == "kettle" else "china"
    d.stretch(0.12, 0.05, 0.2)
    height = {"tea pot": 9, "kettle": 8, "coffee pot": 13}[style]
    if style == "kettle":
        _handle(d, (-5.5, 5.5), (4, 15))
    else:
        _handle(d, (2, 10.5), (1.5, height))
    if style == "tea pot":
        d.lathe([(3.5, 0), (5.5, 2.5), (5.5, 6), (3, height)])
    else:
        d.lathe([(5.5, 0), (5.3, 3), (3.5, height)])
    d.limb([(0, -4, 3, 1.8), (0, -7.3, 4.5, 1.4), (0, -8.5, height - 1.5, 1.1), (0, -10, height - 1, 1)])
    if style != "kettle":
        d.rod("z", 2.5, 2.5, (height - 1, height + 1), "trim")
        d.box(1, 1, (height, height + 3), "trim")
    d.say("with a spout", "with a handle on top" if style == "kettle" else "with a lid")


DRAWINGS = (bottle, mug, bowl, vase, goblet, teapot)
