"""The statistics by which LeRobot normalises a column: of one episode, and of several together."""

import numpy as np

Statistics = dict[str, np.ndarray]
_QUANTILES = {f"q{percent:02d}": percent / 100 for percent in (1, 10, 50, 90, 99)}
NAMES = ("min", "max", "mean", "std", "count", *_QUANTILES)
_SAMPLED_PIXELS = 4096


def of_numbers(column: np.ndarray) -> Statistics:
    """For each entry of an (n,) or (n, entries) column."""
    values = column.reshape(len(column), -1).astype(float)
    return {
        "min": values.min(axis=0),
        "max": values.max(axis=0),
        "mean": values.mean(axis=0),
        "std": values.std(axis=0),
        "count": np.array([len(values)]),
    } | dict(zip(_QUANTILES, np.quantile(values, list(_QUANTILES.values()), axis=0), strict=True))


def of_pictures(pictures: np.ndarray) -> Statistics:
    """For each channel, on a scale of 0 to 1 and in the shape (3, 1, 1), from a sample of the pixels."""
    pixels = pictures.reshape(-1, 3)
    sample = pixels[np.random.default_rng(0).integers(len(pixels), size=_SAMPLED_PIXELS)]
    channels = {name: values.reshape(-1, 1, 1) for name, values in of_numbers(sample / 255).items()}
    return channels | {"count": np.array([len(pictures)])}


def merged(first: Statistics, second: Statistics) -> Statistics:
    """Of both together. Quantiles cannot be merged exactly, so the outer one is kept, as LeRobot does."""
    count = first["count"] + second["count"]
    share, gap = second["count"] / count, second["mean"] - first["mean"]
    variance = (1 - share) * first["std"] ** 2 + share * second["std"] ** 2 + share * (1 - share) * gap**2
    both = {"mean": first["mean"] + share * gap, "std": np.sqrt(variance), "count": count}
    for name, quantile in ({"min": 0, "max": 1} | _QUANTILES).items():
        both[name] = (np.minimum if quantile <= 0.5 else np.maximum)(first[name], second[name])
    return both
