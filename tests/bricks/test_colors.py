import pytest

from sightbuild.bricks import colors
from sightbuild.errors import BadInput


def test_by_name():
    assert colors.by_name(" Light_Bluish_Gray ").ldraw == 71
    with pytest.raises(BadInput, match="Choose from: black, blue"):
        colors.by_name("plaid")


def test_codes_are_unique_and_every_name_finds_itself():
    assert len(colors.COMMON) == 14
    assert all(colors.find(color.name) is color for color in colors.BY_LDRAW.values())
    assert len({c.bricklink for c in colors.COLORS.values()}) == len(colors.COLORS)
    assert all(colors.by_name(name) is color for name, color in colors.COLORS.items())


@pytest.mark.parametrize(
    ("code", "name", "bricklink", "rebrickable"),
    [(36, "trans red", 17, 36), (43, "trans light blue", 15, 41), (326, "yellowish green", 158, 158)],
)
def test_ldraw_colours_have_names_and_each_site_s_id(code, name, bricklink, rebrickable):
    color = colors.find(f"ldraw:{code}")
    assert (color.name, color.bricklink, color.rebrickable) == (name, bricklink, rebrickable)


def test_anything_can_be_drawn():
    assert colors.rgb(None) == colors.rgb("red") == (0xB4, 0, 0)
    assert colors.rgb("#12AB34") == (0x12, 0xAB, 0x34)
    assert colors.rgb("ldraw:36") == (0xC9, 0x1A, 0x09)
    assert colors.rgb("forest green") == (34, 139, 34)
    assert colors.rgb("plaid") == colors.rgb("ldraw:99999")
