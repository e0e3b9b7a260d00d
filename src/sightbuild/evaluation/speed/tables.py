"""Measuring the chosen rows, and laying them out as Markdown tables."""

from collections.abc import Iterable, Sequence
from typing import Any

from sightbuild.api.planner import Planner
from sightbuild.errors import check_choice
from sightbuild.evaluation.speed import starting
from sightbuild.evaluation.speed.features import FEATURES
from sightbuild.evaluation.speed.growth import INTERFACES, measure_features
from sightbuild.evaluation.timing import ONE_CORE

ROWS = (*FEATURES, "start", "first-use", "decoder")
_GROUPS = ("picture", "download")


def measure(
    planner: Planner,
    rows: Sequence[str] = (),
    interfaces: Sequence[str] = (),
    seed: int = 0,
    tokens: int = 100,
) -> dict[str, Any]:
    """The `features`, the `cold` commands, and the `rows` of warm plans beside a decoder, as far as chosen.

    By default all rows are timed through all interfaces. "picture" and "download" stand for all of that kind.
    """
    for name in rows:
        check_choice("row", name, (*ROWS, *_GROUPS))
    for name in interfaces:
        check_choice("interface", name, INTERFACES)
    groups = tuple(f"{name}-" for name in rows if name in _GROUPS)
    chosen = [name for name in ROWS if not rows or name in rows or name.startswith(groups)]
    features = [name for name in chosen if name in FEATURES]
    results: dict[str, Any] = {"clock": "processor" if ONE_CORE else "wall", "cold": {}, "rows": {}}
    results["features"] = measure_features(planner, features, interfaces or INTERFACES, seed)
    if "start" in chosen:
        results["cold"] |= starting.later_uses()
    if "first-use" in chosen:
        results["cold"] |= starting.first_uses(seed)
    if "decoder" in chosen:
        from sightbuild.evaluation.speed.decoder import beside_decoder

        results["rows"] = beside_decoder(planner, tokens)
    return results


def describe(results: dict[str, Any]) -> str:
    timed = {name: row for name, row in results["features"].items() if "error" not in row}
    parts = [
        f"Times are in seconds of {results['clock']} time.",
        _table(
            ("Feature", "Input", "Python", "Growth", "Page", "Command", "Its peak, GB"),
            map(_feature, timed, timed.values()),
        ),
        *(f"{name} failed: {row['error']}" for name, row in results["features"].items() if name not in timed),
        _table(
            ("A whole command", "Seconds", "Beside", "Ratio", "Peak, GB"),
            (
                (f"`{name}`", row["seconds"], f"`{row['baseline']}`", row["ratio"], row["peak_gb"])
                for name, row in results["cold"].items()
            ),
        ),
        _table(
            ("A warm plan", "Seconds", "A 1B decoder's", "Times faster"),
            (
                (name, row["seconds"], row["baseline_seconds"], row["times_faster"])
                for name, row in results["rows"].items()
            ),
        ),
    ]
    return "\n\n".join(filter(None, parts))


def _feature(name: str, row: dict[str, Any]) -> tuple[object, ...]:
    times = (row.get(key) for key in ("python", "growth", "page", "command", "peak_gb"))
    return name, f"{' to '.join(row['sizes'])} {row['unit']}", *times


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Empty if there are no rows."""
    lines = [heads, ["---"] * len(heads), *([_cell(value) for value in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if lines[2:] else ""


def _cell(value: object) -> str:
    """Numbers have two significant figures, or no decimals."""
    if isinstance(value, list):
        return " to ".join(map(_cell, value))
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 9.95 else f"{value:#.2g}"
    return "" if value is None else str(value)
