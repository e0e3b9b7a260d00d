import pytest

from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.reader import read_question


@pytest.mark.parametrize(
    "text", ["Is the lamp switched on?", "What is the couch made of?", "Who lives here?"]
)
def test_a_question_that_no_measurement_settles_is_declined(text):
    assert read_question(split_options(text), ["1.png"]).query is None
