"""Building a plan with an arm: the library's side of `sightbuild run`."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from os import PathLike
from os.path import realpath
from pathlib import Path

from sightbuild import formats
from sightbuild.api.plan import Plan
from sightbuild.bricks import Build
from sightbuild.errors import BadInput, check_choice, needs_extra
from sightbuild.files import check_writable
from sightbuild.formats.library_file import read_library
from sightbuild.messages import Message, Option
from sightbuild.options import File
from sightbuild.robot.arm import Arm, Collision, Stop, Unattended
from sightbuild.robot.builder import Ask, Builder, Lookout
from sightbuild.robot.clearance import check_job
from sightbuild.robot.journal import Journal
from sightbuild.robot.outcome import Outcome, Progress
from sightbuild.robot.policy.choosing import check_policy, open_policy, open_recorder
from sightbuild.robot.policy.interface import Policy, Recorder
from sightbuild.robot.preflight import prepare
from sightbuild.robot.routes import Assembly
from sightbuild.robot.setup_file import read_setup
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.sim.options import Simulation, check_video
from sightbuild.robot.trace import Trace, draft_of
from sightbuild.robot.workcell import Setup

__all__ = ["Outcome", "Progress", "Simulation", "Stop", "Unattended", "run"]

_ALL_CLEAR = "Is everyone clear of the arm, with the stop button in reach?"


def run(
    plan: File | Plan | Build,
    *,
    robot: str | Arm = "sim",
    library: File | None = None,
    setup: File | Setup | None = None,
    journal: File | None = None,
    trace: File | None = None,
    video: File | None = None,
    simulation: Simulation | None = None,
    policy: str | Policy = "script",
    weights: File | None = None,
    record: File | Recorder | None = None,
    address: str | None = None,
    dry_run: bool = False,
    confirmed: bool = False,
    ask: Ask | None = None,
    tell: Callable[[str], None] = lambda _: None,
    lookout: Lookout | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Outcome:
    """Build a plan: in MuJoCo, on the xArm at `address`, or with an `Arm` of your own as `robot`.

    `video` is written after the build. Browsers play ".webm" and ".mp4" in a <video>, and ".gif" and ".webp"
    in an <img>. It lasts at most about 15 s: the first blocks in full, and then a time-lapse. `trace` gets
    the trajectory as CSV: the time, six joint angles, the force and the step, at each control step.

    `policy` steers each press: "script", "learned" (the shipped network, or the one in `weights`), "expert"
    (the demonstrator), a policy server's ws:// URL, or a `Policy` of your own. `record` is the folder of a
    LeRobot data set that gets each press as an episode. Both are for the simulator only.

    `progress` is called after each block and each frame. To cancel, raise `Stop` in it: the arm halts, no
    video is written, and the outcome's `stopped` says so. Any other exception halts the arm and is passed on.

    A real arm needs `setup`, and `ask` to put yes-or-no questions to the operator. `confirmed` answers only
    the one before the first move, and `tell` is then given its list of what to load. An `ask` that has nobody
    to turn to raises `Unattended`.

    Raises BadInput, before any move, for a plan that cannot be built so. A fault later on raises nothing: see
    `Outcome.stopped`. `Outcome.summary()` is the same as plain data. It may be called from any thread.
    """
    began = time.perf_counter()
    name = robot if isinstance(robot, str) else type(robot).__name__
    if isinstance(robot, str):
        check_choice("robot", robot, ("sim", "xarm"))
    real = robot != "sim"
    check_policy(policy, weights, record, real, simulation)
    _check_options(robot, bool(setup), address, dry_run, bool(video or simulation))
    if trace and not isinstance(robot, str):
        raise BadInput("An arm of your own reports no joint angles, so it has no trace. Leave `trace` out.")
    _check_files([plan, setup, library], journal, trace, video)
    cell = setup if setup is None or isinstance(setup, Setup) else read_setup(Path(setup))
    wrist_camera = policy != "script" or record is not None
    job, notes = prepare(_read(plan, library), (lambda *_: [cell]) if cell else layouts, real, wrist_camera)
    if real and not cell:
        cause = "There is no {setup}, so the simulator's cell stood in for yours."
        notes.append(Message("no-setup", cause, setup=Option("setup")))
    with ExitStack() as stack:
        if not dry_run:  # The recording comes first, since its folder must be empty and may get the journal.
            steering, recorder = open_policy(stack, policy, weights), open_recorder(stack, record)
        log = Journal(job, name)
        stack.callback(log.close)
        if journal:
            (log.peek if dry_run else log.open)(Path(journal))
        if log.placed:
            check_job(job := replace(job, done=log.placed), job.setup.plate)
        outcome = Outcome(name, log.placed, len(job.blocks), log.placed, dry_run=dry_run, notes=notes)
        if dry_run:
            outcome.moves = _moves(job)
            return outcome
        motion = Trace(Path(trace) if trace else None, resumed=log.begun)
        session, report = None, progress or (lambda _: None)
        tracer = motion.record if trace else None
        if not real:
            with needs_extra("robot"):
                from sightbuild.robot.sim.session import Session
            session = Session(stack, job, simulation or Simulation(), tracer, bool(video))
            builder = session.builder(log, lookout, steering, recorder)
        elif isinstance(robot, str):
            from sightbuild.robot.xarm.driver import XArm

            builder = Builder(job, XArm(address or "", job.setup, tracer), log, ask or _nobody, lookout)
        else:
            builder = Builder(job, robot, log, ask or _nobody, lookout)
        try:
            cancelled = _build(builder, outcome, motion, tell if confirmed else None, report)
        finally:
            _finish(motion.close, outcome)
        outcome.seconds = round(time.perf_counter() - began, 3)
        if session:
            session.describe(outcome)
            if video and session.film and not cancelled:
                try:
                    session.film.write(Path(video), report)
                except (Stop, KeyboardInterrupt) as error:
                    outcome.stopped = outcome.stopped or f"The video was not written. {_reason(error)}"
    return outcome


def _build(
    builder: Builder,
    outcome: Outcome,
    trace: Trace,
    tell: Callable[[str], None] | None,
    report: Callable[[Progress], None],
) -> bool:
    """Build, and return whether the user cancelled. With `tell`, the start is announced, not confirmed."""
    log, blocks, reporting, cancelled = builder.journal, builder.job.blocks, False, False
    try:
        if log.in_air:
            _settle_doubt(builder)
            outcome.resumed_from = log.placed
        if log.placed < len(blocks):
            if builder.ask and tell:
                tell(_briefing(builder.job))
            elif builder.ask and not builder.ask(f"{_briefing(builder.job)}\n{_ALL_CLEAR}"):
                raise Stop("The start was not confirmed, so nothing was moved.")
            try:
                trace.step, trace.block = blocks[log.placed].step, log.placed + 1
                builder.arm.start()
                for index in builder.blocks():
                    following, reporting = min(index + 1, len(blocks) - 1), True
                    trace.step, trace.block = blocks[following].step, following + 1
                    report(Progress("building", log.placed, len(blocks)))
                    reporting = False
            finally:
                _finish(builder.arm.stop, outcome)
    except (Stop, KeyboardInterrupt) as error:
        number, cancelled = trace.block or log.placed + 1, reporting or not isinstance(error, Stop)
        outcome.stopped_at_step = blocks[number - 1].step
        outcome.collisions = int(isinstance(error, Collision))
        where = f"Stopped at {blocks[number - 1]}, block {number} of {len(blocks)}."
        outcome.stopped = f"{where} {_reason(error)} {outcome.stopped or ''}".strip()
    outcome.placed, outcome.max_error_mm = log.placed, log.max_error_mm
    outcome.retries, outcome.plate_moves = builder.retries, builder.plate_moves
    return cancelled


def _finish(last: Callable[[], None], outcome: Outcome) -> None:
    """Run a last step. If it fails, add that to the outcome's reason for stopping."""
    try:
        last()
    except Stop as error:
        outcome.stopped = f"{outcome.stopped or ''} {error}".strip()


def _reason(error: BaseException) -> str:
    return str(error) or ("It was cancelled." if isinstance(error, Stop) else "It was interrupted.")


def _settle_doubt(builder: Builder) -> None:
    """Journal the block that the last run left unfinished. On a real arm, the operator says where it is."""
    log = builder.journal
    question = (
        f"The last run ended during {builder.job.blocks[log.placed]}. If that block is on the tool or lies "
        "loose, take it away.\nIs it pressed fully into its place on the model?"
    )
    if builder.ask is None:
        log.write("returned")
    else:
        log.write("placed" if builder.ask(question) else "returned", by="operator")
        builder.job = replace(builder.job, done=log.placed)


def _briefing(job: Assembly) -> str:
    setup, before = job.setup, f"the first {job.done} blocks" if job.done else "nothing"
    return (
        f"The arm will place {len(job.remaining)} blocks at up to {setup.travel_mm_per_s:g} mm/s, pressing "
        f"with {setup.press.newtons:g} N.\nIt switches the tool off, rises straight up if it is low, and "
        "crosses level to the feeder before it goes down.\n"
        "From outside the workspace it crosses high up, through space that is not checked.\n"
        f"The baseplate must hold {before}, the tool nothing, and the feeder, each station from its first "
        f"place:\n{job.loading(job.done)}"
    )


def _nobody(question: str) -> bool:
    raise Unattended(f"A real arm needs an operator, so pass `ask`. The question was: {question}")


def _read(plan: File | Plan | Build, library: File | None) -> Build:
    blocks = None if library is None else read_library(str(library))
    if isinstance(plan, Plan | Build):
        build = plan.build if isinstance(plan, Plan) else plan
        return replace(build, library=blocks or build.library)
    return formats.read_build(Path(plan), blocks)


def _moves(job: Assembly) -> list[dict[str, object]]:
    routes = {index: job.route(index, layers, job.setup.plate) for index, layers in job.skylines()}
    return [
        {
            "step": job.blocks[index].step,
            "pick": [round(value, 2) for value in route.pick],
            "seat": [round(value, 2) for value in route.seat],
            "refill": job.supplies[index].refill,
        }
        for index, route in routes.items()
    ]


def _check_options(
    robot: str | Arm, setup: bool, address: str | None, dry_run: bool, simulated: bool
) -> None:
    names = {name: Option(name) for name in ("address", "setup", "video")} | {"xarm": Option("robot", "xarm")}
    if robot != "xarm" and address is not None:
        raise BadInput(
            Message(
                "needless-option", "{address} is for a real arm.", "Add {xarm}, or leave it out.", **names
            )
        )
    if robot == "sim":
        return
    if simulated:
        cause = "{video} and the simulator's options do not apply to a real arm."
        raise BadInput(Message("needless-option", cause, "Leave them out.", **names))
    if robot == "xarm" and not address and not dry_run:
        cause = "Give the arm's {address}, which is on its control box. There is no default."
        raise BadInput(Message("missing-option", cause, **names))
    if not setup and not dry_run:
        cause = "A real arm needs {setup}, the file that calibration writes."
        raise BadInput(Message("missing-setup", cause, **names))


def _check_files(inputs: list[object], journal: File | None, trace: File | None, video: File | None) -> None:
    taken = {realpath(path) for path in inputs if isinstance(path, str | PathLike)}
    for path in (Path(each) for each in (journal, trace, video) if each):
        _claim(path, taken)
    if trace:
        _claim(draft_of(Path(trace)), taken)
    if video:
        check_video(Path(video))


def _claim(path: Path, taken: set[str]) -> None:
    check_writable(path.parent)
    try:
        special = path.exists() and not path.is_file()
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Choose another name.") from error
    if special or realpath(path) in taken:
        raise BadInput(f"{path} is not a plain file, or is already used in this run. Choose another name.")
    taken.add(realpath(path))
