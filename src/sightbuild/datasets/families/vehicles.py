"""Things that drive, sail or fly. They run along y, nose toward -y."""

from sightbuild.datasets.families.kit import CUT, Design, count, span


def _wheels(d: Design, track: float, axles: list[float], diameter: float = 4, height: float = 4) -> None:
    """A pair of wheels on each axle, their outer faces at `track`."""
    for y in axles:
        d.rod("x", (track - 2, track), span(y, diameter), (0, height), "dark")
        d.paint((track - 1, track), span(y, diameter / 2), span(height / 2, height / 2), "metal")


def _hull(d: Design, beam: float, deck: float) -> None:
    """A keel and, flaring out above it, topsides with a pointed bow."""
    for z, half, bow, stern in ((0, beam - 1, -7, 8), (deck / 2, beam, -10, 9)):
        outline = [(0, bow), (0.8, bow), (half, bow + 2 * half - 2), (half, stern - 2), (half - 1.2, stern)]
        d.top((z, z + deck / 2), [*outline, (0, stern)])


def boat(d: Design) -> None:
    sloop, steamer = "sailboat, sailing boat, yacht", "steamship, ship, steamboat, ocean liner, ferry"
    galleon = "galleon, ship, sailing ship, pirate ship"
    style = d.subtype(sloop, sloop, galleon, steamer, steamer, "tugboat", "rowboat, rowing boat, canoe")
    d.material = "wood" if style in ("galleon", "rowboat") else "paint"
    d.stretch(0.22, 0.12, 0.15)
    beam, deck = 4, 4
    _hull(d, beam, deck)
    if style == "sailboat":
        mast = d.between(-2, 0)
        d.box(1, span(mast, 2), (deck, 18), "wood")
        d.side(1, [(mast, 6), (8.5, 6), (mast + 1, 18), (mast, 18)], "white")
        d.side(1, [(-9, deck), (-7, deck), (mast - 2, 6), (mast, 15), (mast - 1, 15)], "white")
        d.say("with a mast", "with a sail")
    elif style == "galleon":
        d.box(3, (5, 9), (deck, deck + 2))
        for y, top in ((-3.5, 15), (3, 17)):
            d.box(1, span(y, 2), (deck, top))
            d.front((y - 2, y), [(0, 7), (4.6, 7), (3, top - 2), (0, top - 2)], "white")
        d.say("with two masts", "with sails")
    elif style == "steamship":
        d.box(3, (-4, 7), (deck, deck + 2), "white")
        d.box(2, (-3, 6), (deck + 2, deck + 3), "white")
        d.paint(3, (-4, 7), (deck + 1, deck + 2), "glass")
        funnels = d.whole(2, 3)
        for i in range(funnels):
            d.box(1, span(-1.5 + 6.6 * i / (funnels - 1), 2 if funnels == 3 else 3), (7, 10.5), "trim")
        d.say(count(funnels, "funnels"))
    elif style == "tugboat":
        d.box(3, (-4, 1), (deck, deck + 5), "white")
        d.recess(2, (-4, -3), (deck + 2, deck + 4))
        d.box(2, (0, 6), (deck, deck + 2), "white")
        d.rod("z", 1.6, (2.5, 5.5), (deck, deck + 7), "trim")
        d.say("with a cabin", "with a funnel")
    else:
        d.top((2, deck), [(0, -7), (beam - 1.4, -3), (beam - 1.4, 5.5), (1, 7.5), (0, 7.5)], CUT)
        d.box(beam - 1, (0, 2), (1, deck - 1))
        d.say("with a seat")


def truck(d: Design) -> None:
    style = d.subtype(
        "box truck, delivery truck, van, lorry", "pickup, pickup truck", "dump truck, tipper, lorry"
    )
    half, tail, roof = d.whole(3, 4), d.whole(7, 10), d.whole(8, 10)
    bonnet = 4 if style == "pickup" else 3 * d.maybe("with a long bonnet")
    windscreen = -10 + bonnet
    cab_back = windscreen + 5
    d.box(half, (-10, tail), (2, 5))
    d.box(half, (windscreen, cab_back), (4, roof))
    d.recess(half - 1, (windscreen, windscreen + 1), (roof - 3, roof - 1))
    d.recess((half - 1, half), (windscreen + 2, cab_back - 1), (roof - 3, roof - 1))
    if style == "box truck":
        d.box(half + 1, (cab_back + 1, tail), (5, roof + d.whole(1, 3)), "white")
    elif style == "pickup":
        d.box(half, (-10, tail), (4, min(roof - 3, 6)))
        d.box(half, (cab_back, tail), (4, 6))
        d.box(half - 1, (cab_back, tail - 1), (4, 6), CUT)
        d.say("with an open bed")
    else:
        d.side(
            half + 1, [(cab_back + 1, 5), (tail - 2, 5), (tail, roof + 1), (cab_back + 1, roof + 1)], "trim"
        )
        d.box(half, (cab_back + 2, tail - 2), (7, roof + 1), CUT)
        d.say("with an open bed")
    six = style != "pickup" and tail > 7 and d.maybe("with six wheels", 0.5)
    _wheels(d, half + 1, [-7, tail - 8, tail - 3] if six else [-7, tail - 4])


def bus(d: Design) -> None:
    style = d.subtype("city bus, coach, minibus", "school bus", "double-decker, double decker bus")
    d.material = {"school bus": "yellow", "double-decker": "red"}.get(style, "paint")
    half, sill, pane = d.whole(3, 4), d.whole(5, 6), d.whole(2, 3)
    decks = 2 if style == "double-decker" else 1
    windows = 4 if style == "school bus" else d.whole(4, 5)
    nose = -9 + 3 * (style == "school bus")
    tail = nose + 3 * windows + d.whole(3, 4)
    roof = sill + decks * (pane + 2) - 1
    floor = d.whole(1, 2)
    d.box(half, (-9, tail), (floor, sill))
    d.box(half, (nose, tail), (floor, roof))
    d.box(half - 1, (nose + 1, tail - 1), (roof, roof + 1))
    for deck in range(decks):
        glass = (sill + deck * (pane + 2), sill + deck * (pane + 2) + pane)
        d.recess(half - 1, (nose, nose + 1), glass)
        for i in range(windows):
            d.recess((half - 1, half), span(nose + 3 + 3 * i, 2), glass)
    _wheels(d, half + 1, [-6, tail - d.whole(3, 5)])
    d.say("with two decks" if decks == 2 else "with a row of windows")


def train(d: Design) -> None:
    d.stretch(0.18, 0.1, 0.15)
    cab, boiler_top = d.between(2, 4), d.between(7.5, 8.5)
    d.box(3, (-7.5, 9), (1.5, 4), "dark")
    d.side(3, [(-10, 0), (-7, 0), (-7, 3.5), (-8, 3.5)], "red")  # cowcatcher
    d.rod("y", 2.8, (-7.5, cab + 1), (3, boiler_top))
    d.box(3.6, (cab, 9), (3, 11))
    d.box(4, (cab - 1, 9), (10.5, 12), "dark")
    d.recess(4, (cab + 1.5, 7.5), (7.5, 10))
    d.box(1, (-6.5, -4), (7, d.between(12.5, 14)), "dark")  # chimney
    if d.maybe("with a steam dome"):
        d.box(1, (-1.5, 0.5), (7, boiler_top + 1.5), "gold")
    _wheels(d, 4.4, [-5, 0], 4, 4)
    _wheels(d, 4.8, [5.8], 6, 5)
    d.say("with a chimney", "with a cab")


def aeroplane(d: Design) -> None:
    airliner = "airliner, jet, jumbo jet"
    style = d.subtype(airliner, airliner, "fighter jet, jet", "biplane")
    d.material = {"airliner": "white", "fighter jet": "metal"}.get(style, "paint")
    nose, tail, tip, fin = -d.whole(8, 10), d.whole(8, 10), d.whole(8, 10), d.whole(7, 9)
    d.box(1, (nose, tail), (1, 3))
    d.box(2, (nose + 2, tail - 5), (0, 3))
    d.box(1, (nose + 3, tail), (2, 4))
    d.side(1, [(tail - 5, 3), (tail, 3), (tail, fin), (tail - 2, fin)], "trim")
    d.box(d.whole(3, 4), (tail - 2, tail), (2, 4))  # tailplane
    if style == "biplane":
        wing = (nose + 4, nose + 8)
        d.box((tip - 3, tip - 1), (nose + 5, nose + 7), (2, 6), "wood")  # struts
        d.box(1, (nose + 5, nose + 7), (3, 6), "wood")
        for z in (0, 6):
            d.box(tip, wing, (z, z + 2), "trim")
        d.say("with two pairs of wings")
    elif style == "fighter jet":
        d.top((0, 2), [(0, -6), (tip - 1, 3), (tip - 1, 5), (0, 4)])
        d.box(1, (nose + 4, nose + 8), (3, 5), "glass")
        d.say("with delta wings")
    else:
        sweep = d.whole(0, 2) * 2
        d.top((0, 2), [(0, -3), (tip, sweep - 3), (tip, sweep - 0.4), (0, 1.5)], "metal")
        d.paint(1, (nose + 3, nose + 4), (3, 4), "glass")
        d.paint((1, 2), (nose + 4, tail - 6), (2, 3), "glass")
        d.say("with swept wings" if sweep else "with straight wings")
        if d.maybe("with two engines", 0.35):
            d.box((4, 6), (sweep // 2 - 5, 0), (0, 2), "trim")


def helicopter(d: Design) -> None:
    half, roof, tail, blade = d.whole(2, 3), d.whole(7, 8), d.whole(8, 10), d.whole(6, 7)
    mast, rotor = -3, roof + d.whole(2, 3)
    d.box((half, half + 2), (-9, 1), (0, 1), "dark")  # skids
    for y in (-6, -1):
        d.box((half - 1, half + 1), span(y, 2), (0, 3), "dark")
    d.side(half, [(-8, 2), (0, 2), (2, 4), (2, roof - 1), (1, roof), (-6, roof), (-9, 4.5), (-9, 3)])
    d.paint(half, (-9, -5), (4, roof - 1), "glass")
    d.recess((half - 1, half), (-4, -1), (4, roof - 1))
    d.box(1, (0, tail), (roof - 3, roof - 1))  # tail boom
    d.box(1, (tail - 2, tail), (roof - 3, roof + 2), "trim")
    d.box(1, span(mast, 2), (roof, rotor), "metal")
    d.box(blade + d.whole(0, 1), span(mast, 2), (rotor, rotor + 1), "dark")
    d.box(1, span(mast, 2 * blade), (rotor, rotor + 1), "dark")
    d.box(3, span(mast, 2), (rotor - 1, rotor), "metal")  # the hub, which the blades grip
    d.box(1, span(mast, 6), (rotor - 1, rotor), "metal")
    d.say("with skids", "with four rotor blades")


def rocket(d: Design) -> None:
    d.material = "white"
    d.stretch(0.22, None, 0.05)
    radius, fin, nose = d.between(3, 3.8), d.between(6, 7), d.between(11, 13)
    fins = [(0, 2), (fin - 2.5, 2), (fin - 2, 0), (fin, 0), (fin, 3), (radius - 0.5, 7.5), (0, 7.5)]
    d.front(1, fins, "trim")
    d.side(1, fins, "trim")
    d.side(1, [(-y, z) for y, z in fins], "trim")
    d.lathe([(2, 0), (2, 1), (radius, 4), (radius, nose), (1.8, 15.7), (0.9, 17), (0.9, 18)])
    d.paint(4, 4, (nose + 1, 18), "trim")
    d.paint(1, (-4, 0), (9, 11), "glass")
    d.say("with four fins", "with a pointed nose")


def tank(d: Design) -> None:
    d.material = "army"
    half, nose, deck, muzzle = d.whole(4, 6), -d.whole(3, 5), d.whole(4, 5), -d.whole(9, 11)
    turret, roof = d.whole(3, 4), deck + d.whole(4, 5)
    d.side(half - 1, [(nose + 1, 1), (8, 1), (8, deck), (nose + 2, deck), (nose + 1, deck - 1)])
    d.side((half - 2, half), [(nose + 2, 0), (7, 0), (9, 2), (9, 3), (nose, 3), (nose, 2)], "dark")
    for y in range(nose + 2, 6, 3):
        d.recess((half - 1, half), (y, y + 2), (1, 2), "metal")  # road wheels
    d.box(2, span(turret, 4), (deck, deck + 1))
    d.rod("z", 3, span(turret, 8), (deck + 1, roof))
    d.box(1, (muzzle, turret), (roof - 2, roof))
    if d.maybe("with a hatch", 0.7):
        d.box(1, span(turret + 1, 2), (roof, roof + 1))
    d.say("with tracks", "with a long gun")


def tractor(d: Design) -> None:
    d.stretch(0.15, 0.12, 0.12)
    rear = d.between(8.5, 10)
    d.box(2.4, (-9, 7), (2.5, 7))
    d.box(3.5, (-7, -5), (1.5, 3.5), "dark")  # axles
    d.box(4, (2.5, 5.5), (2.5, 5), "dark")
    _wheels(d, 4.8, [-6], 5, 4.4)
    d.rod("x", (3, 6), span(4, rear), (0, rear / 1.15), "dark")
    d.recess((5, 6), span(4, 3), span(rear / 2.3, 3), "yellow")
    d.box(1, (-6.5, -4.5), (7, 10.5), "metal")
    d.say("with big back wheels", "with an exhaust pipe")
    if d.maybe("with a cab", 0.7):
        d.box(3, (0, 7), (6, 13.5))
        d.recess((2, 3), (2, 5), (9, 11.7))
        d.recess(1.6, (0, 1), (8.5, 11.7))
    else:
        d.box(2, (5, 7), (7, 10.5), "dark")


DRAWINGS = (boat, truck, bus, train, aeroplane, helicopter, rocket, tank, tractor)
