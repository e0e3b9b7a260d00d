import asyncio
import itertools
import json
import random
import stat
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.errors import BadInput
from sightbuild.web import unpacking
from sightbuild.web.confinement import check_inside
from sightbuild.web.refusals import Refused
from sightbuild.web.store import Store
from sightbuild.web.upload_kinds import contents
from sightbuild.web.uploads import receive

SCAN = {"poses.txt": b"p", "K.txt": b"k", "images/1.png": b"i", "depth/1.png": b"d"}


@pytest.fixture(scope="module")
def take(tmp_path_factory, form):
    """Receive files, or a whole body, and give the upload's folder."""
    root, numbers = tmp_path_factory.mktemp("uploads"), itertools.count()

    def run(files, chunk=4096):
        body, headers = form({}) if isinstance(files, bytes) else form(files)
        body = files if isinstance(files, bytes) else body

        async def chunks():
            for start in range(0, len(body), chunk):
                yield body[start : start + chunk]

        (folder := root / str(next(numbers))).mkdir()
        try:
            asyncio.run(receive(chunks(), headers["Content-Type"], folder))
        finally:
            assert all(path.is_dir() and path.name.isdigit() for path in root.iterdir())
        return folder

    return run


def held(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize(
    "saved",
    [
        SCAN,
        {f"My scan/take 1/{name}": data for name, data in SCAN.items()} | {"README.txt": b"hello"},
        {f"scan/{name}": data for name, data in SCAN.items()}
        | {f"__MACOSX/scan/{name}": b"fork" for name in SCAN}
        | {"scan/.DS_Store": b"", "scan/images/._1.png": b"fork", "scan/": b""},
        {f"scan/{name}".replace("/", "\\"): data for name, data in SCAN.items()}
        | {"scan\\images\\Thumbs.db": b"", "scan\\depth\\": b""},
        {f"./{name}": data for name, data in SCAN.items()},
    ],
    ids=["clean", "top folders", "mac", "windows", "dots"],
)
def test_a_scan_is_the_same_however_it_was_zipped(take, zipped, saved):
    found = contents(take({"Scan.ZIP": zipped(saved)}))
    assert (found.kind, held(found.paths[0])) == ("scan", SCAN)


def test_a_macs_names_are_read_as_utf8_and_composed(take, zipped):
    data = zipped({"stuXXXhl.obj": b""}).replace(b"XXX", "u\u0308".encode())
    assert contents(take({"a.zip": data})).name == "stu\xfchl.obj"


@pytest.mark.parametrize(
    ("names", "kind", "chosen"),
    [
        (["10.jpg", "2.HEIC", "notes.txt", "thumbs/2.jpg"], "pictures", ["2.HEIC", "10.jpg"]),
        (["image.jpg"] * 3, "pictures", ["image.jpg", "image_2.jpg", "image_3.jpg"]),
        (["a.obj", "a.mtl", "wood.png", "License.txt"], "mesh", ["a.obj"]),
        (["plan.ldr", "plan.json", "plan.txt", "preview.png"], "bricks", ["plan.json"]),
        (["a.vox"], "voxels", ["a.vox"]),
        (["walk.MOV"], "scan", ["walk.MOV"]),
        (["room/sparse/0/images.bin", "room/images/1.jpg", "room/fused.ply"], "scan", ["room"]),
        (["top/camera-intrinsics.txt", "top/seq-01/frame-000000.pose.txt"], "scan", ["seq-01"]),
    ],
)
def test_what_an_upload_is_for(take, names, kind, chosen):
    found = contents(take([(name, b"") for name in names]))
    assert (found.kind, [path.name for path in found.paths]) == (kind, chosen)


@pytest.mark.parametrize("plan", [{"a.json": b'{"format": "sightbuild-plan"}'}, {"a.txt": b"2x4 (0,0,0)"}])
def test_a_brick_file_is_not_passed_over_for_its_picture(take, plan):
    assert contents(take({**plan, "preview.png": b"", "notes.txt": b"2 chairs"})).kind == "bricks"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([], "no files"),
        (["a.docx"], "a.docx is not a kind of file"),
        (["a.mtl"], "together with that model"),
        (["a.obj", "b.stl"], "several models"),
        (["a/poses.txt", "b/poses.txt"], "several scans"),
        (["a/1.jpg", "b/1.jpg"], "several folders"),
        (["a.zip"], "is not a zip"),
        (["x" * 300], "Cannot store"),
        (["a/" * 20 + "b"], "folders deep"),
    ],
)
def test_an_upload_that_cannot_be_used_names_the_cause(take, names, cause):
    with pytest.raises(BadInput, match=cause):
        contents(take(dict.fromkeys(names, b"")))


@pytest.mark.parametrize("name", ["../x.obj", "a/../../x.obj", "..\\x.obj", "/x.obj", "C:/x.obj"])
def test_no_name_leads_outside(take, zipped, name):
    for files in ({name: b""}, {"a.zip": zipped({name: b""})}):
        with pytest.raises(BadInput, match="outside"):
            take(files)


def test_links_passwords_and_bombs_are_refused_before_anything_is_unpacked(take, zipped, monkeypatch):
    link = zipfile.ZipInfo("a.obj")
    link.external_attr = stat.S_IFLNK << 16
    plain = zipped({"a.obj": b""})
    listed = plain.index(b"PK\1\2")
    refusals = {
        "is a link": zipped({link: b"../b.obj"}),
        "password": plain[: listed + 8] + b"\1" + plain[listed + 9 :],
        "unpacks to more": plain[: listed + 24] + struct.pack("<I", 3 * 2**30) + plain[listed + 28 :],
        "compression": zipped({"a.obj": b""}, zipfile.ZIP_BZIP2),
        "may hold": zipped({f"{n}{'x' * 60_000}": b"" for n in range(150)}),
    }
    for cause, data in refusals.items():
        with pytest.raises(BadInput, match=cause):
            take({"a.zip": data}, 2**20)
    monkeypatch.setattr(unpacking, "MAX_FILES", 10)
    with pytest.raises(BadInput, match="may hold"):
        take({f"{n}/a.png": b"" for n in range(6)})


@given(st.lists(st.binary(max_size=60) | st.just(b"\r\n--edg"), max_size=3), st.integers(20, 99))
def test_files_arrive_whole_in_chunks_of_any_size(take, datas, chunk):
    files = {f"{number}.bin": data for number, data in enumerate(datas)} | {"é.bin": b"x"}
    assert held(take(files, chunk)) == files


def test_damaged_forms_and_zips_are_only_ever_bad_input(take, form, zipped):
    rng, archive = random.Random(0), zipped(SCAN)
    for original, send in ((form(SCAN)[0], take), (archive, lambda data: take({"a.zip": data}))):
        for _ in range(200):
            data = bytearray(original)
            for _ in range(rng.randint(1, 4)):
                data[rng.randrange(len(data))] = rng.choice([0, 255, *b"./\\", rng.randrange(256)])
            with suppress(BadInput):
                assert contents(send(bytes(data))).paths
    with pytest.raises(BadInput, match="cut short"):
        take(form(SCAN)[0][:-12])


@pytest.mark.parametrize("name", ["../a.png", "/a.png", "images\\..\\..\\a.png"])
@pytest.mark.parametrize(
    ("index", "content"),
    [
        ("transforms.json", lambda name: json.dumps({"depth_file_path": name, "frames": []}).encode()),
        ("rgb.txt", lambda name: f"# from /elsewhere\n1.5 {name}".encode()),
        ("depth.txt", lambda name: f'1.5,"{name}"'.encode()),
        ("sparse/0/images.txt", lambda name: f"1 1 0 0 0 0 0 0 1 {name}\n".encode()),
        ("sparse/images.bin", lambda name: struct.pack("<Q64x", 1) + name.encode() + bytes(9)),
    ],
)
def test_a_scans_lists_stay_inside_it(take, index, content, name):
    check_inside(take({index: content("images/a..png")}))
    with pytest.raises(BadInput, match="outside"):
        check_inside(take({index: content(name)}))


def test_the_store_drops_the_least_recently_used_but_nothing_in_use(tmp_path):
    store = Store(tmp_path, 3, 1, "gone")

    def add(size=0):
        with store.held(entry := store.add()):
            (entry.folder / "file").write_bytes(bytes(size))
            entry.value = size
        return entry

    busy, read, _ = add(), add(), add()
    with store.held(busy):
        store.get(read.id)
        last = add()
        assert set(tmp_path.iterdir()) == {busy.folder, read.folder, last.folder}
        large = add(2**21)
        assert set(tmp_path.iterdir()) == {busy.folder, large.folder}
    with pytest.raises(Refused, match="gone"):
        store.get(read.id)


def test_a_zip_inside_a_zip_is_named_as_the_cause(server, zipped, box):
    reply = server.upload({"outer.zip": zipped({"inner.zip": zipped({"box.obj": box})})})
    assert "inner.zip is a zip inside" in reply.json["error"]
