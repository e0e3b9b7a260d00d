import pytest

from sightbuild import blueprints
from sightbuild.language.prompts.dictionary import respelled
from sightbuild.language.prompts.reading import read


@pytest.mark.parametrize(
    "text",
    [
        "dog",
        "DOGS",
        "a puppy",
        "a lego toy dog",
        "a model of a dog",
        "Hi! Could you please make my son a dog? Thanks",
        "My daughter is 5 and loves dogs. Can you build her one?",
        "my son loves cars, but now he wants a dog",
        "I'm a teacher and I need a dog for our lesson",
        "something for a 4 year old who likes dogs",
        "Emma wants a dog",
        "I can't wait to build a dog",
        "why not a dog?",
        "don't forget the dog",
        "not a car but a dog",
        "Not a car. A dog.",
        "no cars, just a dog",
        "instead of a car build a dog",
        "I don't want a car, I want a dog",
        "a car, no, a dog",
        "a dog for my car",
        "a dog named Duck",
        "a cute, fluffy dog",
        "a dog chasing a duck",
        "a dog on a house",
        "a cherry red dog",
        "a duck-like dog",
        "a house shaped dog",
        '"a dog"',
        "a d\u00f6g",
        "a dgo",
        "\N{DOG FACE}",
    ],
)
def test_the_thing_is_found_in_any_wrapping(text):
    assert read(text).kind == "dog"


@pytest.mark.parametrize(
    ("text", "head"),
    [
        ("a prairie dog", "dog"),
        ("a hot dog", "dog"),
        ("a dog house", "house"),
        ("a duck house", "house"),
        ("an opera house", "house"),
        ("a greenhouse", "house"),
        ("a cable car", "car"),
        ("a car park", "car"),
        ("a dog's dinner", "dog"),
        ("a numbat on a car", "car"),
        ("a quokka, like a dog", "dog"),
        ("a hose", "house"),
    ],
)
def test_a_known_word_within_another_thing_does_not_name_it(text, head):
    assert read(text).kind != head


@pytest.mark.parametrize(
    ("word", "right"),
    [
        ("elefant", "elephant"),
        ("jiraffe", "giraffe"),
        ("skwirel", "squirrel"),
        ("casle", "castle"),
        ("muose", "mouse"),
        ("moose", None),
        ("bat", None),
        ("quokka", None),
    ],
)
def test_only_what_is_no_word_is_respelled(word, right):
    assert respelled(word, ["elephant", "giraffe", "squirrel", "castle", "mouse", "hat"]) == right


@pytest.mark.parametrize(
    ("text", "color"),
    [
        ("a green house", "green"),
        ("a gray car", "light bluish grey"),
        ("a navy_blue car", "dark blue"),
        ("a car with black wheels", None),
        ("a car with big, shiny black wheels and a white roof", None),
        ("a car whose doors are yellow", None),
        ("a car with its roof painted white", None),
        ("a blue-striped car", None),
        ("a red-roofed white car", "white"),
        ("A car with BLACK wheels, in light-blue", "bright light blue"),
        ("a car with big wheels in blue", "blue"),
        ("a car with black wheels and a yellow body", "yellow"),
        ("a car built with blue bricks", "blue"),
        ("a car with a blue paint job", "blue"),
        ("a blue-coloured car", "blue"),
        ("a car for my son, blue please", "blue"),
        ("a car that is not too tall in yellow", "yellow"),
        ("not a red but a white car", "white"),
        ("not a red car but a blue one", "blue"),
    ],
)
def test_a_parts_colour_is_not_the_things(text, color):
    assert read(text).color == color


@pytest.mark.parametrize(
    "text",
    [
        "a car that isn't red",
        "a car in any colour but red",
        "a car that's not blue, red or green",
        "a car, but not in red",
        "a car that must not be red",
        "a car. Don't paint it red",
        "a car, nothing red",
        "a car. I hate red",
        "a non-red car",
        "a car, neither blue nor red",
    ],
)
def test_a_denied_colour_is_no_wish(text):
    prompt = read(text)
    assert (prompt.kind, prompt.color) == ("car", None)
    assert "red" in prompt.denied_colors
    assert "red" not in prompt.wish


@pytest.mark.parametrize(
    "text", ["A chair without armrests.", "a stool with no back", "Tall, boxy chair for support."]
)
def test_a_caption_reaches_the_encoder_as_it_is(text):
    assert read(text).wish == text


def test_words_for_a_picture_need_name_no_thing():
    prompt = read("like this, but taller, smaller and blue, with wings", editing=True)
    assert (prompt.subject, prompt.color) == ("", "blue")
    assert prompt.stretch[2] > 1 == prompt.stretch[0] > prompt.scale
    assert [note.data["words"] for note in prompt.beyond_proportions()] == [("with wings",)]
    assert read("the yellow quokka").subject == "quokka"


@pytest.mark.parametrize("form", ["{}", "a {}", "please make a big blue {} for my son"])
def test_every_name_in_the_catalogue_is_read_as_its_kind(form):
    names = {name: entry.name for entry in blueprints.entries() for name in (entry.name, *entry.also)}
    assert not {
        name: read(form.format(name)).kind for name in names if read(form.format(name)).kind != names[name]
    }
