"""Time whole plans of meshes by hand beside legolization's, in processor time, with one thread each.

python benchmarks/peer.py MESH... [--legolization PROGRAM] [--size 24] [--limit 180]

legolization needs Python 3.12, and may be in its own environment. Without it, only sightbuild is timed.
"""

import argparse
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from sightbuild.shapes.load import MESH_UP

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
PEER_OPTIONS = ("--mesh-colour-mode", "sampled", "--slopes", "--tiles", "--restarts", "1")


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def outcome(command: list[object], model: Path, limit: int) -> str:
    """The time that a command takes to write an LDraw `model`, and its parts, or else why there is none."""
    began = processor_seconds()
    run = subprocess.run(
        list(map(str, command)),
        env=os.environ | ONE_THREAD,
        capture_output=True,
        text=True,
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_CPU, (limit, limit)),
    )
    seconds = processor_seconds() - began
    if run.returncode in (-signal.SIGKILL, -signal.SIGXCPU):
        return f"unfinished after {seconds:.0f} s"
    if not model.is_file():
        return f"failed after {seconds:.1f} s: {''.join(run.stderr.strip().splitlines()[-1:])}"
    parts = sum(line.startswith("1 ") for line in model.read_text().splitlines())
    return f"{seconds:.1f} s, {parts} parts" + (f", exit status {run.returncode}" if run.returncode else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("meshes", nargs="+", type=Path)
    parser.add_argument("--legolization", help="its program, if that is not on the PATH")
    parser.add_argument("--size", type=int, default=24, help="studs on the longest side")
    parser.add_argument("--limit", type=int, default=180, help="seconds of processor time for each run")
    given = parser.parse_args()
    if not (peer := shutil.which(given.legolization or "legolization")) and given.legolization:
        parser.error(f"{given.legolization} is not a program")
    if unfit := [mesh for mesh in given.meshes if not mesh.is_file() or mesh.suffix.lower() not in MESH_UP]:
        parser.error(f"{unfit[0]} is not a mesh file")
    print("| Mesh | sightbuild | legolization |\n|---|---|---|")
    for mesh in given.meshes:
        with tempfile.TemporaryDirectory() as name:
            out, theirs = Path(name, "out"), Path(name, "peer.ldr")
            ours = [
                sys.executable,
                "-m",
                "sightbuild",
                "plan",
                "--shape",
                mesh,
                "--builder",
                "hand",
                "-o",
                out,
            ]
            # The first run may have to compile.
            *_, mine = (
                outcome([*ours, "--size", given.size], out / "plan.ldr", given.limit) for _ in range(2)
            )
            options = ["--target-studs", given.size, "--up", MESH_UP[mesh.suffix.lower()], *PEER_OPTIONS]
            other = (
                outcome([peer, mesh, "-o", theirs, *options], theirs, given.limit)
                if peer
                else "not installed"
            )
        print(f"| {mesh.name} | {mine} | {other} |", flush=True)


if __name__ == "__main__":
    main()
