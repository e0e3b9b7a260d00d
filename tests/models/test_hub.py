"""Fetching models with the hub's real client, from a hub that these tests serve on loopback."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from huggingface_hub import constants
from safetensors.numpy import save

from sightbuild.errors import BadInput
from sightbuild.models.hub import FOLDER_VARIABLE, model_folder

NAME, COMMIT = "someone/small", "a" * 40
PATTERNS = ("*.json", "model.safetensors", "merges.txt")
FILES = {
    "config.json": b'{"layers": 1}',
    "tokenizer.json": b'{"vocab": {"a": 1}}',
    "merges.txt": b"a b\nc d\n",
    "model.safetensors": save({"weight": np.ones(64)}),
}


@pytest.fixture
def hub(monkeypatch, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            made.requests += 1
            status, headers = 200, {"X-Repo-Commit": COMMIT}
            if "/resolve/" in self.path and made.gated:
                status, headers, body = 401, {"X-Error-Code": "GatedRepo"}, b"{}"
            elif "/resolve/" in self.path:
                body = FILES[self.path.rpartition("/")[2]]
            elif "/tree/" in self.path:
                files = [
                    {"type": "file", "path": k, "size": len(v), "oid": "b" * 40} for k, v in FILES.items()
                ]
                body = json.dumps(files).encode()
            else:
                body = json.dumps({"id": NAME, "sha": COMMIT}).encode()
            self.send_response(status)
            for name, value in (
                headers | {"ETag": hashlib.sha1(body).hexdigest(), "Content-Length": len(body)}
            ).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else body)

        def do_HEAD(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    made = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    made.requests, made.gated, url = 0, False, f"http://127.0.0.1:{made.server_port}"
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setenv("HF_XET_CACHE", str(tmp_path / "xet"))
    monkeypatch.delenv(FOLDER_VARIABLE, raising=False)
    threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
    yield made
    made.shutdown()
    made.server_close()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("harm", ["missing", "dangling", "cut"])
@pytest.mark.parametrize("name", FILES)
def test_a_half_downloaded_model_mends_itself(hub, name, harm):
    link = model_folder(NAME, PATTERNS) / name
    if harm == "cut":
        link.resolve().write_bytes(FILES[name][:-4])
    else:
        (link if harm == "missing" else link.resolve()).unlink()
    assert contents(model_folder(NAME, PATTERNS)) == FILES
    hub.requests = 0
    assert model_folder(NAME, PATTERNS) == link.parent and not hub.requests


def test_a_gated_model_says_to_ask_for_access_and_log_in(hub):
    hub.gated = True
    with pytest.raises(
        BadInput, match=r"Ask for access at https://huggingface.co/someone/small.*hf auth login"
    ):
        model_folder(NAME, PATTERNS)


def test_with_a_read_only_cache_it_downloads_to_the_private_folder(hub, monkeypatch, tmp_path):
    (tmp_path / "cache").touch()
    monkeypatch.setattr("sightbuild.models.hub.private_folder", lambda: tmp_path / "private")
    folder = model_folder(NAME, PATTERNS)
    assert folder.is_relative_to(tmp_path / "private") and contents(folder) == FILES
    hub.requests = 0
    assert model_folder(NAME, PATTERNS) == folder and not hub.requests


def test_a_damaged_file_in_the_user_s_own_folder_is_named(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(FILES["model.safetensors"][:-4])
    with pytest.raises(BadInput, match=r"model\.safetensors is damaged"):
        model_folder(str(tmp_path), PATTERNS)
