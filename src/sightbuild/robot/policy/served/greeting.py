"""What a StarVLA server says of its checkpoint when a client connects, and the requests that suit it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from sightbuild.errors import BadInput
from sightbuild.robot.policy.interface import Observation
from sightbuild.robot.policy.served.protocol import ACTION_KEYS, STATE_KEYS, quoted

_MAX_PIXELS = 512  # The longest side that a greeting may ask for.
_RETRAIN = "Train it on a recording of this one."


@dataclass(frozen=True)
class Terms:
    """How a checkpoint is to be asked."""

    state_entries: list[int]  # Those that it was trained on, in its order.
    pixels: tuple[int, int] | None  # The size of its pictures, if it says.
    unnorm_key: str | None  # The robot by whose statistics the server turns actions back into millimetres.

    def request(self, observation: Observation) -> dict[str, Any]:
        """The arguments of StarVLA's `predict_action`, for a batch of one."""
        picture = observation.wrist
        if self.pixels:
            picture = np.asarray(Image.fromarray(picture).resize(self.pixels, Image.Resampling.BICUBIC))
        example: dict[str, Any] = {"image": [picture], "lang": observation.instruction}
        if self.state_entries:
            example["state"] = observation.state[np.newaxis, self.state_entries]
        return {"examples": [example]} | ({"unnorm_key": self.unnorm_key} if self.unnorm_key else {})


def terms_of(greeting: dict[str, Any], unnorm_key: str | None, server: str) -> Terms:
    """Every key of a greeting is optional. Raises BadInput, naming `server`, if one rules the policy out."""
    robots, default = _names(greeting, "available_unnorm_keys") or [], greeting.get("default_unnorm_key")
    default = default if isinstance(default, str) else None
    if robots and unnorm_key not in robots and (unnorm_key or (len(robots) > 1 and not default)):
        cure = "End the URL with ?unnorm_key= and one of those."
        raise BadInput(f"{server} has statistics for {quoted(', '.join(robots))}. {cure}")
    # The greeting's entries are those of the server's default robot.
    described = {} if default and unnorm_key not in (None, default) else greeting
    actions, state = _names(described, "action_keys"), _names(described, "state_keys")
    if actions is not None and actions != ACTION_KEYS:
        found = f"its actions are {quoted(', '.join(actions))}, not {', '.join(ACTION_KEYS)}"
        raise BadInput(f"{server} is for another robot: {found}. {_RETRAIN}")
    state = STATE_KEYS if state is None else state
    if unknown := [key for key in state if key not in STATE_KEYS]:
        raise BadInput(f"{server} is for another robot: it needs {quoted(', '.join(unknown))}. {_RETRAIN}")
    return Terms([STATE_KEYS.index(key) for key in state], _pixels(greeting, server), unnorm_key)


def _names(greeting: dict[str, Any], key: str) -> list[str] | None:
    names = greeting.get(key)
    return [str(name) for name in names] if isinstance(names, list) else None


def _pixels(greeting: dict[str, Any], server: str) -> tuple[int, int] | None:
    match greeting.get("training_obs_image_size"):
        case None:
            return None
        case [int(width), int(height)] if min(width, height) > 0 and max(width, height) <= _MAX_PIXELS:
            return width, height
        case other:
            limit = f"Each side must be from 1 to {_MAX_PIXELS} pixels."
            raise BadInput(f"{server} asks for pictures of {quoted(other)}. {limit}")
