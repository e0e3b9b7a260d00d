import pytest

from sightbuild import blueprints as bp

CLEAN = """name: "café"
colors: {board: red}
features: {post: on, lamp: no}
parts:
  - name: post
    if: post
    box: [1, 1, [0, 4]]
    mirror: y
  - {name: word, text: "NO", at: [0, -1, 4]}
"""


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace('"NO"', "\u201cNO\u201d").replace("-1", "\u22121"),
        CLEAN.replace('"NO"', "no").replace("colors", "Colours"),
        f"Here it is:\n\n```yaml\n{CLEAN}```\nEnjoy!",
        f"---\n{CLEAN}...\n",
        "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, tmp_path):
    (tmp_path / "sign.yaml").write_bytes(saved.encode())
    assert bp.load(tmp_path / "sign.yaml") == bp.loads(CLEAN)


@pytest.mark.parametrize(
    ("part", "cure"),
    [
        ("{bax: [1, 1, 1]}", "Did you mean 'box'"),
        ("{sphere: [1, 1, 1]}", "Did you mean 'ball'"),
        ("{cube: [1, 1, 1]}", "Did you mean 'box'"),
        ("{box: [1, 1, 1], color: yelow}", "Did you mean 'yellow'"),
        ("{box: [1, 1, hieght]}", "Did you mean 'height'"),
        ("{box: [1, 1]}", "x from, to"),
        ("{box: [1, 1, 1], box: [2, 2, 2]}", "twice"),
        ("{box: [1, 1, 1], ball: [2, 2, 2]}", "two parts"),
        ("{box: [1, 1, 1], axis: x}", "round, taper, lean"),
        ("{box: [1, 1, 1 / (height - 2)]}", "divides by zero"),
        ("{box: [1, 1, __import__('os')]}", "not a number or a formula"),
        ("{box: [1, 1, 1], if: wings}", "features"),
        ("{paint: red, only: bdy}", "Did you mean 'body'"),
        ("{use: ../../secret.yaml}", "only the catalogue's"),
        ("{box: &a [1, 1, 1], at: *a}", "aliases"),
        ("{box: [1, 1, 1]", "bracket"),
        ("{box: [1, 1, 1], row: {count: 201, step: [1, 0, 0]}}", "0 to 200"),
        ("{box: [1, 1, 1], row: {count: 200, to: [1, 0, 0]}, ring: {count: 200}}", "3,000 solids"),
        ("{ball: [30, 30, [0, 60]], ring: {count: 200}}", "too much to draw"),
        ("[" * 40 + "]" * 40, "nest deeper"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cure(part, cure):
    text = f"```yaml\nnumbers: {{height: 2}}\nparts:\n  - {{name: body, box: [1, 1, 1]}}\n  - {part}\n```"
    with pytest.raises(bp.FaultyBlueprint, match=cure) as caught:
        bp.draw(bp.loads(text))
    assert caught.value.line == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("#" * 200_001, "200,000 bytes"),
        ("parts: [{box: [500, 1, 1]}]", "smaller size"),
        ("parts: [{box: [1, 1, [-5, -2]]}]", "below the ground"),
        ("numbers: {a: b, b: a}\nparts: [{box: [a, 1, 1]}]", "depend on each other"),
        ("colors: {a: b, b: a}\nparts: [{box: [1, 1, 1]}]", "name each other"),
        ("parts: [" + "{use: dog}, " * 9 + "]", "limit of 16"),
    ],
)
def test_a_blueprint_that_cannot_be_drawn_is_refused(text, cause):
    with pytest.raises(bp.FaultyBlueprint, match=cause):
        bp.draw(bp.loads(text))


@pytest.mark.parametrize("table", ["colors:\n  a: red\n  b: white.", "numbers:\n  a: 1\n  B: c + 1"])
def test_a_fault_in_a_table_is_at_the_line_of_its_entry(table):
    with pytest.raises(bp.FaultyBlueprint, match="Line 3 "):
        bp.loads(f"{table}\nparts: [{{box: [1, 1, 1]}}]")


def test_like_replaces_patches_and_drops_parts():
    cat = bp.loads(
        "like: dog\ndrop: [tail]\ncolors: {coat: black}\n"
        "parts: [{name: ears, ball: [0, 0, 3, 1]}, {name: body, round: 0}, {name: bell, dot: [0, -5, 6]}]"
    )
    parts = {part.name: part for part in cat.parts}
    assert "tail" not in parts and cat.parts[-1].name == "bell" and cat.color_of("coat") == "black"
    assert parts["body"].fields["round"] == 0 and parts["body"].form == "box"
    assert [part.form for part in parts["head"].children if part.name == "ears"] == ["ball"]
