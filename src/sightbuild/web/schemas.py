"""What the API takes and gives. The OpenAPI description is made from these."""

from typing import Annotated, Any, Literal, Protocol, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, create_model, model_validator

from sightbuild.options import DECLARED, DEFAULTS, Declaration
from sightbuild.web.model_schemas import Model

EXAMPLE = "example"
Vector = tuple[float, float, float]
Kind = Literal["pictures", "mesh", "voxels", "bricks", "scan", "inventory"]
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
    blueprint_text: str | None = Field(default=None, description="A blueprint to build, as YAML.")
    inventory_upload: str | None = Field(default=None, description="The id of an upload of a parts list.")
    served: bool | None = Field(
        default=None,
        description="Whether the model of `serve --vlm` designs it. By default, if the catalogue lacks it.",
    )


def _field(name: str, declared: Declaration) -> Any:
    kind: Any = Literal[declared.choices] if declared.choices else declared.type
    kind = list[kind] if declared.many else kind
    default = "hand" if name == "builder" else DEFAULTS[name]
    return kind | None if default is None else kind, Field(default=default, description=declared.help)


PlanRequest: Any = create_model(
    "PlanRequest",
    __base__=_PlanInputs,
    __doc__="The options of `sightbuild plan`. Give `text`, `upload`, `blueprint_text` or `sighting`.",
    **{name: _field(name, declared) for name, declared in DECLARED.items() if declared.on_page},
)


class Swap(Request):
    old: str
    new: str


class Change(Request):
    """Give exactly one key."""

    swap: Swap | None = Field(default=None, description="One of the plan's colours, and what it becomes.")
    text: str | None = Field(default=None, description='Such as "add a hat" or "make it taller".')
    max_parts: int | None = Field(default=None, description=DECLARED["max_parts"].help)
    blueprint_text: str | None = Field(default=None, description="Another blueprint, as YAML.")
    builder: Literal["hand", "robot"] | None = None

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 1:
            raise ValueError(f"give exactly one of {', '.join(type(self).model_fields)}")
        return self

    @property
    def label(self) -> str:
        if self.swap:
            return f"{self.swap.old} to {self.swap.new}"
        if self.max_parts is not None:
            return f"at most {self.max_parts:,} parts"
        if self.builder:
            return "for the robot" if self.builder == "robot" else "by hand"
        return self.text or "edited blueprint"


class VariantsRequest(Request):
    variants: int = 3


class Renaming(Request):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class CheckRequest(Request):
    upload: str = Field(description="The id of an upload of a brick file.")
    builder: Literal["hand", "robot"] = "hand"


class QuestionRequest(Request):
    scene: SceneId
    question: str
    known: str | None = Field(
        default=None, description='A size that gives the scale, such as "door height=2.03m".'
    )
    guess: bool = Field(default=False, description="Let the small model answer what measurements do not.")
    about: str | None = Field(default=None, description='What "it" means: the last answer\'s `about`.')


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


class PlanFacts(BaseModel):
    summary: dict[str, Any] = Field(description="What `sightbuild plan --json` prints.")
    title: str
    seed: int
    colors: dict[str, str] = Field(description="How each colour that can be seen looks, commonest first.")
    plain: bool = Field(description="It has only plain bricks.")
    has_blueprint: bool
    has_cutout: bool


class Design(PlanFacts):
    """One plan of a kept design."""

    job: str = Field(description="The id of the job that made it.")
    number: int = Field(description="Its place among that job's plans, from 1.")
    address: Address = Field(description="Add /model, /files/{format}, /changes or /simulation to it.")
    thumbnail: Address
    cutout: Address | None = Field(description="The subject, as it was cut out of the picture.")
    formats: list[str] = Field(description="The names of the formats that can hold it.")
    change: str | None = Field(description="The last change that led to it, in a few words.")


class Designs(BaseModel):
    design: str = Field(description="The id of the kept design that these plans belong to.")
    plans: list[Design]
    notes: list[str]


class OpenedDesign(BaseModel):
    id: str
    name: str
    plans: list[Design] = Field(description="Every variant and version, oldest first.")
    notes: list[str] = Field(description="Names any version that is damaged.")


class ListedDesign(BaseModel):
    id: str
    name: str
    created: float = Field(description="In seconds since 1970.")
    parts: int | None = Field(default=None, description="Of its latest version, as is the thumbnail.")
    thumbnail: Address | None = None
    error: str | None = Field(default=None, description="What is damaged, if anything is.")


class DesignList(BaseModel):
    designs: list[ListedDesign] = Field(description="The newest is first.")
    total: int
    next: Address | None = Field(description="Gives the designs after these, if there are any.")


class Verdict(BaseModel):
    report: dict[str, Any] = Field(description="What `sightbuild check --json` prints.")
    name: str
    failing: list[int] = Field(description="The steps of the model to point at, counted from 0.")
    model: Address = Field(description="Gives a `Model`.")
    picture: Address = Field(description="The stress map.")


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


Result = Designs | Verdict | Simulation | Sighting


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
    code: str | None = Field(default=None, description='The error\'s code, such as "unknown-kind".')
    line: int | None = Field(default=None, description="The blueprint's line that is at fault.")
    nearest: list[str] = Field(default=[], description="The kinds that are nearest to an unknown thing.")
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
    served: bool = Field(description="Whether the server was given a language model.")


class CatalogueKind(BaseModel):
    name: str
    also: list[str]
    theme: str
    picture: Address
