"""Listening, on loopback unless told otherwise."""

import os
import re
import secrets
import signal
import socket
from ipaddress import ip_address

import uvicorn

from sightbuild.errors import BadInput
from sightbuild.web.app import application
from sightbuild.web.designs import DesignFolder
from sightbuild.web.desk import Served
from sightbuild.web.guard import Access

TOKEN_VARIABLE = "SIGHTBUILD_TOKEN"
MAX_CONNECTIONS = 256


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "There is no such host"
        raise BadInput(
            f"Cannot listen on {host} port {port}: {cause}. Choose another --port or --host."
        ) from error


def access_for(host: str, bound: str) -> Access:
    """A token is needed wherever other machines can connect, and on loopback if one is set."""
    token = os.environ.get(TOKEN_VARIABLE) or None
    if token and not re.fullmatch(r"[A-Za-z0-9._~-]{16,256}", token):
        raise BadInput(f"{TOKEN_VARIABLE} must be 16 to 256 letters, digits, dots, dashes or underscores.")
    if ip_address(bound).is_loopback:
        return Access(token, {host.lower()})
    machine = socket.gethostname().lower()
    return Access(token or secrets.token_urlsafe(24), {host.lower(), machine, f"{machine}.local"})


def address(listener: socket.socket, access: Access) -> str:
    """What to open. A browser sends nothing after the # to any server, or to its logs."""
    bound, port = listener.getsockname()[:2]
    name = (
        socket.gethostname() if ip_address(bound).is_unspecified else f"[{bound}]" if ":" in bound else bound
    )
    return f"http://{name}:{port}/" + (f"#token={access.token}" if access.token else "")


def run(listener: socket.socket, access: Access, designs: DesignFolder, served: Served | None) -> None:
    """Serve until interrupted, then stop the workers and delete the temporary files."""
    config = uvicorn.Config(
        application(access, designs, served),
        log_level="warning",
        lifespan="on",
        ws="none",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])
