"""Look for broken promises in plans by hand with plates and slopes, under an independent judge.

python benchmarks/soak_parts.py JUDGE_PARTS.py MODELS [COUNT [FIRST]]

A case is known by its number, so a COUNT of 1 with that number as FIRST repeats it.
"""

import importlib
import random
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sightbuild
from sightbuild import blueprints
from sightbuild.bricks.colors import COLORS

JUDGED_PARTS = 300  # The judge's program is too slow for more, so larger plans get its other checks only.
WORDS = ("", "", "", "tall", "fat", "tiny", "big", "striped", "magenta", "lavender", "dark green")


def random_request(rng: random.Random, models: list[Path]) -> dict[str, Any]:
    def sometimes(chance: float, **options: Any) -> dict[str, Any]:
        return options if rng.random() < chance else {}

    request = {"seed": rng.randrange(9), "builder": "hand"}
    request |= sometimes(0.15, parts=rng.choice(("plates", "bricks"))) | sometimes(0.1, hollow=True)
    request |= sometimes(0.1, base=True) | sometimes(0.05, press=rng.choice((2, 5)))
    request |= sometimes(0.1, color=rng.choice(list(COLORS))) | sometimes(
        0.05, max_parts=rng.randint(80, 400)
    )
    if rng.random() < 0.35:
        return request | {"shape": rng.choice(models), "size": rng.randint(2, 22)}
    first, second = (entry.name for entry in rng.sample(blueprints.entries(), 2))
    more = rng.choice(("", "", "", "", f" on a {second}", f" and a {second}", " in a top hat"))
    return (
        request | {"text": f"a {rng.choice(WORDS)} {first}{more}"} | sometimes(0.3, size=rng.randint(4, 26))
    )


def broken_promises(plan: sightbuild.Plan, verdict: dict[str, Any], request: dict[str, Any]) -> Iterator[str]:
    if verdict["fault"]:
        yield verdict["fault"]
    if (verdict["stress"] or 0) >= 1.15:  # The judge's masses are estimates.
        yield f"its stress is {verdict['stress']}"
    if verdict["never_made"]:
        yield f"never made: {verdict['never_made']}"
    if verdict["pieces"] > 1 and "separate pieces" not in " ".join(plan.notes):
        yield f"it is in {verdict['pieces']} pieces, and does not say so"
    if verdict["parts"] + verdict["scaffold_blocks"] > request.get("max_parts", 10**9):
        yield "it is over its budget"


def soak(judge_file: str, models_folder: str, count: str = "200", first: str = "0") -> bool:
    sys.path.insert(0, str(Path(judge_file).parent))
    judge, planner, tally = (
        importlib.import_module(Path(judge_file).stem),
        sightbuild.Planner(),
        Counter[str](),
    )
    models = [p for p in sorted(Path(models_folder).rglob("*")) if p.suffix in (".obj", ".glb", ".vox")]
    with tempfile.TemporaryDirectory() as name:
        for number in range(int(first), int(first) + int(count)):
            request, file = random_request(random.Random(number), models), Path(name) / "plan.ldr"
            try:
                plan = planner.plan(**request)
                plan.save(file)
                faults = list(broken_promises(plan, judge.verdict(file, JUDGED_PARTS), request))
                if number % 5 == 0:
                    plan.save_folder(Path(name) / "out")
                    faults += map(str, sightbuild.check(file).problems)
                tally.update(plans=1, in_pieces=plan.pieces > 1, with_scaffolds=bool(plan.scaffolds))
            except sightbuild.SightbuildError as error:
                faults = []
                tally["refused"] += 1
                print(number, "refused:", str(error)[:110], request, flush=True)
            except Exception:
                faults = [traceback.format_exc()]
            for fault in faults:
                tally["faults"] += 1
                print(number, "FAULT:", fault, request, flush=True)
    print(dict(tally))
    return not tally["faults"]


if __name__ == "__main__":
    sys.exit(not soak(*sys.argv[1:]))
