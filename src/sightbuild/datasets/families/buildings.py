"""Buildings and other structures, with the door toward -y."""

from sightbuild.datasets.families.kit import CUT, Design, count, span
from sightbuild.datasets.families.solids import Point, Span


def _opening(d: Design, x: float, half: float, y: float | Span, height: float) -> None:
    """A passage along y whose head steps inward, as an arch of bricks does."""
    curve = ((1, 0), (1, height - 0.8 * half), (0.8, height - 0.4 * half), (0.3, height))
    right = [(x + share * half, z) for share, z in curve]
    d.front(y, [*right, *((2 * x - u, z) for u, z in reversed(right))], CUT)


def _battlements(d: Design, at: Point, half: int, z: int) -> None:
    """Merlons two studs wide around a square top whose half-width is odd."""
    steps = range(-half, half, 4)
    for x in steps:
        for y in steps:
            if {x, y} & {-half, half - 2}:
                d.box((at[0] + x, at[0] + x + 2), (at[1] + y, at[1] + y + 2), (z, z + 2))


def house(d: Design) -> None:
    style = d.subtype("cottage, cabin, hut", "cottage, farmhouse", "bungalow", "townhouse, farmhouse")
    d.material = "wall"
    storeys = 2 if style == "townhouse" else 1
    half = d.whole(7, 9) if style == "bungalow" else d.whole(5, 6)
    depth = d.whole(4, 5) if style != "cottage" else d.whole(7, 8)
    eaves = d.whole(10, 12) if storeys == 2 else d.whole(6, 8)
    d.box(half, depth, (0, eaves))
    if style == "bungalow":
        ridge = eaves + depth + 1
        d.side(half + 1, [(-depth - 1.5, eaves), (depth + 1.5, eaves), (0, ridge + 0.4)], "roof")
    else:
        ridge = eaves + half + 1
        d.front(depth + 1, [(0, eaves), (half + 1.5, eaves), (0, ridge + 0.4)], "roof")
    d.recess(1, (-depth, 2 - depth), (0, 4), "wood")
    for sill in (2, 7)[:storeys]:
        d.recess((2 + (half > 5), half - 1 - (half > 6)), (-depth, 1 - depth), (sill, sill + 2))
        for y in ((-3, -1), (1, 3)):
            d.recess((half - 1, half), y, (sill, sill + 2))
    if d.maybe("with a chimney", 0.7):
        d.box(1, (1, 4) if style != "bungalow" else (0, 2), (eaves, min(ridge + 3, 20)), "stone")
    d.say("with a pitched roof", "with two storeys" if storeys == 2 else "with one storey")


def tower(d: Design) -> None:
    keep = "turret, watchtower"
    style = d.subtype(keep, keep, "lighthouse", "skyscraper, high-rise, tower block", "eiffel tower")
    d.material = {"turret": "stone", "lighthouse": "white"}.get(style, "metal")
    if style == "turret":
        height, radius = d.whole(15, 18), d.between(3, 4.4)
        pointed = d.maybe("with a pointed roof", 0.35)
        neck = height - 4 * pointed
        square = d.either("round", "square") == "square"
        d.lathe([(radius + 0.6, 0), (radius, 3), (radius, neck - 4), (5, neck - 2), (5, neck)], square=square)
        if pointed:
            d.lathe([(5, neck - 1), (0.8, height + 2)], "roof", square=square)
        else:
            d.box(5, 5, (neck - 1, neck))
            _battlements(d, (0, 0), 5, neck)
            d.say("with battlements")
        d.recess(1, (-5, -2), (0, 4), "wood")
        d.recess(1, (-5, -2), (neck - 7, neck - 5), "dark")
    elif style == "lighthouse":
        d.stretch(0.18, None, 0)
        d.lathe([(4.6, 0), (2.6, 11), (4, 11.1), (4, 13)])
        for z in (3, 8):
            d.paint(5, 5, (z, z + 2.5), "red")
        d.rod("z", 2, 2, (13, 16), "yellow")
        d.lathe([(3, 15.5), (3, 17), (0.8, 19)], "red")
        d.recess(1, (-5, -3), (0, 3), "dark")
        d.say("with a lantern")
    elif style == "skyscraper":
        half, setback = d.whole(4, 5), d.whole(3, 4) * 3
        for reach, low, high in ((half, 0, setback + 1), (half - 1, setback, 16)):
            d.box(reach, reach, (low, high))
            for z in range(low + 1, high - 2, 3):
                d.recess(reach - 1, (-reach, 1 - reach), (z + 1, z + 2))
                d.recess((reach - 1, reach), reach - 1, (z + 1, z + 2))
        d.box(1, 1, (16, d.whole(18, 20)))
        d.say("with a spire")
    else:
        d.stretch(0.15, None, 0)
        d.lathe([(6, 0), (3.8, 4), (2.2, 8), (1.2, 13), (0.9, 19)], square=True)
        d.box(4.4, 4.4, (4, 5.5))
        d.box(2.8, 2.8, (9, 10))
        d.rod("y", 3, 6, (-3, 3), CUT)
        d.rod("x", 6, 3, (-3, 3), CUT)
        d.say("on four legs")


def castle(d: Design) -> None:
    d.material = "stone"
    half, depth, wall = d.whole(8, 10), d.whole(6, 8), d.whole(6, 7)
    tower_top = wall + d.whole(3, 6)
    pointed = d.maybe("with pointed roofs", 0.4)
    d.box(half - 1, depth - 1, (0, wall))
    d.box(half - 3, depth - 3, (0, wall), CUT)
    for y in (1 - depth, depth - 3):
        d.box(1, (y, y + 2), (wall, wall + 2))
    for y in (2 - depth, depth - 2):
        d.box((half - 4, half), span(y, 4), (0, tower_top))
        if pointed:
            d.lathe([(2, tower_top), (1.2, tower_top + 2), (0.9, tower_top + 4)], "roof", at=(half - 2, y))
        else:
            d.box((half - 3, half - 1), span(y, 4), (tower_top - 2, tower_top), CUT)
            d.box((half - 4, half), span(y, 2), (tower_top - 2, tower_top), CUT)
    if d.maybe("with a keep", 0.6):
        d.box(3, (depth - 7, depth - 1), (0, tower_top + 2))
        _battlements(d, (0, depth - 4), 3, tower_top + 2)
    _opening(d, 0, 2, (-depth, 3 - depth), wall - 1.6)
    d.say("with four towers", "with a gate")


def church(d: Design) -> None:
    twin = d.subtype("chapel", "chapel", "cathedral, abbey, minster") == "cathedral"
    d.material = "stone"
    half, back, eaves, belfry = d.whole(4, 5), d.whole(6, 10), d.whole(4, 6), d.whole(9, 11)
    d.box(half, (-6, back), (0, eaves))
    d.front((-6, back), [(0, eaves), (half + 0.5, eaves), (0, eaves + half + 0.4)], "roof")
    for y in range(-1, back - 2, 3):
        d.recess((half - 1, half), (y, y + 2), (1, eaves - 1))
    if twin:
        d.box(2, (-7, -4), (0, belfry - 2))
        d.box((2, 6), (-8, -4), (0, belfry + 2))
        d.lathe([(2.2, belfry + 2), (0.9, belfry + 8)], "roof", at=(4, -6))
        d.recess((3, 5), (-8, -7), (belfry - 2, belfry + 1), "dark")
        d.say("with two spires")
    else:
        d.box(3, (-9, -3), (0, belfry))
        d.lathe([(3, belfry), (1, belfry + 4), (1, 20)], "roof", at=(0, -6), square=True)
        d.recess(1, (-9, -8), (belfry - 3, belfry - 1), "dark")
        d.box(3, (-7, -5), (16, 18), "gold")
        d.paint(1, (-7, -5), (15, 20), "gold")
        d.say("with a steeple", "with a cross")
    d.recess(1, (-9, -6), (0, 4), "wood")


def windmill(d: Design) -> None:
    d.material = "wall"
    d.stretch(0.1, 0.1, 0.08)
    hub, reach, base = 11.5, d.between(6.5, 8), d.between(4.3, 5.4)
    d.lathe([(base, 0), (3, 12)], square=d.either("round", "square") == "square")
    d.lathe([(3.5, 12), (1, 15.5)], "roof")
    d.recess(1, (-6, -3), (0, 3), "wood")
    d.box(1, (-5, 0), span(hub, 3), "wood")
    for up in (1, -1):
        tip = hub + up * reach / 1.15
        sail = [
            (0, hub - up * 1.2),
            (reach + 0.8, tip - up * 1.8),
            (reach - 2, tip + up * 0.8),
            (0, hub + up * 1.2),
        ]
        d.front((-6, -4), sail, "white")
    d.say("with four sails")


def pyramid(d: Design) -> None:
    d.material = "sand"
    half = d.whole(8, 9)
    smooth = "egyptian pyramid"
    if d.subtype(smooth, smooth, "step pyramid, ziggurat, mayan temple") == smooth:
        base = half + d.between(-0.4, 0.4)
        d.lathe([(base, 0), (d.between(0.5, 1), half * d.between(1, 2))], square=True)
        return
    rise, tiers = d.whole(2, 3), 4
    for tier in range(tiers):
        d.box(half - 2 * tier, half - 2 * tier, (tier * rise, (tier + 1) * rise))
    if d.maybe("with a stairway"):
        d.side(
            d.whole(1, 2),
            [(-half - 1, 0), (0, 0), (0, tiers * rise), (6 - half, tiers * rise), (-half - 1, rise)],
        )
    d.say(count(tiers, "tiers"))


def bridge(d: Design) -> None:
    style = d.subtype("footbridge, arch bridge", "viaduct, aqueduct, arch bridge", "suspension bridge")
    d.material = "paint" if style == "suspension bridge" else "stone"
    half, road = d.whole(8, 10), d.whole(3, 5)
    if style == "footbridge":
        crest = d.whole(6, 8)
        hump = [(0, crest), (3, crest), (6, crest - 1.5), (half, 2)]
        d.front(road, [(0, 0), *((x, z + 2) for x, z in hump), (half, 0)])
        d.front(road - 1, [*hump, (half, crest + 2), (0, crest + 2)], CUT)
        _opening(d, 0, half - d.whole(3, 5), road, crest - 2)
        d.say("with one arch")
    elif style == "viaduct":
        deck, arches = d.whole(6, 10), d.whole(2, 3)
        d.box(10 if arches == 3 else 9, road, (0, deck + 1))
        d.box(10, road - 1, (deck, deck + 1), CUT)
        for x in (0, 6) if arches == 3 else (4,):
            _opening(d, x, 5 - arches, road, deck - 2)
        d.say(count(arches, "arches"))
    else:
        pylon, deck = half - 4, d.whole(4, 6)
        top = deck + d.whole(7, 9)
        d.box(half, road, (deck - 2, deck), "metal")
        d.box(span(pylon, 2), road, (0, top))
        d.front(
            road, [(0, deck), (half, deck), (half, deck + 1), (pylon, top - 2), (1, deck + 1), (0, deck + 1)]
        )
        d.box(half, road - 1, (deck, top - 2), CUT)
        d.say("with two towers", "with cables")


def arch(d: Design) -> None:
    d.material = "stone"
    d.stretch(0.22, 0.25, 0.18)
    half, opening, depth = 8, d.between(3.8, 5), 2.4
    if d.subtype("archway", "triumphal arch") == "archway":
        d.box(half, depth, (0, 9))
        d.rod("y", half, depth, (2, 16))
        d.say("with a round top")
    else:
        d.box(half, depth, (0, 16))
        d.box(half + 1, depth + 1, (13, 14.5))
        d.say("with a flat top")
    d.box(half + 1, depth + 1, (0, 2))
    _opening(d, 0, opening, depth + 1, d.between(11, 12))


def staircase(d: Design) -> None:
    d.material = "wood" if d.whole(0, 1) else "stone"
    tread, half = d.whole(2, 3), d.whole(3, 6)
    steps = 8 if tread == 2 else d.whole(5, 6)
    rise = 2 if tread == 2 else d.whole(2, 3)
    for step in range(steps):
        d.box(half, (step * tread, (step + 1) * tread), (0, (step + 1) * rise))
    run, top = steps * tread + d.whole(0, 2), steps * rise
    d.box(half, (run - tread, run), (0, top))  # landing
    if half > 3 and d.maybe("with banisters", 0.35):
        d.side(
            (half - 1, half), [(0, 0), (run, 0), (run, top + 2), (run - tread - 1, top + 2), (0, rise + 2)]
        )
    d.say(count(steps, "steps"))


def fence(d: Design) -> None:
    picket = d.subtype("picket fence, paling, railing", "ranch fence, railing") == "picket fence"
    d.material = "white" if d.whole(0, 1) else "wood"
    height = d.whole(10, 14)
    posts = ((0, 4, 8), (2, 6), (3, 8))[d.whole(0, 2)] if picket else (0, d.whole(7, 8))
    half = posts[-1] + 2
    for z in (d.whole(1, 2), height - d.whole(4, 5)):
        d.box(half, (0, 2), (z, z + 2))
    for x in posts:
        d.box(span(x, 2), (-1, 2), (0, height))
    d.box(span(posts[-1], 2), (-2, 4), (0, 1))
    d.say(count(2 * len(posts) - (0 in posts), "pickets" if picket else "posts"), "with two rails")


DRAWINGS = (house, tower, castle, church, windmill, pyramid, bridge, arch, staircase, fence)
