import io
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest
from PIL import Image

import sightbuild
from sightbuild import formats
from sightbuild.robot.kinematics import link_frames
from sightbuild.web.worker_queue import MAX_QUEUED


@pytest.fixture(scope="module")
def design(server, ledge):
    upload = server.upload({"ledge.txt": ledge}).json
    job = server.run("/api/plans", upload=upload["id"], keep_bricks=True, builder="robot")
    return job["result"]["plans"][0]


def test_the_api_gives_the_librarys_own_plan(server, tmp_path, box):
    (path := tmp_path / "box.obj").write_bytes(box)
    sightbuild.Planner().plan(shape=path, size=7, seed=3, builder="hand").save(tmp_path / "plan.json")
    job = server.run("/api/plans", upload=server.upload({"box.obj": box}).json["id"], size=7, seed=3)
    served = server.get(f"{job['result']['plans'][0]['address']}/files/plan")
    assert served.data == (tmp_path / "plan.json").read_bytes()


def test_every_format_can_be_downloaded(server, design, tmp_path):
    offered = server.get("/api/choices").json["formats"]
    assert {each["name"] for each in offered} == {*formats.FORMATS, "png", "html", "pdf", "yaml"}
    assert {each["name"] for each in offered} - set(design["formats"]) == {"yaml"}
    starts = {"pdf": b"%PDF", "png": b"\x89PNG", "glb": b"glTF", "html": b"<!doctype", "bricklink": b"<"}
    for each in (each for each in offered if each["name"] != "yaml"):
        reply = server.get(f"{design['address']}/files/{each['name']}")
        assert reply.status == 200 and reply.data and reply.data.startswith(starts.get(each["name"], b""))
        assert f'"ledge-{each["file"]}"' in reply.headers["Content-Disposition"]
        if (path := tmp_path / each["file"]).suffix in formats.BRICK_SUFFIXES:
            path.write_bytes(reply.data)
            assert sum(len(step.blocks) for step in formats.read_build(path).steps) == 5


def test_a_model_has_each_step_with_its_stress(server, design):
    steps = server.get(f"{design['address']}/model").json["steps"]
    assert [step["role"] for step in steps] == ["brick", "brick", "scaffold", "brick"]
    assert steps[2]["stress"] is None
    assert 0 < steps[3]["stress"] <= design["summary"]["stress"] + 1e-5
    assert steps[3]["label"] == "2\xd76 red at A1\N{EN DASH}F2, layer 3"


def test_the_replay_lets_go_of_each_block_at_its_place(server, design):
    result = server.run(f"{design['address']}/simulation")["result"]
    assert (result["summary"]["robot"], result["summary"]["placed"]) == ("sim", 5)
    replay = server.get(result["replay"]).json
    moments = np.ravel(replay["carries"])
    assert (np.diff(moments) > 0).all()
    flanges = link_frames(np.array(replay["angles"])[moments[1::2].round().astype(int)])[-1][0] / 8
    cos, sin = np.cos(yaw := replay["base"]["yaw"]), np.sin(yaw)
    tips = flanges @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]] + replay["base"]["at"]
    tips[:, 2] += replay["limbs"][-1]["rods"][-1][5]
    tops = [
        np.add(s["at"], np.multiply(s["size"], (0.5, 0.5, 1))) * (1, 1, 1.2) for s in replay["model"]["steps"]
    ]
    assert abs(tips - tops).max() < 0.25


def test_no_request_can_name_an_arm_a_path_or_a_url(server):
    description = server.get("/api/openapi.json").json
    assert "requestBody" not in description["paths"]["/api/jobs/{job}/plans/{number}/simulation"]["post"]
    for key in ("shape", "image", "library", "inventory", "blueprint", "weights", "robot", "address", "vlm"):
        reply = server.call("POST", "/api/plans", {"text": "a chair", key: str(server.temp)})
        assert (reply.status, key in reply.json["error"]) == (400, True)
    for name in (str(server.temp), "..", server.address):
        assert server.call("POST", "/api/plans", {"upload": name}).status == 404
        assert server.call("POST", "/api/plans", {"text": "a dog", "inventory_upload": name}).status == 404
        assert server.call("POST", "/api/checks", {"upload": name}).status == 404
        assert server.call("POST", "/api/objects", {"scene": name}).status == 404


@pytest.mark.parametrize(
    "tail", ["files/..", "files/..%2F..%2Fx.png", "files/%00.png", "plans/2/model", "replay"]
)
def test_a_job_serves_only_its_own_files(server, design, tail):
    assert server.get(f"{design['address'].rsplit('/', 2)[0]}/{tail}").status == 404


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b'{"size": "big"}', b'{"text": 1}', b'{"\\ud800": 1}', b"[" * 9000]
)
def test_a_malformed_request_is_explained(server, body):
    reply = server.call("POST", "/api/plans", body, {"Content-Type": "application/json"})
    assert reply.status == 400 and len(reply.json["error"]) < 200


@pytest.mark.parametrize(("body", "kind"), [(b'{"size": 4,}', "application/json"), (b"{}", "text/plain")])
def test_a_body_that_is_not_read_as_json_is_told_how_to_send_it(server, body, kind):
    assert "Content-Type" in server.call("POST", "/api/plans", body, {"Content-Type": kind}).json["error"]


def test_errors_name_a_file_as_it_came(server):
    upload = server.upload({"Küche <b>.obj": b"v 1 2\n"}).json
    assert server.run("/api/plans", upload=upload["id"])["error"].startswith("Küche <b>.obj, line 1")


def test_half_a_character_in_a_request_does_not_break_its_job(server, box):
    upload = server.upload({"box.obj": box}).json
    assert "Unknown colo" in server.run("/api/plans", upload=upload["id"], color="\ud800")["error"]


def test_a_mesh_cannot_read_a_material_outside_its_upload(server, box):
    (outside := server.temp / "paint.mtl").write_text("newmtl paint\nKd 0 0 1\n")
    for name in (str(outside), "../../../paint.mtl"):
        upload = server.upload({"box.obj": box.replace(b"paint.mtl", name.encode())}).json
        summary = server.run("/api/plans", upload=upload["id"], size=4)["result"]["plans"][0]["summary"]
        assert "is not in the mesh's folder" in summary["notes"][0]


def test_a_scan_cannot_name_a_picture_outside_its_upload(server, zipped):
    index = json.dumps({"frames": [{"file_path": str(server.temp / "private.png")}]})
    upload = server.upload({"scan.zip": zipped({"room/transforms.json": index})}).json
    assert "outside the scan's own folder" in server.run("/api/objects", scene=upload["id"])["error"]


def test_a_playlist_that_is_named_like_a_video_is_not_followed(server):
    Image.new("RGB", (64, 48)).save(frame := io.BytesIO(), "PNG")
    upload = server.upload(
        {"walk.mp4": b"ffconcat version 1.0\nfile frame.bin\n", "frame.bin": frame.getvalue()}
    )
    assert "not a video" in server.run("/api/objects", scene=upload.json["id"])["error"]


def test_a_crowd_is_served_or_told_to_wait_and_cancel_ends_the_work(serve, box):
    with serve() as server:
        upload = server.upload({"box.obj": box}).json["id"]
        long = server.call("POST", "/api/plans", {"upload": upload, "size": 128, "variants": 24}).json
        server.until(long, lambda job: job["progress"].startswith("Planning"))
        with ThreadPoolExecutor(40) as pool:
            request = {"upload": upload, "size": 4}
            replies = list(pool.map(lambda _: server.call("POST", "/api/plans", request), range(40)))
        taken = [reply.json for reply in replies if reply.status == 202]
        assert len(taken) == MAX_QUEUED - 1 >= 20
        assert all(r.status == 503 and "busy" in r.json["error"] for r in replies if r.status != 202)
        assert server.get("/").status == 200

        [worker] = psutil.Process(server.process.pid).children()
        assert server.call("DELETE", f"/api/jobs/{taken.pop()['id']}").json["state"] == "cancelled"
        assert worker.is_running()
        assert server.call("DELETE", f"/api/jobs/{long['id']}").json["state"] == "cancelled"
        assert not worker.is_running()
        assert {server.ended(job)["state"] for job in taken} == {"done"}

        job = server.call("POST", "/api/plans", {"upload": upload, "size": 128, "variants": 24}).json
        server.until(job, lambda job: job["progress"].startswith("Planning"))
        psutil.Process(server.process.pid).children()[0].kill()
        assert "stopped unexpectedly" in server.ended(job)["error"]

        job = server.call("POST", "/api/plans", {"upload": upload, "size": 128}).json
        server.until(job, lambda job: job["progress"].startswith("Planning: "))
        [worker] = psutil.Process(server.process.pid).children()
    assert not worker.is_running()
    assert not list(server.temp.glob("sightbuild-*"))
