import os
import threading
import tracemalloc

import pytest

from sightbuild.errors import BadInput
from sightbuild.files import protecting_inputs, read_bytes, write_files


def test_memory_follows_the_file_and_not_its_limit(tmp_path):
    (small := tmp_path / "small").write_bytes(b"brick")
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    tracemalloc.start()
    try:
        assert read_bytes(small, 4000) == b"brick"
        with pytest.raises(BadInput, match="200 MB"):
            read_bytes(huge, 200)
        assert tracemalloc.get_traced_memory()[1] < 4 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("extra", [0, 1])
def test_a_pipe_is_read_up_to_the_limit(tmp_path, extra):
    os.mkfifo(pipe := tmp_path / "pipe")
    data = bytes(2 * 2**20 + extra)
    threading.Thread(target=pipe.write_bytes, args=(data,), daemon=True).start()
    if extra:
        with pytest.raises(BadInput, match="2 MB"):
            read_bytes(pipe, 2)
    else:
        assert read_bytes(pipe, 2) == data


@pytest.mark.parametrize("name", ["texture.png", "link.png", "sub/../texture.png"])
def test_a_file_that_was_read_is_not_replaced_or_removed_under_any_name(tmp_path, name):
    (texture := tmp_path / "texture.png").write_bytes(b"mine")
    (tmp_path / "link.png").symlink_to(texture)
    (tmp_path / "sub").mkdir()
    with protecting_inputs():
        read_bytes(texture, 1)
        for contents, remove in (({tmp_path / name: b"other"}, ()), ({}, [tmp_path / name])):
            with pytest.raises(BadInput, match="being read"):
                write_files({tmp_path / "new": b"", **contents}, remove)
        write_files({tmp_path / name: b"mine"})
    assert texture.read_bytes() == b"mine" and not (tmp_path / "new").exists()


def test_every_command_protects_what_it_reads(cli, tmp_path):
    text = '{"pitch_mm": 8, "height_mm": 9, "parts": [{"size": [2, 4], "grams": 2}]}'
    (library := tmp_path / "library.png").write_text(text)
    (model := tmp_path / "a.txt").write_text("2x4 (0,0,0)")
    done = cli("check", model, "--library", library, "--heatmap", library)
    assert done.status == 2 and "being read" in done.err and library.read_text() == text


def test_a_lack_of_memory_gets_no_traceback(cli, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("sightbuild.formats.read_file", exhausted)
    done = cli("convert", "plan.json", "plan.ldr")
    assert done.status == 2 and "not enough memory" in done.err
