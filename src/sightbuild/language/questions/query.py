"""What a question asks, as typed values that hold no English but the names of things."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, Literal

# What a comparative compares, and whether it means more (1) or less (-1) of that.
MEASURES = {
    "near": ("distance", -1), "far": ("distance", 1), "taller": ("height", 1), "shorter": ("height", -1),
    "longer": ("length", 1), "wider": ("width", 1), "narrower": ("width", -1), "deeper": ("depth", 1),
    "bigger": ("volume", 1), "smaller": ("volume", -1), "roomier": ("area", 1), "higher": ("level", 1),
    "lower": ("level", -1), "earlier": ("appearance", -1), "later": ("appearance", 1), "more": ("count", 1),
    "less": ("count", -1), "left": ("across", -1), "right": ("across", 1),
}  # fmt: skip
EXTENTS = ("height", "length", "width", "depth", "size", "longest", "shortest", "elevation", "top")
SIDES = frozenset({"left", "right", "front", "behind", "above", "below"})
COMPASS = {"north": 1j, "east": 1, "south": -1j, "west": -1}
# "Under" holds the anchor up, and "around" holds it inside.
CONTACTS = frozenset({"on", "under", "inside", "around", "beside", "between"})


@dataclass(frozen=True)
class Me:
    """The viewer."""


ME = Me()


@dataclass(frozen=True)
class Image:
    """Where a picture was taken. The first has the index 0."""

    index: int


@dataclass(frozen=True)
class Pick:
    """What singles a thing out from others of its name: a key of MEASURES, a side, a contact or "with".

    `by` is "other" for something that cannot be measured.
    """

    by: str
    landmark: "Place" = ME


@dataclass(frozen=True)
class Named:
    """A thing named by the phrase `words`. `rank` is 1 for "the second nearest", and so on."""

    label: str
    picks: tuple[Pick, ...] = ()
    rank: int = 0
    quantity: Literal["the", "any", "all"] = "the"
    words: str = field(default="", compare=False)


Place = Me | Image | Named


@dataclass(frozen=True)
class Way:
    """A direction or relation to the `anchors`: sides, compass points, a contact or a clock's `hour`.

    `parts` may also hold "exactly", and "own" for the anchor's own sides in place of the viewer's.
    """

    parts: frozenset[str]
    anchors: tuple[Place, ...] = (ME,)
    hour: float | None = None


@dataclass(frozen=True)
class Span:
    """A range of metres, degrees or a count. A single number has the same `low` and `high`."""

    low: float
    high: float


@dataclass(frozen=True)
class Movement:
    """A step or a turn toward the `parts`, of `amount` metres or degrees if that is said."""

    turning: bool
    parts: frozenset[str]
    amount: float | None = None


@dataclass(frozen=True)
class North:
    """The way from `start` to `end`, or else the way that `start` faces, is `degrees` east of north."""

    degrees: float
    start: Place
    end: Place | None = None


@dataclass(frozen=True)
class Viewer:
    """Someone `at` a place, or between two, and perhaps on a `side` of it. With none, at the first camera.

    They look `toward` a thing, or so that each of the `cues` lies its way from them, and then they move.
    They are `lost` if the words put them where they could not be followed.
    """

    at: tuple[Place, ...] = ()
    side: str | None = None
    toward: Place | None = None
    cues: tuple[tuple[Named, Way], ...] = ()
    moves: tuple[Movement, ...] = ()
    north: North | None = None
    lost: bool = False

    @property
    def placed(self) -> bool:
        return bool(self.at or self.toward or self.cues)


AT_CAMERA = Viewer()


@dataclass(frozen=True)
class Direction:
    """Where is the `target` from the `anchor`? Claims are Ways. `style` is the form of an open answer.

    The style "side" favours left and right, and "place" also tells what the target rests on.
    """

    target: Place
    anchor: Place = ME
    style: Literal["sides", "side", "place", "clock", "compass"] = "sides"


@dataclass(frozen=True)
class Choose:
    """Which thing lies a `way`, or has most of a `measure` from `anchor`, or both? Claims are Places.

    "Which table" is `of_a_kind`, and can be answered only from options.
    """

    way: Way | None
    measure: str | None
    anchor: Place = ME
    colour: str | None = None
    of_a_kind: bool = False


@dataclass(frozen=True)
class Distance:
    """How far apart are their centres, or with `gap` their nearest points? Claims are Spans."""

    one: Place
    other: Place
    gap: bool = False


@dataclass(frozen=True)
class Size:
    """How large are the `extents` of the `target`? Claims are Spans."""

    target: Place
    extents: tuple[str, ...]


@dataclass(frozen=True)
class Quantity:
    """A measure of a place. A distance is taken from the `origin`."""

    measure: str
    of: Place
    origin: Place = ME


@dataclass(frozen=True)
class Compare:
    """How does the `first` quantity compare with the `second`? Claims are keys of MEASURES."""

    first: Quantity
    second: Quantity


@dataclass(frozen=True)
class Margin:
    """By how much is the `first` quantity more than the `second`, in the sense of `word`, a key of MEASURES?

    It is a length, or with `ratio` a factor. Claims are Spans.
    """

    first: Quantity
    second: Quantity
    word: str
    ratio: bool = False


@dataclass(frozen=True)
class Ordering:
    """In what order are the `things`, by a key of MEASURES? Claims are tuples of Places."""

    measure: str
    things: tuple[Place, ...]
    anchor: Place = ME


@dataclass(frozen=True)
class Count:
    """How many are there, perhaps in one direction? Claims are Spans, "odd" or "even"."""

    target: Named
    way: Way | None = None


@dataclass(frozen=True)
class Exists:
    """Is there a `target`, or with None anything at all, in that direction?"""

    target: Named | None
    way: Way | None = None


@dataclass(frozen=True)
class Colour:
    """What colour is the `target`? Claims are tuples of colour names."""

    target: Named


@dataclass(frozen=True)
class Facing:
    """Which way does the `target` face? Claims are Ways, whose parts may be "toward" or "away"."""

    target: Named


@dataclass(frozen=True)
class Motion:
    """How the camera moved, turned or both. Claims are tuples of Movements."""

    start: Image
    end: Image
    of: frozenset[str]


@dataclass(frozen=True)
class Angle:
    """By how many degrees did the camera turn or `tilt`? Claims are Spans."""

    start: Image
    end: Image
    tilt: bool = False


@dataclass(frozen=True)
class Circling:
    """Which way did the camera circle? Claims are "clockwise" or "counterclockwise", seen from above."""

    start: Image
    end: Image
    subject: Named


@dataclass(frozen=True)
class Approach:
    """Whether the viewer's last step brings them nearer. Claims are "near" or "far"."""

    target: Place


@dataclass(frozen=True)
class Pictured:
    """Which images show it, or show it "earlier", "later" or "bigger"? Claims are tuples of Images."""

    target: Named
    which: str | None = None


@dataclass(frozen=True)
class Visible:
    target: Named


@dataclass(frozen=True)
class Statements:
    """Which statement is true? Claims are yes-or-no Queries."""


Asked = (
    Direction | Choose | Distance | Size | Compare | Ordering | Count | Exists | Colour | Facing | Motion
    | Margin | Angle | Circling | Approach | Pictured | Visible | Statements
)  # fmt: skip


@dataclass(frozen=True)
class Query:
    """A question: an "open" one asks for a value, a "polar" one yes or no, a "choice" for an option.

    `claims` are the answers that the question offers. A claim of None is an option that declines to answer,
    and `none` is the index of "none of the above". With `denied`, the question asks what is false. `unit` is
    the unit to answer in.
    """

    asked: Asked
    form: Literal["open", "polar", "choice"] = "open"
    claims: tuple[object, ...] = ()
    viewer: Viewer = AT_CAMERA
    denied: bool = False
    none: int | None = None
    unit: str = "m"


@dataclass(frozen=True)
class Offset:
    """A point by one thing, or between two. `steps` go out from its sides, or else `from_centre`.

    With `own_sides` they are the thing's sides and not the viewer's. `on_top` counts heights from its top.
    """

    things: tuple[Named, ...]
    steps: tuple[Movement, ...]
    from_centre: bool
    own_sides: bool
    on_top: bool


def things_in(value: object, landmarks: bool = True) -> Iterator[Named]:
    """Every thing that a query or a part of one names, each followed by its `landmarks`."""
    if isinstance(value, Named):
        yield value
    if is_dataclass(value) and (landmarks or not isinstance(value, Named)):
        value = tuple(getattr(value, each.name) for each in fields(value))
    for inner in value if isinstance(value, tuple) else ():
        yield from things_in(inner, landmarks)


def swapped(value: Any, old: object, new: object) -> Any:
    """A query, or a part of one, with `new` wherever it had `old`."""
    if type(value) is type(old) and value == old:
        return new
    if isinstance(value, tuple):
        return tuple(swapped(each, old, new) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{key.name: swapped(getattr(value, key.name), old, new) for key in fields(value)}
        )
    return value
