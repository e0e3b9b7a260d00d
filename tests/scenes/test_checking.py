"""Candidates are checked against rival names and across views, and measured by their masks."""

from dataclasses import replace

import numpy as np
import pytest
from fixtures.scenes import TrueBoxes

from sightbuild.models.perception import presets, rivals
from sightbuild.reasoning.capture import Capturer
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.things import describe


class Doubter(TrueBoxes):
    """Takes the couch for a bed too, and makes out the plant, as a "vase", only from close by."""

    def __init__(self, shots, opinions):
        super().__init__(shots)
        self.opinions, self.looks = opinions, 0

    def find(self, image, kinds):
        return super().find(
            image, [replace(kind, name="couch") if kind.name == "bed" else kind for kind in kinds]
        )

    def candidates(self, image, kind):
        return self.find(image, [kind])[0]

    def evidence(self, image, kind, box):
        self.looks += 1
        return self.opinions[kind.name]

    def recognised(self, images, kind):
        return [
            self.candidates(image, describe("couch")[0]) if kind.name == "futon" else [] for image in images
        ]

    def hint(self, image, kind):
        return next(iter(self.closer(image, kind, None)), None)

    def closer(self, image, kind, box):
        return self.candidates(image, describe("plant")[0]) if kind.name == "vase" else []


def capturer(folder, segmenter):
    return Capturer(read_scene([folder]), segmenter, presets.geometry("light"))


@pytest.mark.parametrize(("opinion", "count", "doubted"), [(3, 1, False), (-2.5, 0, True), (-6, 0, False)])
def test_the_second_opinion_confirms_doubts_or_refutes(room, shots, opinion, count, doubted):
    capture = capturer(room, Doubter(shots, {"couch": 3, "bed": opinion})).capture(["couch", "bed"], 4)
    assert capture.things["couch"][0].score > 0.9
    assert (len(capture.things["bed"]), "bed" in capture.doubted) == (count, doubted)


class SeatTaker(Doubter):
    """Also takes the chair for a table, doubtfully."""

    def find(self, image, kinds):
        (chairs,) = super().find(image, [describe("chair")[0]])
        false = [replace(each, score=0.6) for each in chairs]
        found = super().find(image, kinds)
        return [own + false if kind.name == "table" else own for kind, own in zip(kinds, found, strict=True)]


def test_a_seat_is_no_second_table(room, shots):
    (table,) = capturer(room, SeatTaker(shots, {"table": 3})).capture(["table"], 4).things["table"]
    assert table.size[2] == pytest.approx(0.75, abs=0.05)


def test_a_second_question_takes_no_further_look(room, shots):
    finder = capturer(room, examiner := Doubter(shots, {"couch": 3}))
    first, looks = finder.capture(["couch"], 4), examiner.looks
    assert (finder.capture(["couch"], 4).things, examiner.looks) == (first.things, looks)


def test_a_small_thing_that_is_missed_is_looked_for_closer(room, shots):
    capture = capturer(room, Doubter(shots, {"vase": 3})).capture(["vase", "cup", "abacus"], 4)
    assert (len(capture.things["vase"]), capture.missing, capture.doubted) == (
        1,
        ["cup", "abacus"],
        {"abacus"},
    )


def test_counting_uses_every_frame(room, shots):
    assert capturer(room, TrueBoxes(shots)).capture(["chair"], 1, every_frame=True).frames == [
        *range(len(shots))
    ]


def test_a_name_is_no_rival_of_its_own_sorts():
    names = np.array(rivals.NAMES)
    assert {"lamp", "desk lamp", "floor lamp"} == set(names[rivals.meaning(describe("lamp")[0])])
    basket = describe("fruit basket")[0]
    assert set(names[rivals.sharing_a_sense(basket)]) == {"basket"}
    assert "crate" in names[rivals.alike(basket)] and "couch" not in names[rivals.alike(basket)]


def test_cubicles_are_taken_for_nothing_else(shared_data):
    finder = capturer(shared_data / "scenes" / "studyroom", presets.segmenter("light"))
    capture = finder.capture(["monitor", "cabinet", "door", "trash can"], 5)
    assert capture.missing == ["monitor", "cabinet", "door"]
    assert capture.things["trash can"][0].score > 0.9


def test_a_real_couch_is_as_tall_in_any_frames(shared_data):
    finder = capturer(shared_data / "scenes" / "lounge", presets.segmenter("light"))
    heights = [
        finder.capture(["couch"], 1, named).things["couch"][0].size[2] for named in ([], [4], [9], [4, 10])
    ]
    assert heights == pytest.approx([0.77] * 4, abs=0.04)


def test_what_only_the_second_opinion_knows_is_found(room, shots):
    capture = capturer(room, Doubter(shots, {"futon": 3})).capture(["futon", "abacus"], 4)
    assert (len(capture.things["futon"]), capture.missing) == (1, ["abacus"])


def test_a_real_banner_is_found_and_no_door_beside_it(shared_data):
    finder = capturer(shared_data / "scenes" / "tum_cabinet", presets.segmenter("light"))
    assert finder.capture(["banner", "door"], 10).missing == ["door"]
