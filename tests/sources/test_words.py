import numpy as np
import pytest

import sightbuild
from sightbuild.language.kinds import KINDS
from sightbuild.language.prompts.recognition import recognise
from sightbuild.models.shape.grid import cells_of


@pytest.fixture(scope="module")
def planner():
    return sightbuild.Planner()


def extent(plan):
    return np.array(cells_of(plan.bricks).shape)


def test_every_kind_is_known_by_all_its_names(planner):
    assert planner.models.kinds == tuple(KINDS)
    assert len(KINDS) >= 50
    for name, known in KINDS.items():
        for noun in (name, *known.synonyms):
            understood = recognise(planner.models, f"a {noun}", {})
            assert (understood.kind, understood.doubt) == (name, None), noun


@pytest.mark.parametrize("noun", ["table", "house", "vase"])
def test_words_for_proportion_change_the_shape(planner, noun):
    tall, low = (extent(planner.plan(f"a {word} {noun}", sampler="topk")) for word in ("tall", "low"))
    assert tall[2] / tall[:2].max() > 1.2 * low[2] / low[:2].max()


@pytest.mark.parametrize("text", ["chair.JPG", "my models/bust.stl", "prompts.txt"])
def test_a_file_given_as_the_prompt_is_not_built_from_its_name(planner, text):
    with pytest.raises(sightbuild.BadInput, match="`image` or `shape`"):
        planner.plan(text, force=True)
