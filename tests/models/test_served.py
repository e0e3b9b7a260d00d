"""The client of a served model, against servers that these tests start on loopback."""

import json
import socket
import subprocess
import sys
import time

import numpy as np
import pytest

import sightbuild
from sightbuild.errors import BadInput
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.presets import SMOLVLM
from sightbuild.models.perception.served_vlm import RETRIES, THINKING_TOKENS, NoReply, ServedVlm, Turn

PICTURE = np.zeros((8, 8, 3), np.uint8)
GOOD = 200, json.dumps({"choices": [{"message": {"content": "<answer>B</answer>"}}]})


def test_a_busy_server_is_tried_again(server):
    server.replies = [(200, '{"data": [{"id": "only"}]}'), (503, "{}"), GOOD]
    assert ServedVlm(server.url, None, 5).complete([PICTURE], "Which?", 9) == "<answer>B</answer>"
    assert [path for path, *_ in server.requests] == ["/v1/models", *["/v1/chat/completions"] * 2]
    assert json.loads(server.requests[-1][2])["model"] == "only"


def test_no_other_key_or_account_is_sent(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: private\nAuthorization: private")
    monkeypatch.setenv("SIGHTBUILD_VLM_KEY", "mine")
    server.replies = [GOOD]
    ServedVlm(server.url, "m", 5).complete([PICTURE], "Which?", 9)
    assert "private" not in str(server.requests[0][1])
    assert server.requests[0][1]["Authorization"] == "Bearer mine"


@pytest.mark.parametrize(
    ("reply", "cause", "tries"),
    [
        (None, "in time", 1 + RETRIES),
        ((500, "{}"), "status 500", 1 + RETRIES),
        ((401, "{}"), "SIGHTBUILD_VLM_KEY", 1),
        ((307, "{}"), "status 307", 1),
        ((200, "<html>"), "does not reply as", 1),
        ((200, '{"choices": []}'), "does not reply as", 1),
    ],
)
def test_a_server_s_failure_is_explained(server, reply, cause, tries):
    server.replies = [reply]
    with pytest.raises(BadInput, match=cause):
        ServedVlm(server.url, "m", 0.3 if reply is None else 5).complete([PICTURE], "Which?", 9)
    assert len(server.requests) == tries


def says(text, ending="stop", **more):
    return 200, json.dumps({"choices": [{"message": {"content": text, **more}, "finish_reason": ending}]})


def refuses(reason, status=400):
    return status, json.dumps({"error": {"message": reason}})


def reasoning_model(request):
    if "max_tokens" in request:
        return refuses("Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens'.")
    if "temperature" in request:
        return refuses("Unsupported value: 'temperature' does not support 0 with this model.")
    return says("<answer>B</answer>") if request["max_completion_tokens"] > 3000 else says("", "length")


def test_a_reasoning_model_s_needs_are_learnt_once(server):
    server.replies, vlm = [reasoning_model], ServedVlm(server.url, "m", 5)
    assert vlm.answer([PICTURE], "Which?", "AB", think=False) == "<answer>B</answer>"
    server.requests.clear()
    assert vlm.complete([PICTURE], "Which?", 40) == "<answer>B</answer>"
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "cut",
    [
        says(None, "length", reasoning_content="Hmm"),
        says("<think>Hmm", "length"),
        says("Hmm, with no opening tag", "length"),
        refuses("Could not finish the message because max_tokens or model output limit was reached."),
    ],
)
def test_a_thinking_model_is_given_room_and_its_thought_is_dropped(server, cut):
    server.replies = [
        lambda request: says("Hmm</think>\nlamp") if request.get("max_tokens", 999) > 500 else cut
    ]
    assert ServedVlm(server.url, "m", 5).complete([PICTURE], "Which?", 40) == "lamp"


def test_a_budget_beyond_the_model_s_context_is_left_out(server):
    too_large = refuses("'max_tokens' or 'max_completion_tokens' is too large: 8000.")
    server.replies = [lambda request: too_large if "max_tokens" in request else says("name: cat")]
    assert ServedVlm(server.url, "m", 5).chat([Turn("user", "A cat")], 8000) == "name: cat"


@pytest.mark.parametrize(("text", "tries"), [("name: ca", 2), ("", 1 + len(THINKING_TOKENS))])
def test_a_reply_that_stays_cut_off_is_never_passed_on(server, text, tries):
    server.replies, vlm = [says(text, "length")], ServedVlm(server.url, "m", 5)
    with pytest.raises(NoReply, match="did not finish"):
        vlm.chat([Turn("user", "A cat")], 100)
    assert len(server.requests) == tries
    assert vlm.complete([PICTURE], "Which?", 9) == ""


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (refuses("At most 1 image(s) may be provided"), "At most 1 image"),
        ((422, '{"detail": [{"loc": ["body", "model"], "msg": "Field required"}]}'), "model: Field required"),
        ((400, '[{"error": {"message": "Region not served"}}]'), "Region not served"),
        ((404, "No such {route}\x1b[2J"), r"No such \{route\}\[2J"),
        (refuses("Incorrect key: sk-mine", 401), r"Incorrect key: \[key\]"),
        ((200, '{"error": {"message": "Out of credit"}}'), "Out of credit"),
        (says(None, refusal="I will not"), "declined: I will not"),
        (says("<answer>", "content_filter"), "content filter"),
    ],
)
def test_the_server_s_own_reason_is_shown(server, monkeypatch, reply, reason):
    monkeypatch.setenv("SIGHTBUILD_VLM_KEY", "sk-mine")
    server.replies = [reply]
    with pytest.raises(BadInput, match=reason):
        ServedVlm(server.url, "m", 5).answer([PICTURE], "Which?", "AB", think=True)


@pytest.mark.parametrize("status", [400, 500])
def test_a_chat_goes_on_without_pictures_only_if_they_are_optional(server, status):
    def text_only(request):
        plain = all(isinstance(message["content"], str) for message in request["messages"])
        return says("better") if plain else refuses("image input is not supported", status)

    server.replies, vlm = [text_only], ServedVlm(server.url, "m", 5)
    turns = [
        Turn("system", "Draw"),
        Turn("user", "A cat"),
        Turn("assistant", "..."),
        Turn("user", "See", [PICTURE]),
    ]
    assert vlm.chat(turns, 99, optional_pictures=True) == "better" and not vlm.sees_pictures
    assert json.loads(server.requests[-1][2])["messages"] == [
        {"role": t.role, "content": t.text} for t in turns
    ]
    with pytest.raises(BadInput, match="image input is not supported"):
        vlm.chat(turns, 99)


def test_the_client_needs_no_pytorch():
    code = "import sys, sightbuild.models.perception.served_vlm; assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("url", ["", "localhost", "file:///model", "http://name:secret@localhost"])
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(BadInput, match="plain address") as refusal:
        sightbuild.Observer(vlm=url)
    assert "secret" not in str(refusal.value)


def test_transformers_serve_sees_the_picture(tmp_path):
    source, folder = model_folder(SMOLVLM, ("*.json", "model.safetensors", "merges.txt")), tmp_path / "model"
    folder.mkdir()
    for path in source.iterdir():
        if path.name == "preprocessor_config.json":  # One tile is enough, where the default makes 17.
            (folder / path.name).write_text(
                json.dumps(json.loads(path.read_text()) | {"do_image_splitting": False})
            )
        else:
            (folder / path.name).symlink_to(path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "transformers.cli.transformers",
        "serve",
        str(folder),
        "--dtype",
        "float32",
    ]
    with subprocess.Popen([*command, "--host", "127.0.0.1", "--port", str(port)]) as process:
        try:
            for _ in range(1200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0 or process.poll() is not None:
                        break
                time.sleep(0.2)
            vlm = ServedVlm(f"http://127.0.0.1:{port}/v1", str(folder), 300)
            green = np.full((64, 64, 3), (0, 170, 0), np.uint8)
            assert "green" in vlm.complete([green], "What colour is this picture?", 12).lower()
        finally:
            process.kill()
