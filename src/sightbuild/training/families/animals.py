"""Animals, nose toward -y."""

from sightbuild.training.families.kit import CUT, Design, span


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
    d.stretch(0.15, 0.1, 0.1)
    belly = d.between(4.3, 5.3) if style == "pony" else d.between(6, 7.2)
    back = belly + 4.5
    poll = back + d.between(4.5, 5.5)
    _legs(d, (1, 3), (-2.5, 5.5), belly + 2)
    d.paint(3, 9, (0, 1), "dark")
    d.rod("y", 3, (-4, 7), (belly, back))
    d.side(1.4, [(-4, belly + 2), (0.3, back - 0.5), (-3.3, poll), (-6, poll - 1)])  # neck
    d.side(1, [(-1, back - 0.5), (1.3, back - 0.5), (-2.3, poll), (-4, poll)], "hair")
    d.side(
        1.6, [(-4, poll), (-6.5, poll), (-10, poll - 3), (-9.5, poll - 5), (-8, poll - 5), (-4, poll - 2.5)]
    )
    _eyes(d, 1, -6.3, poll - 1.7)
    d.box((0.6, 1.6), (-5.3, -3.5), (poll - 1, poll + 1.5))
    d.side(
        1,
        [
            (6, back),
            (8.5, back - 0.5),
            (9.8, back - 3),
            (9.8, belly - 2),
            (7.8, belly - 2),
            (7.5, back - 2.5),
            (6, back - 2.5),
        ],
        "hair",
    )
    d.say("with a mane")
    if style == "unicorn":
        d.side(1, [(-7.5, poll - 1.5), (-5.3, poll - 1), (-7.3, poll + 3), (-8.8, poll + 3)], "gold")
        d.say("with a horn")


def elephant(d: Design) -> None:
    mammoth = d.subtype("elephant", "elephant", "mammoth") == "mammoth"
    d.material = "bark" if mammoth else "hide"
    d.stretch(0.12, 0.08, 0.14)
    _legs(d, (1, 4), (-0.5, 6.5), 6, 3)
    d.ball(4.6, (-3.5, 9.3), (3, 11.5))
    d.ball(3, (-7, -1), (6, 12.8))
    d.rod("y", (2, d.between(6.5, 8)), (-3, -1), (5.5, 13))  # ears
    _eyes(d, 1.5, -6, 9.5)
    tip = (0, -10, 13, 1) if d.maybe("with its trunk raised", 0.3) else (0, -8.7, 1.5, 1)
    d.limb([(0, -6, 8.5, 1.7), (0, -8.5, 7.3, 1.3), tip])
    if mammoth or d.whole(0, 1):
        d.box((2, 3), (-8.5, -3), (6, 7.5), "white")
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
    _legs(d, (1, 3.3), (-2, 3), 5, 2.5)
    d.ball(3.3, (-4.5, 5.5), (2.5, 8))
    d.limb([(0, 4, 5, 2), (0, 7.5, 3.5, 1.3), (0, 10, 3, 1)])
    if style == "brontosaurus":
        head = d.between(13, 16)
        d.limb([(0, -3, 6, 2), (0, -5.3, 9, 1.4), (0, -5.8, head, 1.2)])
        d.box(1.6, (-9.3, -5), (head - 1, head + 1.4))
        _eyes(d, 1, -7.3, head)
        d.say("with a long neck", "with a long tail")
    else:
        d.limb([(0, -3, 5, 2), (0, -6, 4, 1.3), (0, -8, 3.7, 1.5)])
        _eyes(d, 0.5, -8, 4)
        for y, tip in ((-3.8, 9.5), (-0.3, 11.5), (3.2, 11), (6.7, 8)):
            d.side(
                1,
                [
                    (y - 1.4, tip - 5),
                    (y + 1.4, tip - 5),
                    (y + 1.2, tip - 1.5),
                    (y, tip + 0.5),
                    (y - 1.2, tip - 1.5),
                ],
                "orange",
            )
        d.say("with plates on its back")


def fish(d: Design) -> None:
    style = d.subtype("goldfish, clownfish", "goldfish, clownfish", "trout, salmon, tuna", "shark")
    d.material = "orange" if style == "goldfish" else "metal"
    d.stretch(0.2, 0.08, 0.15)
    depth = 9 if style == "goldfish" else 6
    spine, tail = 1 + depth / 2, d.between(4.2, 5)
    fin = 4.5 if style == "shark" else 2.3
    d.side(1, [(-4, depth), (2, depth - 1), (1, depth + 1 + fin), (-0.5, depth + 1 + fin)], "trim")
    fork = [(9.5, spine + tail), (8, spine + tail), (3, spine + 0.5), (3, spine - 0.5)]
    d.side(1, [*fork, (8, max(spine - tail, 0)), (9.5, max(spine - tail, 0)), (7.6, spine)], "trim")
    d.box(2, (-3.5, 1.5), (0, 2), "trim")  # belly fins, which it stands on
    d.ball(2.6, (-9, 4.8), (1, 1 + depth))
    d.box(3, (-9, -7.5), (spine - 1.2, spine - 0.3), CUT)
    d.recess((1.3, 3), (-6.3, -5), (spine + 0.5, spine + 1.7), "dark")
    if style == "shark":
        d.top((1.5, 3.5), [(0, -4.5), (5.5, -1), (5.5, 0.5), (0, -0.5)])
    d.say("with a forked tail", "with a fin on its back")


def duck(d: Design) -> None:
    swan = d.subtype("rubber duck, duckling", "mallard, duckling", "rubber duck", "swan, goose") == "swan"
    d.material = "white" if swan else "yellow" if "mallard" not in d.names else "fur"
    d.stretch(0.15, 0.1, 0.12)
    d.ball(4.6, (-6, 7), (-1.2, 7))
    d.side(2, [(3, 2), (6.5, 2), (9, 8.5), (7.3, 8.5), (3, 6)])  # tail
    d.ball((3, 5.6), (-2.5, 5), (2, 6))  # wings
    if swan:
        d.limb([(0, -4, 4, 1.8), (0, -3, 10, 1.3), (0, -3.5, 14.5, 1.3), (0, -5.5, 14.5, 1.7)])
        d.box(1, (-9.5, -6), (12.7, 14.7), "orange")
        _eyes(d, 0.5, -5.5, 14.7)
        d.say("with a long neck")
    else:
        d.rod("z", 2, (-5, -1), (5, 9))
        d.ball(3.2, (-6.4, 0.3), (7.5, 13.5), "leaf" if "mallard" in d.names else "body")
        d.box(2, (-9.5, -5), (8.8, 10.5), "orange")
        _eyes(d, 1.5, -5, 11.2)
        d.say("with a flat bill")


def penguin(d: Design) -> None:
    d.material = "dark"
    d.stretch(0.2, 0.15, 0.05)
    d.lathe([(3, 0), (4.6, 3), (4.6, 7), (3, 12.5), (3.2, 15.5), (1.8, 18)])
    d.paint(3, (-5, -2), (1, 12), "white")
    d.box((1, 4), (-6.5, 0), (0, 1.4), "orange")
    d.box(1, (-6.3, -2), (13.7, 15.4), "orange")
    d.paint((1, 2), (-4, -1), (15.4, 16.4), "white")
    reach = d.between(6.8, 8)
    d.front(1.3, [(2, 12.5), (4.3, 11.8), (reach, 6.5), (reach, 4.5), (reach - 1.5, 4.5), (3.5, 9), (2, 9)])
    d.side(2, [(3, 0), (6.5, 0), (3, 3)])  # tail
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


DRAWINGS = (dog, cat, horse, elephant, dinosaur, fish, duck, penguin, turtle)
