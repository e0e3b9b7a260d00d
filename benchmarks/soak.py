"""Look for broken promises and tracebacks, with a judge that shares no code with sightbuild.

python benchmarks/soak.py plans JUDGE.py MODELS [COUNT [FIRST]]   # random prompts, shapes, seeds and settings
python benchmarks/soak.py kills JUDGE.py [COUNT]                  # kill runs, and resume a batch
python benchmarks/soak.py disk FOLDER                             # on a small disk, which it fills

A case is known by its number, so `plans JUDGE.py MODELS 1 NUMBER` repeats it.
"""

import json
import random
import runpy
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage

import sightbuild
from sightbuild.exports import FOLDER_FILES
from sightbuild.folders import LIST
from sightbuild.language.kinds import KINDS

PLANNER = sightbuild.Planner()
SIGHTBUILD = [sys.executable, "-m", "sightbuild"]
WORDS = ("", "", "tall", "low", "wide", "narrow", "long", "red", "old blue", "tiny", "ornate", "<b>", "été")
JUDGED_BLOCKS = 350  # The judge's program is too slow for more, so larger plans get its other checks only.


def random_cells(rng: random.Random) -> np.ndarray:
    """Blobs, speckle, beams or top-heavy towers, with overhangs and parts that float."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    dims = [rng.randint(1, 14) for _ in range(3)]
    if rng.random() < 0.5:
        field = ndimage.gaussian_filter(numbers.random(dims), rng.choice((0.5, 1, 2)))
        return field >= np.quantile(field, rng.uniform(0.3, 0.85))
    if rng.random() < 0.3:
        cells = np.ones((rng.randint(2, 6), rng.randint(2, 6), rng.randint(10, 45)), bool)
        cells[..., : rng.randint(1, 8)] = False
        cells[rng.randrange(len(cells)), rng.randrange(cells.shape[1])] = True
        return cells
    cells = np.zeros([2 * n for n in dims], bool)
    for _ in range(rng.randint(1, 8)):
        spans = ((rng.randrange(n), rng.choice((1, 1, 2, 4, n))) for n in cells.shape)
        cells[tuple(slice(start, start + length) for start, length in spans)] = True
    return cells


def random_request(rng: random.Random, models: list[Path], folder: Path) -> dict[str, Any]:
    def sometimes(chance: float, **options: Any) -> dict[str, Any]:
        return options if rng.random() < chance else {}

    kind, source = rng.choice(list(KINDS.values())), rng.random()
    text = f"a {rng.choice(WORDS)} {rng.choice((kind.name, *kind.synonyms))}"
    request = {"seed": rng.getrandbits(32), "particles": rng.choice((1, 2, 5, 20))}
    request |= sometimes(0.3, builder="hand", parts="bricks") | sometimes(0.15, sampler="topk")
    request |= sometimes(0.06, press=rng.choice((0.5, 2, 5, 20)))
    edits = sometimes(0.6, size=rng.choice((*range(1, 17), 24))) | sometimes(0.1, hollow=True)
    edits |= sometimes(0.1, base=True)
    if source < 0.04:
        temperatures = {f"{name}_temperature": rng.choice((0.25, 1, 4)) for name in ("class", "candidate")}
        way = rng.choice(({"proposal": "learned"}, {"imagine": False}))
        return request | temperatures | way | {"text": text, "particles": rng.choice((1, 3))}
    request |= edits | sometimes(0.04, library="duplo") | sometimes(0.03, inventory=random_stock(rng, folder))
    if source < 0.07:
        PLANNER.plan(text, force=True, sampler="topk").preview(200).save(folder / "picture.png")
        return request | {"image": folder / "picture.png", "force": True} | sometimes(0.3, text="but taller")
    if source < 0.4:
        return request | {"text": text} | sometimes(0.05, text=f"a {rng.choice(WORDS)} gizmo", force=True)
    if source < 0.7:
        turned = sometimes(0.2, up=rng.choice(("x", "-y", "z"))) | sometimes(0.1, palette=["red", "white"])
        return {"size": rng.randint(8, 20)} | request | turned | {"shape": rng.choice(models)}
    np.save(folder / "cells.npy", random_cells(rng))
    return request | {"shape": folder / "cells.npy"}


def random_stock(rng: random.Random, folder: Path) -> Path:
    parts = (3005, 3004, 3010, 3009, 3008, 3003, 3001, 2456)
    rows = [f"{part},{color},{rng.choice((0, 10, 200))}" for part in parts for color in (1, 4)]
    (folder / "stock.csv").write_text("\n".join(["Part,Color,Quantity", *rows]))
    return folder / "stock.csv"


def hand_fault(judge: dict[str, Any], plan: Any) -> str | None:
    filled: set[tuple[int, int, int]] = set()
    for block in plan.prefix(len(plan.steps)):
        own, z = judge["cells"]([block]), block[4]
        below, above = (any((x, y, z + step) in filled for x, y, _ in own) for step in (-1, 1))
        if own & filled or (below or z == 0) == above:
            return f"{block} overlaps, floats or is boxed in"
        filled |= own
    return None


def broken_promises(
    judge: dict[str, Any], path: Path, request: dict[str, Any], tally: Counter
) -> Iterator[str]:
    plan, saved = judge["Plan"](path), json.loads(path.read_text())
    lego, notes = saved["library"] == "lego", " ".join(saved["notes"])
    if fault := plan.fault() if saved["builder"] == "robot" else hand_fault(judge, plan):
        yield fault
    if any(step["at"][2] and not step.get("stays") for step in plan.scaffolds):
        yield "a removable scaffold stands on the model"
    if lego and len(plan.prefix(len(plan.steps))) <= JUDGED_BLOCKS:
        tally["judged for forces"] += 1
        if (stress := judge["stress"](plan.finished)) >= 1 or stress > saved["stress"] + 1e-4:
            yield f"its stress is {stress}, and it says {saved['stress']}"
        count = 1 + request["seed"] % len(plan.steps)
        if judge["stress"](plan.prefix(count)) >= 1:
            yield f"it falls at step {count}"
    if (count := judge["pieces"](plan.finished)) > 1 and f"{count} separate pieces" not in notes:
        yield f"it is in {count} pieces, and does not say so"
    exact = "cells.npy" in str(request.get("shape")) and not {"size", "hollow", "base"} & set(request)
    if (
        exact
        and len(judge["cells"](plan.bricks)) < np.load(request["shape"]).sum()
        and "Left out" not in notes
    ):
        yield "it drops cells, and does not say so"


def plans(judge_file: str, models_folder: str, count: str = "2000", first: str = "0") -> bool:
    judge, tally = runpy.run_path(judge_file), Counter[str]()
    models = [p for p in sorted(Path(models_folder).rglob("*")) if p.suffix in (".obj", ".glb", ".vox")]
    with tempfile.TemporaryDirectory() as name:
        folder, number = Path(name), int(first) - 1
        while tally["plans"] + tally["faults"] * (count == "1") < int(count):
            number += 1
            request = random_request(random.Random(number), models, folder)
            try:
                plan = PLANNER.plan(**request)
                plan.save(folder / "plan.json")
                if number % 20 == 0:
                    plan.save_folder(folder / "out")
                faults = list(broken_promises(judge, folder / "plan.json", request, tally))
                if number % 20 == 1 and PLANNER.plan(**request).steps != plan.steps:
                    faults.append("the same seed gives another plan")
                if number % 4 == 2 and (problems := sightbuild.check(folder / "plan.json").problems):
                    faults.append(f"check objects: {problems[0]}")
                tally["plans"] += 1
            except sightbuild.SightbuildError as error:
                faults = []
                tally[f"refused: {type(error).__name__}"] += 1
                print(number, "refused:", str(error)[:110], flush=True)
            except Exception:
                faults = [traceback.format_exc()]
            for fault in faults:
                tally["faults"] += 1
                print(number, "FAULT:", fault, request, flush=True)
            if number % 100 == 0:
                print(number, dict(tally), f"{time.process_time():.0f} s", flush=True)
    print(dict(tally))
    return not tally["faults"]


def contents(folder: Path) -> dict[str, bytes]:
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.name in FOLDER_FILES}


def kills(judge_file: str, count: str = "12") -> bool:
    """Stop a batch just as it writes, again and again. It must end as one that was never stopped."""
    judge, rng, sound = runpy.run_path(judge_file), random.Random(0), True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        np.save(folder / "cells.npy", np.tri(8, dtype=bool)[:, None].repeat(4, 1))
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
        valid = all(judge["Plan"](path).fault() is None for path in out.glob("*/plan.json"))
        print(f"The same as without stops: {contents(out) == whole}")
        return sound and valid and contents(out) == whole


def disk(name: str) -> bool:
    """Write over an earlier plan with ever more room, from none."""
    with tempfile.TemporaryDirectory(dir=name) as inner:
        folder, sound = Path(inner), True
        np.save(folder / "cells.npy", np.tri(8, dtype=bool)[:, None].repeat(4, 1))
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
    sys.exit(not {"plans": plans, "kills": kills, "disk": disk}[sys.argv[1]](*sys.argv[2:]))
