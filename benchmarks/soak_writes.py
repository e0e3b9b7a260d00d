"""Check that a run which is stopped, or which fills its disk, leaves every file whole.

python benchmarks/soak_writes.py kills [COUNT]    # stop a batch again and again, and resume it
python benchmarks/soak_writes.py disk FOLDER      # FOLDER is on a small disk, which this fills
"""

import json
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from sightbuild.exports import FOLDER_FILES
from sightbuild.folders import LIST

SIGHTBUILD = [sys.executable, "-m", "sightbuild"]
STAIRS = np.tri(8, dtype=bool)[:, None].repeat(4, 1)


def contents(folder: Path) -> dict[str, bytes]:
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.name in FOLDER_FILES}


def kills(count: str = "12") -> bool:
    """Stop a batch just as it writes, again and again. It must end as one that was never stopped."""
    rng, sound = random.Random(0), True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        np.save(folder / "cells.npy", STAIRS)
        lines = [json.dumps({"shape": "cells.npy", "seed": seed}) for seed in range(8 * int(count))]
        (folder / "batch.txt").write_text("\n".join(lines))
        command = [*SIGHTBUILD, "plan", "--batch", str(folder / "batch.txt"), "-o"]
        subprocess.run([*command, folder / "whole"], check=True)
        whole, out = contents(folder / "whole"), folder / "stopped"
        for attempt in range(int(count)):
            stop = (signal.SIGKILL, signal.SIGINT, signal.SIGTERM)[attempt % 3]
            before, enough = contents(out), len([*out.glob("*/result.json")]) + rng.randrange(3)
            run = subprocess.Popen([*command, out, "--jobs", str(1 + attempt % 2)], stderr=subprocess.PIPE)
            while run.poll() is None and len([*out.glob("*/result.json")]) < enough:
                time.sleep(0.01)
            folders = set(out.glob("*/"))  # A plan's folder is made as its first file is written.
            while run.poll() is None and set(out.glob("*/")) <= folders:
                time.sleep(0.0005)
            run.send_signal(stop)
            complaints = run.communicate(timeout=60)[1]  # This waits for its workers too.
            after = contents(out)
            kept = before.items() <= after.items() <= whole.items()
            print(f"{stop.name}: status {run.returncode}, {len(after)} files, all whole: {kept}")
            sound &= kept and run.returncode != 0 and b"Traceback" not in complaints
        subprocess.run([*command, out], check=True)
        print(f"The same as without stops: {contents(out) == whole}")
        return sound and contents(out) == whole


def disk(name: str) -> bool:
    """Write over an earlier plan with ever more room, from none."""
    with tempfile.TemporaryDirectory(dir=name) as inner:
        folder, sound = Path(inner), True
        np.save(folder / "cells.npy", STAIRS)
        command = [*SIGHTBUILD, "plan", "--shape", folder / "cells.npy", "-o", folder / "out", "--color"]
        subprocess.run([*command, "red"], check=True, capture_output=True)
        before = contents(folder / "out")
        with (folder / "filler").open("wb", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(4096))
            except OSError:
                room = filler.tell()
            for free in (0, 4096, 16384, *range(65536, 2**22, 65536)):
                filler.truncate(room - free)
                run = subprocess.run([*command, "blue"], capture_output=True, text=True)
                print(f"{free} bytes free: status {run.returncode}. {run.stderr.strip()}")
                if run.returncode == 0:
                    return sound
                only = {path.name for path in (folder / "out").iterdir()} == {*FOLDER_FILES, "plan.txt", LIST}
                sound &= run.returncode == 2 and only and contents(folder / "out") == before
    return False


if __name__ == "__main__":
    sys.exit(not {"kills": kills, "disk": disk}[sys.argv[1]](*sys.argv[2:]))
