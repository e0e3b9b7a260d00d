import numpy as np
import pytest
from PIL import Image

from sightbuild import Planner, blueprints
from sightbuild.evaluation import gallery


def test_the_themes_hold_the_whole_catalogue():
    names = [name for group in gallery.catalogue().values() for name in group]
    assert sorted(names) == sorted(entry.name for entry in blueprints.entries())


def test_a_kind_with_no_plan_keeps_its_place():
    made = gallery.tiles(Planner(), {"some": ["qzxv", "heart"]}, 0)["some"]
    assert [tile.label for tile in made] == ["qzxv: no plan", "heart"]
    assert [np.ptp(tile.picture) > 0 for tile in made] == [False, True]


def test_a_long_page_has_smaller_tiles():
    tile = gallery.Tile("a", Image.new("RGB", (180, 180)))
    assert gallery.page([tile] * 121).width < gallery.page([tile] * 7).width


def test_the_command_writes_the_whole_and_each_theme(cli, tmp_path, monkeypatch):
    entries = [entry for entry in blueprints.entries() if entry.name in ("heart", "mug")]
    monkeypatch.setattr(gallery, "catalogue", lambda _: {entry.theme: [entry.name] for entry in entries})
    assert cli("eval", "gallery", "--by-theme", "-o", tmp_path / "all.jpg").status == 0
    assert {path.name for path in tmp_path.iterdir()} == {"all.jpg", *(f"all-{e.theme}.jpg" for e in entries)}
    with Image.open(tmp_path / "all.jpg") as picture:
        assert picture.format == "JPEG"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["beasts"], "birds"), (["-o", "all.gif"], ".png"), (["birds", "--weights", "."], "no themes")],
)
def test_bad_requests_are_refused(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    run = cli("eval", "gallery", *arguments)
    assert (run.status, cause in run.err) == (2, True)
    assert not list(tmp_path.rglob("all*"))
