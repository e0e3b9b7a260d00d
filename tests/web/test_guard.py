import socket
import subprocess
import sys
from urllib.parse import urlsplit

import psutil
import pytest

from sightbuild.errors import BadInput
from sightbuild.web.guard import Access
from sightbuild.web.server import access_for


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "[::1]:9000", "Origin": "http://[::1]:9000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "localhost@other.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": "localhost:99999"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(server, headers, status):
    assert server.get("/api/choices", **headers).status == status


def test_the_page_may_load_nothing_from_elsewhere(server):
    policy = server.get("/", Sec_Fetch_Site="cross-site").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'") and sources == {"'none'", "'self'", "blob:", "'script'"}
    assert [server.get(path).status for path in ("/docs", "/redoc", "/static/../app.py")] == [404] * 3


def test_bodies_are_refused_by_their_stated_size_before_they_are_sent(server):
    for path, size in (("/api/plans", 2**20), ("/api/uploads", 2**31)):
        assert server.call("POST", path, None, {"Content-Length": str(size)}).status == 413
    assert server.call("POST", "/api/uploads", None, {"Transfer-Encoding": "chunked"}).status == 411


def test_the_token_guards_the_whole_api(guarded):
    token = guarded.address.partition("#token=")[2]
    for path in ("/api/choices", "/api/openapi.json", "/api/jobs/x", "/api/designs", "/%61pi/choices"):
        assert guarded.get(path).status == guarded.get(path, Authorization="Bearer \xe9").status == 401
    cookie = guarded.call("POST", "/api/session", None, {"Authorization": f"Bearer {token}"}).headers[
        "Set-Cookie"
    ]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie
    assert guarded.get("/api/choices", Cookie=cookie.split(";")[0]).status == 200
    assert guarded.get("/api/choices", Authorization=f"Bearer {token}", Host="other.example").status == 403


def test_listening_elsewhere_always_takes_a_token(monkeypatch):
    monkeypatch.delenv("SIGHTBUILD_TOKEN", raising=False)
    assert access_for("localhost", "127.0.0.1").token is None
    first, second = (access_for("0.0.0.0", "0.0.0.0") for _ in range(2))
    assert len(first.token) >= 32 and first.token != second.token
    assert first.serves("192.0.2.1") and first.serves(socket.gethostname().lower())
    assert not first.serves("other.example") and not Access().serves("192.0.2.1")
    monkeypatch.setenv("SIGHTBUILD_TOKEN", "short")
    with pytest.raises(BadInput, match="16 to 256"):
        access_for("0.0.0.0", "0.0.0.0")


def test_a_port_that_is_taken_is_explained(server, cli):
    outcome = cli("serve", "--port", urlsplit(server.address).port)
    assert outcome.status == 2 and "Choose another --port" in outcome.err


def test_without_the_extra_help_works_and_serve_says_what_to_install():
    script = (
        "import sys; sys.modules.update(fastapi=None, uvicorn=None); from sightbuild.cli.main import main\n"
        "assert 'numpy' not in sys.modules; sys.argv[1:] = ['serve']; main()"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ended.returncode == 2 and 'pip install ".[web]"' in ended.stderr
