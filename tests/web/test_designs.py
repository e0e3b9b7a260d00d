import json
import multiprocessing
import os
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sightbuild import files
from sightbuild.errors import BadInput
from sightbuild.web import shelf
from sightbuild.web.designs import DesignFolder, Head, Revision, new_id
from sightbuild.web.downloads import file_name
from sightbuild.web.refusals import Refused

BRICK = {"op": "brick", "at": [0, 0, 0], "size": [2, 2]}
PLAN = json.dumps({"format": "sightbuild-plan", "version": 1, "steps": [BRICK]}).encode()
FACTS = {"summary": {"bricks": 1}, "title": "A brick", "seed": 0, "colors": {"red": "#b40000"}}
RECORD = {
    "plans": [FACTS | {"plain": True, "has_blueprint": False, "has_cutout": False, "crc32": zlib.crc32(PLAN)}]
}


@pytest.fixture
def designs(tmp_path):
    (tmp_path / "1-plan.json").write_bytes(PLAN)
    return DesignFolder(tmp_path)


def keep(designs, name="A brick"):
    head = Head(name=name, request={"text": "a brick"})
    designs.create(design := new_id(), head, {}, new_id(), Revision(**RECORD), designs.root.parent)
    return design


def names(designs):
    return [(row.name, row.error) for row in shelf.listed(designs, None, 100).designs]


def test_version_1_opens(tmp_path):
    design, revision = "0657d1c0a00000" + "a" * 10, "0657d1c0a00001" + "b" * 10
    (folder := tmp_path / "designs" / design / revision).mkdir(parents=True)
    stamp = {"format": "sightbuild-design", "version": 1}
    changes = {"changes": [{"swap": {"old": "blue", "new": "red"}}], "notes": []}
    (folder.parent / "design.json").write_text(
        json.dumps(stamp | {"name": "Mine", "request": {}, "inputs": {}})
    )
    (folder / "revision.json").write_text(json.dumps(stamp | RECORD | changes))
    (folder / "1-plan.json").write_bytes(PLAN)
    opened = shelf.opened(DesignFolder(tmp_path), design)
    assert (opened.name, [plan.change for plan in opened.plans]) == ("Mine", ["blue to red"])


@pytest.mark.parametrize("file", ["design.json", "*/revision.json", "*/1-plan.json"])
@pytest.mark.parametrize(
    "damage", [b"", b'{"format": "si', b"[]", b'{"version": 1}', b'{"version": 2}', b"\xff", None]
)
def test_a_damaged_design_is_named_and_the_others_still_open(designs, file, damage):
    sound, damaged = keep(designs, "Sound"), keep(designs)
    [path] = designs.place(damaged).glob(file)
    path.unlink() if damage is None else path.write_bytes(damage)
    (name, error), other = names(designs)
    assert name == "A brick" and path.name in error and other == ("Sound", None)
    assert shelf.opened(designs, sound).plans
    designs.delete(damaged)
    assert names(designs) == [other]


def test_a_damaged_version_leaves_the_earlier_ones(designs):
    designs.add(design := keep(designs), later := new_id(), Revision(**RECORD), designs.root.parent)
    (designs.place(design, later) / "1-plan.json").write_bytes(PLAN[:-1])
    opened = shelf.opened(designs, design)
    assert len(opened.plans) == 1 and "A brick" in opened.notes[0]


def _die_at_a_write(data, design, count):
    """Save in every way, and end as a killed process does at the `count`th sync or rename."""

    def counted(real):
        def call(*arguments, **named):
            nonlocal count
            if (count := count - 1) < 0:
                os._exit(9)
            return real(*arguments, **named)

        return call

    files.fsync, Path.rename, Path.replace = map(counted, (files.fsync, Path.rename, Path.replace))
    designs = DesignFolder(data)
    designs.add(design, new_id(), Revision(**RECORD), data)
    designs.rename(design, "A brick")
    keep(designs)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_being_killed_at_any_point_of_saving_loses_nothing(designs):
    design, kills = keep(designs), 0
    while True:
        saver = multiprocessing.get_context("fork").Process(
            target=_die_at_a_write, args=(designs.root.parent, design, kills)
        )
        saver.start()
        saver.join()
        assert set(names(designs)) == {("A brick", None)} and not shelf.opened(designs, design).notes
        if saver.exitcode != 9:
            break
        kills += 1
    assert saver.exitcode == 0 and kills > 10 and len(designs.ids()) == 2


def test_two_servers_on_one_folder_lose_nothing(designs):
    design, both = keep(designs), [designs, DesignFolder(designs.root.parent)]

    def work(number):
        both[number % 2].add(design, new_id(), Revision(**RECORD), designs.root.parent)
        both[number % 2].rename(design, f"Name {number}")
        keep(both[number % 2])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(12)))
    assert len(shelf.opened(designs, design).plans) == len(names(designs)) == 13


def test_the_list_reads_only_the_designs_that_it_gives_and_its_pages_miss_none(designs, monkeypatch):
    ids, read, real = [keep(designs) for _ in range(7)], set(), Path.read_bytes
    monkeypatch.setattr(
        Path, "read_bytes", lambda p: read.add(p.relative_to(designs.root).parts[0]) or real(p)
    )
    first = shelf.listed(designs, None, 4)
    assert read == set(ids[3:]) and first.total == 7 and first.next == f"/api/designs?before={ids[3]}&limit=4"
    rest = shelf.listed(designs, ids[3], 4)
    assert [row.id for row in first.designs + rest.designs] == ids[::-1] and rest.next is None


def test_neither_an_id_nor_a_stored_name_leads_outside(designs):
    for name in ("..", "", "../designs", str(designs.root)):
        with pytest.raises(Refused, match="no such design"):
            designs.delete(name)
    head = Head(name="A", request={}, inputs={"shape": ["../../../1-plan.json"]})
    designs.create(design := new_id(), head, {}, new_id(), Revision(**RECORD), designs.root.parent)
    with pytest.raises(BadInput, match="has lost"):
        designs.inputs(design)


@pytest.mark.parametrize(
    ("name", "file"),
    [('../A "b"\r\n', "a-b-plan.ldr"), ("Küche 2", "küche-2-plan.ldr"), ("?!", "design-plan.ldr")],
)
def test_a_download_is_named_for_its_design(name, file):
    assert file_name(name, "ldr") == file
