import json

import pytest

import sightbuild
from sightbuild.errors import BadInput, NoPlan
from sightbuild.sources.blueprint_chat import ROUNDS

HUT = """name: hut
colors: {walls: tan, roof: red}
parts:
  - {name: walls, color: walls, box: [3, 3, [0, 4.8]]}
  - {name: roof, color: roof, roof: [4, 4, [4.8, 9.6]]}
"""
WITH_CLOUD = HUT + "  - {name: cloud, color: walls, box: [[8, 10], 1, [6, 7.2]]}\n"


def colors(plan):
    return {brick.color for brick in plan.bricks}


def said(text):
    return 200, json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})


def last_turn(server, number):
    return json.loads(server.requests[number][2])["messages"][-1]["content"]


def served(server, *replies):
    server.replies = [reply if callable(reply) else said(reply) for reply in replies]
    return sightbuild.Planner().plan("a hut", vlm=server.url, vlm_model="m", builder="hand")


@pytest.fixture
def hut(tmp_path):
    (tmp_path / "hut.yaml").write_text(HUT)
    return tmp_path / "hut.yaml"


@pytest.mark.parametrize("options", [{"builder": "hand"}, {"builder": "robot", "size": 12}], ids=str)
def test_a_plans_own_blueprint_gives_the_same_plan(hut, tmp_path, options):
    first = sightbuild.Planner().plan(blueprint=hut, **options)
    first.save_folder(tmp_path / "out")
    again = sightbuild.Planner().plan(blueprint=tmp_path / "out/blueprint.yaml", builder=options["builder"])
    assert first.steps == again.steps
    assert (first.kind, first.pieces) == ("hut", 1)
    assert {"tan", "red"} <= colors(first)


def test_an_edited_blueprint_is_planned_in_its_folder_and_never_lost(hut, tmp_path, cli):
    out, own = tmp_path / "out", tmp_path / "out/blueprint.yaml"
    assert cli("plan", "--blueprint", hut, "-o", out).status == 0
    own.write_text(edited := "# Mine\n" + HUT.replace("red", "blue"))
    assert cli("plan", "--blueprint", own, "-o", out).status == 0
    assert '"blue"' in (out / "plan.json").read_text()
    assert cli("plan", "--blueprint", hut, "-o", out).status == 2
    assert own.read_text() == edited


def test_a_small_solid_keeps_a_colour_like_its_neighbours(hut):
    hut.write_text(HUT + "  - {name: finial, color: orange, box: [[0, 1], [0, 1], [8.4, 9.6]]}\n")
    assert "orange" in colors(sightbuild.Planner().plan(blueprint=hut, builder="hand"))


def test_words_change_a_blueprint(hut):
    assert "blue" in colors(sightbuild.Planner().plan("make the roof blue", blueprint=hut, builder="hand"))


def test_the_guide_is_printed(cli):
    assert "parts:" in cli("guide").out


def test_a_served_model_is_told_its_faults_and_shown_its_model(server):
    plan = served(server, HUT.replace("box", "bax"), f"Here:\n```yaml\n{WITH_CLOUD}```", HUT, "GOOD")
    assert "Line 4" in last_turn(server, 1)
    assert "cloud" in last_turn(server, 2)[-1]["text"]
    assert last_turn(server, 3)[0]["type"] == "image_url"
    assert plan.pieces == 1 and "cloud" not in plan.build.details["blueprint"]


def test_words_that_change_nothing_get_a_note(tmp_path):
    (path := tmp_path / "hut.yaml").write_text(HUT)
    planned = (sightbuild.Planner().plan(f"a {color} roof", blueprint=path) for color in ("red", "blue"))
    assert [[n.code for n in plan.notes if hasattr(n, "code")].count("unchanged") for plan in planned] == [
        1,
        0,
    ]


def test_a_server_without_vision_gets_words(server):
    def blind(request):
        return (400, "{}") if "image_url" in json.dumps(request) else said(HUT)

    assert served(server, blind).kind == "hut"


def test_a_later_and_worse_blueprint_is_passed_over(server):
    assert "cloud" not in served(server, HUT, WITH_CLOUD).build.details["blueprint"]


def test_replies_that_never_become_valid_give_no_plan(server):
    with pytest.raises(NoPlan, match="valid blueprint"):
        served(server, "import os")
    assert len(server.requests) == ROUNDS


def test_a_batch_file_cannot_name_a_server(tmp_path):
    from sightbuild.api.batch import plan_batch

    (tmp_path / "batch.txt").write_text('{"text": "a hut", "vlm": "http://127.0.0.1:9"}')
    with pytest.raises(BadInput, match="unknown key"):
        plan_batch(tmp_path / "batch.txt", tmp_path / "out")
