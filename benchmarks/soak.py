"""Plan random requests from every source, and look for broken promises and tracebacks.

python benchmarks/soak.py TOOLS DATA -o soak.jsonl [--plans 3000] [--builder robot]
python benchmarks/soak.py TOOLS DATA --cases 17 2041 --keep out/cases

TOOLS holds `judge_parts.py` and `judge.py`, which share no code with sightbuild. DATA is the folder of test
data. Each case's result is a line of the log, and a run goes on from the log that it finds. A case depends
only on its number, the builder and the catalogue, so `--cases` repeats it.
"""

import argparse
import csv
import importlib
import json
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from PIL import Image
from scipy import ndimage
from soak_requests import SHARES, Request, Requests

import sightbuild
from sightbuild.options import PlanOptions
from sightbuild.photos.cutting import cut_out
from sightbuild.planning.subject import Subject
from sightbuild.sources.registry import understand

Result = dict[str, Any]  # One line of the log.
FAMILIES = {"bricks": {"brick"}, "plates": {"brick", "plate"}}


class Soak:
    """Plans and judges cases. The costly steps, a photo's cut-out and a scan's fit, are each done once."""

    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        sys.path.insert(0, str(arguments.tools))
        self.judge = importlib.import_module("judge_parts")
        self.arguments, self.folder = arguments, folder
        self.requests, self.planner = Requests(arguments.data, folder), sightbuild.Planner()
        self.copies: dict[tuple[Path, str], Subject] = {}

    def run(self, number: int) -> Result:
        source, request = self.requests.draw(number, self.arguments.builder)
        result: Result = {"number": number, "source": source, "request": request}
        began, plan = time.process_time(), None
        try:
            plan = self._plan(request)
            result["plan_seconds"] = round(time.process_time() - began, 2)
            for name in ("plan.ldr", "plan.json"):
                plan.save(self.folder / name)
            verdict = self.judge.verdict(self.folder / "plan.ldr", self.arguments.forces_up_to)
            result["verdict"] = verdict
            result["faults"] = [
                *self._broken_promises(plan, request, verdict),
                *self._spot_checks(plan, result),
            ]
        except Exception as error:
            if plan is None and isinstance(error, sightbuild.SightbuildError):
                result["refused"] = str(error)
            else:
                result["faults"] = [traceback.format_exc()]
        return result | {"seconds": round(time.process_time() - began, 2)}

    def _plan(self, request: Request) -> sightbuild.Plan:
        with (
            patch("sightbuild.api.planner.understand", self._understand),
            patch("sightbuild.sources.picture_styles.cut_out", cut_out_once),
        ):
            return self.planner.plan(**request)

    def _understand(self, options: PlanOptions, planner: sightbuild.Planner) -> Subject:
        if options.scene is None:
            return understand(options, planner)
        if (key := (options.scene, options.object)) not in self.copies:
            usual = PlanOptions(scene=options.scene, object=options.object)
            self.copies[key] = understand(usual, planner)
            self.copies[key].drafts(
                usual, np.random.default_rng(0)
            )  # The fit is the same whichever case asks.
        return replace(self.copies[key], palette=(options.color,)) if options.color else self.copies[key]

    def _broken_promises(self, plan: sightbuild.Plan, request: Request, verdict: Result) -> Iterator[str]:
        notes, own_bricks = " ".join(plan.notes), request.get("keep_bricks")
        if verdict["fault"]:
            yield verdict["fault"]
        if request["builder"] == "robot" and (fault := self._as_plain_bricks().fault()):
            yield fault
        # The judge of parts estimates masses. That of plain bricks knows them, so it has the last word.
        if (verdict["stress"] or 0) >= 1 and not (plan.build.plain and self._as_plain_bricks().stands()):
            yield f"its stress is {verdict['stress']}"
        own_colors = own_bricks and "color" not in request and request["shape"].suffix in (".ldr", ".mpd")
        if verdict["never_made"] and not own_colors:  # It chooses none of the bricks that it is told to keep.
            yield f"never made: {verdict['never_made']}"
        if verdict["pieces"] > 1 and f"{verdict['pieces']} separate pieces" not in notes:
            yield f"it is in {verdict['pieces']} pieces, and does not say so"
        if verdict["parts"] + verdict["scaffold_blocks"] > request.get("max_parts", np.inf):
            yield "it is over its budget"
        if "parts" in request and not set(verdict["families"]) <= FAMILIES[request["parts"]]:
            yield f"it has parts that were ruled out: {verdict['families']}"
        if "inventory" in request and (missing := self._missing(request["inventory"])):
            yield f"the inventory lacks {dict(missing)}"
        is_exact = Path(request.get("shape", "")).suffix == ".npy" and not {"size", "hollow", "max_parts"} & {
            *request
        }
        if is_exact and not own_bricks and not notes:
            cells = np.array([cell for brick in plan.bricks for cell in brick.cells])
            built = np.zeros(cells.max(0) + 1, bool)
            built[tuple(cells.T)] = True
            # A hidden core may have sealed voids.
            if ndimage.binary_fill_holes(built).sum() < 3 * np.load(request["shape"]).sum():
                yield "it drops cells, and does not say so"

    def _as_plain_bricks(self) -> Any:
        return self.judge.judge.Plan(self.folder / "plan.json")

    def _missing(self, inventory: Path) -> Counter:
        """What the plan needs beyond the inventory. A scaffold may be of any colour."""
        owned, needed = Counter[tuple](), Counter[tuple]()
        with inventory.open() as file:
            for row in csv.DictReader(file):
                owned[row["Part"], int(row["Color"])] += int(row["Quantity"])
                owned[row["Part"], "any"] += int(row["Quantity"])
        for part in self.judge.ldraw.read(self.folder / "plan.ldr"):
            colors = ["any"] if part.scaffold else ["any", part.colour]
            needed.update((part.number.rstrip("abc"), color) for color in colors)
        return needed - owned

    def _spot_checks(self, plan: sightbuild.Plan, result: Result) -> Iterator[str]:
        """The checks that are too slow for every case. The result records which one was made."""
        turn = result["number"] % 40
        if turn == 0:
            result["also"] = "written in every format"
            plan.save_folder(self.folder / "out")
        elif turn % 20 == 1:
            result["also"] = "planned twice"
            if self._plan(result["request"]).steps != plan.steps:
                yield "the same seed gives another plan"
        elif turn % 5 == 2:
            result["also"] = "checked at every step"
            yield from (
                f"check objects: {each}" for each in sightbuild.check(self.folder / "plan.json").problems
            )


def cut_out_once(picture: Image.Image, point: Any, wanted: Any) -> Any:
    if point or wanted:
        return cut_out(picture, point, wanted)
    return _cut_out_of(picture.mode, picture.size, picture.tobytes())


@cache
def _cut_out_of(mode: str, size: tuple[int, int], pixels: bytes) -> Any:
    return cut_out(Image.frombytes(mode, size, pixels))


def tally(results: list[Result]) -> Counter[str]:
    verdicts = [result["verdict"] for result in results if "verdict" in result]
    return Counter(
        {
            "plans": len(verdicts),
            "forces judged": sum(verdict["stress"] is not None for verdict in verdicts),
            "in pieces": sum(verdict["pieces"] > 1 for verdict in verdicts),
            "with scaffolds": sum(verdict["scaffold_blocks"] > 0 for verdict in verdicts),
            "refused": sum("refused" in result for result in results),
            "with faults": sum(bool(result.get("faults")) for result in results),
            "seconds": round(sum(result["seconds"] for result in results)),
        }
    )


def print_summary(results: list[Result]) -> None:
    groups = {source: [each for each in results if each["source"] == source] for source in SHARES}
    groups["with an inventory"] = [each for each in results if "inventory" in each["request"]]
    groups["all"] = results
    print("| Source |", " | ".join(tally([])), "|")
    for name, group in groups.items():
        print(f"| {name} |", " | ".join(map(str, tally(group).values())), "|")
    print(dict(Counter(result["also"] for result in results if "also" in result)))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tools", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("-o", "--log", type=Path, help="the file of results, as JSON lines")
    parser.add_argument("--builder", choices=("hand", "robot"), default="hand")
    parser.add_argument("--plans", type=int, default=3000, help="stop once the log holds this many plans")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--cases", type=int, nargs="+", help="run only these cases, and print their results")
    parser.add_argument("--skip", choices=SHARES, action="append", default=[], help="leave a source out")
    parser.add_argument("--forces-up-to", type=int, default=700, help="the judge is slow on more parts")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the last case's files")
    return parser.parse_args()


def main() -> bool:
    """Returns whether no case had a fault."""
    arguments = read_arguments()
    log = arguments.log
    results = [*map(json.loads, log.read_text().splitlines())] if log and log.exists() else []
    done, plans = {result["number"] for result in results}, tally(results)["plans"]
    with tempfile.TemporaryDirectory() as name:
        soak = Soak(arguments, arguments.keep or Path(name))
        for number in arguments.cases or count(arguments.first):
            if plans >= arguments.plans:
                break
            if number in done or soak.requests.source_of(number) in arguments.skip:
                continue
            results.append(result := soak.run(number))
            plans += "verdict" in result
            line = json.dumps(result, default=str)
            if arguments.cases or result.get("faults"):
                print(line, flush=True)
            if log:
                with log.open("a") as file:
                    print(line, file=file)
    print_summary(results)
    return not tally(results)["with faults"]


if __name__ == "__main__":
    sys.exit(not main())
