import pytest

from sightbuild.batches.lists import listed_prompts


@pytest.mark.parametrize("marker", ["1. ", "12) ", "(3) ", "- ", "* ", "\N{BULLET}\t"])
def test_a_marker_is_not_part_of_the_prompt(marker):
    assert listed_prompts([f"{marker}2 dogs"]) == [{"text": "2 dogs"}]


def test_names_before_wishes_are_not_built():
    lines = [
        "1. Rose - a car",
        "Robin Hall: a rocket",
        "Poppy (age 6): The Moon",
        "Finn, dog",
        "a cat, a dog",
    ]
    assert [(each.get("name"), each["text"]) for each in listed_prompts(lines)] == [
        ("Rose", "a car"),
        ("Robin Hall", "a rocket"),
        ("Poppy", "The Moon"),
        ("Finn", "dog"),
        (None, "a cat, a dog"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Dragon: green, with wings", "House - red roof"],
        ["A Cat, a dog", "A Tree, a house"],
        ["Castle: a big one", "1.5 metre rocket", "3"],
    ],
)
def test_other_lines_stay_whole(lines):
    assert listed_prompts(lines) == [{"text": line} for line in lines]
