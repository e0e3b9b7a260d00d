from dataclasses import replace

import pytest

from sightbuild import instructions
from sightbuild.bricks import DUPLO, LEGO, BlockSize, Brick, Build, Library, Scaffold
from sightbuild.errors import BadInput
from sightbuild.instructions import compose
from sightbuild.instructions.words import column_name


def lines(entries):
    return [
        " ".join((entry.heading, *entry.details)).replace("\xd7", "x").replace("\u2013", "-")
        for entry in entries
    ]


def test_steps_name_each_piece_and_its_place_in_the_plans_order(bridge):
    assert [
        (panel.heading, lines(panel.entries), list(panel.alerts)) for panel in compose(bridge).panels
    ] == [
        ("Layer 1", ["A1-B4 2x4 blue"], []),
        ("Layer 2", ["A1-B2 2x2 blue"], []),
        (
            "Layer 3",
            [
                "F1 scaffold, 2 high on baseplate",
                "A4 clear, 1 high on layer 1",
                "A1-F2 2x6 white",
                "A3-A4 1x2 white",
            ],
            ["Hold here as you press: 3"],
        ),
        ("Layer 2", ["D2-D3 1x2 black"], ["From below: press upward"]),
        ("Lift the model", [], []),
        ("Remove the scaffolds", [], []),
        ("Finished", [], []),
    ]


def test_the_parts_list_counts_scaffold_blocks_and_the_baseplate(bridge):
    assert lines(compose(bridge).parts) == [
        "1x 1x2 black part 3004",
        "1x 2x2 blue part 3003",
        "1x 2x4 blue part 3001",
        "1x 1x2 white part 3004",
        "1x 2x6 white part 2456",
        "1x 1x1 clear part 3005",
        "2x 1x1 scaffold part 3005",
        "1x 16x16 baseplate part 3867",
    ]


def test_the_key_explains_rare_marks_only_where_they_are_used(bridge):
    rare = {"From below", "Hold here", "Scaffold", "Clear column"}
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
    row = Build(tuple(Brick(x, 0, 0, 1, 1) for x in range(6)))
    assert [len(panel.entries) for panel in compose(row).panels] == [3, 3, 0]


def test_other_libraries_have_their_own_parts_and_size():
    steps = (Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 2, 2))
    duplo = compose(Build(steps, DUPLO))
    assert lines(duplo.parts) == [
        "1x 2x2 red part 3437",
        "1x 2x4 red part 3011",
        "1x 12x16 baseplate part 6851",
    ]
    assert duplo.facts.split()[-6::2] == ["3.2", "6.4", "3.8"]
    tiny = compose(Build(steps, Library("tiny", (BlockSize(2, 2, 0.1),), pitch_mm=4, height_mm=3)))
    assert lines(tiny.parts) == ["1x 2x2 red", "1x 2x4 red", "1x baseplate 2x4 or larger"]


def test_the_cover_says_what_is_wrong_or_unchecked(bridge):
    assert not compose(bridge).alerts
    booklet = compose(Build((Brick(0, 0, 0, 2, 2), Brick(4, 0, 2, 2, 2))))
    apart, unchecked, order = booklet.alerts
    assert "2 pieces" in apart
    assert "sightbuild check" in unchecked
    assert order.startswith("Step 2 cannot be built")
    assert [list(panel.alerts) for panel in booklet.panels] == [[], ["1 cannot go on now"], []]


@pytest.mark.parametrize(
    ("details", "title", "notes"),
    [
        ({"prompt": " a\nred\0 car", "notes": ["One.", 7, " "]}, "A red car", ["One."]),
        ({"shape": "old_house.glb", "notes": "Only one."}, "Old house", ["Only one."]),
        ({"kind": "dog", "images": ["rex.jpg"]}, "Dog", []),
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
