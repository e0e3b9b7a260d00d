"""The client of a served model, against servers that these tests start on loopback."""

import json
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

import sightbuild
from sightbuild.errors import BadInput
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.presets import SMOLVLM
from sightbuild.models.perception.served_vlm import RETRIES, ServedVlm

PICTURE = np.zeros((8, 8, 3), np.uint8)
GOOD = 200, json.dumps({"choices": [{"message": {"content": "<answer>B</answer>"}}]})


@pytest.fixture
def server():
    """Gives its `replies` in turn, and then the last again. None is no reply at all."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            made.requests.append((self.path, self.headers, body))
            if (reply := made.replies[min(len(made.requests), len(made.replies)) - 1]) is None:
                finished.wait()
                return
            self.send_response(reply[0])
            for name, value in (
                ("Content-Type", "application/json"),
                ("retry-after-ms", "1"),
                ("Location", "/moved"),
            ):
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply[1].encode())

        def do_GET(self):
            self.do_POST()

        def log_message(self, *_):
            pass

    made, finished = ThreadingHTTPServer(("127.0.0.1", 0), Handler), threading.Event()
    made.requests, made.url = [], f"http://127.0.0.1:{made.server_port}"
    threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
    yield made
    finished.set()
    made.shutdown()
    made.server_close()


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
