"""Things that drive, sail or fly. They run along y, nose toward -y."""

from sightbuild.training.families.kit import CUT, Design, count, span


def _wheels(d: Design, track: float, axles: list[float], diameter: float = 4.4) -> None:
    """A pair of wheels on each axle, standing a stud proud of a body of half-width `track` - 1."""
    height = diameter / 1.15
    for y in axles:
        d.rod("x", (track - 2, track), span(y, diameter), (0, height), "dark")
        d.paint((track - 1, track), span(y, diameter / 2.6), span(height / 2, height / 2.6), "metal")


def boat(d: Design) -> None:
    sloop, steamer = "sailboat, sailing boat, yacht", "steamship, ship, steamboat, ocean liner, ferry"
    galleon = "galleon, ship, sailing ship, pirate ship"
    style = d.subtype(sloop, sloop, galleon, steamer, steamer, "tugboat", "rowboat, rowing boat, canoe")
    d.material = "wood" if style in ("galleon", "rowboat") else "paint"
    d.stretch(0.22, 0.12, 0.15)
    beam, deck = 4, 4
    for z in range(deck):
        half, bow, stern = min(beam, 2.2 + z), -6.5 - z, min(9, 7 + z)
        d.top(
            (z, z + 1),
            [(0, bow), (1, bow), (half, bow + 5.5), (half, stern - 3), (half - 1.5, stern), (0, stern)],
        )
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
    d.stretch(0.18, 0.12, 0.18)
    half = 3.6
    d.box(half, 9, (1.6, 4))
    bonnet = 3.5 if style == "pickup" else 2.5 * d.maybe("with a long bonnet")
    windscreen = -9 + bonnet
    cab_back = windscreen + (5.5 if style == "pickup" else 4.5)
    d.box(half, (-9, cab_back), (2, 5.4))
    d.box(half, (windscreen, cab_back), (4, 9))
    d.recess(half - 1, (windscreen, windscreen + 1), (6, 8))
    d.paint(half, (windscreen + 1.5, cab_back - 1), (6, 8), "glass")
    if style == "box truck":
        d.box(half + 1, (cab_back + 1, 9), (4, d.between(10.5, 12)), "white")
    elif style == "pickup":
        d.box(half, (cab_back, 9), (4, 6))
        d.box(half - 1, (cab_back, 8), (4, 6), CUT)
        d.say("with an open bed")
    else:
        d.side(half + 1, [(cab_back + 1, 4), (8, 4), (9.5, 10), (cab_back + 1, 10)], "trim")
        d.box(half - 0.3, (cab_back + 2.3, 7.5), (7, 10), CUT)
        d.say("with an open bed")
    six = style != "pickup" and d.maybe("with six wheels", 0.3)
    _wheels(d, half + 1, [-5.8, 1.6, 6.8] if six else [-5.8, 5.4])


def bus(d: Design) -> None:
    style = d.subtype("city bus, coach, minibus", "school bus", "double-decker, double decker bus")
    d.material = {"school bus": "yellow", "double-decker": "red"}.get(style, "paint")
    half, sill, pane = d.whole(3, 4), d.whole(4, 5), d.whole(2, 3)
    decks = 2 if style == "double-decker" else 1
    windows = d.whole(4, 5) - (style == "school bus")
    nose = -9 + 3 * (style == "school bus")
    tail = nose + 3 * windows + 4
    roof = sill + decks * (pane + 2) - 1
    d.box(half, (-9, tail), (1, sill))
    d.box(half, (nose, tail), (1, roof))
    d.box(half - 1, (nose + 1, tail - 1), (roof, roof + 1))
    for deck in range(decks):
        glass = (sill + deck * (pane + 2), sill + deck * (pane + 2) + pane)
        d.recess(half - 1, (nose, nose + 1), glass)
        for i in range(windows):
            d.recess((half - 1, half), span(nose + 3.99 + 3 * i, 2), glass)
    _wheels(d, half + 1, [-6, tail - 4], 4)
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
    d.lathe([(1.2, 7), (1.3, 10), (2.2, 11.5), (2.2, d.between(12, 13.5))], "dark", at=(0, -5))
    if d.maybe("with a steam dome"):
        d.box(1, (-1.5, 0.5), (7, boiler_top + 1.5), "gold")
    _wheels(d, 4.4, [-4.8, -0.2], 3.8)
    _wheels(d, 4.8, [5.8], 6)
    d.say("with a chimney", "with a cab")


def aeroplane(d: Design) -> None:
    airliner = "airliner, jet, jumbo jet"
    style = d.subtype(airliner, airliner, "fighter jet, jet", "biplane")
    d.material = {"airliner": "white", "fighter jet": "metal"}.get(style, "paint")
    d.stretch(0.14, 0.14, 0.15)
    d.limb([(0, -8, 1.4, 1.2), (0, -5.5, 2, 2.2), (0, 3, 2, 2.2), (0, 8, 2.8, 1.2)])
    d.side(1, [(4, 3), (9, 3), (9.3, 8), (7.3, 8)], "trim")  # fin
    d.top((2, 4), [(0, 5.5), (4, 7.3), (4, 9.2), (0, 9)])  # tailplane
    if style == "biplane":
        d.box(9, (-5, -1), (0, 2), "trim")
        d.box((5, 7), (-4, -2), (2, 6), "wood")
        d.box(1, (-4, -2), (3, 6), "wood")
        d.box(9, (-5, -1), (5.5, 7.5), "trim")
        d.say("with two pairs of wings")
    elif style == "fighter jet":
        d.top((0, 2), [(0, -5), (8, 3), (8, 5), (0, 4)])
        d.ball(1.4, (-6, -1), (3, 5.5), "glass")
        d.say("with delta wings")
    else:
        sweep = d.between(1, 4.5)
        d.top((0, 2), [(0, -4), (9.5, sweep - 2.8), (9.5, sweep - 0.3), (0, 1.5)], "metal")
        d.paint(3, (-7.5, 4), (2.5, 3.4), "glass")
        d.say("with swept wings" if sweep > 2.5 else "with straight wings")
        if d.maybe("with two engines"):
            d.box((4, 6), (sweep / 2 - 5.5, 0), (0, 2), "trim")


def helicopter(d: Design) -> None:
    d.stretch(0.12, 0.1, 0.18)
    mast, blade = -2.5, d.between(6.5, 8)
    d.box((2.5, 4.5), (-7.5, 2), (0, 1), "dark")  # skids
    for y in (-5, 0):
        d.box((1.5, 3.5), span(y, 2), (0, 3), "dark")
    d.ball(3.4, (-8.5, 3), (1.5, 8.3))
    d.paint(4, (-9, -4.5), (4.5, 7.5), "glass")
    d.side(1, [(1, 3.5), (10, 5), (10, 10), (8.3, 10), (7, 7), (1, 7)])  # tail boom and fin
    d.box(1, span(mast, 2), (7, 11), "metal")
    d.box(blade, span(mast, 2), (10, 12), "dark")
    d.box(1, span(mast, 2 * blade), (10, 12), "dark")
    d.say("with skids", "with four rotor blades")


def rocket(d: Design) -> None:
    d.material = "white"
    d.stretch(0.22, None, 0.05)
    radius, fin, nose = d.between(2.6, 3.4), d.between(5.5, 7), d.between(11, 13)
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
    d.stretch(0.2, 0.12, 0.2)
    turret, barrel = d.between(1.5, 3), d.between(9, 11)
    d.side(3.5, [(-5, 1), (7, 1), (8, 4.8), (-3.5, 4.8), (-6, 3)])
    d.side((3, 5.5), [(-4.5, 0), (6.5, 0), (8.5, 2), (8, 3.7), (-6, 3.7), (-6.5, 2)], "dark")
    d.rod("z", 3.2, span(turret, 7.5), (4, 8))
    d.box(1, (-barrel, turret), (6, 8))
    if d.maybe("with a hatch", 0.7):
        d.box(1, span(turret + 0.5, 3), (8, 9))
    d.say("with tracks", "with a long gun")


def tractor(d: Design) -> None:
    d.stretch(0.15, 0.12, 0.12)
    rear = d.between(8.5, 10)
    d.box(2.4, (-9, 7), (2.5, 7))
    d.box(3.5, (-7, -5), (1.5, 3.5), "dark")  # axles
    d.box(4, (2.5, 5.5), (2.5, 5), "dark")
    _wheels(d, 4.8, [-6], 5)
    d.rod("x", (3, 6), span(4, rear), (0, rear / 1.15), "dark")
    d.recess((5, 6), span(4, 3), span(rear / 2.3, 3), "yellow")
    d.box(1, (-6.5, -4.5), (7, 10.5), "metal")
    d.say("with big back wheels", "with an exhaust pipe")
    if d.maybe("with a cab", 0.7):
        d.box(3, (0, 7), (6, 13.5))
        d.recess(3, (1.3, 5.7), (9, 11.7))
        d.recess(2, (0, 7), (8.5, 11.7))
    else:
        d.box(2, (5, 7), (7, 10.5), "dark")


DRAWINGS = (boat, truck, bus, train, aeroplane, helicopter, rocket, tank, tractor)
