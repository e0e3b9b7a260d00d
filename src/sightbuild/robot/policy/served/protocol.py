"""StarVLA's messages: MessagePack maps, in which a NumPy array is a map of its bytes, type and shape."""

import re
import textwrap
from typing import Any

import msgpack
import numpy as np

from sightbuild.models.policy import spaces

PORT = 10093  # StarVLA's default.
MAX_BYTES = 2**20  # Of one message, in either direction.
# What a greeting calls the entries. A recording's modality.json gives them these names.
STATE_KEYS = [f"state.{name}" for name in spaces.STATE]
ACTION_KEYS = [f"action.{name}" for name in spaces.ACTION]

_PLAIN_NUMBER = re.compile(r"[<>|](b1|[iu][1248]|f[248])")  # An object array's bytes would be pointers.


def pack(message: dict[str, Any]) -> bytes:
    return msgpack.packb(message, default=_from_array)


def unpack(data: bytes) -> dict[str, Any]:
    """Raises ValueError unless `data` is one map, whose arrays all hold plain numbers."""
    try:
        message = msgpack.unpackb(data, object_hook=_to_array)
    except _BadArray:
        raise
    except (ValueError, TypeError, OverflowError) as error:
        raise ValueError("it is not MessagePack") from error
    if not isinstance(message, dict):
        raise ValueError("it is not a MessagePack map")
    return message


def quoted(value: object) -> str:
    """Something that the other side sent, made short and safe to print."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:1000])
    return textwrap.shorten(text, 200, placeholder="...").rstrip(".") or "no reason given"


class _BadArray(ValueError):
    pass


def _from_array(array: np.ndarray) -> dict[bytes, Any]:
    return {b"__ndarray__": True, b"data": array.tobytes(), b"dtype": array.dtype.str, b"shape": array.shape}


def _to_array(fields: dict[Any, Any]) -> Any:
    """The array or NumPy number that a map stands for. Any other map is returned as it is."""
    if b"__ndarray__" not in fields and b"__npgeneric__" not in fields:
        return fields
    dtype, data = fields.get(b"dtype"), fields.get(b"data")
    if not isinstance(dtype, str) or not _PLAIN_NUMBER.fullmatch(dtype):
        raise _BadArray("it has an array of something other than plain numbers")
    if b"__npgeneric__" in fields:
        return data
    try:
        return np.frombuffer(fields[b"data"], dtype).reshape(fields[b"shape"])
    except (KeyError, ValueError, TypeError, OverflowError) as error:
        raise _BadArray("it has an array whose bytes do not fit its shape") from error
