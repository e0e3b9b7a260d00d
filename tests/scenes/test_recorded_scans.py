"""Scans as phones and reconstruction tools really write them."""

import json
import struct

import cv2
import numpy as np
import pytest
from fixtures import scan_layouts as write
from fixtures.scan_layouts import save, sideways, y_up
from PIL import Image

from sightbuild.datasets.rooms import example
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, looking, shoot
from sightbuild.errors import BadInput
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.readers.posed_scans import _DEPTH_TO_COLOUR
from sightbuild.scenes.readers.video import StoredVideo
from sightbuild.scenes.scene import pinhole

COUCH_M = 2.0


def assert_shows(scene, shots):
    for frame, (image, depth, pose) in zip(scene.frames, shots, strict=True):
        assert abs(frame.image - image.astype(int)).mean() < 6
        assert np.allclose(frame.pose, pose, atol=1e-6)
        assert np.allclose(frame.lens.matrix, example.MATRIX)
        if frame.depth is not None:
            assert np.nanmedian(abs(cv2.resize(frame.depth, example.SIZE) - depth)) < 0.01


def moved(shots, poses=1.0, depths=1.0):
    """The shots with their cameras' positions and their depths in other units."""
    zoom = np.ones((4, 4))
    zoom[:3, 3] = poses
    return [(image, depth * depths, pose * zoom) for image, depth, pose in shots]


@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize(
    "layout",
    [
        write.stray_scanner,
        write.polycam,
        write.record3d,
        write.record3d_exr,
        write.nerfstudio,
        write.hololens,
    ],
)
def test_frames_are_turned_upright(shots, tmp_path, layout, turns):
    layout(tmp_path, sideways(y_up(shots), turns))
    assert_shows(read_scene([tmp_path]), y_up(shots))


@pytest.mark.parametrize("turns", [0, 1, 3])
def test_poses_alone_tell_which_way_is_up(shots, tmp_path, turns):
    write.nerfstudio(tmp_path, sideways(shots, turns))
    path = tmp_path / "transforms.json"
    path.write_text(path.read_text().replace("depth_file_path", "unused"))
    assert_shows(read_scene([tmp_path]), shots)


def test_a_phone_that_is_turned_midway_is_measured_throughout(shots, observer, tmp_path):
    write.polycam(tmp_path, y_up(sideways(shots[:2], 2) + shots[2:]))
    located = observer.locate(tmp_path, ["couch", "chair"])
    assert [camera.turned for camera in located.cameras] == [180, 180, 0, 0]
    assert [thing.label for thing in located.objects] == ["couch", "chair"]
    assert located.objects[0].size[0] == pytest.approx(COUCH_M, abs=0.2)
    stored = sideways(shots, 2)[0][2]
    assert (stored @ located.capture.T_stored_first)[:3, :3] @ located.up == pytest.approx(
        (0, 0, 1), abs=0.02
    )


@pytest.mark.parametrize("seed", range(12))
def test_upright_frames_stay_so_in_a_world_with_other_axes(shots, tmp_path, seed):
    random, world = np.random.default_rng(seed), np.eye(4)
    world[:3, :3] = np.eye(3)[random.permutation(3)] * random.choice([-1, 1], 3)
    world[0] *= np.linalg.det(world)
    write.hololens(tmp_path, [(image, depth, world @ pose) for image, depth, pose in shots])
    assert [frame.quarter_turns for frame in read_scene([tmp_path]).frames] == [0] * 4


def hide_the_first_frame(video):
    """Start the video's edit list at its second frame, as a first frame stamped before zero does."""
    data = bytearray(video.read_bytes())
    frame_ticks = struct.unpack_from(">I", data, data.rindex(b"stts") + 16)[0]
    struct.pack_into(">I", data, data.rindex(b"elst") + 16, frame_ticks)
    video.write_bytes(data)


def test_stray_scanners_hidden_first_frame_is_read(shots, tmp_path):
    write.stray_scanner(tmp_path, y_up(shots))
    hide_the_first_frame(tmp_path / "rgb.mp4")
    assert sum(1 for _ in iter(cv2.VideoCapture(str(tmp_path / "rgb.mp4")).grab, False)) == 3
    assert_shows(read_scene([tmp_path]), y_up(shots))
    assert [frame.image.shape for frame in read_scene([tmp_path / "rgb.mp4"]).frames] == [(360, 480, 3)] * 3


@pytest.mark.parametrize("kept", [slice(1, None), slice(-1)])
def test_a_video_that_is_one_frame_short_stays_in_step(shots, tmp_path, kept):
    write.stray_scanner(tmp_path, y_up(shots))
    write.save_video(tmp_path / "rgb.mp4", [image for image, *_ in shots[kept]])
    assert_shows(read_scene([tmp_path]), y_up(shots)[kept])


def test_any_frame_of_a_long_video_is_found(tmp_path):
    images = [np.repeat(np.unpackbits(np.uint8([n])) * 255, 16)[None, :, None] for n in range(200)]
    write.save_video(tmp_path / "rgb.mp4", [np.tile(image, (32, 1, 3)) for image in images])
    hide_the_first_frame(tmp_path / "rgb.mp4")
    video, wanted = StoredVideo(tmp_path / "rgb.mp4"), [199, 0, 1, 12, 13, 100, 198]
    assert [np.packbits(video.frame(n)[16, 8::16, 0] > 127)[0] for n in wanted] == wanted


def with_orientation(paths, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    for path in paths:
        save(path, np.array(Image.open(path)), exif=exif)


@pytest.mark.parametrize("layout", [write.colmap, write.nerfstudio])
@pytest.mark.parametrize(("orientation", "turns"), [(3, 2), (6, 1), (8, 3)])
def test_poses_describe_pictures_as_stored_whatever_their_exif(shots, tmp_path, layout, orientation, turns):
    layout(tmp_path, sideways(shots, turns))
    with_orientation(tmp_path.rglob("[!d]*.png"), orientation)
    assert_shows(read_scene([tmp_path]), shots)


def test_a_model_of_pictures_as_shown_is_read_too(shots, tmp_path):
    write.colmap(tmp_path, shots)
    for n, (image, *_) in enumerate(sideways(shots)):
        save(tmp_path / "images" / f"my shot {n}.png", image)
    with_orientation(tmp_path.rglob("*.png"), 6)
    assert_shows(read_scene([tmp_path]), shots)


def test_colmaps_largest_model_is_used_and_pictures_keep_their_numbers(shots, tmp_path):
    for number, count in ((0, 2), (1, 4), (2, 1)):
        write.colmap_binary(tmp_path, shots[:count])
        (model := tmp_path / "sparse" / str(number)).mkdir(parents=True)
        for path in tmp_path.glob("*.bin"):
            path.rename(model / path.name)
    for given in (tmp_path, tmp_path / "sparse"):
        assert_shows(scene := read_scene([given]), shots)
        assert "1, with 4 pictures" in scene.notes[0]
    save(tmp_path / "images" / "a blurred one.png", shots[0][0])
    assert read_scene([tmp_path]).usable == [1, 2, 3, 4]


@pytest.mark.parametrize("stated", [False, True])
def test_raw_seven_scenes_depth_is_registered_to_its_colour(tmp_path, stated):
    pieces = [
        example.FURNITURE["chair"],
        Furniture([RoomSolid((0, 2.5, 0), (30, 0.1, 30), (9, 9, 9))], (0, 0), 0),
    ]
    pose, small = example.poses()[2], (320, 240)
    colour_pose = pose @ np.linalg.inv(_DEPTH_TO_COLOUR)
    depth = shoot(pieces, pose, pinhole(292.5, 292.5, 159.75, 119.75), small).depth
    seen = shoot(pieces, colour_pose, pinhole(262.5, 262.5, 159.75, 119.75), small)
    write.three_d_match(tmp_path, [(cv2.resize(seen.image, (640, 480)), depth, pose)])
    (tmp_path / "camera-intrinsics.txt").unlink()
    if stated:
        np.savetxt(tmp_path / "camera-intrinsics.txt", pinhole(585, 585, 320, 240))
    (frame,) = read_scene([tmp_path]).frames
    assert frame.lens.matrix[0, 0] == 525
    assert np.allclose(frame.pose, colour_pose, atol=1e-5)
    assert (abs(frame.depth - seen.depth)[seen.owners == 1] < 0.05).mean() > 0.85
    assert (abs(depth - seen.depth)[seen.owners == 1] < 0.05).mean() < 0.6


@pytest.mark.parametrize("marks", [{}, {"colmap_im_id": 1}])
@pytest.mark.parametrize("zoom", [0.05, 0.8, 2.7, 1000])
def test_poses_at_another_scale_are_rescaled_to_the_depth(shots, tmp_path, zoom, marks):
    write.nerfstudio(tmp_path, moved(shots, poses=zoom), **marks)
    scene = read_scene([tmp_path])
    assert scene.metric
    assert "rescaled" in scene.notes[0]
    assert scene.frames[3].pose[:3, 3] == pytest.approx(shots[3][2][:3, 3], rel=0.02)


def test_depth_that_was_solved_with_the_poses_gives_no_metres(shots, observer, tmp_path):
    write.nerfstudio(tmp_path, moved(shots, 2.7, 2.7), colmap_im_id=1)
    answer = observer.ask(tmp_path, "How wide is the couch?")
    assert (answer.answer, answer.located.metric) == (None, False)
    assert answer.located.capture.reach == pytest.approx(1, abs=0.1)
    located = observer.locate(tmp_path, "couch", known="chair height=0.97m")
    assert located.objects[0].size[0] == pytest.approx(COUCH_M, abs=0.2)


@pytest.mark.parametrize("layout", [write.hololens, write.nerfstudio])
@pytest.mark.parametrize("step_m", [0.9, 3])
def test_frames_of_a_bare_floor_agree_at_any_scale_and_are_left_alone(tmp_path, layout, step_m):
    floor = [Furniture([RoomSolid((0, 0, -0.05), (40, 40, 0.1), (99, 99, 99))], (0, 0), 0)]
    poses = [looking((n * step_m, 0, 0.7), (n * step_m, 0.4, 0)) for n in range(4)]
    matrix = pinhole(396, 396, 79.5, 59.5)
    shots = [(*shoot(floor, pose, matrix, (160, 120))[:2], pose) for pose in poses]
    layout(tmp_path, shots)
    scene = read_scene([tmp_path])
    assert (scene.metric, scene.notes) == (True, [])


def test_scattered_points_are_no_sensors_depth(shots, tmp_path):
    kept = np.random.default_rng(0).random(example.SIZE[::-1]) < 0.005
    write.nerfstudio(tmp_path, moved(shots, depths=kept))
    scene = read_scene([tmp_path])
    assert (scene.has_depth, scene.metric) == (False, False)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda shots: moved(shots, depths=5), r"be (4\.9\d|5|5\.0\d) times as long"),
        (lambda shots: moved(shots, poses=100), "times as long"),
        (lambda shots: [(*shot, np.linalg.inv(pose)) for *shot, pose in shots], "world-to-camera"),
        (lambda shots: [(*shot, pose * write.OPENGL) for *shot, pose in shots], "axes reversed"),
    ],
)
def test_poses_that_contradict_metric_depth_are_refused(shots, tmp_path, spoil, cause):
    write.hololens(tmp_path, spoil(shots))
    with pytest.raises(BadInput, match=cause):
        read_scene([tmp_path])


@pytest.mark.parametrize("units", [1, 1000])
@pytest.mark.parametrize("suffix", [".npy", ".tiff"])
def test_float_depth_is_in_metres_or_millimetres(shots, tmp_path, suffix, units):
    write.hololens(tmp_path, shots)
    for n, (_, depth, _) in enumerate(shots, 8):
        (path := tmp_path / "depth" / f"{n}.png").unlink()
        (np.save if suffix == ".npy" else save)(path.with_suffix(suffix), (depth * units).astype(np.float32))
    assert_shows(read_scene([tmp_path]), shots)


def test_a_known_size_that_contradicts_the_sensor_is_said_to(observer, room):
    assert not observer.locate(room, "couch", known="couch length=2m").notes
    (note,) = observer.locate(room, "couch", known="couch length=3m").notes
    assert note.code == "known-contradicts-sensor"
    assert note.data["measured_m"] == pytest.approx(COUCH_M, abs=0.2)


def test_polycams_optimised_cameras_and_confidence_are_used(shots, tmp_path):
    write.polycam(tmp_path, moved(y_up(shots), poses=1.02))
    write.polycam(tmp_path, y_up(shots), "corrected_")
    levels = np.full((120, 160), 255, np.uint8)
    levels[:2] = 0
    save(tmp_path / "keyframes" / "confidence" / "99998.png", levels)
    for given in (tmp_path, tmp_path / "keyframes"):
        assert_shows(scene := read_scene([given]), y_up(shots))
        assert np.isnan(scene.frames[0].depth).sum() == 320


def test_record3d_without_poses_is_refused(shots, tmp_path):
    write.record3d_unzipped(tmp_path, shots)
    metadata = json.loads((tmp_path / "metadata").read_text()) | {"poses": [[0, 0, 0, 1, 0, 0, 0]] * 4}
    (tmp_path / "metadata").write_text(json.dumps(metadata))
    with pytest.raises(BadInput, match="Face ID"):
        read_scene([tmp_path])


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["frame_00000.jpg", "frame_00000.json", "depth_00000.png"], "3D Scanner App"),
        (["color/0.jpg", "depth/0.png", "intrinsic/intrinsic_color.txt"], "ScanNet"),
        (["thumbnail.jpg", "mesh_info.json", "raw.glb"], "Polycam export without keyframes"),
        (["thumbnail.jpg", "data/0.bin"], "no pictures and no scan"),
        (["a.jpg", "b.png"], "b.png is a scan's depth"),
    ],
)
def test_a_layout_that_is_not_read_is_named_and_refused(shots, tmp_path, names, cause):
    for path in (tmp_path / name for name in names):
        path.parent.mkdir(exist_ok=True)
        path.touch()
        if path.suffix in (".jpg", ".png"):
            save(path, shots[0][0] if path.suffix == ".jpg" else (shots[0][1] * 1000).astype(np.uint16))
    with pytest.raises(BadInput, match=cause):
        read_scene([tmp_path])


@pytest.mark.parametrize("name", ["lounge", "dining", "studyroom", "tum_cabinet"])
def test_real_scans_agree_with_themselves_and_are_upright(shared_data, name):
    scene = read_scene([shared_data / "scenes" / name])
    assert scene.metric
    assert not any(frame.quarter_turns for frame in scene.frames)
