"""Photos too far apart to register: stated motion, patch matches and rough layouts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import sightbuild
from sightbuild.datasets.rooms import example
from sightbuild.datasets.rooms.ray_tracing import looking
from sightbuild.errors import BadInput
from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.reader import read_motion, read_question
from sightbuild.models.perception.far_views import FarViews
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.reconstruction.camera_positions import Stand
from sightbuild.scenes.reconstruction.turn_direction import chance_of_right

pytestmark = pytest.mark.usefixtures("own_folders")

AHEAD = ["window", "desk with a lamp on it", "door", "tv and fan"]  # What each of four photos looks toward.


def read(text):
    return read_question(split_options(text), ["1.png", "2.png"])


@pytest.mark.parametrize(
    ("motion", "degrees", "last"),
    [
        ("front, left, back", [90, 180], 3j),
        ("Back / Right / Front", [90, 180], 3j),
        ("front, front-right, right", [315, 270], 1.5 + 1.5j),
        ("photo 1 is from the front, photo 2 from the right and the third one from behind", [270, 180], 3j),
        ("right 90, left 30", [90, 60], 0),
        ("turn left 90 degrees and walk 2 m forward; step 50 cm to the right", [-90, -90], -2 + 0.5j),
        ("I turned 45° anticlockwise between the photos", [-45, -90], 0),
        ("a quarter turn to the right each time", [90, 180], 0),
        ("walked 90 degrees around it to the left; turned around", [90, 270], -1.5 + 1.5j),
        (
            "For photo 2 I panned 60 degrees left. Photo 3 is turned 20 degrees right from photo 1.",
            [-60, 20],
            0,
        ),
        (
            "moved 1 m left and 2 m forward; turned ninety degrees right, then 30 degrees left",
            [0, 60],
            -1 + 2j,
        ),
        ("Between photos 1 and 2 I turned 90 right, and from photo 2 to 3 I walked 2 m ahead", [90, 90], 2),
        ("For photo 3 I turned 45 right. Otherwise I turned 90 degrees left between photos", [-90, -45], 0),
        ("For photo 2 I turned 90 right, for photo 3 I turned 45 left without moving", [90, 45], 0),
        ("I took photo 1 and turned 90 right. I took photo 2, turned 45 left and took photo 3", [90, 45], 0),
        ("I took 3 photos, rotating 90 degrees around the table to the left each time", [90, 180], 3j),
        ("Photos 3, 2 and 1 are from the front, left and back", [270, 180], 3j),
        ("Photo 1: front. Photo 2: left. Photo 3: back.", [90, 180], 3j),
    ],
)
def test_stated_motion_becomes_stands(motion, degrees, last):
    stands = read_motion(motion, 3).stands
    assert [stand.degrees % 360 for stand in stands[1:]] == [each % 360 for each in degrees]
    assert stands[-1].place == pytest.approx(last, abs=1e-6)


@pytest.mark.parametrize(
    "motion", ["front, left", "turn right 90", "turn a bit; walk on", "move 2 m; left 90", ""]
)
def test_motion_that_leaves_a_picture_unplaced_is_refused(motion):
    with pytest.raises(BadInput, match="each of the 3 pictures"):
        read_motion(motion, 3)


UNCLEAR = """I didn't turn right 90 degrees
I turned -90 degrees right
turn right 1.57 radians
I turned three quarters to the right
I turned right 90 twice
I moved 2 m forward and to the left
I moved 5 meters 6 inches back
I turned 90 degrees right after walking 2 m forward
I turned the chair 90 degrees to the right
I moved it 2 m left
The lamp is 2 m to the left of the door
There are 3 chairs on the left
The right half of the room is dark
I tilted the camera 30 degrees to the left
I walked around the corner
From the left wall I turned 90 degrees right
Photo 1 is turned 90 degrees right compared to photo 2
For photo 2 I turned 90 degrees right. Then I walked a bit
For photo 2 I turned 90 degrees right. For photo 2 I walked 2 m forward
I turned 90 degrees left between photos. For photo 2 I stayed put
Photo 1 is from the front and photo 2 is not from the left
Photo 1 is from the front door and photo 2 from the back wall
I shot it from the front and left, in reverse order
The light comes from the left and right"""


@pytest.mark.parametrize("words", UNCLEAR.splitlines())
def test_words_that_may_mean_something_else_are_not_read(words):
    assert read(f"{words}. Where is the door?").stated is None
    with pytest.raises(BadInput, match="clearly"):
        read_motion(words, 2)


@pytest.mark.parametrize("words", ["Suppose I turn", "Stand at image 1 and turn", "I turn"])
def test_a_supposed_turn_is_no_camera_motion(words):
    reading = read(f"{words} 90 degrees right. What is behind me? A. door B. desk")
    assert reading.stated is None and reading.query.viewer.moves[0].amount == 90


def test_the_statement_may_follow_the_question():
    reading = read("Where is the door? For photo 2 I walked 2 m back and turned 40 degrees left.")
    assert reading.query and str(reading.stated) == "image 2 is 2 m back, turned 40 degrees left"


def test_the_notes_say_when_a_statement_played_no_part(ask, monkeypatch):
    monkeypatch.setattr("sightbuild.reasoning.rough_map.chance_of_right", lambda *_: 0.9)
    for reasoner in ("auto", "vlm"):
        unread = ask(
            f"The photos are 3 steps apart. In image 1, what is behind me? {OPTIONS}", reasoner=reasoner
        )
        assert any("does not clearly say" in note for note in unread.notes)
    notes = ask("Which is red? A. the door B. the desk", motion="front, left, back, right").notes
    assert any("not used" in note for note in notes)


WORDS = (
    "image 1 2 3 9 from the after turn turned left right 90 degrees m move around each front back . , ; half"
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14), st.integers(1, 4))
def test_any_words_place_every_picture_or_are_refused(words, count):
    try:
        assert len(read_motion(" ".join(words), count).stands) == count
    except BadInput as error:
        assert error.code == "bad-motion"


@given(st.complex_numbers(max_magnitude=9), st.floats(-360, 360), st.floats(-360, 360))
def test_circling_keeps_the_subject(place, heading, degrees):
    stand = Stand(place, heading)
    assert stand.circled(degrees).subject == pytest.approx(stand.subject, abs=1e-9)


class Knowing:
    """Stands in for SigLIP and DINOv2. Photo k is all of level k."""

    def shown(self, images, phrases):
        return np.array([[9.0 * (AHEAD[image.max()] == phrase) for image in images] for phrase in phrases])

    def patches(self, image):
        return np.ones((4, 4, 1))


@pytest.fixture
def observer(model):
    observer = sightbuild.Observer()
    observer.far = Knowing()
    observer.segmenter = type("Blind", (), {"find": lambda _, image, kinds: [[] for _ in kinds]})()
    return observer


@pytest.fixture
def ask(tmp_path, observer):
    for level in range(4):
        Image.new("RGB", (64, 48), (level,) * 3).save(tmp_path / f"{level}.png")
    return lambda question, **options: observer.ask(sorted(tmp_path.glob("*.png")), question, **options)


OPTIONS = "A. the window B. desk with a lamp on it C. door D. TV and fan"
WALK = "and walk forward, do I get nearer the TV and fan? A. yes B. no"
ROUND = "I shot the blue vase and its stand from the front, left, back and right."


@pytest.mark.parametrize(
    ("question", "motion", "choice"),
    [
        (f"{ROUND} In photo 1, what is to the right of the blue vase? {OPTIONS}", None, "B"),
        (f"{ROUND} Standing where photo 2 was taken, what is behind me? {OPTIONS}", None, "D"),
        (f"{ROUND} If I stand at photo 3, turn right {WALK}", None, "A"),
        (f"{ROUND} If I stand at photo 3, turn left {WALK}", None, "B"),
        (
            f"{ROUND} From photo 1 to photo 4, which way did I move? A. forward left B. forward right",
            None,
            "B",
        ),
        (f"Seen from image 1, what is on my right? {OPTIONS}", "turned 90 degrees left each time", "D"),
        (f"Seen from image 1, what is on my right? {OPTIONS}", "turned 90 degrees right each time", "B"),
        (
            "In image 2, where is the window? A. on my left B. on my right",
            "right 90, right 90, right 90",
            "A",
        ),
    ],
)
def test_a_rough_layout_answers(ask, question, motion, choice):
    answer = ask(question, motion=motion)
    assert (answer.choice, answer.answered_by) == (choice, "layout")
    assert answer.state.startswith("Roughly") and "as stated" in answer.notes[-2]


def test_things_within_a_circled_scene_are_placed_from_the_side(ask, observer):
    middles = {"bench": 0.3, "bin": 0.7}  # In the first photo. The others show neither.

    def find(image, kinds):
        across = [middles["bench" if kind.name == "bench" else "bin"] for kind in kinds]
        return [[Detection(np.array([x - 0.1, 0.4, x + 0.1, 0.6]), 0.9)] * (not image.any()) for x in across]

    observer.segmenter.find = find
    told = "The scene is shown from the front, left, back and right. In image {}, is a bin behind the bench?"
    answers = [ask(told.format(number)) for number in (2, 4)]
    assert [(each.answer, each.answered_by) for each in answers] == [("yes", "layout"), ("no", "layout")]


def test_what_a_layout_cannot_tell_goes_to_the_model(ask, model):
    assert ask(f"{ROUND} Which is taller? A. the door B. the window", guess=True).answered_by == "images"
    unrelated = ask(f"In image 1, what is behind me? {OPTIONS}", guess=True)
    assert unrelated.answered_by == "images" and any(
        "too little in common" in note for note in unrelated.notes
    )
    assert ask(f"{ROUND} In image 1, what is behind me? {OPTIONS}", reasoner="vlm").answered_by == "vlm"
    assert "door: behind" in model.shown[-1][1]


def test_the_real_networks_tell_the_turn_and_what_is_ahead():
    far = FarViews()
    eyes = [(-0.7, -1.2, 1.6), (2.2, -0.7, 1.6)]  # The second is further round to the right, so turned left.
    one, other = (example.render(looking(eye, (0.3, 1, 0.5)))[0] for eye in eyes)
    assert chance_of_right(far.patches(one), far.patches(other)) < 0.3
    assert chance_of_right(far.patches(other), far.patches(one)) > 0.7
    plant, couch = (
        example.render(looking((-1, -0.5, 1.2), aim))[0] for aim in ((-2, 1.7, 0.3), (0, 1.9, 0.2))
    )
    assert far.shown([plant, couch], ["potted plant", "blue sofa"]).argmax(axis=1).tolist() == [0, 1]
