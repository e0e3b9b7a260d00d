"""The solver's findings, and its reasons for having none, in words."""

import numpy as np

from sightbuild.language.questions import query as q
from sightbuild.language.questions.retelling import claim_words, compass_point, in_unit, listed, name_of
from sightbuild.messages import Message, Option
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.findings import Finding, Unsettled
from sightbuild.reasoning.solving.solver import among_all
from sightbuild.reasoning.solving.ways import FLOORS
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.objects.boxes import Thing

_OWN = (("left", "right"), ("behind", "in front"), ("below", "above"))
_MOVING = (("left", "right"), ("backward", "forward"), ("down", "up"))
_ADJECTIVES = {"height": "high", "width": "wide", "breadth": "wide", "length": "long", "depth": "deep"}
_WHICH = 'Say which, as in "the nearest {label}".'
_FROM_WHERE = 'Say it as in "standing at the table and facing the door", or "in image 2".'

# Each cause follows "Cannot tell: ". After it come the cures.
_REASONS = {
    "not-understood": (
        "the question was not understood, or is not about something that can be measured.",
        "Ask one question about positions, distances, sizes, counts, colours or the camera's motion.",
    ),
    "no-antecedent": ('nothing says which thing "it" is.', "Name the thing."),
    "not-found": ("{thing} was not found.", "Try another name for it.", "Or try more {frames}."),
    "none-fits": ('nothing that was found fits "{thing}".', "Describe it in another way."),
    "too-few": ("the scene has too few matches for {thing}: {count}.",),
    "ambiguous": ("{count} things may be {thing}, and the answer depends on which.", _WHICH),
    "same-thing": ("both names were taken for the same thing.", "Say what tells them apart."),
    "not-registered": ("the camera of {thing} could not be located.", "Take photos that overlap more."),
    "no-scale": ("the scale is unknown.", 'Give one size with {known}, such as "door height=2.03m".'),
    "cut-off": ("that side of {thing} is cut off in every picture.", "Take one that shows it whole."),
    "on-floor": ("{thing} seems to stand on the floor.", "Ask how tall it is."),
    "no-floor": ("the floor was not seen.",),
    "no-size": ("a camera has no size.",),
    "no-facing": ("it is not clear which way {thing} faces.",),
    "no-heading": ("it is not clear which way the viewer faces.", _FROM_WHERE),
    "lost": ("the viewer's position was not understood.", _FROM_WHERE),
    "cues-unfit": ("no viewpoint fits that description.", _FROM_WHERE),
    "no-length": ("the question does not say how far the viewer moves.", "Give it in metres."),
    "no-north": ("nothing says which way is north.", 'Add that, as in "If the window is north, ...".'),
    "no-such-way": ("that direction was not understood.",),
    "one-picture": ("one picture is not enough.", "Add a second, taken a step to the side."),
    "nothing-there": ("none of the everyday things that were looked for is there.", "Offer some choices."),
    "needs-options": ("the question does not say what to choose from.", "Name the things."),
    "no-option": ("no option fits the measurements.",),
    "several-options": ("more than one option fits the measurements.",),
    "tied": ("some of them are tied.",),
    "many-colours": ("no one colour covers most of {thing}.",),
    "unsure-count": ("{count} were found, but some of those are doubtful.",),
    "errors": ("it is too close to call, given the measurements' errors.",),
    "unlike-photos": (
        "images {first} and {second} have too little in common.",
        "Use {motion} to say how they were taken.",
    ),
    "unclear-turn": (
        "the photos have too little in common to tell which way the camera turned.",
        "Use {motion} to say how they were taken.",
        "Or take photos that overlap more.",
    ),
    "within-picture": ("a rough layout cannot compare things within one picture.",),
    "nothing-that-way": ("no picture looks that way.",),
    "layouts-differ": ("only {share:.0%} of the likely layouts agree.", "Take photos that overlap more."),
}
_GUESS = "Use {guess} to get a guess."


def reason_words(reason: Unsettled, guessable: bool = False) -> Message:
    cause, *cures = _REASONS[reason.code]
    data = {key: name_of(value) if key == "thing" else value for key, value in reason.data.items()}
    label = getattr(reason.data.get("thing"), "label", None)
    options = {name: Option(name) for name in ("frames", "known", "motion", "guess")}
    if reason.code == "not-found":
        data["thing"] = f"the {label}"
    if guessable:
        cures.append(_GUESS)
    return Message(reason.code, cause, *cures, label=label, **data, **options)


def in_words(offset: np.ndarray, own: bool, moving: bool = False) -> str:
    """The main direction, and each other one that is at least half as large."""
    sizes = abs(np.nan_to_num(offset))
    signs = (offset * (1, 1 if own else -1, 1) > 0).astype(int)
    names = _MOVING if moving else _OWN
    return " and ".join(
        names[axis][signs[axis]] for axis in np.argsort(-sizes) if sizes[axis] >= 0.5 * sizes.max()
    )


def turn_words(degrees: float) -> str:
    return f"{abs(degrees):.0f} degrees {'right' if degrees > 0 else 'left'}"


def answer_words(finding: Finding, query: q.Query) -> str:
    value, detail = finding.value, finding.detail
    match finding.kind:
        case "truth":
            return "yes" if value else "no"
        case "choice":
            claim = query.claims[value]
            alike = len({each.anchors for each in query.claims if isinstance(each, q.Way)}) <= 1
            return claim_words(claim, query, not alike)
        case "lengths":
            return listed(
                ("at least " if cut else "")
                + in_unit(metres, query.unit)
                + (f" {_ADJECTIVES.get(name, name)}" if len(value) > 1 else "")
                for metres, (name, cut) in zip(value, detail, strict=True)
            )
        case "degrees":
            return f"{value:.0f} degrees"
        case "margin":
            return f"{in_unit(abs(value), query.unit)} {claim_words(detail, query)}"
        case "times":
            return f"{detail[0]:.1f} times {claim_words(detail[1], query)}"
        case "sides":
            return in_words(value, True) + (f", on the {detail}" if detail else "")
        case "step":
            return in_words(value, True, True)
        case "motion":
            return f"moved {in_words(value[:3], True, True)}, and turned {turn_words(detail)}"
        case "facing":
            return (
                in_words(value, True, True)
                .replace("forward", "away")
                .replace("backward", "toward the camera")
            )
        case "clock":
            return f"{(round(np.arctan2(*value[:2]) * 6 / np.pi) - 1) % 12 + 1} o'clock"
        case "compass":
            return compass_point(np.degrees(np.arctan2(*value[:2])))
        case "things":
            return listed(f"the {label}" for label in detail)
        case "places":
            return listed(map(name_of, detail or value), "and" if detail else "then")
        case "colours":
            return listed(detail)
    return claim_words(value, query)


def doubts(query: q.Query, world: World) -> list[str]:
    """Notes on what an answer rests on: which of several things was used, and which were not found."""
    capture, notes = world.capture, []
    for place, body in world.meant.items():
        if isinstance(place, q.Named) and body.thing:
            if (count := len(capture.things[place.label])) > 1:
                where = whereabouts(capture, body.thing)
                notes.append(f"Of {count} matches, this was taken for {name_of(place)}: {where}.")
            elif place.picks:
                notes.append(f"Only one {place.label} was found, and it may not be the one meant.")
    labels = dict.fromkeys(thing.label for thing in q.things_in(query) if thing.label not in FLOORS)
    if absent := [label for label in labels if not capture.things[label]]:
        notes.append(f"Not found in the pictures: {', '.join(absent)}.")
    if among_all(query):
        notes.append(f"Only these were looked for: {', '.join(capture.things)}.")
    if isinstance(query.asked, q.Count):
        notes.append(f"The count is from {len(capture.frames)} pictures. More may be hidden.")
    return notes


def whereabouts(capture: Capture, thing: Thing) -> str:
    right, ahead, _ = capture.ground.axes() @ thing.center
    images = sorted({sighting.view.index + 1 for sighting in thing.sightings})
    unit = " m" if capture.scale else ""
    return (
        f"{' x '.join(f'{side:.2f}' for side in thing.size)}{unit}, "
        f"{abs(ahead):.1f}{unit} {'ahead of' if ahead >= 0 else 'behind'} the first camera and "
        f"{abs(right):.1f}{unit} to its {'right' if right >= 0 else 'left'}, "
        f"in {'images' if len(images) > 1 else 'image'} {', '.join(map(str, images))}"
    )
