import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild import Observer
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, looking, scan_files, shoot
from sightbuild.errors import BadInput
from sightbuild.files import write_files
from sightbuild.models.perception import presets
from sightbuild.robot.calibration.camera import read_hand_eye
from sightbuild.robot.waypoints import Instruction, find_waypoint
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.scene import centred_matrix

# The robot's frame is the room's. The camera looks along +y, so its left is -x.
SIZE, POSE = (320, 240), looking((0, -0.3, 0.5), (0, 0.4, 0))
THINGS = {
    "cup": Furniture([RoomSolid((0, 0, 0.05), (0.08, 0.08, 0.1), (200, 40, 40))], (0.1, 0.4), 0),
    "book": Furniture([RoomSolid((0, 0, 0.025), (0.16, 0.2, 0.05), (40, 60, 200))], (-0.2, 0.35), 0),
    "floor": Furniture([RoomSolid((0, 0, -0.05), (6, 6, 0.1), (190, 165, 130))], (0, 0), 0),
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder, matrix = tmp_path_factory.mktemp("desk"), centred_matrix(SIZE, 0.7)
    shot = shoot(list(THINGS.values()), POSE, matrix, SIZE)
    write_files({folder / "scan" / name: data for name, data in scan_files([shot], [POSE], matrix).items()})
    np.savetxt(folder / "camera.txt", POSE)
    return folder, shot.owners


@pytest.fixture
def ask(cli, desk, monkeypatch):
    """The command, with the true boxes in place of the detector's."""
    folder, owners = desk

    def boxes(name):
        spots = np.argwhere(owners == list(THINGS).index(name) + 1)[:, ::-1] / SIZE
        return [Detection(np.concatenate([spots.min(0), spots.max(0)]), 0.95)]

    def find(self, image, kinds):
        return [boxes(kind.name) if kind.name in THINGS else [] for kind in kinds]

    monkeypatch.setattr(presets, "segmenter", lambda preset: type("TrueBoxes", (), {"find": find})())
    monkeypatch.setenv("SIGHTBUILD_CACHE", str(folder / "cache"))
    options = ("--waypoint", "--calibration", folder / "camera.txt", "--json")
    return lambda words: cli("ask", folder / "scan", "-q", words, *options)


@pytest.mark.parametrize(
    ("words", "point"),
    [
        ("10 cm left of the cup", (-0.04, 0.4, 0.05)),
        ("10cm to the right of the centre of the cup.", (0.2, 0.4, 0.05)),
        ("Move to 5 cm in front of the cup, and 20 cm above it", (0.1, 0.31, 0.3)),
        ("on top of the book", (-0.2, 0.35, 0.05)),
        ("3 cm below the top of the cup", (0.1, 0.4, 0.07)),
        ("2 inches behind the book", (-0.2, 0.5, 0.025)),
        ("between the cup and the book", (-0.05, 0.375, 0.04)),
    ],
)
def test_words_become_points_in_the_robots_frame(ask, words, point):
    done = ask(words)
    result = json.loads(done.out)
    assert done.status == 0 and result["waypoint"] == pytest.approx(point, abs=0.02)
    assert result["answered_by"] == "geometry" and not any("calibration" in note for note in result["notes"])


@pytest.mark.parametrize(
    ("words", "same"),
    [
        ("Move the gripper left of the cup by 10 cm.", "10 cm left of the cup"),
        ("10 cm to the cup's left", "10 cm left of the cup"),
        ("10 cm on the left side of the cup", "10 cm left of the cup"),
        ('1 1/2" higher than the cup', "1.5 inches above the cup"),
        ("half an inch above the cup", "1/2 in. above the cup"),
        ("4 in in front of the cup", "4 inches in front of the cup"),
        ("1 m above the point between the cup and the book", "1 m above between the cup and the book"),
    ],
)
def test_other_wordings(words, same):
    one, other = Instruction.read(words), Instruction.read(same)
    assert (one.offsets_m, one.labels, one.from_centre) == (other.offsets_m, other.labels, other.from_centre)


@pytest.mark.parametrize(
    ("words", "point", "state"),
    [
        ("10 cm to the couch's left", (0.3, 0.4), "10 cm left, as the couch itself faces"),
        ("on the couch's own right-hand side by 10 cm", (-0.3, 0.4), "10 cm right, as the couch itself"),
        (
            "10 cm to the couch's front, and 50 mm above it",
            (0, 0.2),
            "10 cm in front and 5 cm above, as the c",
        ),
        ("10 cm left of the couch", (-0.3, 0.4), "10 cm left, as the first camera"),
        ("10 cm to the box's left", (-0.3, 0.4), "no front of the box"),
    ],
)
def test_a_thing_that_faces_the_camera_has_its_own_left(tmp_path, words, point, state):
    seat, back = ((0, 0, 0.04), (0.4, 0.2, 0.08)), ((0, 0.08, 0.1), (0.4, 0.04, 0.2))
    couch = Furniture([RoomSolid(*part, (40, 60, 200)) for part in (seat, back)], (0, 0.4), 0)
    matrix = centred_matrix(SIZE, 0.7)
    shot = shoot([couch, THINGS["floor"]], POSE, matrix, SIZE)
    write_files({tmp_path / "scan" / name: data for name, data in scan_files([shot], [POSE], matrix).items()})
    np.savetxt(tmp_path / "camera.txt", POSE)
    spots, observer = np.argwhere(shot.owners == 1)[:, ::-1] / SIZE, Observer()
    observer.segmenter = SimpleNamespace(
        find=lambda *_: [[Detection(np.r_[spots.min(0), spots.max(0)], 0.95)]]
    )
    found = find_waypoint(observer, tmp_path / "scan", words, tmp_path / "camera.txt")
    assert found.waypoint[:2] == pytest.approx(point, abs=0.03) and state in found.state


@pytest.mark.parametrize(
    "length", ["1,200 cm", "1.000 mm", "1,200mm", "0,125 mm", "1.500-Centimetres", "1,200 m"]
)
def test_a_number_with_two_readings_is_refused(length):
    with pytest.raises(BadInput, match="two ways"):
        Instruction.read(f"{length} left of the cup")


@pytest.mark.parametrize(
    ("length", "metres"),
    [("1,5 cm", 0.015), ("1200 mm", 1.2), ("0.125 cm", 0.00125), ("1.250 m", 1.25), ("1.1250 cm", 0.01125)],
)
def test_a_number_with_one_reading_is_read(length, metres):
    assert Instruction.read(f"{length} left of the cup").offsets_m == {0: (-1, pytest.approx(metres))}


def test_a_thing_that_is_not_there_gives_no_point(ask):
    done = ask("10 cm left of the bottle")
    assert done.status == 1 and (json.loads(done.out)["waypoint"], json.loads(done.out)["missing"]) == (
        None,
        ["bottle"],
    )


@pytest.mark.parametrize(
    "words",
    [
        "left of the cup",
        "100 m left of the cup",
        "-5 cm left of the cup",
        "",
        "what colour is the cup?",
        "1 cm left and 2 cm right of the cup",
    ],
)
def test_unclear_words_are_refused(ask, words):
    assert ask(words).status == 2


def test_the_two_options_go_together(cli, desk):
    assert "--calibration" in cli("ask", desk[0] / "scan", "-q", "the cup", "--waypoint").err


WORDS = "10 cm m left of the cup and , above between on top centre nearest it image 2 's - by 1/2 in side"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_words_are_read_or_refused(words):
    try:
        assert Instruction.read(words).labels
    except BadInput as error:
        assert str(error).endswith(".")


@pytest.mark.parametrize(
    "text",
    [
        "0 0 1 0.5\n-1 0 0 0\n0 -1 0 0.4\n0 0 0 1",
        "\ufeff# pose\r\n0,0,1,5e-1\r\n-1,0,0,0\r\n\r\n0,-1,0,.4\r\n0,0,0,1\r\n",
        '"0","0","1","0.5"\n[\u22121 0 0 0]\n0;-1;0;0.4\n0\t0\t0\t1',
        '\ufeff{"T_robot_camera": [[0,0,1,0.5], [-1,0,0,0], [0,-1,0,0.4], [0,0,0,1]]}',
    ],
)
def test_calibration_files(tmp_path, text):
    (tmp_path / "c").write_text(text, "utf-8")
    assert read_hand_eye(tmp_path / "c").to_robot(np.array([0.1, 0, 1])) == pytest.approx([1.5, -0.1, 0.4])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 0 0 500\n0 1 0 0\n0 0 1 400\n0 0 0 1", "in metres"),
        ("-1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1", "right-handed"),
        ("1 0 0 0\n0 1 0 0\n0 0 1 0\n0.5 0 0 1", "last row"),
        ("1 0 0 nan\n0 1 0 0\n0 0 1 0\n0 0 0 1", "line 1 must be four numbers.*nan"),
        ("# pose\n1;0;0;0,5", "line 2 .* points for decimals"),
        ('{"T_robot_camera": [[1, 0, 0, 0], [0, 1, 0, null], 3, 4]}', "row 2"),
        ('{"T_robot_camera": [[1], {}]}', "four rows"),
        ("", "four rows"),
    ],
)
def test_bad_calibration_files(tmp_path, text, words):
    (tmp_path / "c").write_text(text)
    with pytest.raises(BadInput, match=words):
        read_hand_eye(tmp_path / "c")


@given(
    st.sampled_from([b"0 0 1 0.5\n-1 0 0 0\n0 -1 0 0.4\n0 0 0 1", None]),
    st.integers(0, 150),
    st.integers(0, 9),
    st.binary(max_size=4) | st.sampled_from([b"[]", b"{}", b"1e999", b"9" * 400, b"null", b"\n"]),
)
def test_any_damaged_calibration_is_read_or_refused(examples, tmp_path_factory, data, at, cut, junk):
    data, path = data or (examples / "robot-camera.json").read_bytes(), tmp_path_factory.getbasetemp() / "eye"
    path.write_bytes(data[: at % len(data)] + junk + data[at % len(data) + cut :])
    try:
        assert np.linalg.det(read_hand_eye(path).T_robot_camera) == pytest.approx(1, abs=0.05)
    except BadInput as error:
        assert str(path) in str(error)


def test_a_pick_compares_every_match_and_a_vague_one_gives_no_point(tmp_path):
    """The small cup is outside the first camera's picture."""
    small = Furniture([RoomSolid((0, 0, 0.025), (0.05, 0.05, 0.05), (200, 40, 40))], (0.9, 0.3), 0)
    poses, matrix = [POSE, looking((0.3, -0.3, 0.5), (0.9, 0.3, 0))], centred_matrix(SIZE, 0.7)
    shots = [shoot([THINGS["cup"], small, THINGS["floor"]], pose, matrix, SIZE) for pose in poses]
    write_files({tmp_path / "scan" / name: data for name, data in scan_files(shots, poses, matrix).items()})
    np.savetxt(tmp_path / "camera.txt", POSE)
    assert not (shots[0].owners == 2).any()

    def find(image, kinds):
        owners = next(shot.owners for shot in shots if np.array_equal(shot[0], image))
        spots = [np.argwhere(owners == owner)[:, ::-1] / SIZE for owner in (1, 2)]
        return [[Detection(np.r_[each.min(0), each.max(0)], 0.95) for each in spots if len(each)]]

    observer = Observer()
    observer.segmenter = SimpleNamespace(find=find)

    def point(words):
        return find_waypoint(observer, tmp_path / "scan", words, tmp_path / "camera.txt").waypoint

    for words in ("the smallest cup", "the right cup", "the farthest cup", "the second largest cup"):
        assert point(words)[0] == pytest.approx(0.9, abs=0.02), words
    for words in ("the middle cup", "the second cup", "the third largest cup", "between the cup and the cup"):
        assert point(words) is None, words


def test_a_name_that_fits_two_things_gives_no_point(tmp_path):
    cups = [
        Furniture([RoomSolid((0, 0, 0.05), (0.08, 0.08, 0.1), (200, 40, 40))], at, 0)
        for at in ((-0.2, 0.3), (0.2, 0.5))
    ]
    matrix = centred_matrix(SIZE, 0.7)
    shot = shoot([*cups, THINGS["floor"]], POSE, matrix, SIZE)
    write_files({tmp_path / "scan" / name: data for name, data in scan_files([shot], [POSE], matrix).items()})
    np.savetxt(tmp_path / "camera.txt", POSE)
    spots, observer = [np.argwhere(shot.owners == owner)[:, ::-1] / SIZE for owner in (1, 2)], Observer()
    boxes = [Detection(np.r_[each.min(0), each.max(0)], 0.95) for each in spots]
    observer.segmenter = SimpleNamespace(find=lambda *_: [boxes])
    plain, nearest = (
        find_waypoint(observer, tmp_path / "scan", f"on top of the {name}", tmp_path / "camera.txt")
        for name in ("cup", "nearest cup")
    )
    assert plain.waypoint is None and "2 things may be the cup" in plain.notes[-1]
    assert nearest.waypoint == pytest.approx((-0.2, 0.3, 0.1), abs=0.03)
