from xml.etree import ElementTree

import pytest

from sightbuild import formats
from sightbuild.bricks import Brick, Build, Scaffold, part_numbered, place
from sightbuild.errors import BadInput
from sightbuild.formats.parts_lists import baseplate, encode_rebrickable


def wanted(build):
    data = formats.encode(build, "bricklink")
    assert data.startswith(b"<INVENTORY>")
    return [{tag.tag: tag.text for tag in item} for item in ElementTree.fromstring(data)]


def test_lists_hold_scaffold_blocks_and_a_baseplate(plan):
    rows = ["3005,9999,2", "3005,47,1", "3003,9999,1", "3003,4,1", "3001,272,1", "3867,9999,1"]
    assert formats.encode(plan, "x.csv").decode().split() == ["Part,Color,Quantity", *rows]
    items = wanted(plan)
    assert items[0] == {"ITEMTYPE": "P", "ITEMID": "3005", "MINQTY": "2"}
    assert items[4] == {"ITEMTYPE": "P", "ITEMID": "3001", "COLOR": "63", "MINQTY": "1"}


def test_unknown_colours_are_not_passed_off_as_known_ones():
    build = Build(tuple(Brick(0, 0, z, 2, 2, c) for z, c in enumerate(["ldraw:999", "<b>&", "#B40000"])))
    assert "3003,9999,3" in formats.encode(build, "csv").decode()
    item = wanted(build)[0]
    assert ("COLOR" in item, item["MINQTY"]) == (False, "3")
    assert "1 in <b>&" in item["REMARKS"]


@pytest.mark.parametrize(
    ("x", "y", "plate"),
    [
        (15, 15, ("3867", 1)),
        (3, 16, ("3857", 1)),
        (16, 16, ("3811", 1)),
        (40, 2, ("4186", 1)),
        (60, 3, ("3857", 2)),
    ],
)
def test_the_baseplate_fits_the_ground_layer_with_its_scaffolds(x, y, plate):
    item = baseplate(Build((Brick(0, 0, 0, 1, 1), Scaffold(x, y, 0, 1), Brick(99, 99, 1, 1, 1))))
    assert (item.number, item.quantity) == plate


def test_a_block_with_no_number_is_not_left_off_the_list():
    with pytest.raises(BadInput, match="1x5"):
        formats.encode(Build((Brick(0, 0, 0, 5, 1),)), "xml")


def test_other_parts_have_each_site_s_numbers_and_hidden_ones_any_colour():
    steps = (
        place(part_numbered("3665a"), 0, 0, 0, "trans light blue"),
        place(part_numbered("3023"), 0, 0, 3, "red", any_color=True),
        Scaffold.between(3, 0, 0, 4),
    )
    rows = formats.encode(Build(steps), "csv").decode().split()[1:]
    assert rows == ["3005,9999,1", "3024,9999,1", "3023,9999,1", "3665,41,1", "3867,9999,1"]
    assert wanted(Build(steps))[3] == {"ITEMTYPE": "P", "ITEMID": "3665", "COLOR": "15", "MINQTY": "1"}


def test_one_list_for_several_builds(plan):
    other = Build((Brick(0, 0, 0, 2, 2, "red"), Brick(0, 0, 1, 1, 4, "blue")))
    rows = encode_rebrickable(plan, other).decode().split()
    assert {"3003,4,2", "3010,1,1", "3001,272,1", "3867,9999,2"} <= set(rows)
