"""`sightbuild run` and `sightbuild calibrate`."""

import json
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from sightbuild.cli.wording import with_flags
from sightbuild.errors import BadInput
from sightbuild.messages import Message

if TYPE_CHECKING:
    from sightbuild.robot.outcome import Progress

_REPORTS = 10  # How many lines of progress a log gets, for each stage.
_REPLAN = "sightbuild plan --shape PLAN --builder robot"
_COMMANDS = {  # The command that cures each of the library's errors and notes, by its code.
    "not-for-robot": f"{_REPLAN} --keep-bricks -o fixed",
    "not-plain-bricks": f"{_REPLAN} -o fixed",
    "weak-under-press": f"{_REPLAN} --keep-bricks --press {{newtons:g}} -o fixed",
    "missing-setup": "sightbuild calibrate --address HOST -o cell.json",
}


def register(app: typer.Typer) -> None:
    app.command()(run)
    app.command()(calibrate)


def run(
    plan: Annotated[Path, Argument(metavar="PLAN", help="A plan, or any brick file that suits a robot.")],
    robot: Annotated[str, Option(metavar="sim|xarm", help="The simulator, or a real xArm6.")] = "sim",
    journal: Annotated[
        Path | None, Option(metavar="F", help="Record each block in this file, and go on from where it ends.")
    ] = None,
    library: Annotated[
        str | None, Option(metavar="F", help="lego, duplo or a JSON file, in place of PLAN's library.")
    ] = None,
    setup: Annotated[
        Path | None, Option(metavar="F", help="The baseplate, tool, feeder and limits, from `calibrate`.")
    ] = None,
    trace: Annotated[
        Path | None, Option(metavar="F.csv", help="Log the time, the joint angles, the force and the step.")
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check and list the moves, and connect to nothing.")
    ] = False,
    address: Annotated[str | None, Option(metavar="HOST", help="xarm: the control box's address.")] = None,
    yes: Annotated[bool, Option("--yes", help="xarm: do not ask before the first move.")] = False,
    video: Annotated[
        Path | None, Option(metavar="F", help="sim: film it, as .webm, .mp4, .gif or .webp.")
    ] = None,
    policy: Annotated[
        str,
        Option(
            metavar="script|learned|expert|URL",
            help="sim: what steers each press. expert is the demonstrator, and URL is a StarVLA server's.",
        ),
    ] = "script",
    weights: Annotated[
        Path | None, Option(metavar="DIR", help="sim: the learned policy that `train policy` wrote there.")
    ] = None,
    policy_timeout: Annotated[
        float, Option(metavar="S", help="sim: stop if the policy takes longer than this to answer.")
    ] = 5.0,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="sim: add each press to this LeRobot data set.")
    ] = None,
    calibration_error: Annotated[
        float, Option(metavar="MM", help="sim: put the baseplate and the camera this far out of place.")
    ] = 0.0,
    waypoint_error: Annotated[
        float, Option(metavar="MM", help="sim: put each block's waypoint this far out, each in its own way.")
    ] = 0.0,
    seed: Annotated[int, Option(help="sim: draws the directions of those errors.")] = 0,
    insertion: Annotated[
        str, Option(metavar="compliant|stiff", help="sim: stiff is position control alone.")
    ] = "compliant",
    move_plate: Annotated[
        list[str] | None,
        Option(metavar="N:X,Y,DEG", help="sim: slide the baseplate by X and Y mm during block N."),
    ] = None,
    camera: Annotated[bool, Option(help="sim: watch the baseplate.")] = True,
    realtime: Annotated[bool, Option("--realtime", help="sim: keep to the wall clock.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Build a plan with a robot arm, simulated or real. Exits with 1 if the build stops."""
    from sightbuild.robot import run as api
    from sightbuild.robot.sim.options import Nudge, Simulation

    nudges = tuple(map(Nudge.read, move_plate or ()))
    options = Simulation(
        calibration_error, seed, insertion.lower(), camera, nudges, realtime, waypoint_error, policy_timeout
    )
    with _stopping_on_signals(), _giving_commands():
        outcome = api.run(
            plan,
            robot=robot.lower(),
            library=library,
            setup=setup,
            journal=journal,
            trace=trace,
            video=video,
            simulation=None if options == Simulation() else options,
            policy=policy if "://" in policy else policy.lower(),
            weights=weights,
            record=record,
            address=address,
            dry_run=dry_run,
            confirmed=yes,
            ask=_ask,
            tell=lambda text: typer.echo(text, err=True),
            progress=_show,
        )
    outcome.notes = [_with_command(note) for note in outcome.notes]
    # Why it stopped is told as the error.
    typer.echo(
        json.dumps(outcome.summary(), allow_nan=False) if as_json else str(replace(outcome, stopped=None))
    )
    if record and not (outcome.stopped or dry_run or as_json):
        typer.echo(f"The recording is in {record}.")
    if outcome.stopped:
        cure = " Run it again with the same --journal to go on." if journal else ""
        raise api.Stop(outcome.stopped + cure)


def calibrate(
    address: Annotated[str, Option(metavar="HOST", help="The control box's address.")],
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="F.json", help="The set-up file. An old one keeps its tool and limits."
        ),
    ],
    setup: Annotated[
        Path | None, Option(metavar="F", help="Keep this file's tool and limits, and measure the rest anew.")
    ] = None,
    library: Annotated[str, Option(metavar="F", help="lego, duplo or a JSON file.")] = "lego",
) -> None:
    """Measure a real xArm6's baseplate and feeder. You guide the arm: this command never moves it."""
    from sightbuild.files import check_writable, write_files
    from sightbuild.formats.library_file import read_library
    from sightbuild.robot.calibration import measuring

    check_writable(output.parent)
    before = measuring.setup_to_keep(output, setup)
    if before:
        typer.echo(f"The tool and the limits are kept from {setup or output}.", err=True)
    write_files({output: measuring.calibrate(address, read_library(library), before, _reply)})
    typer.echo(f"Wrote {output}. Try it with: sightbuild run PLAN --robot xarm --setup {output} --dry-run")


def _with_command(text: str) -> str:
    """An error or a note with its options as flags, and with the command that cures it, if there is one."""
    if isinstance(text, Message) and text.code in _COMMANDS:
        return f"{with_flags(text)} Run: {_COMMANDS[text.code].format_map(text.data)}"
    return with_flags(text)


@contextmanager
def _giving_commands() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(_with_command(error.message)) from error


def _reply(prompt: str, again: bool = False) -> str:
    """Show a prompt on stderr, which leaves stdout to the result, and return the line that is typed."""
    from sightbuild.robot.arm import Stop, Unattended

    typer.echo(f"\n{prompt} ", nl=False, err=True)
    with suppress(OSError):  # Under nohup, stdin cannot be read.
        if line := sys.stdin and sys.stdin.readline():
            return line.strip()
    typer.echo(err=True)
    if again or (sys.stdin and sys.stdin.isatty()):
        raise Stop("The question got no answer.")
    raise Unattended("The question got no answer. Run this in a terminal.")


def _ask(question: str) -> bool:
    """There is no default: a stray Enter must neither start an arm nor vouch for a block."""
    reply = _reply(f"{question} [yes/no]").lower()
    while reply not in ("y", "yes", "n", "no"):
        reply = _reply("Type yes or no:", again=True).lower()
    return reply.startswith("y")


def _show(progress: "Progress") -> None:
    stage, done, total = progress
    line = f"{'Placed block' if stage == 'building' else 'Drew frame'} {done:,} of {total:,}"
    if sys.stderr.isatty():
        typer.echo(line + ("\n" if done == total else "\r"), nl=False, err=True)
    elif done * _REPORTS // total > (done - 1) * _REPORTS // total:
        typer.echo(line, err=True)


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    """A closed terminal or a plain `kill` stops the arm, as Ctrl-C does."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [n for n in numbers if n == signal.SIGINT or signal.getsignal(n) != signal.SIG_IGN]

    def interrupt(*_: object) -> None:
        for number in heeded:  # A second signal must not cut short the stopping of the arm.
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = {number: signal.signal(number, interrupt) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
