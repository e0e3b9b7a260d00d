"""Furniture and fittings, with the side that one uses toward -y."""

from sightbuild.datasets.families.kit import CUT, Design, count, span


def _legs(d: Design, x: float, y: float, height: float, material: str = "body") -> None:
    """Four legs inside the corners of a footprint of half-sizes `x` and `y`."""
    for ends in ((-y, 2 - y), (y - 2, y)):
        d.box((x - 2, x), ends, (0, height), material)


def bed(d: Design) -> None:
    double = "double bed, king-size bed"
    style = d.subtype("single bed, twin bed", double, double, "bunk bed, bunk")
    d.material = "wood"
    d.stretch(0.12, 0.08, 0.2)
    half = 7 if style == "double bed" else 4.5
    for base in (1.5, 10) if style == "bunk bed" else (1.5,):
        d.box(half, 9, (base, base + 2))
        d.box(half, 8, (base + 2, base + 3.2), "paint")
        d.paint(half, (2, 8), (base + 2, base + 3.2), "white")
        d.box(
            (1, half - 1) if style == "double bed" else half - 1.5,
            (3.5, 6.5),
            (base + 3, base + 4.4),
            "white",
        )
    if style == "bunk bed":
        _legs(d, half, 9, 15.5)
        d.say("with two bunks")
        return
    _legs(d, half, 9, 3)
    headboard = d.between(8, 10)
    d.front(
        (7.3, 9.3), [(0, 2), (half, 2), (half, headboard - d.between(0, 2)), (2, headboard), (0, headboard)]
    )
    d.say("with a headboard", "with two pillows" if style == "double bed" else "with a pillow")
    if d.maybe("with a footboard"):
        d.box(half, (-9.3, -7.5), (1.5, 6))


def bookshelf(d: Design) -> None:
    d.material = "wood"
    shelves, pitch = ((2, 6), (3, 5), (3, 6), (4, 4), (4, 4), (3, 4))[d.whole(0, 5)]
    height, depth = shelves * pitch + 2, d.whole(4, 6)
    half = d.whole(8, 9) if height < 16 else d.whole(4, 8)
    d.box(half, (0, depth), (0, height))
    books = d.maybe("with books", 0.4)
    for shelf in range(shelves):
        floor = 1 + shelf * pitch
        d.box(half - 1, (0, depth - 1), (floor, floor + pitch - 1), CUT)
        if books:
            d.box((half - 1 - d.whole(2, 3), half - 1), (1, depth - 1), (floor, floor + pitch - 2), "paint")
    if half > 6 and d.maybe("with a divider"):
        d.box(1, (0, depth), (0, height))
    d.say(count(shelves, "shelves"))


def bench(d: Design) -> None:
    d.material = "wood"
    half, depth, seat, slats = d.whole(8, 10), d.whole(2, 4), d.whole(4, 6), d.whole(1, 2)
    frame = half - d.whole(0, 1)
    back = seat + d.whole(1, 2) + 3 * slats
    _legs(d, frame, depth, seat, "dark")
    d.box(half, depth, (seat - 2, seat))
    d.box((frame - 2, frame), (depth - 1, depth + 1), (seat - 2, back), "dark")
    for slat in range(slats):
        d.box(half, (depth - 1, depth + 1), (back - 3 * slat - 2, back - 3 * slat))
    if d.maybe("with armrests"):
        d.box((frame - 1, frame), depth, (seat, seat + 2), "dark")
    d.say("with a slatted back")


def lamp(d: Design) -> None:
    table = "table lamp, bedside lamp"
    style = d.subtype(table, table, table, "floor lamp, standard lamp", "desk lamp, reading lamp")
    height, foot = d.whole(16, 19), d.whole(3, 4)
    if style == "desk lamp":
        head = -d.whole(3, 4)
        d.box(foot, (-2, 7), (0, 2))
        d.box(1, (4, 6), (2, height), "metal")
        d.box(1, (head, 6), (height - 2, height), "metal")
        d.lathe([(4.4, height - 6), (1.5, height - 1)], at=(0, head), square=True)
        d.say("with a bent arm")
        return
    rim = d.whole(6, 7) if style == "table lamp" else 5
    hem = height - (d.whole(7, 8) if style == "table lamp" else 5)
    square = d.maybe("with a square shade", 0.5)
    d.lathe([(foot, 0), (foot, 2)], square=square)
    d.box(1, 1, (0, hem + 1))
    if style == "table lamp" and d.maybe("with a thick base", 0.4):
        d.box(2, 2, (2, hem - 3))
    d.lathe([(rim + 0.2, hem), (rim - 3, height)], "yellow", square=square)
    d.box(1, 1, (height - 2, height), CUT)
    d.say("with a shade")


def cabinet(d: Design) -> None:
    style = d.subtype(
        "wardrobe, cupboard, closet, armoire", "dresser, chest of drawers", "sideboard, cupboard"
    )
    d.material = "wood"
    depth = d.whole(5, 7)
    if style == "dresser":
        half, drawers = d.whole(6, 8), d.whole(3, 4)
        top = 2 + 4 * drawers
    else:
        half, top = (
            (d.whole(5, 7), d.whole(16, 18)) if style == "wardrobe" else (d.whole(8, 9), d.whole(9, 12))
        )
    d.box(half, (0, depth), (2, top))
    d.box(half + 1, (-1, depth), (top, top + 1))
    for y in (1, depth - 1):
        d.box((half - 2, half), span(y, 2), (0, 2))
    if style == "dresser":
        for z in range(2, top, 4):
            d.recess(half - 1, (0, 1), (z + 3, z + 4), "dark")
            d.box(2, (-1, 1), (z + 1, z + 2), "gold")
        d.say(count(drawers, "drawers"))
    else:
        d.recess(1, (0, 1), (3, top), "bark")
        d.box((2, 3), (-1, 1), (top // 2, top // 2 + 3), "gold")
        d.say("with two doors")


def piano(d: Design) -> None:
    d.material = "dark" if d.whole(0, 2) else "wood"
    keybed, reach = d.whole(4, 6), d.whole(4, 5)
    if d.subtype("upright piano", "grand piano, baby grand") == "upright piano":
        half, back, top = d.whole(8, 10), d.whole(3, 4), keybed + d.whole(7, 9)
        d.box(half, (0, back), (0, top))
        d.box(half, (-1, back), (top - 1, top))
        d.box((half - 2, half), (-reach, 0), (0, 1))
    else:
        half, tail, lid = d.whole(7, 8), d.whole(12, 15), keybed + 4
        d.box((2 - half, 4 - half), (tail - 4, tail - 2), (0, keybed))
        curve = [(half, 4), (3, tail - 7), (1, tail - 2), (-2, tail), (2 - half, tail), (-half, tail - 2)]
        d.top((keybed, lid), [(-half, 0), (half, 0), *curve])
        d.one_sided(2)
        if d.maybe("with the lid open", 0.6):
            d.front((1, tail - 7), [(-half, lid - 1), (-half, lid + 1.5), (4, lid + 7), (4, lid + 4.5)])
            d.box((2, 4), (2, 4), (lid, lid + 5))
            d.one_sided(2)
    d.box((half - 2, half), (-reach, 2 - reach), (0, keybed))
    d.box(half, (-reach, 1), (keybed, keybed + 2))
    d.box((half - 1, half), (-reach, 0), (keybed, keybed + 3))
    d.paint(half - 1, (-reach, 0), (keybed + 1, keybed + 2), "white")
    for x in range(1, half - 2, 2):
        d.box((x, x + 1), (2 - reach, 0), (keybed + 2, keybed + 3), "dark")
    d.say("with a keyboard")


def bathtub(d: Design) -> None:
    d.material = "white"
    d.stretch(0.18, 0.08, 0.2)
    feet = d.maybe("on four feet", 0.65)
    floor = 2 * feet

    def oval(half: float, length: float) -> list[tuple[float, float]]:
        return [
            (0, -length),
            (half - 2, -length),
            (half, 2.4 - length),
            (half, length - 2.4),
            (half - 2, length),
            (0, length),
        ]

    if feet:
        _legs(d, 4, 6.5, 3, "gold")
    d.top((floor, floor + 3), oval(4.3, 8))
    d.top((floor + 2, floor + 6), oval(5.2, 9))
    d.top((floor + 2, floor + 6), oval(3.2, 6.6), CUT)
    if d.maybe("with a tap", 0.8):
        d.box(1, (7, 9), (floor + 5, floor + 10), "metal")
        d.box(1, (4, 9), (floor + 8.3, floor + 10), "metal")


def toilet(d: Design) -> None:
    d.material = "white"
    d.stretch(0.15, 0.12, 0.12)
    seat, cistern = 8, d.between(14, 16.5)
    d.rod("z", 3.2, (-5, 6), (0, 4))
    d.box(2.5, (0, 7), (0, seat))
    d.lathe([(3, 2.5), (5, 6), (5.2, seat)], at=(0, -2))
    d.rod("z", 5.2, (-8, 4), (seat - 2, seat))
    d.rod("z", 3, (-5.8, 1.5), (seat - 3, seat), CUT)
    d.box(5, (3.5, 7.5), (seat - 1, cistern))
    d.box(6, (2.6, 7.5), (cistern - 1, cistern))
    d.box(1, (4.5, 6.5), (cistern, cistern + 1), "metal")
    d.say("with a cistern")


def television(d: Design) -> None:
    d.material = "dark"
    d.stretch(0.1, 0.1, 0.15)
    if d.subtype("flat screen, monitor, computer monitor", "tv set") == "flat screen":
        sill = d.between(3.5, 5.5)
        d.box(4.5, 3, (0, 2))
        d.box(1.6, (-0.5, 1.5), (0, sill + 1))
        d.box(9, (-1.5, 1.5), (sill, sill + 10))
        d.recess(8, (-1.5, -0.5), (sill + 1, sill + 9))
        d.say("on a stand")
    else:
        d.material = "wood"
        _legs(d, 7, 3, 2)
        d.box(8, 3.5, (2, 12))
        d.recess(6.5, (-3.5, -2.3), (3.5, 10.7))
        d.front(1, [(0, 11), (1.5, 11), (6.5, 17.5), (4, 17.5), (0, 13)], "metal")
        d.say("with an aerial")


DRAWINGS = (bed, bookshelf, bench, lamp, cabinet, piano, bathtub, toilet, television)
