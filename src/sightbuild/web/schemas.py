"""What the API takes and gives. The OpenAPI description is made from these."""

from typing import Annotated, Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field, create_model

from sightbuild.options import DECLARED, DEFAULTS, Declaration
from sightbuild.web.model_schemas import Model

EXAMPLE = "example"
Vector = tuple[float, float, float]
Kind = Literal["pictures", "mesh", "voxels", "bricks", "scan"]
SceneId = Annotated[str, Field(description=f'The id of an upload, or "{EXAMPLE}" for a rendered room.')]
Address = Annotated[str, Field(description="A path on this server to GET.")]


class Progress(Protocol):
    """How a task tells what it is doing, and what share of it is done."""

    def __call__(self, progress: str, share: float | None = None) -> None: ...


class Request(BaseModel):
    """Unknown keys are refused, and no key is ever a path or a URL."""

    model_config = ConfigDict(extra="forbid")


class _PlanInputs(Request):
    upload: str | None = Field(default=None, description="The id of an upload of pictures or of a shape.")
    sighting: str | None = Field(default=None, description="The id of a job that found objects.")
    object: int | None = Field(default=None, description="Which of its `objects` to copy, counted from 0.")
    variants: int = 1


def _field(name: str, declared: Declaration) -> Any:
    kind: Any = Literal[declared.choices] if declared.choices else declared.type
    kind = list[kind] if declared.many else kind
    default = "hand" if name == "builder" else DEFAULTS[name]
    return kind | None if default is None else kind, Field(default=default, description=declared.help)


PlanRequest: Any = create_model(
    "PlanRequest",
    __base__=_PlanInputs,
    __doc__="The options of `sightbuild plan`. Give `text`, `upload` or both; or `sighting` with `object`.",
    **{name: _field(name, declared) for name, declared in DECLARED.items() if declared.on_page},
)


class QuestionRequest(Request):
    scene: SceneId
    question: str
    known: str | None = Field(
        default=None, description='A size that gives the scale, such as "door height=2.03m".'
    )


class LocateRequest(Request):
    scene: SceneId
    labels: list[str] | None = Field(default=None, description="By default, everyday things are looked for.")
    known: str | None = None


class Upload(BaseModel):
    id: str
    kind: Kind
    name: str = Field(description="What will be used, in a few words.")
    pictures: list[str] = Field(
        description="Their names, from image 1 on: loose files in the order sent, and a folder's by name."
    )


class Design(BaseModel):
    summary: dict[str, Any] = Field(description="What `sightbuild plan --json` prints.")
    title: str
    seed: int
    address: Address = Field(description="Add /model, /files/{format} or /simulation to it.")
    thumbnail: Address | None = None


class Designs(BaseModel):
    plans: list[Design]
    notes: list[str]


class Sighting(BaseModel):
    id: str = Field(description="The job's id, for copying one of the objects.")
    answer: dict[str, Any] | None = Field(default=None, description="What `sightbuild ask --json` prints.")
    located: dict[str, Any] | None = Field(
        default=None, description="What `sightbuild locate --json` prints."
    )
    masks: Address | None = None
    map: Address | None = None


class Simulation(BaseModel):
    summary: dict[str, Any] = Field(description="What `sightbuild run --json` prints.")
    outcome: list[str] = Field(description="The same in words.")
    replay: Address = Field(description="Gives a `Replay`.")


Result = Designs | Simulation | Sighting


class Refusal(BaseModel):
    error: str = Field(description="The cause and the cure, in plain words.")


class Job(BaseModel):
    id: str
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    progress: str = ""
    share: float | None = Field(
        default=None, description="How much is done, from 0 to 1, where that is known."
    )
    error: str | None = None
    can_force: bool = Field(
        default=False, description="The same request with `force` would get past this error."
    )
    result: Result | None = None


class Spot(BaseModel):
    at: Vector
    yaw: float = Field(description="Radians about z.")


class Limb(BaseModel):
    """A joint, placed in the frame of the one before it, and the rods that it turns."""

    offset: Vector
    axis: Vector
    rods: list[list[float]] = Field(description="Each is its start, its end and its radius: seven numbers.")


class Replay(BaseModel):
    """What the simulated arm did. Lengths are in studs, and spots are in the baseplate's frame."""

    model: Model = Field(description="Single blocks, in the order of their placing.")
    plate: tuple[int, int]
    base: Spot
    stations: list[tuple[Spot, tuple[int, int]]] = Field(description="Where each size of block is picked up.")
    limbs: list[Limb] = Field(description="The base, which never turns, and then the six joints.")
    frame_seconds: float
    angles: list[list[float]] = Field(description="The six joints in each frame, in radians.")
    carries: list[tuple[float, float]] = Field(description="The frames that grip and let go of each block.")


class Format(BaseModel):
    name: str
    label: str
    purpose: str
    file: str
    media_type: str


class Choices(BaseModel):
    """What a form may offer."""

    colors: dict[str, str] = Field(description="How each colour of brick looks, by name.")
    kinds: list[str]
    formats: list[Format]
    upload_bytes: int
