"""Things that hold food, drink or flowers. A mug's handle points to the front, where it shows."""

from sightbuild.datasets.families.kit import CUT, Design
from sightbuild.datasets.families.solids import Span


def _handles(d: Design, x: Span, z: Span) -> None:
    """A loop on either side, to be half buried in a body that is drawn afterwards."""
    d.rod("y", x, 1, z)
    d.rod("y", (x[0] + 2, x[1] - 2), 1, (z[0] + 2, z[1] - 2), CUT)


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
    radius, grip = d.whole(5, 6), d.whole(6, 7)
    height = {"tankard": d.whole(14, 17), "teacup": d.whole(9, 10)}.get(style, d.whole(10, 13))
    low, high, front = d.whole(1, 2) + (style == "teacup"), height - d.whole(0, 1), -radius - grip
    corners = [(front + 1.5, low), (front, low + 1.5), (front, high - 1.5), (front + 1.5, high)]
    d.side(1, [(0, low), *corners, (0, high)])
    d.box(1, (front + 2, 0), (low + 2, high - 2), CUT)
    base = radius - 2 if style == "teacup" else radius
    d.lathe([(base, 0), (base, 1), (radius, 5), (radius, height)])
    d.rod("z", radius - 2, radius - 2, (2 if base == radius else 4, height), CUT)
    if style == "teacup" and d.maybe("on a saucer", 0.6):
        d.rod("z", radius + 1, radius + 1, (0, 2))
    if d.whole(0, 1):
        d.paint(radius, radius, (height - 5, height - 3), "trim")
    d.say("with a handle")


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
    d.stretch(0.15, None, 0.1)
    belly, waist, lip = d.between(5.3, 6.3), d.between(2.7, 3.2), d.between(4.2, 5)
    widest = d.between(4.5, 7) if style == "flower vase" else d.between(7.5, 9)
    if style == "urn" and d.maybe("with two handles", 0.7):
        _handles(d, (0.5, 8.5), (8, 16.5))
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
        _handles(d, (1.5, 9.5), (stem + 2, 17))
        d.box(4, 4, (0, 3), "dark")
        d.say("with two handles")
    else:
        d.lathe([(4.8, 0), (4.4, 1.6), (1.5, 3)])
    d.rod("z", 1.6, 1.6, (2, stem + 1))
    d.lathe([(1.8, stem), (5, stem + 4), (5.4, stem + 6), (rim, 18)])
    d.lathe([(1.5, stem + 3.5), (3.4, stem + 6), (rim - 1.6, 18)], CUT)
    d.say("on a stem")


DRAWINGS = (bottle, mug, bowl, vase, goblet)
