import random

import numpy as np
import pytest

from sightbuild import blueprints
from sightbuild.blueprints import font
from sightbuild.blueprints.canvas import sampled
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.blueprints.legibility import faint_marks
from sightbuild.errors import BadInput
from sightbuild.language.prompts import meaning
from sightbuild.language.prompts.coloring import colors_shown, main_color
from sightbuild.language.prompts.following import design, follow
from sightbuild.language.prompts.lexicon import LEXICON
from sightbuild.language.prompts.parts import counts_of
from sightbuild.messages import Option

BEAST = blueprints.loads("""
name: beast
colors: {coat: white, wings: yellow, tail: coat, spikes: green, horn: tan, eyes: black}
features: {horn: off}
places: {head: [0, -5, 8, 4], back: [0, 1, 6, 4], mouth: [0, -7, 5, 5]}
parts:
  - {name: body, box: [2, 4, [2, 6]]}
  - {name: legs, box: [[1, 2], [3, 4], [0, 3]], mirror: xy}
  - {name: head, box: [2, [-7, -3], [4, 8]]}
  - {name: wings, color: wings, box: [[2, 5], 1, [4.8, 6]], mirror: x}
  - {name: tail, color: tail, box: [1, [4, 7], [4, 5.2]]}
  - {name: spikes, color: spikes, box: [1, [-2, -1], [6, 7.2]], row: {count: 2, to: [0, 5, 0]}}
  - {name: horn, if: horn, color: horn, box: [1, [-6, -5], [8, 10]]}
  - {name: eyes, color: eyes, dot: [1.5, -7, 7], from: front, mirror: x}
""")


@pytest.fixture
def no_encoder(monkeypatch):
    monkeypatch.setattr(meaning, "_encoder", lambda: None)


def followed(text):
    blueprint, notes = follow(text, BEAST)
    assert not notes
    return blueprint


def sides(blueprint):
    return np.ptp(sampled(blueprint).box, axis=0)


def codes(notes):
    return [note.code for note in notes]


@pytest.mark.parametrize(
    "text",
    [
        "blue with red wings",
        "make it blue and the wings red",
        "paint the beast blue. Its wings should be red",
        "a blue, red-winged beast",
        "change the wings to red, and give it blue fur",
    ],
)
def test_colours_go_to_their_parts(text):
    blueprint = followed(text)
    assert [blueprint.color_of(role) for role in ("coat", "wings", "spikes")] == ["blue", "red", "green"]


@pytest.mark.parametrize(
    ("text", "shown", "gone"),
    [
        ("remove the wings", set(), {"yellow"}),
        ("take its wings off", set(), {"yellow"}),
        ("blue, no, red", {"red"}, {"blue"}),
        ("a wingless beast", set(), {"yellow"}),
        ("without wings or spikes", set(), {"yellow", "green"}),
        ("no wings and a pink horn", {"bright pink"}, {"yellow"}),
        ("a horned beast", {"tan"}, set()),
        ("red and blue", {"red", "blue"}, {"white"}),
        ("with purple spots", {"white", "dark purple"}, set()),
        ("red and blue stripes", {"red", "blue"}, {"white"}),
        ("a rainbow beast", {"red", "orange", "blue"}, set()),
        ("not white", set(), {"white"}),
    ],
)
def test_features_and_patterns_show(text, shown, gone):
    colors = colors_shown(followed(text))
    assert shown <= colors and not gone & colors


def test_counts_are_set_or_reported():
    assert 5 in counts_of("spikes", followed("with five spikes and four legs"))
    for text in ("with six legs", "a two-headed beast"):
        assert codes(follow(text, BEAST)[1]) == ["not-followed"]


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("taller", [0, 0, 1]),
        ("much wider", [1, 0, 0]),
        ("longer and lower", [0, 1, -1]),
        ("make the tail longer", [0, 1, 0]),
        ("huge", [1, 1, 1]),
        ("small", [-1, -1, -1]),
        ("not too tall", [0, 0, 0]),
        ("it is too big", [-1, -1, -1]),
        ("not big enough", [1, 1, 1]),
        ("not so tall", [0, 0, -1]),
        ("less wide", [-1, 0, 0]),
    ],
)
def test_proportions_change_the_right_sides(text, signs):
    assert np.sign(sides(followed(text)) - sides(BEAST)).tolist() == signs


@pytest.mark.parametrize(
    ("text", "axis", "studs"), [("16cm tall", 2, 20), ("twenty-four studs long", 1, 24), ('6" wide', 0, 19)]
)
def test_a_measurement_sets_the_size(text, axis, studs):
    assert sides(followed(text))[axis] == pytest.approx(studs, abs=1.5)


def test_a_hat_goes_on_the_head_and_can_be_changed_later():
    hatted = followed("give it a blue top hat")
    assert sides(hatted)[2] > sides(BEAST)[2] and "blue" in colors_shown(hatted)
    assert "blue" not in colors_shown(follow("make the hat pink", hatted)[0])
    assert sides(follow("take off the hat", hatted)[0]).tolist() == sides(BEAST).tolist()


def test_things_stand_on_or_beside_each_other():
    dog, house = (sides(blueprints.kind(kind)) for kind in ("dog", "house"))
    for text in ("a dog on a house", "a house with a dog on top", "a house with a dog on the roof"):
        blueprint, notes, _ = design(text)
        assert (blueprint.name, notes) == ("house", []) and sides(blueprint)[2] > house[2]
    for text in ("a dog and a house", "a dog next to a house"):
        blueprint, notes, _ = design(text)
        assert not notes and sides(blueprint)[0] >= dog[0] + house[0]
    assert sides(design("three dogs")[0])[0] >= 3 * dog[0]


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("the name Zo\u00eb", "ZOE"),
        ("EMMA in blue letters", "EMMA"),
        ("Sophie's name in pink letters", "SOPHIE"),
        ('a sign that says "no dogs"', "NO DOGS"),
        ("a name plate for Jack", "JACK"),
        ("the letter A", "A"),
        ("My name is Mary Jane could you make it in green", "MARY JANE"),
        ("my name is mia please spell it in pink", "MIA"),
        ("the letters A, B and C", "ABC"),
        ("a big red 7", "7"),
        ("happy birthday grandad", "HAPPY BIRTHDAY GRANDAD"),
        ("a sign saying Beware of the Dog", "BEWARE OF THE DOG"),
        ("a sign for Jack's room", "JACK"),
    ],
)
def test_names_and_numbers_stand_as_letters(text, letters):
    blueprint, notes, _ = design(text)
    assert (blueprint.name, notes) == (letters, [])


def test_a_colour_for_a_plural_reaches_every_part_of_that_sort():
    assert "red" in colors_shown(design("a sailboat")[0])
    blueprint, _, promises = design("a sailboat with green sails and a blue stripe")
    assert "red" not in colors_shown(blueprint)
    assert len({each.name for each in promises if getattr(each, "color", None) == "green"}) > 1


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("a fluffy dog", "fluffy"),
        ("a dog with a periscope", "periscope"),
        ("a dog and a numbat", "numbat"),
        ("a dog under a house", "under"),
        ("a dog or a duck", "duck"),
        ("a dog from Mars", "Mars"),
        ("a dog shaped like a house", "house"),
        ("a dog that can juggle", "juggle"),
        ("a dog 3 metres tall", "3 metres"),
        ("a dog in 50 pieces", "50 pieces"),
        ("twenty dogs", "twenty"),
        ("a giraff", "giraff"),
        ("a dog eating", "eating"),
        ("a house with a cat inside", "inside"),
    ],
)
def test_what_is_not_followed_is_named(text, word, no_encoder):
    assert word in " ".join(design(text)[1])


def test_the_encoder_finds_an_adjectives_meaning():
    blueprint, notes = follow("make it colossal", BEAST)
    assert codes(notes) == ["read-as"] and (sides(blueprint) > sides(BEAST)).all()


def test_an_unknown_thing_is_refused_with_the_nearest_kinds_unless_forced():
    with pytest.raises(BadInput) as raised:
        design("a blue okapi")
    message = raised.value.message
    assert message.code == "unknown-kind" and len(set(message.data["nearest"])) == 3
    assert {Option("vlm"), Option("blueprint"), Option("force")} <= {*message.data.values()}
    blueprint, notes, _ = design("a blue okapi", force=True)
    assert (blueprint.name, main_color(blueprint)) == (message.data["nearest"][0], "blue")
    assert codes(notes) == ["nearest-kind"]


@pytest.mark.parametrize(
    "text",
    ["", "?", "please", "not a dog", "anything but a car", "une maison", "\u732b", "{0} {kind}", "a " * 1000],
)
def test_a_prompt_that_names_no_known_thing_is_refused(text, no_encoder):
    with pytest.raises(BadInput):
        design(text)


@pytest.mark.parametrize(
    ("noun", "relative"),
    [("zebu", "bull"), ("cassowary", "ostrich"), ("viola", "violin"), ("pademelons", "wallaby")],
)
def test_the_nearest_kinds_to_a_rare_noun_are_its_relatives(noun, relative):
    assert relative in meaning.nearest_kinds(noun)


@pytest.mark.parametrize(
    ("text", "kind", "notes"),
    [
        ("an orange tree", "orange tree", []),
        ("a peach tree", "oak tree", ["plain-kind"]),
        ("White House", "the White House", []),
        ("a white house", "house", []),
        ("a blue whale", "whale", []),
        ("a red dwarf", "gnome", ["taken-literally"]),
        ("Big Bird", "bird", ["taken-literally"]),
        ("a boat for my son, he is 4", "boat", ["made-easier"]),
        ("make a boat. She's only 3", "boat", ["made-easier"]),
        ("a castle with flags", "castle", ["fewer"]),
        ("a bear holding a balloon", "bear and balloon", ["placed-otherwise"]),
        ("a cake with the name Emma on top", "birthday cake and EMMA", ["placed-otherwise"]),
        ("a heart with the name Sam on it", "heart", []),
        ("a mug that says GRANDAD", "mug and GRANDAD", ["placed-otherwise"]),
        ("a gate sign saying Keep Out", "KEEP OUT", ["not-followed"]),
        ("a gecko", "lizard", ["plain-kind"]),
        ("i want a walruss", "walrus", ["read-as"]),
        ("a prinses", "princess", ["read-as"]),
        ("a poodle dog", "poodle", ["read-as"]),
        ("a pirate on a ship", "pirate ship", []),
        ("a fish in a bowl", "fishbowl", []),
        ("a red and a blue car", "car and car", []),
        ("me and my dog", "person and dog", []),
        ("mum says I can have a giraffe", "giraffe", []),
        ("a sleeping cat", "cat", []),
        ("2. a rocket", "rocket", []),
        ("we went to the zoo and I saw a zebra", "zebra", ["not-followed"]),
        ("Dad works on a farm and drives a tractor", "tractor", ["not-followed"]),
        ("last time you made a cat, this time a dog", "dog", []),
        ("a house with a red rouf", "house", ["read-as"]),
        ("bluedog", "dog", []),
        ("my cat Tiger", "cat", ["not-followed"]),
        ("my baby Dragon", "dragon", []),
        ("a sofa and a cat that is not on it", "sofa and cat", ["not-followed"]),
        ("my dog Biscuit, he is a brown dachshund", "dachshund", []),
        ("a car, it's a red taxi", "taxi", []),
        ("a cat that is a pirate", "cat", ["not-followed"]),
        ("a car for my son, he is a police officer", "car", ["not-followed"]),
        ("bunk beds", "bunk bed", []),
        ("cacti", "cactus and cactus", []),
        ("a samurai", "knight", ["plain-kind"]),
        ("mice", "mouse and mouse", []),
        ("a boy in a submarine", "person and submarine", ["placed-otherwise"]),
        ("two red apples and a green one", "apple and apple and apple", []),
        ("a boy and a girl holding hands", "person and woman", ["not-followed"]),
        ("Poppy (age 9): a cat", "cat", ["not-followed"]),
        ("a rainbow coloured horse", "horse", []),
        ("a cat, no wait, make it a dog", "dog", []),
        ("a cat on a sofa, no, a bed", "bed", []),
        ("a dog, actually give it a hat", "dog", []),
        ("a baby elephant and its mum", "elephant and elephant", []),
        ("a fish wearing boots", "goldfish", ["not-followed"]),
    ],
)
def test_words_that_could_mislead_are_followed_or_noted(text, kind, notes):
    blueprint, given, _ = design(text)
    assert (blueprint.name, codes(given)) == (kind, notes)


@pytest.mark.parametrize("text", ["pikachu with a hat", "a leash for a dog", "an animal with a long neck"])
def test_an_unknown_thing_is_not_passed_over_for_one_that_comes_after_it(text, no_encoder):
    with pytest.raises(BadInput, match="catalogue has no"):
        design(text)


def test_a_loose_name_after_another_noun_is_refused():
    with pytest.raises(BadInput, match="rock cycle"):
        design("the rock cycle")


@pytest.mark.parametrize("garment", ["scarf", "wellies", "jumper", "trousers"])
@pytest.mark.parametrize("kind", ["bear", "cat", "giraffe"])
def test_clothes_are_painted_on_without_changing_the_shape(kind, garment):
    blueprint, notes, _ = design(f"a {kind} wearing magenta {garment}")
    shape = blueprints.draw(blueprint)
    assert not notes and "magenta" in shape.palette
    assert np.array_equal(shape.cells, blueprints.draw(design(kind)[0]).cells)


def test_writing_reads_from_the_left_on_a_things_front():
    shape = blueprints.draw(design("a heart that says LJ in blue")[0])
    ink = (shape.cells & (shape.paint == shape.palette.index("blue"))).any(1)
    ink = ink[np.ix_(*(np.arange(line.min(), line.max() + 1) for line in np.nonzero(ink)))]
    assert np.array_equal(ink[:, :: ink.shape[1] // 5], font.bitmap("LJ"))


def test_what_hung_on_a_part_goes_with_it():
    blueprint, notes = follow("no head", blueprints.switch(BEAST, "horn", True))
    assert "tan" not in colors_shown(blueprint) and "horn" in str(notes[0])


def test_both_things_take_a_colour():
    assert not {"orange", "medium nougat"} & colors_shown(design("a cat and a dog, both blue")[0])


def test_a_colour_reaches_the_whole_thing():
    assert not {"orange", "dark orange"} & colors_shown(design("a black cat")[0])
    assert "yellow" not in colors_shown(design("a purple butterfly")[0])
    assert "red" not in colors_shown(design("a chair that is not red")[0])
    assert design("a striped black cat")[0].color_of("stripes") == "white"
    assert design("a duck wearing sunglasses")[0].color_of("sunglasses") != "yellow"


def test_a_colour_that_cannot_be_seen_is_reported():
    nut = blueprints.loads(
        "name: nut\nparts: [{name: shell, color: tan, box: [5, 5, [0, 9.6]]},"
        " {name: kernel, color: white, box: [1, 1, [4, 6]]}]"
    )
    assert codes(follow("with a red kernel", nut)[1]) == ["not-shown"]


def test_a_thing_on_a_fence_is_not_between_its_posts():
    assert sides(design("a bird on a fence")[0])[2] > sides(blueprints.kind("fence"))[2] + 5


def box_of(name, blueprint):
    return box_around(each.box for each in strokes_of(blueprint) if each.adds and name in each.names)


def test_things_stand_under_between_and_behind_each_other():
    scene, notes, _ = design("a cat under a table")
    cat, table = box_of("cat", scene), box_of("table", scene)
    assert not notes and (cat[0, :2] >= table[0, :2]).all() and cat[1, 2] < table[1, 2]
    assert design("a cat between a dog and a pig")[0].name == "dog and cat and pig"
    assert codes(design("a cat between a dog")[1]) == ["placed-otherwise"]
    for text in ("a tree behind a house", "a house in front of a tree", "a tree with a house in front"):
        scene, notes, _ = design(text)
        assert not notes and box_of("oak tree", scene)[0, 1] >= box_of("house", scene)[1, 1]


@pytest.mark.parametrize(
    ("text", "names"),
    [("two owls on a fence", ["owl", "owl 2"]), ("a cat and a dog on a sofa", ["cat", "dog"])],
)
def test_several_things_share_a_place(text, names):
    scene, notes, _ = design(text)
    left, right = (box_of(name, scene) for name in names)
    assert not notes and left[1, 0] <= right[0, 0] + 1 and min(left[0, 2], right[0, 2]) > 2


@pytest.mark.parametrize("text", ["a sleeping cat", "a man holding a fish tank"])
def test_a_blueprint_that_has_lost_parts_reads_back(text):
    blueprint = design(text)[0]
    again = blueprints.loads(blueprints.dump(blueprint))
    assert np.array_equal(blueprints.draw(again).cells, blueprints.draw(blueprint).cells)


def test_a_ground_has_its_markings():
    assert "rails" in design("a train on a track")[0].part_names
    assert "dashes" in design("a car on a track")[0].part_names


@pytest.mark.parametrize("text", ["an easy castle", "a castle for a five-year-old", "a castle, he is 4"])
def test_an_easy_model_is_smaller_and_says_so(text):
    blueprint, notes, _ = design(text)
    assert codes(notes) == ["made-easier"] and (sides(blueprint) < sides(blueprints.kind("castle"))).all()


def test_a_size_comes_before_ease_and_a_cake_has_an_age_in_candles():
    assert codes(design("a huge easy castle")[1]) == ["not-followed"]
    cake, notes, _ = design("a cake for Mia who is turning 6")
    assert not notes and 6 in counts_of("candles", cake)


@pytest.mark.parametrize(
    "text", ["change yellow to red", "make the yellow bits red", "red instead of yellow"]
)
def test_one_colour_takes_the_place_of_another(text):
    assert colors_shown(followed(text)) == colors_shown(BEAST) - {"yellow"} | {"red"}
    assert codes(follow(text.replace("yellow", "pink"), BEAST)[1]) == ["not-followed"]


def test_an_edit_can_exchange_add_or_replace_a_thing():
    crowned = follow("swap the hat for a crown", followed("give it a top hat"))[0]
    assert crowned.parts[-1].name.startswith("crown") and not crowned.has("top hat")
    assert followed("add another one").name == "beast and beast"
    blueprint, notes = follow("turn it into a police car", BEAST)
    assert (blueprint.name, codes(notes)) == ("police car", ["started-again"])


def test_one_thing_of_a_scene_is_recoloured_alone():
    scene = design("a dog and a cat")[0]
    edited = follow("make the cat black", scene)[0]
    assert [edited.color_of(role) for role in ("dog", "cat", "cat stripes")] == [
        scene.color_of("dog"), "black", "black",
    ]  # fmt: skip


@pytest.mark.parametrize("color", ["black", "white", "green", "dark brown"])
@pytest.mark.parametrize("kind", ["sheep", "cat", "bear", "horse", "rabbit"])
def test_a_face_shows_on_any_coat(kind, color):
    assert not faint_marks(design(f"a {color} {kind}")[0])


def test_a_colour_word_for_a_person_may_be_about_hair_or_skin():
    assert design("a blonde girl")[0].color_of("hair") == "yellow"
    assert design("a black man")[0].color_of("skin") == "reddish brown"
    assert main_color(design("a black ninja")[0]) == "black"


def test_any_jumble_of_words_gives_a_blueprint_or_a_refusal(no_encoder):
    rng = random.Random(0)
    common = [*"dog hat car wings tail Emma 3 0 2.5 a the with on it and no one ginormus".split(), *"\",.-'"]  # noqa: SIM905
    words = sorted(LEXICON)
    for length in [*range(1, 13)] * 10 + [400]:
        text = " ".join(rng.choice(rng.choice((common, words))) for _ in range(length))
        try:
            blueprint, notes = design(text)[:2] if length % 2 else follow(text, BEAST)
        except BadInput as error:
            assert error.code in ("unknown-kind", "empty-prompt", "bad-letters"), text
        else:
            assert blueprints.loads(blueprints.dump(blueprint)).parts and all(codes(notes)), text
