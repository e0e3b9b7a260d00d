"""The chat in which a served model writes a blueprint, and is shown what is wrong with it."""

from collections.abc import Sequence

import numpy as np

from sightbuild import blueprints, progress
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.diagnosis import findings
from sightbuild.blueprints.drawing import drawing_of
from sightbuild.errors import BadInput, NoPlan
from sightbuild.messages import Message, Option
from sightbuild.models.perception.served_vlm import ServedVlm, Turn
from sightbuild.shapes.shape import Shape

ROUNDS = 4  # Replies that are asked for, at most.
_REPLY_TOKENS = 3000
_VIEWS = (-36, 70, 160)  # Degrees round from the front.
_VIEW_PIXELS = 384
_WHOLE = "Reply with the whole blueprint in one YAML code block."
_DONE = "GOOD"


def written_by(model: ServedVlm, request: str, examples: Sequence[Blueprint]) -> Blueprint:
    """The model's best blueprint for the request: the last of those with the fewest faults.

    Raises NoPlan if none of its replies is a valid blueprint.
    """
    turns = [Turn("system", blueprints.guide())]
    for example in examples:
        turns += [_asking(example.name), Turn("assistant", f"```yaml\n{blueprints.dump(example)}```")]
    turns.append(_asking(request))
    best, fewest, failure = None, 0, ""
    for number in range(1, ROUNDS + 1):
        progress.report(f"Waiting for the served model's blueprint, round {number}")
        reply = model.chat(turns, _REPLY_TOKENS, optional_pictures=True)
        turns.append(Turn("assistant", reply))
        if best and "parts:" not in reply:
            break  # It has looked, and has nothing to change.
        try:
            blueprint = blueprints.loads(reply)
            drawing = drawing_of(blueprints.resolved(blueprint))
        except BadInput as error:
            failure = str(error)
            turns.append(Turn("user", f"{failure}\n{_WHOLE}"))
            continue
        faults = list(findings(drawing))
        if best is None or len(faults) <= fewest:
            best, fewest = blueprint, len(faults)
        if not faults and not model.sees_pictures:
            break
        turns.append(_review(request, faults, drawing.shape if model.sees_pictures else None))
    if best is None:
        cause = "None of the served model's {rounds} replies was a valid blueprint. The last fault: {failure}"
        cure = "Try another model with {model}."
        raise NoPlan(
            Message("no-blueprint", cause, cure, rounds=ROUNDS, failure=failure, model=Option("vlm_model"))
        )
    return best


def _asking(request: str) -> Turn:
    return Turn("user", f"Write a blueprint for: {request}\n{_WHOLE}")


def _review(request: str, faults: Sequence[str], shape: Shape | None) -> Turn:
    words = (
        [*faults, f"Mend that. {_WHOLE}"]
        if faults
        else [
            f"If a child would recognise your model as this, reply only {_DONE}: {request}",
            f"Otherwise improve it. {_WHOLE}",
        ]
    )
    if shape is None:
        return Turn("user", "\n".join(words))
    return Turn(
        "user", "\n".join(["Any pictures here show your model from three sides.", *words]), _pictures(shape)
    )


def _pictures(shape: Shape) -> list[np.ndarray]:
    from sightbuild.planning.proposals.geometric import plan_shape
    from sightbuild.rendering.preview import preview

    try:
        build = plan_shape(shape, np.random.default_rng(0), builder="hand", parts="all")
    except NoPlan:
        return []
    return [np.asarray(preview(build, _VIEW_PIXELS, turn=turn).convert("RGB")) for turn in _VIEWS]
