import random
from dataclasses import replace

import numpy as np
import pytest

from sightbuild import blueprints
from sightbuild.blueprints.drawing import drawing_of
from sightbuild.errors import BadInput
from sightbuild.language.prompts import dictionary, meaning
from sightbuild.language.prompts.following import design
from sightbuild.language.prompts.promises import broken
from sightbuild.language.prompts.sight import Sight


@pytest.fixture(autouse=True)
def no_encoder(monkeypatch):
    monkeypatch.setattr(meaning, "_encoder", lambda: None)


def built(text):
    """The shape, and the notes that a plan of it would have."""
    blueprint, notes, promises = design(text)
    drawing = drawing_of(blueprint)
    return drawing.shape, [*notes, *broken(promises, drawing)]


def looks(shape):
    return shape.cells.shape, np.array([*shape.palette, ""])[shape.paint][shape.cells].tolist()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("a chair set", "set"),
        ("a toy shop", "toy"),
        ("a US tank", "US"),
        ("a house on fire", "on fire"),
        ("five pancakes", "five"),
        ("a dog with its tongue out", "out"),
        ("a draw bridge", "draw"),
        ("a double cheeseburger", "double"),
        ("a baby bottle", "baby"),
        ("a girl at school", "school"),
        ("a dog and its friend", "friend"),
        ("a house with flowers behind it", "behind"),
        ("a house with 4 windows", "4 windows"),
        ("a mug with a heart on it", "on top of"),
        ("a smiley face with sunglasses", "sunglasses"),
        ("a squirrel holding a book", "book"),
        ("a duck sleeping on a bed", "sleeping"),
    ],
)
def test_a_word_that_has_no_visible_effect_is_named(text, word):
    assert word in " ".join(built(text)[1])


@pytest.mark.parametrize(
    ("text", "without"),
    [
        ("a dog sitting", "a dog"),
        ("a sleeping fox", "a fox"),
        ("a man waving", "a man"),
        ("a girl sitting on a chair", "a girl standing on a mushroom"),
        ("a dragon with three heads", "a dragon"),
        ("a turtle with wings", "a turtle"),
        ("a pig with horns", "a pig with a horn"),
        ("a penguin in the snow", "a penguin"),
        ("a cat chasing a mouse", "a cat and a mouse"),
        ("a boat with a sail", "a boat"),
        ("a tank for fish", "a tank"),
        ("a \N{DOG FACE} with a hat", "a hat"),
        ("mum and baby", "mum"),
    ],
)
def test_a_word_that_gets_no_note_changes_the_shape(text, without):
    shape, notes = built(text)
    assert not notes and looks(shape) != looks(built(without)[0])


def test_any_detail_of_any_kind_changes_the_shape_or_is_named():
    rng = random.Random(0)
    for entry in rng.sample(blueprints.entries(), 25):
        usual = blueprints.varied(blueprints.kind(entry.name))
        part = rng.choice(usual.part_names)
        detail = rng.choice(["with magenta {}", "with no {}", "with huge {}", "with 7 {}"]).format(part)
        shape, notes = built(f"a {entry.name} {detail}")
        unchanged = looks(shape) == looks(blueprints.draw(usual))
        absent = "no" in detail.split() and not any(
            part in each.names for each in drawing_of(usual).canvas.strokes
        )
        assert notes or absent or not unchanged, f"{entry.name} {detail}"


def test_a_promise_is_broken_by_a_later_change():
    blueprint, _, promises = design("a cat on a sofa with yellow cushions")
    assert not broken(promises, drawing_of(blueprint))
    bare = replace(blueprint, parts=blueprint.parts[:-1])
    assert [note.data["words"] for note in broken(promises, drawing_of(bare))] == [("cat",)]


def test_a_things_colour_outweighs_its_others():
    sight = Sight.of(design("a magenta knight").blueprint)
    areas = sight.colors(range(len(sight.strokes)))
    assert max(areas, key=areas.get) == "magenta"


def test_a_denied_part_goes_from_every_side():
    shape, notes = built("a shop without windows")
    assert not notes and "medium azure" not in looks(shape)[1]


@pytest.mark.parametrize("name", ["hello kitty", "my little pony", "a cookie monster"])
def test_a_characters_name_is_not_built_word_by_word(name):
    with pytest.raises(BadInput) as raised:
        design(name)
    assert raised.value.code == "unknown-kind"


def test_every_likeness_offers_kinds_of_the_catalogue():
    kinds = {entry.name for entry in blueprints.entries()}
    assert {kind for nearest in dictionary.likenesses().values() for kind in nearest} <= kinds


def pieces(text, name):
    sight = Sight.of(design(text).blueprint)
    return sight.pieces([k for k, stroke in enumerate(sight.strokes) if name in stroke.names])


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("a rabbit with huge ears", "ears", 2),
        ("a monster with three eyes", "eyes", 3),
        ("a house with two chimneys", "chimney", 2),
    ],
)
def test_counted_and_enlarged_parts_stay_apart(text, name, count):
    assert pieces(text, name) == count and not built(text)[1]


@pytest.mark.parametrize(
    "text", ["a pirate ship with 3 masts", "a monster with 5 eyes", "a mermaid with 2 legs"]
)
def test_a_count_that_the_shape_lacks_is_noted(text):
    assert built(text)[1]


def test_a_mast_that_its_yards_cross_is_one_mast():
    assert not built("a pirate ship with 2 masts")[1]


@pytest.mark.parametrize("animal", ["frog", "duck", "chicken"])
def test_a_crown_is_above_the_head_and_of_another_colour(animal):
    blueprint, _, promises = design(f"a {animal} wearing a crown")
    drawing = drawing_of(blueprint)
    sight = Sight(drawing)
    gold = [each for each in sight.strokes if "gold" in each.names]
    eyes = max(each.matrix[2, 3] for each in sight.strokes if "eyes" in each.names)
    assert gold[0].box[0, 2] > eyes and gold[0].color != blueprint.color_of(blueprint.main)
    assert not broken(promises, drawing)


@pytest.mark.parametrize(
    ("text", "name", "color"),
    [
        ("a green dragon with orange wings", "wing bone", "orange"),
        ("a plane with green wings and a black tail", "tailplane", "black"),
        ("a turtle with blue legs", "back flippers", "blue"),
        ("a butterfly with yellow wings and a black body", "upper wings", "yellow"),
        ("a bird with red wings and a green body", "wings", "red"),
    ],
)
def test_a_parts_colour_covers_all_of_it(text, name, color):
    strokes = Sight.of(design(text).blueprint).strokes
    assert {each.color for each in strokes if name in each.names} == {color}


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("a cupcake with blue icing and a red cherry", "a blue cupcake"),
        ("a heart with MUM on it", "a heart that says MUM"),
        ("a heart with mum written on it", "a heart that says MUM"),
        ("a truck with the name Max written on it", "a truck that says Max"),
        ("a dog with SPOTS on it", "a dog with spots"),
        ("ummm a puppy dog i think pleez", "a dog"),
        ("a mummy duck or something", "a duck"),
    ],
)
def test_two_wordings_give_one_model_and_no_note(text, same):
    shape, notes = built(text)
    assert not notes and looks(shape) == looks(built(same)[0])


def test_text_that_is_not_given_is_noted():
    assert built("a heart with my name written on it")[1]


def test_sea_creatures_share_a_base_of_water():
    assert design("a shark chasing a fish").blueprint.color_of("ground") == "medium azure"
