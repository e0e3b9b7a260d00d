"""`sightbuild locate` and `sightbuild ask`."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from sightbuild.cli.running import ProgressLine, command
from sightbuild.cli.wording import flag, with_flags
from sightbuild.errors import BadInput
from sightbuild.files import check_not_input, check_writable, write_files

if TYPE_CHECKING:
    from sightbuild.api.observations import Answer, Located
    from sightbuild.robot.waypoints import Waypoint


class Preset(StrEnum):
    light = "light"
    full = "full"


class Reasoner(StrEnum):
    auto = "auto"
    vlm = "vlm"


Frames = Annotated[int | None, Option(help="How many of the scene's pictures to measure in.  [light: 12]")]
KnownSize = Annotated[str | None, Option(help='One real size that sets the scale: "door height=2.03m".')]
Models = Annotated[Preset, Option(help="The perception models: light for a CPU, full for a GPU.")]
Plot = Annotated[Path | None, Option(metavar="F.png", help="Draw the objects, and a map from above.")]
Export = Annotated[Path | None, Option(metavar="F.ply", help="Write a coloured point cloud.")]
Direct = Annotated[bool, Option("--direct", help="Have the language model answer without reasoning first.")]
AdapterFolder = Annotated[
    Path | None, Option(metavar="DIR", help="A folder from `sightbuild train reasoner`.")
]
Backbone = Annotated[str | None, Option(help="Another SmolVLM or Qwen3-VL, by its name or its folder.")]
Served = Annotated[
    str | None, Option(metavar="URL", help="Send the pictures to this OpenAI-compatible server.")
]
ServedModel = Annotated[str | None, Option(help="The model on that server, if it has several.")]
Timeout = Annotated[float, Option(help="Seconds to wait for each of the server's replies.")]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def register(app: typer.Typer) -> None:
    app.command()(locate)
    app.command()(ask)


@command()
def locate(
    words: Annotated[
        list[str],
        Argument(metavar="SCENE [LABEL]...", help="A folder, a video or pictures, then the objects to find."),
    ],
    frames: Frames = None,
    known: KnownSize = None,
    preset: Models = Preset.light,
    plot: Plot = None,
    export: Export = None,
    as_json: AsJson = False,
) -> None:
    """Measure objects' positions and sizes in photos or a scan. With no label, find everyday things."""
    from sightbuild.api.observer import Observer
    from sightbuild.scenes.readers.any_scene import SCENE_FILES
    from sightbuild.scenes.readers.scan_files import PICTURES

    files = [words[0], *(word for word in words[1:] if Path(word).suffix.lower() in PICTURES | SCENE_FILES)]
    _check_outputs(plot, export, [*map(Path, files)])
    labels = [word for word in words[1:] if word not in files]
    with ProgressLine(compiles=False):
        located = Observer(preset.value).locate(files, labels or None, frames=frames, known=known)
    _write_outputs(located, plot, export)
    located = replace(located, notes=[*map(with_flags, located.notes)])
    typer.echo(json.dumps(located.summary(), allow_nan=False) if as_json else located.table(flag))


@command()
def ask(
    scene: Annotated[list[Path], Argument(metavar="SCENE", help="A folder, a video or pictures.")],
    question: Annotated[
        str,
        Option("--question", "-q", help='The question. It may offer options, such as "A. left B. right".'),
    ],
    frames: Frames = None,
    known: KnownSize = None,
    reasoner: Annotated[
        Reasoner | None,
        Option(help="auto tries measurements first, and vlm always asks the model.  [light: auto]"),
    ] = None,
    guess: Annotated[
        bool, Option("--guess", help="Let the small model guess what measurements do not settle.")
    ] = False,
    direct: Direct = False,
    tools: Annotated[bool, Option(help="With --no-tools, the model gets only the pictures.")] = True,
    preset: Models = Preset.light,
    vlm: Served = None,
    vlm_model: ServedModel = None,
    timeout: Timeout = 120,
    motion: Annotated[
        str | None,
        Option(help='How photos far apart were taken: "front, left, back", or "turn right 90; ...".'),
    ] = None,
    adapter: AdapterFolder = None,
    backbone: Backbone = None,
    waypoint: Annotated[
        bool, Option("--waypoint", help='Give a point for a robot, from words like "10 cm left of the cup".')
    ] = False,
    calibration: Annotated[
        Path | None, Option(metavar="F", help="For --waypoint: the first camera's pose in the robot's frame.")
    ] = None,
    plot: Plot = None,
    export: Export = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question about photos or a scan by measuring. Exits with 1 if it cannot tell."""
    _check_outputs(plot, export, scene)
    if not tools and (plot or export):
        raise BadInput("--no-tools measures nothing, so there is nothing for --plot or --export.")
    if waypoint != bool(calibration):
        raise BadInput("Give both --waypoint and --calibration, the camera's pose in the robot's frame.")
    if waypoint and (not tools or reasoner is Reasoner.vlm or vlm or guess):
        raise BadInput(
            "A waypoint comes from measurements alone. Leave out --no-tools, --reasoner, --guess and --vlm."
        )
    from sightbuild.api.observer import Observer

    observer = Observer(
        preset.value, vlm=vlm, vlm_model=vlm_model, timeout=timeout, backbone=backbone, adapter=adapter
    )
    answer: Answer | Waypoint
    with ProgressLine(compiles=False):
        if calibration:
            from sightbuild.robot.waypoints import find_waypoint

            answer = find_waypoint(observer, scene, question, calibration, frames=frames, known=known)
        else:
            answer = observer.ask(
                scene,
                question,
                frames=frames,
                known=known,
                reasoner=reasoner.value if reasoner else None,
                guess=guess,
                direct=direct,
                tools=tools,
                motion=motion,
            )
    if answer.located:
        _write_outputs(answer.located, plot, export)
    answer = replace(answer, notes=[*map(with_flags, answer.notes)])
    if answer.reason:
        answer = replace(answer, reason=with_flags(answer.reason))
    typer.echo(json.dumps(answer.summary()) if as_json else str(answer))
    if answer.answer is None:
        raise typer.Exit(1)


def _check_outputs(plot: Path | None, export: Path | None, scene: list[Path]) -> None:
    check_not_input(filter(None, (plot, export)), scene)
    for path, suffix in ((plot, ".png"), (export, ".ply")):
        if path and path.suffix.lower() != suffix:
            raise BadInput(f"{path} must end in {suffix}, since that is what will be written.")
        if path:
            check_writable(path.parent)


def _write_outputs(located: "Located", plot: Path | None, export: Path | None) -> None:
    write_files({path: make() for path, make in ((plot, located.plot), (export, located.points)) if path})
