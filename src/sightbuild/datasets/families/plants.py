"""Trees and other growing things."""

from sightbuild.datasets.families.kit import Design, count


def tree(d: Design) -> None:
    broad, conifer = (
        "oak, oak tree, apple tree, maple",
        "pine, pine tree, fir, spruce, conifer, christmas tree",
    )
    style = d.subtype(broad, broad, conifer, conifer, "palm, palm tree")
    d.material = "leaf"
    d.stretch(0.25, None, 0.12)
    if style == "oak":
        fork, spread = d.between(5, 8.5), d.between(6, 7.5)
        d.lathe([(2.8, 0), (2.8, 2), (1.8, 2.1), (1.8, fork - 1), (3, fork + 1)], "bark")
        d.ball(spread - 1.5, spread - 1.5, (fork, 18))
        d.ball((0, spread + 0.5), 3.8, (fork + 0.5, 15))
        for y in ((0, spread + 0.5), (-spread - 0.5, 0)):
            d.ball(3.8, y, (fork + 0.5, 15))
        d.say("with a round crown")
    elif style == "pine":
        tiers, trunk, skirt = d.whole(3, 4), d.between(3, 5), d.between(6, 7.5)
        rise = (18 - trunk) / tiers
        d.rod("z", 2, 2, (0, trunk + 1), "bark")
        for tier in range(tiers):
            hem = skirt - (skirt - 3.2) * tier / (tiers - 1)
            low = trunk + tier * rise
            d.lathe([(hem, low), (hem, low + 1.8), (max(hem - 4, 0.6), low + rise + 0.3)])
        d.say(count(tiers, "tiers"))
    else:
        d.lathe([(3.4, 0), (3.4, 2), (1.6, 2.1), (1.4, 16)], "bark")
        frond = [
            (0, 14),
            (4, 15),
            (6.3, 14),
            (7, 11.5),
            (8.6, 11.5),
            (8.3, 15),
            (5, 17.7),
            (2.5, 17.7),
            (0, 16.5),
        ]
        d.front(1.4, frond)
        d.side(1.4, frond)
        d.side(1.4, [(-y, z) for y, z in frond])
        d.say("with fronds")


def mushroom(d: Design) -> None:
    d.material = "red" if d.whole(0, 2) else "fur"
    d.stretch(0.2, None, 0.12)
    stalk, gills, cap = d.between(2.3, 3.2), d.between(8, 10), d.between(5, 6.5)
    d.lathe([(stalk + 1, 0), (stalk + 0.7, 2), (stalk, 5), (stalk, gills - 1), (stalk + 2, gills)], "white")
    d.lathe([(7.7, gills), (7.7, gills + 1.5), (6.2, gills + 0.62 * cap), (2.8, gills + cap)])
    for x, y in ((0, -5), (4, -2), (4, 3), (0, 0.5), (0, 5.5)):
        d.paint((x - 1, x + 1), (y - 1, y + 1), (gills + 2, gills + cap), "white")
    d.say("with a domed cap")


def cactus(d: Design) -> None:
    d.material = "leaf"
    height, reach, girth = d.whole(16, 19), d.whole(6, 8), d.whole(2, 3)
    soil = 4 if d.maybe("in a pot", 0.4) else 2
    elbow = soil + d.whole(3, 6)
    d.rod("z", 4, 4, (0, soil), "roof" if soil > 1 else "sand")
    d.rod("z", 2, 2, (soil, height - 1))
    d.box(1, 1, (soil, height))
    d.box((1, reach - 1), 1, (elbow, elbow + 2))
    d.box((reach - girth, reach), 1, (elbow + 1, min(elbow + d.whole(6, 8), height - 2)))
    d.say("with two arms")


DRAWINGS = (tree, mushroom, cactus)
