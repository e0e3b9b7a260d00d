import numpy as np
import pytest
from fixtures import pictures
from PIL import Image, ImageDraw

import sightbuild
from sightbuild.photos import masks, paper
from sightbuild.photos.colouring import colouring
from sightbuild.photos.cutting import cut_out


def photographed(sheet, table=False, shadow=False):
    """In warm light that falls off to one side."""
    if table:
        turned = sheet.convert("RGBA").rotate(4, Image.Resampling.BICUBIC, expand=True)
        sheet = Image.new("RGB", (turned.width + 80, turned.height + 80), (120, 75, 40))
        sheet.paste(turned, (40, 40), turned)
    light = np.linspace(0.9, 0.65, sheet.width)[:, None] * (1, 0.92, 0.82) * np.ones((sheet.height, 1, 1))
    if shadow:
        light[sheet.height // 2 :, sheet.width // 2 :] *= 0.7
    noise = np.random.default_rng(0).normal(0, 1.5, light.shape)
    return Image.fromarray((np.asarray(sheet.convert("RGB")) * light + noise).clip(0, 255).astype(np.uint8))


def ruled(sheet):
    lines, pen = pictures.canvas()
    for y in range(20, 400, 22):
        pen.line([(0, y), (400, y + 3)], "#a8bce0")
    pen.line([(40, 0), (38, 400)], "#e08888")
    return Image.fromarray(np.minimum(lines, sheet))


def crayoned_house():
    """Paper shows between the strokes of its colours."""
    pixels = np.array(pictures.house().convert("RGB"))
    pixels[(pixels == (0xF2, 0xD4, 0x9B)).all(2)] = (250, 210, 20)
    rows, columns = np.indices(pixels.shape[:2])
    pixels[((rows + 2 * columns) % 16 < 6) & (np.ptp(pixels, axis=2) > 60)] = 255
    return Image.fromarray(pixels)


def outline(cutout):
    return masks.coverage(cutout.mask[masks.bounds(cutout.mask)], 64, 64) > 0.5


@pytest.mark.parametrize("setting", ["table", "shadow", "ruled"])
def test_the_table_shadows_and_ruled_lines_are_no_part_of_a_drawing(setting):
    drawn = pictures.cat_outline()
    cutout = cut_out(
        photographed(ruled(drawn) if setting == "ruled" else drawn, setting == "table", setting == "shadow")
    )
    assert cutout.ink is not None and not cutout.has_more
    assert masks.overlap(outline(cutout), outline(cut_out(drawn.convert("RGB")))) > 0.85


@pytest.mark.parametrize("is_scanned", [True, False])
def test_crayon_gives_solid_areas_of_its_own_colours(is_scanned):
    found = colouring(cut_out(crayoned_house() if is_scanned else photographed(crayoned_house(), table=True)))
    shares = dict(zip(found.palette, found.shares, strict=True))
    assert sum(share for name, share in shares.items() if "yellow" in name) > 0.4
    assert shares["red"] > 0.2 and shares["white"] < 0.03


def test_a_sheet_that_lies_askew_is_levelled():
    mask = cut_out(photographed(crayoned_house(), table=True)).mask
    mask = mask[masks.bounds(mask)]
    assert masks.overlap(mask, mask[:, ::-1]) > 0.96


def test_a_signature_is_left_out_with_a_note(tmp_path):
    sheet = Image.new("RGB", (600, 450), "white")
    sheet.paste(crayoned_house(), (170, 0))
    ImageDraw.Draw(sheet).text((20, 390), "Mia, age 5", "navy", font_size=30)
    photographed(sheet).save(tmp_path / "house.png")
    plan = sightbuild.Planner().plan(image=tmp_path / "house.png", builder="hand", size=12)
    assert "marks-left-out" in [note.code for note in plan.notes]
    assert plan.size_cm[0] < plan.size_cm[2]


def test_a_real_thing_on_a_pale_ground_is_no_drawing():
    pixels, _ = pictures.lit_ball((220, 30, 30))
    assert paper.scanned(np.asarray(photographed(Image.fromarray(pixels)))) is None
