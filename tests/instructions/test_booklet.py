from dataclasses import replace

import pytest

from sightbuild import instructions
from sightbuild.bricks import (
    DUPLO,
    LEGO,
    BlockSize,
    Brick,
    Build,
    Library,
    Scaffold,
    all_parts,
    part_numbered,
    place,
    studded_box,
)
from sightbuild.errors import BadInput
from sightbuild.instructions import compose
from sightbuild.instructions.stages import Area, stages_of
from sightbuild.instructions.words import column_name, number_ranges, part_name
from sightbuild.messages import Message, Option


def lines(entries):
    return [
        " ".join((entry.heading, *entry.details)).replace("\xd7", "x").replace("\u2013", "-")
        for entry in entries
    ]


def test_steps_name_each_part_in_the_plans_order(bridge):
    assert [
        (panel.heading, lines(panel.entries), list(panel.alerts)) for panel in compose(bridge).panels
    ] == [
        ("Layer 1", ["1x Brick 2x4 blue"], []),
        ("Layer 2", ["1x Brick 2x2 blue"], []),
        (
            "Layer 3",
            [
                "1x Scaffold 2 bricks high on the baseplate",
                "1x Clear column 1 brick high on layer 1",
                "1x Brick 2x6 white",
                "1x Brick 1x2 white",
            ],
            ["Hold under C1 as you press 3"],
        ),
        ("Layer 2", ["1x Brick 1x2 black up into layer 2"], ["Press 1 up from below"]),
        ("Lift the model", [], []),
        ("Remove the scaffolds", [], []),
        ("Finished", [], []),
    ]


def test_the_parts_list_counts_scaffold_blocks_and_the_baseplate(bridge):
    assert lines(compose(bridge).parts) == [
        "1x Brick 1x2 black part 3004",
        "1x Brick 2x2 blue part 3003",
        "1x Brick 2x4 blue part 3001",
        "1x Brick 1x2 white part 3004",
        "1x Brick 2x6 white part 2456",
        "1x Brick 1x1 clear part 3005",
        "2x Brick 1x1 scaffold part 3005",
        "1x Baseplate 16x16 part 3867",
    ]


def test_the_key_explains_rare_marks_only_where_they_are_used(bridge):
    rare = {"From below", "Hold", "Scaffold", "Clear column"}
    assert rare <= {entry.heading for entry in compose(bridge).key}
    plain = compose(replace(bridge, steps=bridge.steps[:2]))
    assert rare.isdisjoint(entry.heading for entry in plain.key)
    assert [panel.heading for panel in plain.panels] == ["Layer 1", "Layer 2", "Finished"]


@pytest.mark.parametrize(
    ("height", "library", "advised"), [(2, LEGO, True), (3, LEGO, False), (2, DUPLO, False)]
)
def test_a_brick_from_below_gets_advice_only_where_no_finger_fits(height, library, advised):
    post = [Brick(0, 0, z, 2, 2) for z in range(height)]
    steps = (*post, Brick(0, 0, height, 4, 2), Brick(2, 0, height - 1, 2, 2))
    panels = compose(Build(steps, library)).panels
    assert ["finger" in panel.note for panel in panels] == [False] * (height + 1) + [advised, False]


def test_a_layer_is_shared_evenly_between_its_steps():
    row = Build(tuple(Brick(x, 0, 0, 1, 1) for x in range(10)))
    assert [len(stage.moves) for stage in stages_of(row.steps)] == [5, 5]


def test_other_libraries_have_their_own_parts_and_size():
    steps = (Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 2, 2))
    duplo = compose(Build(steps, DUPLO))
    assert lines(duplo.parts) == [
        "1x Brick 2x2 red part 3437",
        "1x Brick 2x4 red part 3011",
        "1x Baseplate 12x16 part 6851",
    ]
    assert duplo.facts.split()[-6::2] == ["3.2", "6.4", "3.8"]
    tiny = compose(Build(steps, Library("tiny", (BlockSize(2, 2, 0.1),), pitch_mm=4, height_mm=3)))
    assert lines(tiny.parts) == ["1x Brick 2x2 red", "1x Brick 2x4 red", "1x Baseplate 2x4 or larger"]


def test_the_cover_says_what_is_wrong_or_unchecked(bridge):
    assert not compose(bridge).alerts
    booklet = compose(Build((Brick(0, 0, 0, 2, 2), Brick(4, 0, 3, 2, 2))))
    apart, unchecked, order = booklet.alerts
    assert "2 pieces" in apart
    assert "Check it" in unchecked
    assert order.startswith("Step 2 cannot be built")
    assert [list(panel.alerts) for panel in booklet.panels] == [[], ["1 cannot go on now"], []]


@pytest.mark.parametrize(
    ("details", "title", "notes"),
    [
        ({"prompt": " a\nred\0 car", "notes": ["One.", 7, " "]}, "A red car", ["One."]),
        ({"shape": "old_house.glb", "notes": "Only one."}, "Old house", ["Only one."]),
        ({"kind": "dog", "images": ["rex.jpg"]}, "Dog", []),
        ({"prompt": "hi, a dog please", "title": "a dog"}, "A dog", []),
        ({"prompt": "make it red", "title": "", "kind": "dog"}, "Dog", []),
        ({"prompt": "a dog " + "and so on " * 9, "kind": "dog"}, "Dog", []),
        ({"prompt": ["not", "text"], "notes": {"a": 1}}, "Brick model", []),
    ],
)
def test_title_and_notes_come_from_whatever_the_plan_holds(bridge, details, title, notes):
    booklet = compose(replace(bridge, details=details))
    assert (booklet.title, booklet.notes) == (title, notes)


def test_past_the_limit_only_the_cover_and_parts_are_drawn(bridge, monkeypatch):
    monkeypatch.setattr(instructions, "MAX_PIECES", 6)
    booklet = compose(bridge)
    assert booklet.parts
    assert not list(booklet.panels)
    assert b"No steps are drawn for over 6 pieces" in instructions.html(bridge)
    assert instructions.pdf(bridge).startswith(b"%PDF")


def test_a_plan_with_no_bricks_is_refused():
    with pytest.raises(BadInput, match="no bricks"):
        instructions.html(Build((Scaffold(0, 0, 0, 1),)))


def test_columns_are_lettered_like_a_spreadsheets():
    assert [column_name(x) for x in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_parts_are_named_in_any_ldraw_colour_and_hidden_ones_in_any_colour():
    slope = part_numbered("3665a")
    steps = (
        place(slope, 0, 0, 0, "ldraw:36"),
        place(slope.turned(1), 2, 0, 0, "trans red"),
        place(studded_box(1, 2, 1), 5, 0, 0, "red", any_color=True),
        place(studded_box(2, 1, 1), 6, 0, 0, "blue", any_color=True),
    )
    booklet = compose(Build(steps))
    expected = ["2x Slope 45\xb0 2x1 inverted trans red", "2x Plate 1x2 any colour"]
    assert lines(next(booklet.panels).entries) == expected
    assert lines(booklet.parts)[:2] == [f"{expected[0]} part 3665a", f"{expected[1]} part 3023"]
    assert {"Any colour", "Black arrows"} <= {entry.heading for entry in booklet.key}


def test_every_parts_name_is_short():
    assert max(len(part_name(part)) for part in all_parts()) <= 36


def test_a_step_says_once_where_to_hold():
    ledge = (
        Brick(0, 0, 0, 1, 1),
        Brick(0, 0, 1, 8, 1),
        *(Brick(x, 0, 2, 1, 1, hold=True) for x in (5, 6, 7)),
    )
    assert list(compose(Build(ledge)).panels)[2].alerts == ["Hold under G1"]
    assert number_ranges([1, 2, 4, 5, 6, 9]) == "1, 2, 4\u20136, 9"


def test_a_booklet_names_no_option():
    note = Message("apart", "It is in pieces.", "{base} joins them.", base=Option("base"))
    booklet = compose(Build((Brick(0, 0, 2, 2, 2),), details={"notes": [note]}))
    assert booklet.notes == ["It is in pieces."]
    assert "--" not in "".join(booklet.alerts)


def test_a_mosaic_is_built_in_sections_with_a_number_for_each_colour():
    cells = [(x, y) for x in range(32) for y in range(20)]
    steps = tuple(place(part_numbered("3070b"), x, y, 0, "blue" if y > 14 else "red") for x, y in cells)
    stages, booklet = stages_of(steps), compose(Build(steps, details={"stress": 0}))
    assert [Area.around(stage.steps) for stage in stages] == [
        (0, 10, 16, 20),
        (16, 10, 32, 20),
        (0, 0, 16, 10),
        (16, 0, 32, 10),
    ]
    assert sorted(move.position for stage in stages for move in stage.moves) == list(range(len(steps)))
    first, *_, last, finished = booklet.panels
    assert (lines(first.entries), lines(last.entries)) == (
        ["red 80 tiles", "blue 80 tiles"],
        ["red 160 tiles"],
    )
    assert first.entries[0].picture is last.entries[0].picture
    assert finished.heading == "Finished" and not booklet.alerts


@pytest.mark.parametrize(("top_rows", "sheets"), [(8, [1, 2, 3]), (7, [None])])
def test_three_sheets_are_a_mosaic_only_under_a_full_picture(top_rows, sheets):
    backing = [place(studded_box(8, 2, 1), 0, y, level) for level in (0, 1) for y in range(0, 8, 2)]
    face = [place(studded_box(1, 1, 1), x, y, 2) for x in range(8) for y in range(top_rows)]
    assert list(dict.fromkeys(stage.sheet for stage in stages_of([*backing, *face]))) == sheets
