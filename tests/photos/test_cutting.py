import io

import numpy as np
import pytest
from fixtures import pictures
from PIL import Image

from sightbuild.photos import masks, networks
from sightbuild.photos.cutting import cut_out, is_clear
from sightbuild.photos.name_vectors import keys, shipped, vector_of
from sightbuild.photos.naming import likeness_to, name_of


@pytest.fixture
def no_networks(monkeypatch):
    for name in ("sam", "dino", "siglip"):
        monkeypatch.setattr(networks, name, None)


def commonest(cutout):
    return "rgb"[cutout.pixels[cutout.mask].mean(0).argmax()]


@pytest.mark.parametrize("background", ["white", "#bde8ff", "#203020"])
def test_a_plain_background_gives_the_mask_that_transparency_does(no_networks, background):
    clear, plain = cut_out(pictures.house((0, 0, 0, 0))), cut_out(pictures.house(background).convert("RGB"))
    assert masks.overlap(clear.mask, plain.mask) > 0.99
    assert not plain.lit
    saved = Image.open(io.BytesIO(plain.png()))
    assert (np.asarray(saved)[..., 3] > 0).sum() == plain.mask.sum()


def test_a_ring_keeps_its_hole_and_a_white_letter_is_no_hole(no_networks):
    ring, pen = pictures.canvas()
    pen.ellipse((60, 60, 340, 340), outline="green", width=50)
    assert not cut_out(ring).mask[200, 200]
    pen.ellipse((60, 60, 340, 340), "green")
    pen.line([(130, 130), (200, 280), (270, 130)], "white", 40)
    assert cut_out(ring).mask[260, 200]


def test_a_line_drawing_is_filled_also_when_photographed_in_uneven_light(no_networks):
    drawn = pictures.cat_outline().convert("RGB")
    dim = Image.fromarray((np.asarray(drawn) * np.linspace(0.65, 0.9, 400)[:, None] + 10).astype(np.uint8))
    for cutout in map(cut_out, (drawn, dim)):
        assert cutout.mask[230, 200]
        assert not cutout.ink[230, 200]
        assert not cutout.mask[90, 200]


def test_a_drawing_that_runs_along_the_edges_is_still_a_drawing(no_networks):
    hut, pen = pictures.canvas(size=(200, 300))
    pen.polygon([(0, 299), (0, 130), (100, 0), (199, 130), (199, 299)], outline="black", width=6)
    cutout = cut_out(hut.convert("RGB"))
    assert cutout.ink[200, 2] and cutout.mask[200, 100] and not cutout.ink[200, 100]


def test_the_middle_thing_of_a_photo_is_taken_unless_a_point_or_words_say_otherwise():
    photo = pictures.two_things_on_gravel()
    middle = cut_out(photo)
    assert is_clear(middle)
    assert middle.mask.sum() == pytest.approx(np.pi * 80.7**2, rel=0.1)
    assert commonest(middle) == "r"
    assert commonest(cut_out(photo, point=(0.82, 0.61))) == "b"
    assert commonest(cut_out(photo, wanted=lambda cutout: float(commonest(cutout) == "b"))) == "b"


def test_a_cut_out_is_named_and_is_unlike_other_words():
    house = cut_out(pictures.house())
    assert name_of([house]).likeliest in ("house", "cottage")
    assert likeness_to("house")(house) > 0.5 > 0.05 > likeness_to("giraffe")(house)


def test_the_shipped_vectors_are_those_of_the_catalogue_and_the_model():
    assert sorted(shipped()) == keys(), "Run python -m sightbuild.photos.name_vectors"
    assert shipped()["chair=chair"] @ vector_of("chair") > 0.99


@pytest.mark.parametrize(("border", "left"), [("white", 30), ("black", 0)])
def test_a_screenshot_gives_the_subject_of_the_photo_in_it(border, left):
    screen, pen = pictures.canvas(border, (560 + 2 * left, 640))
    screen.paste(pictures.two_things_on_gravel(), (left, 200))
    pen.text((40, 160), "From Grandma", "grey", font_size=30)
    cutout = cut_out(screen.convert("RGB"))
    assert cutout.is_framed
    assert cutout.mask.sum() == pytest.approx(np.pi * 80.7**2, rel=0.1)
    assert commonest(cut_out(screen.convert("RGB"), point=((left + 460) / screen.width, 0.69))) == "b"


def test_a_flag_is_no_framed_photo(no_networks):
    flag, pen = pictures.canvas()
    pen.rectangle((50, 100, 350, 300), "navy")
    pen.ellipse((150, 150, 250, 250), "yellow")
    assert cut_out(flag.convert("RGB")).mask.sum() == 301 * 201


def test_a_point_or_words_choose_among_the_photos_of_a_collage():
    collage, photo = Image.new("RGB", (640, 260), "white"), pictures.two_things_on_gravel().resize((294, 210))
    collage.paste(photo, (15, 25))
    collage.paste(Image.fromarray(np.asarray(photo)[..., [1, 0, 2]]), (330, 25))
    assert commonest(cut_out(collage, point=(0.73, 0.52))) == "g"
    assert commonest(cut_out(collage, wanted=lambda cutout: float(commonest(cutout) == "g"))) == "g"
