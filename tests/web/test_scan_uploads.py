import pytest
from fixtures import scan_layouts as write

from sightbuild.errors import BadInput
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.web.confinement import check_inside
from sightbuild.web.upload_kinds import contents


@pytest.mark.parametrize(
    "layout", [write.polycam, write.record3d, write.record3d_unzipped, write.record3d_exr]
)
def test_a_phones_export_is_a_scan_even_beside_its_mesh(shots, tmp_path, layout):
    (folder := tmp_path / "export").mkdir()
    layout(folder, write.y_up(shots))
    if layout is write.polycam:
        (folder / "raw.glb").touch()
    found = contents(tmp_path)
    assert found.kind == "scan"
    assert read_scene(found.paths).has_depth


def test_a_layout_that_is_not_read_is_not_taken_for_pictures(shots, tmp_path):
    write.save(tmp_path / "frame_00000.jpg", shots[0][0])
    (tmp_path / "frame_00000.json").write_text("{}")
    assert contents(tmp_path).kind == "scan"


def test_every_colmap_model_is_confined(tmp_path):
    for number, name in enumerate(["a.png", "../a.png"]):
        (model := tmp_path / "sparse" / str(number)).mkdir(parents=True)
        (model / "images.txt").write_text(f"1 1 0 0 0 0 0 0 1 {name}\n")
    with pytest.raises(BadInput, match="outside"):
        check_inside(tmp_path)
