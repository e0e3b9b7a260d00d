"""A policy that is asked over the network, as StarVLA's own client asks it."""

import socket
from contextlib import ExitStack
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import numpy as np
from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException
from websockets.frames import CloseCode
from websockets.sync.client import connect
from websockets.uri import WebSocketURI, parse_uri

from sightbuild.errors import BadInput
from sightbuild.robot.arm import Stop
from sightbuild.robot.policy.interface import Observation
from sightbuild.robot.policy.served import protocol
from sightbuild.robot.policy.served.greeting import terms_of
from sightbuild.robot.policy.served.protocol import quoted

_CLOSING_S = 0.5


class ServedPolicy:
    """The `Policy` that is served at `url`, such as "ws://localhost:10093".

    "?unnorm_key=NAME" chooses among the statistics of a checkpoint that was trained on several robots.
    Raises BadInput if no server greets it within `greeting_s`, or if the policy is another robot's.
    """

    def __init__(self, url: str, greeting_s: float = 10) -> None:
        address, self._requests = _address(url), 0
        self._name = f"The policy server at {urlsplit(url).netloc.rpartition('@')[2]}"  # With no password.
        with ExitStack() as stack:
            try:
                # Given a socket, websockets neither uses a proxy nor follows a redirect to another host.
                link = stack.enter_context(socket.create_connection((address.host, address.port), greeting_s))
                link.settimeout(None)  # Or else a server that thinks for a while would seem to have gone.
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                self._connection = stack.enter_context(
                    connect(
                        url,
                        sock=link,
                        compression=None,
                        open_timeout=greeting_s,
                        ping_interval=None,  # StarVLA answers no ping while its model runs.
                        close_timeout=_CLOSING_S,
                        max_size=protocol.MAX_BYTES,
                    )
                )
                greeting = self._receive(greeting_s)
            except (OSError, ValueError, WebSocketException) as error:
                cause = quoted(getattr(error, "strerror", None) or error)
                raise BadInput(f"{self._name} cannot be reached: {cause}. Is it running?") from error
            except Stop as error:
                raise BadInput(str(error)) from error
            self._terms = terms_of(greeting, dict(parse_qsl(address.query)).get("unnorm_key"), self._name)
            self._open = stack.pop_all()

    def act(self, observation: Observation) -> np.ndarray:
        """Blocks until the server answers, or `close` is called. The caller decides what is too late."""
        self._requests += 1
        request = {"request_id": str(self._requests), **self._terms.request(observation)}
        try:
            self._connection.send(protocol.pack(request))
        except ConnectionClosed as error:
            raise self._closed(error) from error
        return self._actions(self._receive(None))

    def close(self) -> None:
        self._open.close()

    def _receive(self, timeout_s: float | None) -> dict[str, Any]:
        try:
            data = self._connection.recv(timeout_s)
        except TimeoutError as error:
            raise Stop(f"{self._name} said nothing for {timeout_s:g} s.") from error
        except ConnectionClosed as error:
            raise self._closed(error) from error
        if isinstance(data, str):  # StarVLA sends a traceback as text.
            last_line = data.strip().rpartition("\n")[2]
            raise Stop(f"{self._name} failed: {quoted(last_line)}.")
        try:
            return protocol.unpack(data)
        except ValueError as error:
            raise Stop(f"{self._name} sent a message that cannot be used: {error}.") from error

    def _closed(self, error: ConnectionClosed) -> Stop:
        if error.sent and error.sent.code == CloseCode.MESSAGE_TOO_BIG and not error.rcvd_then_sent:
            return Stop(f"{self._name} sent a message of more than {protocol.MAX_BYTES // 2**20} MB.")
        return Stop(f"{self._name} closed the connection.")

    def _actions(self, reply: dict[str, Any]) -> np.ndarray:
        """The one chunk in a reply. Its size and values are for the caller to check."""
        if reply.get("ok") is False or "error" in reply:
            error = reply.get("error")
            raise Stop(
                f"{self._name} failed: {quoted(error.get('message') if isinstance(error, dict) else error)}."
            )
        if str(reply.get("request_id", self._requests)) != str(self._requests):
            raise Stop(f"{self._name} answered another request than the one that it was sent.")
        data = reply["data"] if isinstance(reply.get("data"), dict) else {}
        if "normalized_actions" in data and "actions" not in data:
            cure = "Serve the checkpoint with a newer StarVLA, which turns them back into millimetres."
            raise Stop(f"{self._name} sent normalised actions. {cure}")
        try:
            batch = np.asarray(data["actions"])
        except (KeyError, ValueError) as error:
            raise Stop(f"{self._name} sent no array of actions.") from error
        if batch.dtype.kind not in "fiu" or batch.ndim != 3 or len(batch) != 1:
            wanted = f"numbers in the shape (1, n, {len(protocol.ACTION_KEYS)})"
            raise Stop(
                f"{self._name} sent actions of {batch.dtype.name} in the shape {batch.shape}, not {wanted}."
            )
        return batch[0]


def _address(url: str) -> WebSocketURI:
    try:
        return parse_uri(url)
    except (InvalidURI, ValueError) as error:
        example = f"ws://localhost:{protocol.PORT}"
        raise BadInput(f"A policy server's URL is ws:// or wss://, a host and a port: {example}") from error
