"""Serving any `Policy` as StarVLA's server would. It stands in for that server, and needs none of StarVLA."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection, serve

from sightbuild.errors import BadInput
from sightbuild.robot.policy.interface import Observation, Policy
from sightbuild.robot.policy.served import protocol

_GREETING = {"env": "sightbuild", "action_keys": protocol.ACTION_KEYS, "state_keys": protocol.STATE_KEYS}


@contextmanager
def serving(policy: Policy, port: int = 0, host: str = "127.0.0.1") -> Iterator[str]:
    """Serve `policy` on other threads while this is open, and give its URL. Port 0 is any free one.

    Calls of `act` come one at a time. One that raises gets an error reply, which stops the client's arm.
    There is no password: anyone who can reach `host` can ask the policy.
    """
    busy = threading.Lock()

    def talk(connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            connection.send(protocol.pack(_GREETING))
            for data in connection:
                with busy:
                    reply = _reply(policy, data)
                connection.send(protocol.pack(reply))

    try:
        # A web page names its origin, so none can connect.
        server = serve(talk, host, port, origins=[None], compression=None, max_size=protocol.MAX_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot serve on {host}:{port}: {error.strerror}. Choose another port.") from error
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://{host}:{server.socket.getsockname()[1]}"


def _reply(policy: Policy, data: bytes | str) -> dict[str, Any]:
    reply: dict[str, Any] = {"status": "ok", "ok": True, "type": "inference_result", "request_id": "default"}
    try:
        request = protocol.unpack(data.encode() if isinstance(data, str) else data)
        reply["request_id"], kind = request.get("request_id", "default"), request.get("type", "infer")
        if kind == "ping":
            return reply | {"type": "ping"}
        if kind not in ("infer", "predict_action"):
            reply["type"] = "unknown"
            raise ValueError(f"There is no message of the type {kind!r}.")
        chunks = [policy.act(_observation(example)) for example in request["examples"]]
        return reply | {"data": {"actions": np.array(chunks, np.float32)}}
    except Exception as error:
        message = f"{type(error).__name__}: {error}"
        return reply | {"status": "error", "ok": False, "error": {"message": message}}


def _observation(example: dict[str, Any]) -> Observation:
    state = np.array(example["state"], np.float32).reshape(len(protocol.STATE_KEYS))
    return Observation(np.array(example["image"][0], np.uint8), state, str(example["lang"]))
