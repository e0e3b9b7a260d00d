import pytest

from sightbuild.bricks import DUPLO, LEGO, all_parts
from sightbuild.errors import BadInput
from sightbuild.formats.inventories import read_inventory

OWNED = {("3001", "red"): 1203, ("3003", "black"): 5}


@pytest.fixture
def inventory(tmp_path):
    def read(text, library=LEGO):
        (path := tmp_path / "mine.csv").write_bytes(text.encode())
        return read_inventory(path, library)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "Part,Color,Quantity,Is Spare\n3001,4,1200,False\n3001,4,3,True\n6223,0,5,False\n3626c,1,9,False\n",
        '\ufeffsep=;\r\nMy bricks\r\n\r\n"Part";"Colour";"Qty"\r\n"3001";4;1.203\r\n;;\r\n3003;0;5,00\r\n',
        "quantity\tpart_num\tcolor_id\r1,203\t3001.0\t4.0\r5\t'3003\tBlack\r0\t3004\t1\r",
        "Piece,Colour,How many\n2x4 bricks,red,1200\nBrick 4 x 2,Red,3\n2 by 2 brick,black,5\nTotal,,1208",
        "Part,Color Name,Quantity\n3001.dat,Red,1200\n3001old,Red,3\n3003a,Black,5",
    ],
)
def test_inventories_as_exported_and_as_saved_again(inventory, text):
    assert inventory(text) == OWNED


def test_inventory_colours_and_libraries(inventory):
    text = "Part,Color,Quantity\n3001,9999,1\n3001,1050,2\n3011,4,3\n3002,4,4\n"
    assert inventory(text) == {("3001", None): 1, ("3001", "coral"): 2, ("3002", "red"): 4}
    assert inventory(text, DUPLO) == {("3011", "red"): 3}
    assert inventory("Part,Color,Quantity\n3001,Light Gray,1\n3001,7,1") == {("3001", "old light grey"): 2}


def test_every_mould_of_a_plate_or_slope_counts_as_the_one_that_plans_use(inventory):
    numbers = ["3665", "3665b", "3023b", "3023", "3040", "11153", "3069"]
    owned = inventory("Part,Color,Quantity\n" + "".join(f"{number},4,1\n" for number in numbers))
    counts = {key: count for (key, _), count in owned.items()}
    assert counts == {"3665a": 2, "3023": 2, "3040b": 1, "61678": 1, "3069b": 1}


def test_each_source_has_its_own_colour_codes(inventory):
    leocad = 'Part Name,Color,Quantity,Part ID,Color Code\n"Plate  1 x  1","Olive Green",5,3024.dat,330\n'
    item = "<ITEM><ITEMTYPE>P</ITEMTYPE><ITEMID>3024</ITEMID><COLOR>155</COLOR><QTY>5</QTY></ITEM>"
    for text in (leocad, f"<INVENTORY>{item}</INVENTORY>", "Part,Color,Quantity\n3024,326,5"):
        assert inventory(text) == {("3024", "olive green"): 5}
    with pytest.raises(BadInput, match="item 2: the quantity"):
        inventory(f"<INVENTORY>{item}<ITEM><ITEMID>3001</ITEMID></ITEM></INVENTORY>")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("3001,4,1\n3001,4,lots", "line 3: the quantity"),
        ("3001,4,-2", "line 2: the quantity"),
        ("3001,4,1.000", "line 2: the quantity"),
        ("3001,4,1,200", "line 2 has more cells"),
        ("3001 4 1", "line 2"),
        ("3001,4,1\n3.00E+03,4,1", "line 3: .* must be a part number"),
        ("3001,shiny,1", "line 2: the colour"),
        ('"3001,4,1\n3003,4,1', "line 2.*quotation"),
        ("3626c,4,1", "no parts of the library"),
        ("3001,4,1\n3626c,shiny,1", "line 3: the colour"),
        ("3001,4,1\nbrick,,7", "line 3: .* must be a part number"),
        ("3001,4,1\nbricks,red,7", "line 3: .* must be a part number"),
        ("3001,4,1\nslope2x2,red,7", "line 3: .* must be a part number"),
        ("3001,4,1\n5x9,4,7", "line 3: .* must be a part number"),
        ("3001,4,1,3003,4,1", "line 2 has 6 cells"),
    ],
)
def test_bad_inventories(inventory, rows, cause):
    with pytest.raises(BadInput, match=cause):
        inventory(f"Part,Color,Quantity\n{rows}")


def test_a_workbook_is_refused_with_what_to_do(tmp_path):
    (tmp_path / "box.xlsx").write_bytes(b"PK\3\4\0")
    with pytest.raises(BadInput, match="as CSV"):
        read_inventory(tmp_path / "box.xlsx")


def test_a_plain_part_counts_the_same_by_its_name_as_by_its_number(inventory):
    plain = [part for part in all_parts() if part.is_box and part.plates <= 3]
    numbered = "".join(f"{part.number},red,{k}\n" for k, part in enumerate(plain, 1))
    named = "".join(f"{part.nx}x{part.ny} {part.family},red,{k}\n" for k, part in enumerate(plain, 1))
    assert inventory(f"Part,Color,Quantity\n{named}") == inventory(f"Part,Color,Quantity\n{numbered}")


def test_plain_parts_may_be_named(inventory):
    assert inventory("Part,Color,Quantity\n2x4 brick,light grey,1") == {("3001", "light bluish grey"): 1}
    text = "Part,Color,Quantity\n2x4 brick,red,1\nPlate 1 x 2,red,2\n2\xd72 tiles,red,3\n5x9 plate,red,4"
    assert inventory(text) == {("3001", "red"): 1, ("3023", "red"): 2, ("3068b", "red"): 3}
    assert inventory(text, DUPLO) == {("3011", "red"): 1}
