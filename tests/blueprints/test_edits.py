import numpy as np
import pytest

from sightbuild import blueprints as bp
from sightbuild.blueprints.layout import strokes_of


def colors(blueprint, part):
    return {stroke.color for stroke in strokes_of(blueprint) if part in stroke.names}


def test_colours_go_to_the_main_role_a_role_or_a_part():
    house = bp.recolor(bp.recolor(bp.recolor(bp.kind("house"), "pink"), "blue", "roofs"), "lime", "sill")
    assert [colors(house, part) for part in ("walls", "roof", "sills", "door")] == [
        {"bright pink"}, {"blue"}, {"lime"}, {"blue"}
    ]  # fmt: skip


def test_a_black_dog_keeps_its_eyes_and_a_black_car_its_tyres():
    assert colors(bp.recolor(bp.kind("dog"), "black"), "eyes") != {"black"}
    assert colors(bp.recolor(bp.kind("car"), "black"), "tyres") == {"black"}


def test_features_and_parts_turn_off_and_on_again():
    for name, part in (("house", "chimney"), ("dog", "tail")):
        without = bp.switch(bp.kind(name), part, False)
        assert not colors(without, part) and colors(bp.switch(without, part, True), part)


def test_a_count_includes_mirror_images():
    for name, part, piece, count in (("cake", "candle", "flames", 7), ("car", "wheels", "tyres", 6)):
        strokes = strokes_of(bp.set_count(bp.kind(name), part, count))
        assert sum(stroke.part.name == piece for stroke in strokes) == count
    with pytest.raises(bp.Lacking, match="multiples of 2"):
        bp.set_count(bp.kind("car"), "wheels", 3)


def test_what_a_kind_lacks_is_named():
    car = bp.kind("car")
    for edit in (lambda: bp.switch(car, "gills", True), lambda: bp.recolor(car, "red", "gills"),
                 lambda: bp.scale_part(car, "gills", 2), lambda: bp.attach(car, car, "gills")):  # fmt: skip
        with pytest.raises(bp.Lacking, match="gills"):
            edit()


def test_stretching_and_scaling_make_it_larger_and_keep_it_whole():
    dog = bp.kind("dog")
    usual = np.array(bp.draw(dog).cells.shape)
    for changed, axis in ((bp.stretch(dog, z=1.5), 2), (bp.scale_part(dog, "ears", 1.6), 0),
                          (bp.scale_part(dog, "legs", 2, longer=True), 2)):  # fmt: skip
        assert bp.draw(changed).cells.shape[axis] > usual[axis] and bp.diagnose(changed) == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: bp.attach(bp.kind("dog"), bp.kind("hat"), "head"),
        lambda: bp.attach(bp.kind("person"), bp.kind("rocket"), "hand"),
        lambda: bp.attach(bp.kind("car"), bp.kind("dog")),
        lambda: bp.attach(bp.kind("house"), bp.kind("duck")),
        lambda: bp.side_by_side([bp.kind("dog"), bp.kind("dog"), bp.kind("cake")]),
        lambda: bp.letters("Zoë 7"),
    ],
)
def test_joined_things_are_one_piece_and_can_be_written(make):
    joined = make()
    assert "loose-parts" not in {note.code for note in bp.diagnose(joined)}
    assert bp.loads(bp.dump(joined)) == joined


def test_a_blueprint_without_roles_has_its_first_colour_as_the_main_one():
    plain = bp.loads("parts: [{name: a, color: tan, box: [2, 2, 2]}, {name: b, use: hat, at: [0, 0, 2]}]")
    assert bp.loads(bp.dump(plain)) == plain
    assert colors(bp.recolor(plain, "blue"), "a") == {"blue"} and "blue" not in colors(plain, "b")


def test_an_edit_passes_over_what_no_part_uses_any_more():
    bare = bp.loads("""
colors: {body: white, nose: black}
features: {horn: off}
numbers: {horns: 2}
parts: [{box: [3, 3, [0, 4]]}, {name: horns, color: tan, box: [1, 1, [4, 6]]}]
""")
    assert bp.size_of(bp.scale_part(bare, "horns", 5, longer=True)) > 6
    assert not bp.switch(bare, "horn", False).has("horns")
    with pytest.raises(bp.Lacking):
        bp.recolor(bare, "red", "nose")
