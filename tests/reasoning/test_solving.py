"""Typed queries about parts, landmarks, bare tops and the camera's path, in the room of test_ask.py."""

from dataclasses import replace

import numpy as np
import pytest

from sightbuild.language.questions import query as q
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.parts import of_wholes
from sightbuild.reasoning.solving.solver import settle
from sightbuild.reasoning.solving.tops import is_laden

COUCH, CHAIR, TABLE, PIANO = map(q.Named, ("couch", "chair", "table", "piano"))


@pytest.fixture(scope="module")
def capture(make_observer, room):
    return make_observer().locate(room, ["couch", "chair", "table", "plant", "piano", "armchair"]).capture


def value(capture, *query, **more):
    return settle(q.Query(*query, **more), capture)[0].value


def way(part, anchor):
    return q.Way(frozenset({part}), (anchor,))


def with_seats(capture):
    return replace(
        capture, things=capture.things | {"thing": capture.things["couch"] + capture.things["chair"]}
    )


def test_a_missing_landmark_matters_only_if_the_answer_depends_on_it(capture):
    capture, either = with_seats(capture), q.Named("thing", (q.Pick("beside", PIANO),))
    assert value(capture, q.Size(either, ("height",)), "polar", (q.Span(0.5, 2),)) is True
    with pytest.raises(Unsettled, match="ambiguous"):
        value(capture, q.Size(either, ("length",)))
    with pytest.raises(Unsettled, match="not-found"):
        value(capture, q.Count(either))


def test_a_backrest_is_measured_by_its_couch(capture):
    top = q.Size(q.Named("backrest", (q.Pick("on", COUCH),)), ("top",))
    capture = replace(capture, things=capture.things | {"backrest": []})
    assert value(capture, top) == pytest.approx(value(capture, q.Size(COUCH, ("top",))))


def test_a_part_of_either_of_two_seats_is_left_alone():
    query = q.Query(q.Size(q.Named("backrest"), ("top",)), viewer=q.Viewer((COUCH,), toward=CHAIR))
    assert of_wholes(query) == query


def test_a_viewer_has_no_distance_from_where_they_are(capture):
    nearest = q.Named("thing", (q.Pick("near"),))
    with pytest.raises(Unsettled, match="same-thing"):
        value(with_seats(capture), q.Distance(nearest, q.ME), viewer=q.Viewer((nearest,)))


def test_a_bare_top_is_told_from_depth_but_not_from_one_view(capture):
    assert value(capture, q.Exists(None, way("on", TABLE))) is False
    first = dict([next(iter(capture.views.items()))])
    assert is_laden(replace(capture, views=first), capture.things["table"][0]) is None


def test_furniture_is_absent_only_where_no_near_miss_lies(capture):
    doubtful = replace(capture, near_misses={"armchair": capture.things["chair"]}, doubted={"armchair"})
    assert value(doubtful, q.Exists(q.Named("armchair"), way("on", COUCH))) is False
    with pytest.raises(Unsettled, match="not-found"):
        value(doubtful, q.Exists(q.Named("armchair"), way("beside", TABLE)))


def test_the_nearest_picture_is_the_nearest_of_those_offered(capture):
    couch = capture.things["couch"][0]
    seen = {each.view.index: np.linalg.norm(each.view.pose[:3, 3] - couch.center) for each in couch.sightings}
    offered = tuple((q.Image(pick(seen, key=seen.get)),) for pick in (max, min))
    assert [value(capture, q.Pictured(COUCH, which), "choice", offered) for which in ("far", "near")] == [
        0,
        1,
    ]


def test_a_circuit_of_over_half_a_turn_keeps_its_sense(capture):
    middle, (right, ahead, _) = capture.things["table"][0].center, capture.ground.axes()
    first, views = capture.views[0], {}
    for index, bearing in enumerate(np.radians([0, 100, 200, 300])):
        pose = first.pose.copy()
        pose[:3, 3] = middle + 2 * (np.sin(bearing) * right + np.cos(bearing) * ahead)
        views[index] = replace(first, pose=pose)
    capture, ends = replace(capture, views=views), (q.Image(0), q.Image(3))
    assert value(capture, q.Circling(*ends, TABLE)) == "clockwise"
    assert value(capture, q.Circling(*ends[::-1], TABLE)) == "counterclockwise"
