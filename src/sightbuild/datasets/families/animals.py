"""Animals, nose toward -y."""

from sightbuild.datasets.families.kit import CUT, Design, span


def _legs(d: Design, x: tuple[float, float], ys: tuple[float, ...], height: float, girth: float = 2) -> None:
    for y in ys:
        d.box(x, span(y, girth), (0, height))


def _eyes(d: Design, x: float, y: float, z: float) -> None:
    """A dark spot in front of `y` and beyond `x`, wherever the head's surface is."""
    d.paint((x, x + 1), (y - 1, y + 1), (z, z + 1), "dark")


def dog(d: Design) -> None:
    style = d.subtype(
        "labrador, beagle, hound", "terrier, husky", "labrador, beagle", "dachshund, sausage dog, hound"
    )
    d.material = "fur"
    d.stretch(0.15, 0.1, 0.12)
    belly, rump = (2, 8) if style == "dachshund" else (d.between(3.8, 5), d.between(5, 6.5))
    back = belly + 4
    chin = back + 0.8
    _legs(d, (1, 3), (-2.5, rump - 1), belly + 1)
    d.box((1, 3), (-4.5, -2), (0, 1))
    d.box(3, (-3.5, rump), (belly, back - 1))
    d.box(2, (-4, rump), (belly, back))
    d.box(2, (-5, -1), (back - 2, chin + 1), "trim")  # collar
    d.box(2.4, (-6, -1), (chin, chin + 4))
    d.box(1.4, (-9.5, -5), (chin, chin + 2.2))
    d.paint(1, (-9.5, -8.5), (chin + 1, chin + 2.2), "dark")
    _eyes(d, 1, -6, chin + 2.5)
    if style == "terrier":
        d.box((1, 2.4), (-3.3, -1.3), (chin + 3, chin + 6))
        d.say("with pointed ears")
    else:
        d.box((2, 3.7), (-4, -1.5), (chin + 0.3, chin + 4), "hair")
        d.say("with floppy ears")
    d.limb([(0, rump - 1, back - 1, 1.1), (0, rump + 1, back + 1, 1), (0, rump + 1.3, back + 3, 1)])
    d.say("with its tail up")


def cat(d: Design) -> None:
    d.material = "fur"
    d.stretch(0.12, 0.12, 0.1)
    if d.either("sitting", "standing") == "sitting":
        chin, face = 9.5, -5
        d.side(2.6, [(-3, 0), (4.5, 0), (4.5, 4), (1, 10), (-3, 10)])
        d.ball(4.2, (-1.5, 5), (-1, 5.5))
        d.box((1, 3), (-4.5, -2), (0, 2))
        d.limb([(0, 4, 1, 1.1), (0, 7.3, 1.5, 1.2), (0, 8, 7, 1.1)])
    else:
        chin, face = 7, -9
        _legs(d, (1, 3), (-3.5, 5), 5)
        d.rod("y", 3, (-5, 6), (3.5, 8))
        d.limb([(0, 5, 6.5, 1.1), (0, 7.3, 8.5, 1.1), (0, 7.3, 13.5, 1.1)])
    d.rod("y", 4, (face, face + 5), (chin, chin + 5.5))
    d.front((face + 1, face + 3), [(0.6, chin + 4), (4, chin + 3), (4, chin + 8), (2.8, chin + 8)])
    d.box(1, (face - 1, face + 1), (chin + 1, chin + 2.4), "white")
    d.recess((1.2, 2.4), (face, face + 1), (chin + 3, chin + 4), "leaf")
    d.say("with pointed ears", "with a long tail")


def horse(d: Design) -> None:
    style = d.subtype("stallion, mare", "stallion, mare", "pony, foal", "pony, donkey", "unicorn")
    d.material = "white" if style == "unicorn" else "fur"
    belly = d.whole(4, 5) if style == "pony" else d.whole(6, 7)
    half, rump, back = d.whole(2, 3), d.whole(5, 8), belly + 4
    poll, muzzle = back + d.whole(5, 6), -d.whole(9, 10)
    _legs(d, (1, 3), (-2, rump - 1), belly + 2)
    d.paint(3, 9, (0, 1), "dark")
    d.box(3, (-3, rump), (belly, back - 1))
    d.box(half, (-3, rump), (belly, back))
    d.side(1, [(-4, belly + 2), (1.5, back), (-2, poll), (-5, poll)])  # neck
    d.side(1, [(0, back), (1.5, back), (-2, poll), (-3.5, poll)], "hair")
    d.box(2, (-6, -3), (poll - 3, poll))
    d.side(1, [(-5, poll), (muzzle, poll - 2), (muzzle, poll - 4), (muzzle + 2, poll - 4), (-5, poll - 3)])
    _eyes(d, 1, -5, poll - 2)
    d.box((1, 2), (-5, -3), (poll, poll + 1 + ("donkey" in d.names)))
    d.box(1, (rump - 1, rump + 2), (back - 2, back), "hair")  # tail
    d.box(1, (rump + 1, rump + 2), (belly - 2, back - 1), "hair")
    d.say("with a mane")
    if style == "unicorn":
        d.box(1, (-7, -6), (poll - 1, poll + 3), "gold")
        d.say("with a horn")


def elephant(d: Design) -> None:
    mammoth = d.subtype("elephant", "elephant", "mammoth") == "mammoth"
    d.material = "bark" if mammoth else "hide"
    belly, rump, ear = d.whole(3, 5), d.whole(7, 10), d.whole(7, 9)
    back = belly + d.whole(6, 7)
    crown = back + 2
    _legs(d, (1, 4), (0.5, rump - 1.5), belly + 2, 3)
    d.box(4, (-1, rump), (belly, back - 1))
    d.box(3, (-2, rump - 1), (belly + 1, back))
    d.box(3, (-6, 0), (crown - 6, crown - 1))
    d.box(2, (-5, 0), (crown - 1, crown))
    d.rod("y", (2, ear), (-2, 0), (crown - 7, crown + 1))
    d.recess((2, 3), (-6, -5), (crown - 3, crown - 2), "dark")
    d.box(1, (-8, -5), (crown - 5, crown - 2))
    d.box(1, (-8, -6), (0, crown - 3))  # the trunk, which rests on the ground
    d.box(1, (-10, -6), (0, 2))
    if mammoth or d.whole(0, 1):
        d.box((2, 3), (-9, -5), (crown - 6, crown - 5), "white")
        d.say("with tusks")
    d.say("with big ears")


def dinosaur(d: Design) -> None:
    hunter = "t-rex, t rex, tyrannosaurus, raptor, velociraptor"
    sauropod = "brontosaurus, brachiosaurus, diplodocus, sauropod"
    style = d.subtype(hunter, hunter, sauropod, sauropod, "stegosaurus")
    d.material = "scales"
    d.stretch(0.15, 0.08, 0.12)
    if style == "t-rex":
        d.limb(
            [(0, -3, 12, 1.9), (0, -1, 8.5, 2.7), (0, 1.5, 6.3, 2.7), (0, 5.5, 4.5, 1.6), (0, 9.5, 4.5, 1)]
        )
        d.ball((1, 4), (-1.5, 3.5), (3, 8))
        _legs(d, (1.5, 3.6), (1.3,), 5, 2.6)
        d.box((1.5, 3.6), (-3, 2.6), (0, 1.4))
        d.box(2, (-9, -2), (13, 15.3))
        d.box(2, (-6, -2), (10, 16.3))
        d.box(2, (-8.3, -3), (10, 11.4))
        d.box((1.3, 3), (-5.5, -1), (7.3, 8.7))  # arms
        _eyes(d, 1, -4.8, 14.5)
        d.say("on two legs", "with open jaws", "with tiny arms")
        return
    back = 8 if style == "brontosaurus" else 6.5
    _legs(d, (1, 3.3), (-2, 3), 5, 2.5)
    d.rod("x", 3, (-4.5, 5.5), (2.5, back))
    d.side(1, [(4, 3), (11, 2), (11, 4), (4, back - 1)])  # tail
    if style == "brontosaurus":
        head = d.between(14, 18)
        d.side(1.3, [(-5, 4), (-1.5, 7), (-4, 11), (-4.3, head), (-6.8, head), (-6.8, 8)])
        d.box(1.8, (-9.3, -4.3), (head - 1, head + 1.4))
        _eyes(d, 1, -7.3, head)
        d.say("with a long neck", "with a long tail")
    else:
        d.side(1.3, [(-3, 3), (-3, 6), (-6, 4.5), (-9, 4.5), (-9, 2)])
        _eyes(d, 0.5, -7.5, 3.4)
        for y, tip in ((-3.5, 9.5), (0.5, 11.5), (4.5, 10), (8.5, 7)):
            d.box(1, span(y, 2), (3.5, tip), "orange")
        d.say("with plates on its back")


def fish(d: Design) -> None:
    style = d.subtype("goldfish, clownfish", "goldfish, clownfish", "trout, salmon, tuna", "shark")
    d.material = "orange" if style == "goldfish" else "metal"
    d.stretch(0.2, 0.08, 0.15)
    depth = 9 if style == "goldfish" else 6.5
    spine, tail = 1 + depth / 2, d.between(4.2, 5)
    fin = 4.5 if style == "shark" else 2.3
    d.side(1, [(-4, depth), (2, depth - 1), (1, depth + 1 + fin), (-0.5, depth + 1 + fin)], "trim")
    fork = [(9.5, spine + tail), (8, spine + tail), (3, spine + 0.5), (3, spine - 0.5)]
    d.side(1, [*fork, (8, max(spine - tail, 0)), (9.5, max(spine - tail, 0)), (7.6, spine)], "trim")
    d.box(2, (-3.5, 1.5), (0, 2), "trim")  # belly fins, which it stands on
    d.rod("x", 1, (-9, 5), (1, 1 + depth))
    d.rod("x", d.between(2, 3), (-8, 3), (1.8, 0.2 + depth))
    d.box(3, (-9, -7.5), (spine - 1.2, spine - 0.3), CUT)
    d.recess((1, 3), (-6.5, -4.5), (spine + 0.3, spine + 1.7), "dark")
    if style == "shark":
        d.top((1.5, 3.5), [(0, -4.5), (5.5, -1), (5.5, 0.5), (0, -0.5)])
    d.say("with a forked tail", "with a fin on its back")


def duck(d: Design) -> None:
    style = d.subtype("rubber duck, duckling", "mallard", "rubber duck", "swan, goose")
    d.material = {"swan": "white", "mallard": "fur"}.get(style, "yellow")
    half, back, tail = d.whole(3, 5), d.whole(5, 6), d.whole(7, 9)
    d.side(
        half, [(-4, 0), (tail - 4, 0), (tail - 2, 2), (tail - 2, back), (-4, back), (-6, back - 2), (-6, 2)]
    )
    d.side(2, [(2, 1), (tail - 2, 1), (tail, back), (tail, back + 2), (tail - 2, back + 2), (2, back - 1)])
    d.side((half - 1, half + 1), [(-1, 1), (2, 1), (5, back - 1), (-2, back - 1), (-2, 2)])  # wings
    if style == "swan":
        chin = back + d.whole(7, 9)
        d.box(1, (-4, -2), (back - 1, chin + 1))
        d.box(2, (-6, -2), (chin, chin + 3))
        d.box(1, (-9, -5), (chin, chin + 2), "orange")
        _eyes(d, 1, -5, chin + 2)
        d.say("with a long neck")
        return
    chin, head = back + d.whole(2, 3), "leaf" if style == "mallard" else "body"
    d.box(2, (-4, -1), (back, chin + 1))
    d.rod("x", 2, (-6, 0), (chin, chin + 5), head)
    d.box(3, (-5, -1), (chin + 1, chin + 4), head)
    d.box(2, (-d.whole(9, 10), -5), (chin + 1, chin + 2), "orange")
    d.recess((2, 3), (-5, -4), (chin + 3, chin + 4), "dark")
    d.say("with a flat bill")


def penguin(d: Design) -> None:
    d.material = "dark"
    half, depth, neck, reach = d.whole(4, 5), d.whole(2, 3), d.whole(10, 13), d.whole(3, 4)
    crown = neck + 5
    body = [
        (0, 1),
        (half - 1, 1),
        (half, 2),
        (half, neck - 3),
        (3, neck),
        (3, crown - 1),
        (2, crown),
        (0, crown),
    ]
    d.front(depth, body)
    d.rod("y", half - 1, (-depth - 1, 0), (2, neck - 1), "white")  # belly
    d.box((1, 4), (-depth - 4, depth), (0, 1), "orange")
    d.box(1, (-depth - 3, 0), (neck, neck + 2), "orange")
    d.recess((1, 2), (-depth, 1 - depth), (neck + 2, neck + 4), "white")
    tip = half + reach
    d.front(
        1,
        [(2, neck), (4.5, neck - 1), (tip, neck - 5), (tip, neck - 7), (tip - 1.5, neck - 7), (2, neck - 2)],
    )
    d.box(2, (0, depth + d.whole(1, 2)), (0, 2))  # tail
    d.say("with flippers")


def turtle(d: Design) -> None:
    marine = d.subtype("tortoise, terrapin", "sea turtle") == "sea turtle"
    d.material = "scales"
    d.stretch(0.14, 0.1, 0.22)
    rim = 1 if marine else 2.3
    if marine:
        d.top((0, 2), [(2, -4.5), (7, -5.5), (9, -2), (7.5, -1.5), (6, -2.5), (2, -1)])
        d.top((0, 2), [(2, 3), (6.5, 5.5), (5.5, 8), (2, 6)])
    else:
        _legs(d, (3, 6), (-2.7, 4.7), rim + 1, 3)
    d.lathe([(6, rim), (5.8, rim + 1.5), (4.6, rim + 3.8), (2.4, rim + 5.4)], "army", at=(0, 1))
    d.box(1, (-7, -3), (rim, rim + 2))
    d.ball(2.2, (-10, -5.8), (rim, rim + 3.6))
    _eyes(d, 1, -8.5, rim + 2)
    d.box(1, (6, 8.5), (rim, rim + 1))
    d.say("with a domed shell", "with flippers" if marine else "on four legs")


def rabbit(d: Design) -> None:
    d.material = "fur"
    chin, rump, haunch = d.whole(5, 7), d.whole(5, 8), d.whole(4, 5)
    crown = chin + 5
    d.side(3, [(-4, 0), (rump, 0), (rump, chin - 2), (rump - 3, chin + 1), (-4, chin + 1)])
    d.rod("x", haunch, (rump - 7, rump), (0, 5))
    d.box((haunch - 2, haunch), (rump - 9, rump - 2), (0, 1))  # hind feet
    d.box((1, 3), (-6, -3), (0, 2))
    d.box(1, (rump - 1, rump + 2), (2, 4), "white")  # tail
    d.side(3, [(-7, chin), (-1, chin), (-1, crown), (-5.8, crown), (-7, crown - 1.2)])
    d.box(1, (-8, -6), (chin, chin + 2), "white")
    d.recess((2, 3), (-6, -4), (crown - 3, crown - 2), "dark")
    d.box((1, 3), (-3, -1), (crown, min(crown + d.whole(6, 8), 20)))
    d.say("with long ears")


DRAWINGS = (dog, cat, rabbit, horse, elephant, dinosaur, fish, duck, penguin, turtle)
