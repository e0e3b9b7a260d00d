"""The client and the server of StarVLA's protocol. Every server here is the test's own, on loopback."""

import runpy
import socket
import threading
from contextlib import ExitStack, closing, suppress
from http import HTTPStatus

import msgpack
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from sightbuild.bricks import Brick, Build
from sightbuild.errors import BadInput
from sightbuild.models.policy.spaces import STATE, WRIST_PIXELS
from sightbuild.robot.arm import Stop
from sightbuild.robot.policy.interface import Observation
from sightbuild.robot.policy.learned import LearnedPolicy
from sightbuild.robot.policy.served import protocol
from sightbuild.robot.policy.served.client import ServedPolicy
from sightbuild.robot.policy.served.protocol import ACTION_KEYS, STATE_KEYS, pack, unpack
from sightbuild.robot.policy.served.server import serving
from sightbuild.robot.run import Simulation, run

SEEN = Observation(
    np.random.default_rng(0).integers(256, size=(WRIST_PIXELS, WRIST_PIXELS, 3), dtype=np.uint8),
    np.arange(len(STATE), dtype=np.float32),
    "Place the red 2x4 brick.",
)
DOWN = np.tile(np.float32([0, 0, -1]), (1, 8, 1))
# As StarVLA's PolicyServerWrapper describes a checkpoint.
GREETING = {
    "env": "starvla_policy_server",
    "ckpt_path": "checkpoints/steps_100_pytorch_model.pt",
    "action_chunk_size": 8,
    "available_unnorm_keys": ["new_embodiment"],
    "default_unnorm_key": "new_embodiment",
    "training_obs_image_size": None,
    "action_keys": ACTION_KEYS,
    "state_keys": STATE_KEYS,
}


def array(dtype, shape, data):
    return {b"__ndarray__": True, b"data": data, b"dtype": dtype, b"shape": shape}


def success(request, **data):
    head = {"status": "ok", "ok": True, "type": "inference_result", "request_id": request["request_id"]}
    return pack(head | {"data": data})


def sends(actions):
    return lambda request, _: success(request, actions=actions)


@pytest.fixture
def server():
    """`server(answer, greeting)` gives a URL. `answer(request, connection)` gives the reply, if any."""

    def start(answer=None, greeting=GREETING, **options):
        def talk(connection):
            with suppress(ConnectionClosed):
                if greeting is not None:
                    connection.send(pack(greeting) if isinstance(greeting, dict) else greeting)
                for data in connection:
                    start.requests.append(request := unpack(data))
                    if (reply := (answer or sends(DOWN))(request, connection)) is not None:
                        connection.send(reply)

        running = stack.enter_context(serve(talk, "127.0.0.1", 0, close_timeout=0.1, **options))
        threading.Thread(target=running.serve_forever, daemon=True).start()
        return f"ws://127.0.0.1:{running.socket.getsockname()[1]}"

    start.requests = []
    with ExitStack() as stack:
        yield start


def ask(url):
    with closing(ServedPolicy(url)) as policy:
        return policy.act(SEEN)


def test_an_array_is_packed_as_starvla_packs_it():
    packed = msgpack.unpackb(pack({"state": np.float32([[1, 2]])}))
    assert packed == {"state": array("<f4", [1, 2], b"\x00\x00\x80\x3f\x00\x00\x00\x40")}
    assert unpack(pack({"n": {b"__npgeneric__": True, b"data": 8, b"dtype": "<i8"}})) == {"n": 8}


@given(arrays.arrays(st.sampled_from(["u1", "?", ">i4", "f2", "f4", "f8"]), arrays.array_shapes(min_side=0)))
def test_arrays_come_back_as_they_were(values):
    np.testing.assert_array_equal(unpack(pack({"a": [values.T]}))["a"][0], values.T, strict=True)


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.floats()
    | st.binary()
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@given(st.binary() | st.builds(array, st.just("<f4") | VALUES, VALUES, VALUES).map(lambda a: pack({"a": a})))
def test_any_bytes_are_a_message_or_are_refused(data):
    with suppress(ValueError):
        assert isinstance(unpack(data), dict)


def test_a_request_has_starvlas_form(server):
    np.testing.assert_array_equal(ask(server()), DOWN[0])
    example = {"image": [SEEN.wrist], "lang": SEEN.instruction, "state": SEEN.state[None]}
    np.testing.assert_equal(server.requests, [{"request_id": "1", "examples": [example]}])


def test_a_checkpoint_gets_the_state_and_the_size_of_picture_that_it_was_trained_on(server):
    ask(
        server(greeting={"state_keys": [STATE_KEYS[5], STATE_KEYS[2]], "training_obs_image_size": [224, 224]})
    )
    ask(server(greeting={"state_keys": []}))
    ask(server(greeting={}))
    some, none, every = (request["examples"][0] for request in server.requests)
    assert (some["state"].tolist(), some["image"][0].shape) == ([[5, 2]], (224, 224, 3))
    assert "state" not in none
    assert every["state"].shape == (1, len(STATE))


def test_the_url_chooses_among_several_robots_statistics(server):
    url = server(greeting={"available_unnorm_keys": ["franka", "bricks"], "default_unnorm_key": None})
    for unsettled in (url, f"{url}?unnorm_key=aloha"):
        with pytest.raises(BadInput, match=r"statistics for franka, bricks\. End the URL with \?unnorm_key="):
            ask(unsettled)
    ask(f"{url}?unnorm_key=bricks")
    assert [request["unnorm_key"] for request in server.requests] == ["bricks"]


@pytest.mark.parametrize(
    ("greeting", "words"),
    [
        ({"action_keys": ["action.x", "action.y", "action.z"]}, "another robot: its actions are action.x"),
        ({"state_keys": ["state.gripper"]}, "another robot: it needs state.gripper"),
        ({"training_obs_image_size": [9000, 9000]}, "from 1 to 512 pixels"),
        (b"\xc1", "not MessagePack"),
        ("Hello", "failed: Hello"),
    ],
)
def test_a_greeting_that_rules_the_policy_out_is_refused(server, greeting, words):
    with pytest.raises(BadInput, match=words):
        ServedPolicy(server(greeting=greeting))


def test_an_answer_may_take_longer_than_the_greeting_may(server):
    def slowly(request, connection):
        with suppress(TimeoutError):
            connection.recv(3)
        return success(request, actions=DOWN)

    with closing(ServedPolicy(server(slowly), greeting_s=2)) as policy:
        np.testing.assert_array_equal(policy.act(SEEN), DOWN[0])


def test_a_server_that_never_greets_is_refused(server):
    with pytest.raises(BadInput, match=r"said nothing for 0\.5 s|cannot be reached: timed out"):
        ServedPolicy(server(greeting=None), greeting_s=0.5)


@pytest.mark.parametrize(
    "url", ["http://127.0.0.1", "ws://", "ws://127.0.0.1:port", "ws://[", "ws://a b:99999"]
)
def test_what_is_no_websocket_url_is_refused_unopened(url, monkeypatch):
    monkeypatch.delattr(socket, "create_connection")
    with pytest.raises(BadInput, match="URL is ws:// or wss://"):
        ServedPolicy(url)


def test_a_port_with_no_server_is_named_and_a_password_is_not():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(BadInput, match=f"at {address} cannot be reached") as refusal:
            ServedPolicy(f"ws://me:secret@{address}/?token=secret")
    assert "secret" not in str(refusal.value)


def test_pictures_go_to_no_proxy_and_follow_no_redirect(server, monkeypatch):
    def redirect(connection, _):
        visits.append(response := connection.respond(HTTPStatus.FOUND, ""))
        response.headers["Location"] = direct
        return response

    direct, visits = server(), []
    redirecting = server(process_request=redirect)
    monkeypatch.setenv("ws_proxy", redirecting.replace("ws:", "http:"))
    monkeypatch.setenv("no_proxy", "")
    ask(direct)
    with pytest.raises(BadInput, match="cannot be reached"):
        ask(redirecting)
    assert len(server.requests) == len(visits) == 1


FAILURE = {"status": "error", "ok": False, "error": {"message": "CUDA out of\nmemory\x1b[2J" + "!" * 9999}}


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda *_: pack(FAILURE), "failed: CUDA out of memory"),
        (
            lambda *_: "Traceback (most recent call last):\n  ...\nKeyError: 'lang'\n",
            "failed: KeyError: 'lang'",
        ),
        (lambda _, connection: connection.close(), "closed the connection"),
        (lambda *_: bytes(protocol.MAX_BYTES + 1), "a message of more than 1 MB"),
        (lambda *_: b"\x80\x04K\x01.", "not MessagePack"),  # A pickle.
        (lambda *_: b"\x91" * 5000 + b"\x00", "not MessagePack"),
        (lambda *_: msgpack.packb([1]), "not a MessagePack map"),
        (lambda *_: success({"request_id": "0"}, actions=DOWN), "answered another request"),
        (lambda request, _: success(request, normalized_actions=DOWN), "sent normalised actions"),
        (lambda request, _: success(request), "no array of actions"),
        (sends([[[1, 2, 3], [1]]]), "no array of actions"),
        (sends([[["1", "2", "3"]]]), "not numbers in the shape"),
        (sends(DOWN[0]), r"in the shape \(8, 3\), not numbers in the shape \(1, n, 3\)"),
        (sends(array("|O", [1, 2, 3], bytes(48))), "other than plain numbers"),
        (sends(array([["x", "|O"]], [1], bytes(8))), "other than plain numbers"),
        (sends(array("<f4", [1, 2**40, 3], bytes(12))), "bytes do not fit its shape"),
    ],
)
def test_a_reply_that_cannot_be_used_is_a_stop(server, answer, words):
    with pytest.raises(Stop, match=words) as stop:
        ask(server(answer))
    assert str(stop.value).isprintable() and len(str(stop.value)) < 300


def test_closing_ends_a_wait_for_a_silent_server(server):
    policy = ServedPolicy(server(lambda *_: threading.Thread(target=policy.close).start()))
    with pytest.raises(Stop, match="closed the connection"):
        policy.act(SEEN)


class Echo:
    def act(self, observation):
        self.seen = observation
        if not observation.instruction:
            raise RuntimeError("no words")
        return np.tile(observation.state[:3], (2, 1))


def test_a_served_policy_sees_what_a_local_one_would():
    with serving(policy := Echo()) as url:
        assert url.startswith("ws://127.0.0.1:")
        assert ask(url).tolist() == [[0, 1, 2]] * 2
    np.testing.assert_equal(vars(policy.seen), vars(SEEN))


def test_the_server_answers_as_starvlas_does():
    example = {"image": [SEEN.wrist], "lang": "Go.", "state": SEEN.state[None]}
    with serving(Echo()) as url, connect(url, proxy=None) as connection:

        def exchange(**request):
            connection.send(pack(request))
            return unpack(connection.recv())

        assert unpack(connection.recv())["action_keys"] == ACTION_KEYS
        assert exchange(type="ping") == {"status": "ok", "ok": True, "type": "ping", "request_id": "default"}
        assert exchange(type="reset").items() >= {"ok": False, "type": "unknown"}.items()
        failed = exchange(examples=[example | {"lang": ""}], request_id="7")
        assert (failed["status"], failed["request_id"]) == ("error", "7")
        assert failed["error"] == {"message": "RuntimeError: no words"}
        assert exchange(examples=[example] * 4)["data"]["actions"].shape == (4, 2, 3)


def test_the_server_refuses_web_pages_and_a_port_that_is_taken():
    with serving(Echo()) as url:
        with pytest.raises(InvalidStatus, match="403"), connect(url, origin="null", proxy=None):
            pass
        with pytest.raises(BadInput, match="Choose another port"), serving(Echo(), int(url.split(":")[2])):
            pass


TWO = Build((Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 2, 2, "blue")))


def late(request, connection):
    """Answers, but only once the client has given up."""
    with suppress(ConnectionClosed):
        connection.recv()
    return success(request, actions=DOWN)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (late, "no answer within 2 s"),
        (lambda _, connection: connection.socket.shutdown(socket.SHUT_RDWR), "closed the connection"),
        (lambda *_: pack(FAILURE), "CUDA out of memory"),
        (sends(DOWN * np.nan), "not a finite number"),
        (sends(np.zeros((1, 8, 7))), "shape (8, 7)"),
        (sends(DOWN + 500), "500 mm from the waypoint"),
    ],
    ids=["late", "closed", "failed", "nan", "shape", "huge"],
)
def test_a_faulty_server_stops_the_arm_and_names_the_step(server, fault, words):
    def answer(request, connection):
        second = "blue" in request["examples"][0]["lang"]
        return (fault if second else sends(DOWN))(request, connection)

    options = Simulation(camera=False, policy_timeout_s=2 if fault is late else 60)
    outcome = run(TWO, policy=server(answer), simulation=options)
    assert (outcome.placed, outcome.stopped_at_step, outcome.collisions) == (1, 2, 0)
    assert "step 2" in outcome.stopped and words in outcome.stopped


def test_the_learned_policy_builds_alike_when_it_is_served():
    off = Simulation(error_mm=4, seed=1, camera=False, policy_timeout_s=60)
    with serving(LearnedPolicy()) as url:
        served, local = (run(TWO, policy=policy, simulation=off).summary() for policy in (url, "learned"))
    assert (served["placed"], served["collisions"]) == (2, 0)
    assert served | {"seconds": 0} == local | {"seconds": 0}


def test_the_example_builds_the_bridge(examples, capsys):
    runpy.run_path(str(examples / "robot-own-policy.py"))
    assert "11 of 11" in capsys.readouterr().out
