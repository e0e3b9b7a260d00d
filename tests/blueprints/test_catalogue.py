from collections import Counter

import pytest

from sightbuild import blueprints as bp
from sightbuild.blueprints import index


@pytest.mark.parametrize("path", index.files().values(), ids=lambda path: path.stem)
def test_every_kind_is_sound_and_its_file_has_its_name(path):
    blueprint = bp.load(path)
    assert index.plain(blueprint.name) == index.plain(path.stem)
    assert bp.diagnose(blueprint) == []
    assert bp.loads(bp.dump(blueprint)) == blueprint


def test_no_name_means_two_kinds():
    names = Counter(
        name for entry in bp.entries() for name in set(map(index.plain, (entry.name, *entry.also)))
    )
    assert [name for name, count in names.items() if count > 1] == []
    assert len(index.files()) == len(list(index.FOLDER.glob("*/*.yaml")))


def test_a_kind_is_found_by_a_synonym_however_it_is_typed():
    assert bp.kind("Rubber-Duck").name == "duck"
