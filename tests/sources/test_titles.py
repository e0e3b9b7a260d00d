import pytest

import sightbuild
from sightbuild.formats import read_build
from sightbuild.instructions import front
from sightbuild.sources.titles import title_of


@pytest.mark.parametrize(
    ("prompt", "title"),
    [
        ("a cat on a sofa", "a cat on a sofa"),
        ("hi! could you build me a red fire truck for my son's birthday? thanks", "a red fire truck"),
        ("My daughter wants a pink unicorn with wings and a horn", "a pink unicorn with wings and a horn"),
        ("a house with no windows and a green roof, about 20 cm tall", "a house"),
        ("two dogs and a tree in a garden next to a big blue pond", "two dogs and a tree in a garden"),
        ("can you make a green dragn", "a green dragon"),
        ("not a dog, a cat", "a cat"),
        ("make it red", ""),
    ],
)
def test_a_title_is_the_words_that_name_the_thing(prompt, title):
    assert title_of(prompt) == title


def test_the_title_is_stored_with_the_whole_prompt(tmp_path):
    prompt = "hello, please build a red heart for my mum"
    plan = sightbuild.Planner().plan(prompt, builder="hand", size=8)
    for name in ("plan.json", "plan.ldr"):
        plan.save(tmp_path / name)
        build = read_build(tmp_path / name)
        assert (front.title(build), build.details["prompt"]) == ("A red heart", prompt)
