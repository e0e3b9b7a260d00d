import numpy as np
import pytest

from sightbuild.datasets.examples.designs import design_jobs, family
from sightbuild.language.kinds import KINDS
from sightbuild.models.shape.grid import SIDE, USUAL_SIZE, cropped


def designs(kind, count):
    return [job.run()[0] for job in design_jobs(count) if job.kind == kind]


def test_every_kind_without_real_structures_has_blueprints_under_its_own_name():
    assert {job.kind for job in design_jobs(1)} == {*KINDS} - {"chair", "table", "sofa", "car"}
    assert all(family(kind)[0][0] == kind for kind in KINDS)


def test_a_design_is_the_same_whenever_it_is_made():
    first, second = (design_jobs(1)[0].run()[0] for _ in range(2))
    assert first.photos == second.photos
    assert np.array_equal(first.cells, second.cells)


@pytest.mark.parametrize("kind", ["tower", "bus", "mug"])
def test_designs_fill_the_networks_grid_and_differ(kind):
    made = designs(kind, 3)
    assert len({design.source for design in made}) == 3
    for design in made:
        assert USUAL_SIZE - 1 <= max(design.cells.shape) <= SIDE
        assert cropped(design.cells).shape == design.cells.shape


def test_a_design_has_only_the_nouns_of_its_own_blueprint():
    upright, grand = designs("piano", 2)
    assert "upright piano" in upright.nouns
    assert "grand piano" in grand.nouns
    assert not {*upright.nouns} & {*grand.nouns}


def test_phrases_tell_variants_with_a_feature_from_those_without():
    assert {design.phrases for design in designs("penguin", 3)} == {("with scarf",), ("with no scarf",)}
