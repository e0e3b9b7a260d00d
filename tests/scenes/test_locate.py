import json

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

import sightbuild
from sightbuild.datasets.rooms import example
from sightbuild.errors import BadInput

SIZES = {"couch": (2.0, 0.86, 0.9), "chair": (0.47, 0.47, 0.97), "table": (1.05, 0.75, 0.745)}


def in_room(point, w=1):
    return (example.poses()[0] @ [*point, w])[:3]


def turn_errors(located, rotations):
    true = Rotation.from_matrix([rotations[0].T @ rotations[camera.number - 1] for camera in located.cameras])
    return np.degrees((Rotation.from_matrix([c.rotation for c in located.cameras]).inv() * true).magnitude())


def test_furniture_is_measured_where_it_stands(observer, room):
    located = observer.locate(room, [*SIZES, "piano"])
    assert (located.metric, located.scale, located.missing) == (True, "sensor", ["piano"])
    assert [thing.label for thing in located.objects] == list(SIZES)
    for thing in located.objects:
        assert np.linalg.norm(in_room(thing.center)[:2] - example.FURNITURE[thing.label][1]) < 0.15
        assert thing.size == pytest.approx(SIZES[thing.label], abs=0.16)
        assert 0 < thing.uncertainty < 0.2
    assert in_room(located.objects[0].facing, 0) == pytest.approx((0, -1, 0), abs=0.1)
    assert in_room(located.up, 0) == pytest.approx((0, 0, 1), abs=0.01)
    assert located.floor == pytest.approx(-1.45, abs=0.02)
    assert located.cameras[0].position == [0, 0, 0]
    assert turn_errors(located, [pose[:3, :3] for pose in example.poses()]).max() < 0.01


def test_only_the_targets_are_looked_for_and_only_once(observer, room):
    for _ in range(2):
        assert len(observer.locate(room, "sofas", frames=2).cameras) == 2
    assert observer.segmenter.calls == [["couch"]] * 2


@pytest.mark.parametrize(
    ("labels", "found", "missing"),
    [
        ("chair, couch", ["chair", "couch"], []),
        ("chair and blue couch", ["chair", "blue couch"], []),
        ("piano, chair; plant, and table", ["chair", "plant", "table"], ["piano"]),
        (["chair,", "couch", "and", "table"], ["chair", "couch", "table"], []),
        ("big, black and white piano", [], ["big, black and white piano"]),
        ("salt and pepper shaker", [], ["salt and pepper shaker"]),
    ],
)
def test_a_list_in_one_label_is_taken_apart(observer, room, labels, found, missing):
    located = observer.locate(room, labels)
    assert ([thing.label for thing in located.objects], located.missing) == (found, missing)


def test_a_colour_picks_among_things(observer, room):
    assert observer.locate(room, ["blue couch", "yellow couch"]).missing == ["yellow couch"]
    assert observer.locate(room, ["navy couch", "gold couch"]).missing == ["gold couch"]


def test_photos_have_no_metres_until_one_size_is_known(observer, room):
    photos = sorted((room / "images").iterdir())
    located = observer.locate(photos, "couch")
    assert (located.metric, len(located.cameras)) == (False, 4)
    assert turn_errors(located, [pose[:3, :3] for pose in example.poses()]).max() < 2
    question = "How far did the camera move from image 1 to image 4?"
    unscaled = observer.ask(photos, question)
    assert unscaled.answer is None
    assert unscaled.notes[-1].code == "no-scale"
    scaled = observer.ask(photos, question, known="couch length=2 m")
    assert float(scaled.answer.removesuffix(" m")) == pytest.approx(1.6, rel=0.2)


def test_photos_of_other_sizes_and_turned_by_exif_are_placed(observer, shots, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(shots[0][0]).save(tmp_path / "1.png")
    Image.fromarray(shots[1][0]).rotate(90, expand=True).save(tmp_path / "2.jpg", exif=exif, quality=95)
    Image.fromarray(shots[2][0]).resize((1440, 1080)).save(tmp_path / "3.jpg")
    located = observer.locate(tmp_path, [])
    assert len(located.cameras) == 3
    assert turn_errors(located, [pose[:3, :3] for *_, pose in shots]).max() < 3


def test_photos_that_share_nothing_are_said_to_and_the_model_goes_on_from_them(observer, shots, tmp_path):
    Image.fromarray(shots[0][0]).save(tmp_path / "1.png")
    Image.new("RGB", (300, 400), "grey").save(tmp_path / "2.png")
    observer.vlm.reply = "<answer>B</answer>"
    answer = observer.ask(
        tmp_path, "Which way did I move from image 1 to image 2? A. left B. right", guess=True
    )
    assert "could not be registered: 2.png" in answer.notes[0]
    assert (answer.choice, answer.answered_by, observer.vlm.prompts[0][0]) == ("B", "images", 2)


def test_one_photo_tells_left_from_right(observer, room):
    answer = observer.ask(room / "images" / "2.png", "Is the plant left of the couch?")
    assert (answer.answer, answer.answered_by) == ("yes", "geometry")


@pytest.mark.parametrize(
    "options",
    [{"frames": 0}, {"frames": 999}, {"known": "door 2"}, {"known": "door height=0m"}, {"labels": [" "]}],
)
def test_bad_options_are_refused(observer, room, options):
    with pytest.raises(BadInput):
        observer.locate(room, **options)


def test_the_commands_run_with_the_real_detectors(cli, tmp_path, monkeypatch):
    room, plot, points = tmp_path / "room", tmp_path / "plot.png", tmp_path / "points.ply"
    assert cli("data", "room", "-o", room).status == 0
    done = cli("locate", room, "couch", "chair", "--frames", 2, "--plot", plot, "--export", points, "--json")
    found = json.loads(done.out)
    assert [thing["label"] for thing in found["objects"]] == ["couch", "chair"]
    assert Image.open(plot).width > 1000
    cloud = np.array(trimesh.load(points).vertices)
    assert np.linalg.norm(cloud - found["objects"][0]["center"], axis=1).min() < 0.2
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda *_, **__: pytest.fail("It asked again."))
    monkeypatch.setenv("SIGHTBUILD_CACHE", str(tmp_path / "empty"))
    asked = cli("ask", room, "-q", "Is the chair closer than the couch?", "--frames", 2)
    assert (asked.status, asked.out.splitlines()[:2]) == (0, ["yes", "Answered by the measurements."])
    assert cli("locate", tmp_path / "nowhere", "couch").status == 2


# Model-labelled: (frame from 1, x, y) of a pixel near the middle of each object.
REAL = {
    "lounge": {"couch": [(10, 330, 110)], "backpack": [(8, 245, 190)]},
    "dining": {"table": [(8, 335, 108), (9, 247, 167)]},
    "studyroom": {"chair": [(1, 349, 328), (1, 153, 284), (2, 137, 233)]},
}


@pytest.mark.parametrize("name", REAL)
def test_real_objects_get_one_box_where_their_pixels_are(shared_data, name):
    located = sightbuild.Observer().locate(shared_data / "scenes" / name, list(REAL[name]))
    frames = located.capture.scene.frames
    for label, pixels in REAL[name].items():
        centres = np.array([thing.center for thing in located.objects if thing.label == label])
        for number, x, y in pixels:
            frame = frames[number - 1]
            depth = np.nanmedian(frame.depth[y - 5 : y + 6, x - 5 : x + 6])
            local = np.linalg.solve(frame.lens.matrix, (x, y, 1)) * depth
            point = (np.linalg.solve(frames[0].pose, frame.pose) @ [*local, 1])[:3]
            assert (np.linalg.norm(centres - point, axis=1) < 0.3).sum() == 1


def test_real_photos_are_turned_rightly_with_no_intrinsics(shared_data):
    folder = shared_data / "scenes" / "photos_office"
    photos, track = sorted(folder.glob("*.png"))[2:6], np.loadtxt(folder / "groundtruth.txt")
    true = Rotation.from_quat([track[abs(track[:, 0] - float(p.stem)).argmin(), 4:] for p in photos])
    errors = turn_errors(sightbuild.Observer().locate(photos, []), true.as_matrix())
    assert len(errors) == 4
    assert errors.max() < 5
