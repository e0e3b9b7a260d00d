"""New versions of kept designs, and the requests that came with the catalogue, through the API."""

import json

import pytest
from fixtures import servers

from sightbuild.bricks.availability import made

BLOCK = "name: block\ncolors: {body: red}\nparts:\n  - {box: [2, 2, [0, 2.4]]}\n"
model_server = servers.server


@pytest.fixture(scope="module")
def dog(server):
    return server.plans("/api/plans", text="a white dog")[0]


def changed(server, plan, **change):
    return server.plans(f"{plan['address']}/changes", **change)[0]


def places(build):
    return [(brick.part, brick.x, brick.y, brick.level) for brick in build.bricks]


def test_a_swap_keeps_the_parts_and_lasts_through_later_changes(server, dog):
    blue = changed(server, dog, swap={"old": "white", "new": "blue"})
    assert places(server.build(blue)) == places(server.build(dog))
    later = changed(server, changed(server, blue, text="add a hat"), max_parts=120)
    assert "blue" in later["colors"] and "white" not in later["colors"]
    assert later["summary"]["bricks"] <= 120 and later["title"] == "Dog"
    assert b"<title>Dog<" in server.get(f"{later['address']}/files/html").data
    assert "hat" in server.get(f"{later['address']}/files/yaml").data.decode()
    assert "white" in {brick.color for brick in server.build(dog).bricks}


def test_a_swap_gives_only_parts_that_were_made(server, dog):
    assert not all(made(b.part.number, "sand blue") for b in server.build(dog).bricks if b.color == "white")
    swapped = changed(server, dog, swap={"old": "white", "new": "sand blue"})
    assert all(made(brick.part.number, brick.color) for brick in server.build(swapped).bricks)
    assert next(iter(swapped["colors"])) == "sand blue" and "never made" in " ".join(
        swapped["summary"]["notes"]
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"swap": {"old": "lime", "new": "red"}}, "no lime parts"),
        ({"swap": {"old": "white", "new": "plaid"}}, "Unknown colour"),
        ({"swap": {"old": "white", "new": "white"}}, "changes nothing"),
        ({"max_parts": 0}, "“Most parts” must be"),
        ({"blueprint_text": "name: x\nparts: [{cube: 1}]"}, "Line 2"),
    ],
)
def test_a_change_that_cannot_be_made_adds_no_version(server, dog, change, cause):
    design = f"/api/designs/{dog['job'].partition('-')[0]}"
    before = server.get(design).json
    assert cause in server.run(f"{dog['address']}/changes", **change)["error"]
    assert server.get(design).json == before


def test_a_change_is_one_thing(server, dog):
    for body in ({}, {"text": "add a hat", "max_parts": 9}):
        assert "exactly one" in server.call("POST", f"{dog['address']}/changes", body).json["error"]


def test_a_meshs_design_is_served_and_changed_by_a_second_server(server, serve, box):
    upload = server.upload({"box.obj": box, "paint.mtl": b"newmtl paint\nKd 0 0.5 0.1\n"}).json["id"]
    [plan] = server.plans("/api/plans", upload=upload, size=16)
    swapped = changed(server, plan, swap={"old": "green", "new": "yellow"})
    with serve("--data", server.temp / "data") as other:
        assert other.get(f"/api/jobs/{plan['job']}").json == server.get(f"/api/jobs/{plan['job']}").json
        for tail in ("model", "files/ldr"):
            assert other.get(f"{plan['address']}/{tail}").data == server.get(f"{plan['address']}/{tail}").data
        smaller = changed(other, swapped, max_parts=16)
        assert "Words cannot" in other.run(f"{plan['address']}/changes", text="add a hat")["error"]
    assert list(smaller["colors"]) == ["yellow"] and len(server.build(smaller).bricks) <= 16

    design = f"/api/designs/{plan['job'].partition('-')[0]}"
    assert server.call("PATCH", design, {"name": "<b>Küche</b>"}).status == 204
    booklet = server.get(f"{plan['address']}/files/html")
    assert "b-k%C3%BCche-b-" in booklet.headers["Content-Disposition"] and b"&lt;b&gt;K" in booklet.data
    assert server.call("DELETE", design).status == 204
    assert server.get(design).status == server.get(f"{plan['address']}/files/html").status == 404


def test_an_inventory_is_kept_to(server):
    stock = server.upload({"mine.csv": b"Part,Color,Quantity\n3003,4,40\n3001,4,40\n"}).json["id"]
    [plan] = server.plans("/api/plans", blueprint_text=BLOCK, inventory_upload=stock)
    assert {brick.part.number for brick in server.build(plan).bricks} <= {"3001", "3003"}
    assert server.run(f"{plan['address']}/changes", swap={"old": "red", "new": "blue"})["state"] == "failed"


def test_a_loose_brick_is_pointed_at(server):
    upload = server.upload({"a.txt": b"2x4 (0,0,0)\n2x4 (0,0,1)\n2x4 (0,0,5)\n"}).json["id"]
    verdict = server.run("/api/checks", upload=upload)["result"]
    assert (verdict["report"]["stands"], verdict["failing"]) == (False, [2])
    assert len(server.get(verdict["model"]).json["steps"]) == 3


def test_an_unknown_thing_names_the_nearest_or_goes_to_the_served_model(server, serve, model_server):
    refused = server.run("/api/plans", text="a zzqx")
    assert refused["code"] == "unknown-kind" and refused["nearest"]
    reply = {"choices": [{"message": {"content": f"```yaml\n{BLOCK}```"}, "finish_reason": "stop"}]}
    model_server.replies = [(200, json.dumps(reply))]
    with serve("--vlm", model_server.url, "--vlm-model", "any") as served:
        assert served.plans("/api/plans", text="a dog")[0]["summary"]["kind"] == "dog"
        assert not model_server.requests and model_server.url.encode() not in served.get("/api/choices").data
        assert served.plans("/api/plans", text="a zzqx")[0]["summary"]["kind"] == "block"
