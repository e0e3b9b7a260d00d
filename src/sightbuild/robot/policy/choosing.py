"""The policy and the recorder that a run's options name."""

from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import Literal

from sightbuild.errors import BadInput, needs_extra
from sightbuild.messages import Message, Option
from sightbuild.options import File
from sightbuild.robot.policy.interface import Policy, Recorder
from sightbuild.robot.sim.options import Simulation

NAMES = ("script", "learned", "expert")
_OPTIONS = {name: Option(name) for name in ("policy", "record", "weights")} | {
    "learned": Option("policy", "learned"),
    "stiff": Option("insertion", "stiff"),
}


def check_policy(
    policy: str | Policy,
    weights: File | None,
    record: File | Recorder | None,
    real: bool,
    simulation: Simulation | None,
) -> None:
    """Refuse options that do not go together. Nothing is opened."""
    if isinstance(policy, str) and policy not in NAMES and "://" not in policy:
        cause = "Unknown policy {given!r}. Choose from: {names}, or a policy server's ws:// URL."
        raise BadInput(Message("unknown-policy", cause, given=policy, names=", ".join(NAMES)))
    if not isinstance(policy, str) and (isinstance(policy, type) or not hasattr(policy, "act")):
        raise BadInput(Message("unknown-policy", "A policy of your own is an instance with an `act` method."))
    steered = policy != "script"
    if real and steered:
        cause = "Policies drive only the simulator, since none has been tried on a real arm."
        raise BadInput(Message("policy-on-real-arm", cause, "Leave {policy} out.", **_OPTIONS))
    if real and record is not None:
        cause = "{record} is for the simulator, since no real arm's cameras are supported."
        raise BadInput(Message("needless-option", cause, "Leave it out.", **_OPTIONS))
    if weights is not None and policy != "learned":
        raise BadInput(Message("needless-option", "{weights} is for {learned}.", **_OPTIONS))
    if steered and simulation and simulation.insertion == "stiff":
        cause = "{stiff} is for the script: a policy's press always gives way."
        raise BadInput(Message("needless-option", cause, "Leave it out.", **_OPTIONS))


def open_policy(
    stack: ExitStack, policy: str | Policy, weights: File | None
) -> Policy | Literal["script", "expert"]:
    """Load the network or connect to the server. A connection ends with `stack`."""
    if not isinstance(policy, str):
        return policy
    if policy in ("script", "expert"):
        return "script" if policy == "script" else "expert"
    if policy == "learned":
        from sightbuild.robot.policy.learned import LearnedPolicy

        return LearnedPolicy(None if weights is None else Path(weights))
    with needs_extra("robot"):
        from sightbuild.robot.policy.served.client import ServedPolicy
    return stack.enter_context(closing(ServedPolicy(policy)))


def open_recorder(stack: ExitStack, record: File | Recorder | None) -> Recorder | None:
    """The recorder is closed with `stack`."""
    if isinstance(record, str | PathLike):
        with needs_extra("robot"):
            from sightbuild.robot.policy.recording import LeRobotRecorder
        record = LeRobotRecorder(Path(record))
    if record is not None:
        stack.callback(record.close)
    return record
