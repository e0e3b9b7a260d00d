import io

import numpy as np
import pytest
from pypdf import PdfReader

from sightbuild.batches.batch_file import read_requests
from sightbuild.errors import BadInput

ASKED = [("Zoë Hall", {"text": "a red, white boat", "size": 12, "hollow": True}), ("Bo", {"text": "a cat"})]


@pytest.fixture
def read(tmp_path):
    def read(text, name="class.csv"):
        (tmp_path / name).write_bytes(text.encode())
        return read_requests(tmp_path / name, {}, None)

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'Name,Prompt,Size,Hollow,Age\nZoë Hall,"a red, white boat",12,yes,7\nBo,a cat\nTotal,,12'),
        (
            "a.CSV",
            "\ufeffClass 4;;\r\n;;\r\nSize;Wish;Pupil;hollow;\r\n"
            "12,0;a red, white boat;Zoë Hall;TRUE;\r\n;a cat;Bo\r\n;;",
        ),
        (
            "a.txt",
            "First name\tSurname\tModel\tsize\thollow\nZoë\tHall\ta red, white boat\t12\tx\nBo\t\ta cat",
        ),
        (
            "a.csv",
            '{"name": "Zoë Hall", "text": "a red, white boat", "size": 12, "hollow": true}\n'
            '{"name": "Bo", "text": "a cat"}',
        ),
    ],
)
def test_a_class_list_reads_the_same_however_it_is_saved(read, name, text):
    requests = read(text, name)
    assert [(request.owner, request.options) for request in requests] == ASKED
    assert [request.name[:-11] for request in requests] == ["zoe-hall-a-red-white-boat", "bo-a-cat"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", '"a red, white boat"\na cat'),
        ("a.csv", "Prompt\na red, white boat\na cat"),
        ("a.txt", "# prompt, or a name\na red, white boat\na cat"),
    ],
)
def test_prompts_alone_may_hold_commas(read, name, text):
    assert [request.options["text"] for request in read(text, name)] == ["a red, white boat", "a cat"]


def test_a_prompt_that_is_also_a_heading_loses_no_rows(read):
    assert len(read("a cat\npicture\na dog")) == 3


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "Rose,a red car\nRobin,a dog", "line 1 has several cells, and no header"),
        ("a.txt", "Rose\ta red car\nRobin\ta dog", "line 1 has several cells, and no header"),
        ("a.csv", "Name,Favourite animal\nRose,cat", "'Favourite animal' is unknown"),
        ("a.csv", "Name,Size\nRose,4", "no column says what to build"),
        ("a.csv", "Prompt,Idea\na cat,a dog", "two columns"),
        ("a.csv", "Name,Prompt\nRose,a red, white boat", "line 2: .* no heading"),
        ("a.csv", "Prompt,Size\na cat,big", "line 2: .* whole number"),
        ("a.csv", "Name,Prompt\n,", "holds no prompts"),
    ],
)
def test_an_unclear_table_is_refused(read, name, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text, name)


def test_names_reach_the_covers_and_the_errors(tmp_path, cli):
    np.save(tmp_path / "block.npy", np.ones((2, 2, 2), bool))
    (tmp_path / "class.csv").write_text("Name,Shape\nAda,block.npy\nBo,block.npy\nCy,")
    run = cli(
        "plan",
        "--batch",
        tmp_path / "class.csv",
        "-o",
        tmp_path / "out",
        "--jobs",
        1,
        "--combined",
        tmp_path / "all.pdf",
    )
    assert "line 4 (Cy): The prompt is empty" in run.err
    marks = PdfReader(io.BytesIO((tmp_path / "all.pdf").read_bytes())).outline[::2]
    assert [mark.title for mark in marks] == ["Block, for Ada", "Block, for Bo"]
