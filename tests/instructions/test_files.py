import io
import random
import re
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from pypdf import PdfReader

from sightbuild import formats, instructions
from sightbuild.bricks import LEGO, Brick, Build, Scaffold
from sightbuild.bricks.colors import COMMON

MARKUP = "</title><img src=x onerror=\"f('&amp;')\"> ) \\ <b>"


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), [], []
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data)

    def values(self, name):
        return {value for key, value in self.attributes if key == name}


def pages(build):
    return [page.extract_text() for page in PdfReader(io.BytesIO(instructions.pdf(build)), strict=True).pages]


def test_the_page_holds_everything_that_it_refers_to(bridge):
    data = instructions.html(bridge)
    page = Page(data)
    assert page.tags.isdisjoint({"script", "link", "img", "iframe"})
    targets = page.values("href") | set(re.findall(r"url\((.*?)\)", data.decode()))
    targets |= {f"#{name}" for name in page.values("class") if re.fullmatch(r"m\d+", name)}
    assert len(targets) > 20
    assert targets <= {f"#{name}" for name in page.values("id")}


def test_users_words_stay_text(bridge):
    steps = tuple(replace(s, color="<i>") if isinstance(s, Brick) else s for s in bridge.steps)
    build = replace(bridge, steps=steps, details={"prompt": MARKUP, "notes": [f"Note {MARKUP}"]})
    page = Page(instructions.html(build))
    assert page.tags.isdisjoint({"img", "i"})
    assert {MARKUP, f"Note {MARKUP}", "<i>"} <= set(page.texts)
    assert f"Note {MARKUP}" in pages(build)[1]


def test_the_pdf_has_a_cover_a_parts_page_and_several_steps_a_page(bridge):
    cover, parts, *steps = pages(bridge)
    assert "A small bridge" in cover
    assert "part 3001" in parts
    assert len(steps) <= 3
    assert "Hold under C1 as you press 3" in steps[0]
    assert "Remove the scaffolds" in "".join(steps[1:])


def test_several_builds_share_one_pdf_with_a_bookmark_for_each(bridge, jumble):
    builds = [bridge, jumble(0).detailed(prompt="a jumble")]
    reader = PdfReader(io.BytesIO(instructions.pdf_of_all(builds)), strict=True)
    covers = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline[::2]]
    assert covers == [("A small bridge", 0), ("A jumble", len(pages(bridge)))]
    assert "A jumble" in reader.pages[covers[1][1]].extract_text()


def test_any_script_is_kept_on_the_page_and_in_the_pdfs_title(bridge):
    title = "Caf\xe9 \u6905\u5b50"
    build = replace(bridge, details={"prompt": title + "\ud800"})
    assert title in Page(instructions.html(build)).texts
    assert PdfReader(io.BytesIO(instructions.pdf(build))).metadata.title == title
    assert "Caf\xe9 YiZi" in pages(build)[0]


@pytest.mark.parametrize("write", [instructions.html, instructions.pdf])
def test_the_same_plan_gives_the_same_bytes(heap, write):
    assert write(heap(1)) == write(heap(1)) != write(heap(2))


@pytest.mark.parametrize(
    "build",
    [
        Build((Brick(0, 0, 0, 2, 2), Brick(1, 1, 0, 2, 2))),
        Build((Brick(0, 0, -2, 2, 2), Brick(0, 0, 4000, 1, 1))),
        Build((Brick(-4000, -4000, 0, 32, 32), Scaffold(4000, 4000, 0, 300), Brick(4000, 4000, 300, 1, 1))),
        Build((Brick(0, 0, 1, 1, 1), Scaffold(0, 0, 0, 1))),
        Build((Brick(0, 0, 0, 2, 2),), replace(LEGO, height_mm=1e-6)),
        Build((Brick(0, 0, 0, 2, 2),), replace(LEGO, height_mm=1e9)),
    ],
)
def test_odd_files_still_get_a_booklet(build):
    assert " Finished" in Page(instructions.html(build)).texts
    assert "Finished" in pages(build)[-1]


@pytest.mark.parametrize(
    "order", [lambda b: (b.z, b.x, b.y), lambda b: (b.x, b.y, b.z)], ids=["layers", "columns"]
)
def test_five_thousand_bricks_in_any_colours_and_order_stay_under_ten_megabytes(order):
    rng = random.Random(0)
    cells = [(x, y, z) for x in range(25) for y in range(20) for z in range(10)]
    bricks = sorted((Brick(*cell, 1, 1, rng.choice(COMMON).name) for cell in cells), key=order)
    data = instructions.html(Build(tuple(bricks)))
    assert len(data) < 10_000_000
    assert data.count(b'"From above"') == data.count(b"<section") - 1


@pytest.mark.parametrize("name", ["ldraw/pyramid.ldr", "apex_mr/bridge.json", "stablelego/stick_heavy.json"])
def test_other_peoples_files_list_every_brick(shared_data, name):
    build = formats.read_build(shared_data / name)
    panels = instructions.compose(build).panels
    assert sum(len(entry.marks) for panel in panels for entry in panel.entries) == len(build.steps)


def test_drawing_a_plan_never_imports_pytorch():
    script = (
        "import sys; from sightbuild import instructions; from sightbuild.bricks import Brick, Build\n"
        "build = Build((Brick(0, 0, 0, 2, 2),)); instructions.html(build)\n"
        "print('numba' in sys.modules, 'reportlab' in sys.modules)\n"
        "instructions.pdf(build); import sightbuild.rendering.preview; print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False"] * 3
