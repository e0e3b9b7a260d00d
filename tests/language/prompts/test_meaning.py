from sightbuild.language.prompts import meaning


def test_the_real_encoder_ranks_by_meaning_where_spelling_would_mislead():
    assert meaning.synonym("puppy", ["poppy", "dog", "puppet"], 0.6) == "dog"
    assert meaning.synonym("puppy", ["bridge", "spoon"], 0.6) is None
