"""The light preset's four real networks on the rendered room. Other tests give `Capturer` stand-ins."""

import numpy as np
import pytest

from sightbuild.models.perception.detector import overlaps
from sightbuild.models.perception.examiner import LightExaminer
from sightbuild.scenes.things import describe

COUCH, TOILET = (describe(name)[0] for name in ("couch", "toilet"))


@pytest.fixture(scope="module")
def examiner():
    return LightExaminer()


@pytest.fixture(scope="module")
def image(shots):
    return shots[1][0]


@pytest.fixture(scope="module")
def true_box(make_observer, image):
    return make_observer().segmenter.find(image, [COUCH])[0][0].box


def is_at(detection, box):
    return overlaps(detection.box[None], box[None]).item() > 0.6


def test_the_couch_is_found_and_outlined_and_nothing_is_taken_for_a_toilet(examiner, image, true_box):
    couch = examiner.candidates(image, COUCH)[0]
    assert is_at(couch, true_box)
    assert (np.argmax(image[couch.mask], axis=1) == 2).mean() > 0.9  # It is blue.
    assert examiner.find(image, [TOILET]) == [[]]


def test_the_second_opinion_is_for_the_right_name_and_against_a_wrong_one(examiner, image, true_box):
    assert examiner.evidence(image, COUCH, true_box) > 0 > examiner.evidence(image, TOILET, true_box)
