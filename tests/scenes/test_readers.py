import shutil

import numpy as np
import pytest
from fixtures.scan_layouts import (
    colmap,
    colmap_binary,
    hololens,
    nerfstudio,
    polycam,
    record3d,
    record3d_exr,
    record3d_unzipped,
    save_depth,
    save_video,
    stray_scanner,
    three_d_match,
    tum,
    y_up,
)
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from sightbuild.datasets.rooms.example import MATRIX
from sightbuild.errors import BadInput
from sightbuild.scenes.readers.any_scene import read_scene

LAYOUTS = (
    hololens,
    tum,
    three_d_match,
    nerfstudio,
    stray_scanner,
    colmap,
    colmap_binary,
    polycam,
    record3d,
    record3d_unzipped,
    record3d_exr,
)


@pytest.fixture(scope="module")
def written(tmp_path_factory, shots):
    folders = {write: tmp_path_factory.mktemp(write.__name__) for write in LAYOUTS}
    for write, folder in folders.items():
        write(folder, y_up(shots))
    return folders


def tables(folder):
    suffixes = (".txt", ".csv", ".json", ".bin", ".r3d", ".depth", ".exr", "")
    return sorted(path for path in folder.rglob("*") if path.suffix in suffixes and path.is_file())


def assert_is_the_room(scene, shots):
    for frame, (image, depth, pose) in zip(scene.frames, y_up(shots), strict=True):
        assert np.allclose(frame.pose, pose, atol=1e-6)
        assert np.allclose(frame.lens.matrix, MATRIX)
        assert abs(frame.image - image.astype(int)).mean() < 6
        assert frame.depth is None or np.nanmean(frame.depth) == pytest.approx(depth.mean(), rel=0.01)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cameras_however_its_text_is_saved(written, shots, layout, tmp_path):
    assert_is_the_room(scene := read_scene([written[layout]]), shots)
    assert scene.metric == (layout not in (colmap, colmap_binary))
    shutil.copytree(written[layout], tmp_path, dirs_exist_ok=True)
    for path in (path for path in tables(tmp_path) if path.suffix in (".txt", ".csv", ".json", "")):
        path.write_text(path.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
    assert_is_the_room(read_scene([tmp_path]), shots)


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        (hololens, "K.txt"),
        (hololens, "poses.txt"),
        (hololens, "depth/9.png"),
        (tum, "groundtruth.txt"),
        (three_d_match, "frame-000002.pose.txt"),
        (three_d_match, "camera-intrinsics.txt"),
        (nerfstudio, "d1.png"),
        (stray_scanner, "odometry.csv"),
        (colmap, "cameras.txt"),
        (polycam, "keyframes/images/99999.jpg"),
        (record3d_unzipped, "metadata"),
        (record3d_unzipped, "rgbd/2.depth"),
        (record3d_exr, "metadata.json"),
    ],
)
def test_a_missing_file_is_named(written, layout, name, tmp_path):
    shutil.copytree(written[layout], tmp_path / "scan")
    (tmp_path / "scan" / name).unlink()
    with pytest.raises(BadInput, match=f"{name} is missing"):
        read_scene([tmp_path / "scan"])


def test_files_that_do_not_match_are_named(written, observer, tmp_path):
    shutil.copytree(written[hololens], tmp_path, dirs_exist_ok=True)
    save_depth(tmp_path / "depth" / "8.png", np.ones((50, 50)))
    with pytest.raises(BadInput, match=r"8\.png is 50x50"):
        observer.locate(tmp_path, "couch")
    (tmp_path / "images" / "9.png").unlink()
    with pytest.raises(BadInput, match="4 poses, but images/ has 3"):
        observer.locate(tmp_path, "couch")


def test_lost_poses_and_invalid_depth_are_left_out_and_counted(written, shots, observer, tmp_path):
    shutil.copytree(written[three_d_match], tmp_path, dirs_exist_ok=True)
    np.savetxt(tmp_path / "frame-000002.pose.txt", np.full((4, 4), -np.inf))
    depth = shots[0][1].copy()
    depth[0, :10], depth[1, :10] = 0, 65.535
    save_depth(tmp_path / "frame-000000.depth.png", depth)
    located = observer.locate(tmp_path, "couch")
    assert [camera.number for camera in located.cameras] == [1, 2, 4]
    assert located.invalid_depth_pixels == 20
    assert "1 of 4 frames had lost tracking" in located.notes[0]


def test_a_video_is_a_scene(shots, tmp_path):
    save_video(tmp_path / "walk.mp4", [image for image, *_ in shots])
    scene = read_scene([tmp_path / "walk.mp4"])
    assert [frame.image.shape for frame in scene.frames] == [shots[0][0].shape] * 4
    (tmp_path / "walk.mp4").write_bytes(b"no video")
    with pytest.raises(BadInput, match="not a video"):
        read_scene([tmp_path / "walk.mp4"])


@pytest.mark.parametrize("layout", LAYOUTS)
@given(data=st.data())
def test_a_damaged_table_is_read_or_refused(written, layout, data):
    path = data.draw(st.sampled_from(tables(written[layout])))
    whole = path.read_bytes()
    at, cut = data.draw(st.integers(0, len(whole))), data.draw(st.integers(0, 60))
    junk = st.binary(max_size=4) | st.sampled_from([b" nan ", b"\n", b"1e999", b'"', b"-", b"[]", b"0 " * 9])
    path.write_bytes(whole[:at] + data.draw(junk) + whole[at + cut :])
    try:
        assert read_scene([written[layout]]).posed
    except BadInput as error:
        assert written[layout].name in str(error)
    finally:
        path.write_bytes(whole)


def test_a_scan_past_the_limits_is_refused(room, tmp_path, observer):
    folder = shutil.copytree(room, tmp_path / "scan")
    Image.new("1", (6000, 4500)).save(folder / "depth" / "1.png")
    with pytest.raises(BadInput, match="more than 20 megapixels"):
        observer.locate(folder, [])
    for lines, cause in ((100_001, "100,000 frames"), (500_001, "500,000 lines")):
        (folder / "poses.txt").write_text("0\n" * lines)
        with pytest.raises(BadInput, match=cause):
            observer.locate(folder, [])


@pytest.mark.parametrize(
    ("layout", "name", "old", "new", "cause"),
    [
        (tum, "rgb.txt", b"rgb/1", b"r" * 300, "is missing"),
        (tum, "rgb.txt", b"rgb/1.png", b"", "line 2"),
        (tum, "groundtruth.txt", b"qw", b"\n0 1e300 0 0 0 0 0 1", "too far"),
        (colmap, "images.txt", b"my shot 1", b"r" * 9000, "is missing"),
        (nerfstudio, "transforms.json", b"d1.png", b"r" * 9000, "is missing"),
        (hololens, "K.txt", b"\n", b"1\f" * 9000, "over 2,000 characters"),
        (colmap_binary, "images.bin", b"\4\0\0\0", b"\4\0\0\1", "100,000 frames"),
        (stray_scanner, "odometry.csv", b"\n0.0,", b"\n#N/A,", "line 2"),
        (stray_scanner, "odometry.csv", b"\n0.0,", b"\n0,0,", "decimal points"),
        (nerfstudio, "transforms.json", b'"fl_x":', b'"fl_x": 1e-300, "was":', "no camera matrix"),
    ],
    ids=range(10),
)
def test_a_stray_value_gets_a_short_refusal(written, layout, name, old, new, cause, tmp_path):
    shutil.copytree(written[layout], tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes().replace(old, new, 1))
    with pytest.raises(BadInput, match=cause) as refusal:
        read_scene([tmp_path])
    assert len(str(refusal.value)) < 2100
