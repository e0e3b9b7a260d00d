"""Finding pretrained models on disk, and fetching whatever of them is missing or damaged."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from errno import EACCES, EDQUOT, ENOSPC, EROFS
from fnmatch import fnmatch
from pathlib import Path

from safetensors import SafetensorError, safe_open

from sightbuild import progress
from sightbuild.caches import can_write, private_folder
from sightbuild.errors import BadInput
from sightbuild.messages import Message

FOLDER_VARIABLE = "SIGHTBUILD_MODELS"


def model_folder(name_or_folder: str, patterns: Sequence[str]) -> Path:
    """The folder of a model's files, downloaded if needed. A complete one never uses the network.

    A pattern with no `*` must name a file that the model has, since it is fetched again while one is missing.
    """
    short_name = name_or_folder.rpartition("/")[2]
    own = [Path(root) / short_name] if (root := os.environ.get(FOLDER_VARIABLE)) else []
    for folder in (Path(name_or_folder), *own):
        if folder.is_dir():
            if not _has_weights(folder):
                raise BadInput(f"{folder} lacks its .safetensors files. Download the whole model into it.")
            if damaged := _damaged(folder, patterns):
                raise BadInput(f"{damaged[0]} is damaged or cut short. Download it again.")
            return folder

    from huggingface_hub import constants

    caches = [Path(constants.HF_HUB_CACHE)]
    if not can_write(caches[0]) and (private := private_folder()):
        caches.append(private / "hub")
        os.environ.setdefault("HF_XET_CACHE", str(private / "xet"))  # The downloader's own scratch space.
    for cache in caches:
        if found := _cached(name_or_folder, patterns, cache):
            return found
    progress.report(f"Downloading {name_or_folder}, which only the first run needs")
    try:
        folder = _download(name_or_folder, patterns, caches[-1])
    except Exception as error:  # The client lets its HTTP library's own errors through.
        raise BadInput(_why_not(name_or_folder, caches[-1], error)) from error
    if not _has_weights(folder) or _damaged(folder, patterns):
        raise BadInput(_why_not(name_or_folder, caches[-1], None))
    return folder


def _cached(name: str, patterns: Sequence[str], cache: Path) -> Path | None:
    """The model's folder in a cache of the hub's, if it is whole."""
    import huggingface_hub

    named = [pattern for pattern in patterns if "*" not in pattern]
    with suppress(OSError, ValueError):
        # Asking for single files spares importing the hub's whole client, which only a `*` then needs.
        for file in ("config.json", *named):
            if isinstance(found := huggingface_hub.try_to_load_from_cache(name, file, cache), str):
                folder = Path(found).parents[file.count("/")]
                whole = all((folder / each).is_file() for each in named) and _has_weights(folder)
                if not whole or _damaged(folder, patterns):
                    return None
                return (
                    None if named != list(patterns) and _unlike_hub(name, patterns, folder, cache) else folder
                )
    return None


def _download(name: str, patterns: Sequence[str], cache: Path) -> Path:
    """Fetch the missing files, and then the damaged ones, which the hub's client would not replace."""
    import huggingface_hub

    folder = Path(huggingface_hub.snapshot_download(name, allow_patterns=list(patterns), cache_dir=cache))
    damaged = [path.relative_to(folder).as_posix() for path in _damaged(folder, patterns)]
    if damaged := damaged + _unlike_hub(name, patterns, folder, cache):
        huggingface_hub.snapshot_download(name, allow_patterns=damaged, cache_dir=cache, force_download=True)
    return folder


def _unlike_hub(name: str, patterns: Sequence[str], folder: Path, cache: Path) -> list[str]:
    """The files that are missing or of the wrong size, by the list that the hub's client keeps on disk."""
    from huggingface_hub import errors, get_cached_repo_tree

    try:
        listed = get_cached_repo_tree(name, revision=folder.name, cache_dir=cache)
    except errors.CachedRepoTreeNotFoundError:
        return []
    sizes = {file.path: file.size for file in listed if any(fnmatch(file.path, each) for each in patterns)}
    return [
        file
        for file, size in sizes.items()
        if not (path := folder / file).is_file() or path.stat().st_size != size
    ]


def _why_not(name: str, cache: Path, error: BaseException | None) -> Message:
    from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError

    data = {"name": name, "short_name": name.rpartition("/")[2], "cache": cache}
    log_in = "log in with `hf auth login` or set HF_TOKEN."
    for each in _causes(error):
        if isinstance(each, GatedRepoError):
            cure = f"Ask for access at https://huggingface.co/{{name}}, and once it is granted, {log_in}"
            return Message("model-gated", "The model {name} is gated.", cure, **data)
        if isinstance(each, RepositoryNotFoundError):
            cause = "The model {name} could not be downloaded: huggingface.co shows none of that name."
            return Message("model-unknown", cause, f"Check the name. If it is private, {log_in}", **data)
        if isinstance(each, OSError) and each.errno in (ENOSPC, EDQUOT, EACCES, EROFS):
            cause = "The model {name} cannot be saved in {cache}: {reason}."
            cure = "Put that right, or set HF_HOME to another folder."
            return Message("model-not-saved", cause, cure, **data, reason=each.strerror)
    return Message(
        "model-missing",
        "The model {name} is needed, and it could not be downloaded from huggingface.co.",
        f"Run once with a network, or copy its files into DIR/{{short_name}} and set {FOLDER_VARIABLE}=DIR.",
        **data,
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _has_weights(folder: Path) -> bool:
    """Whether the folder has a .safetensors file, and every shard if they are numbered."""
    names = [path.stem for path in folder.glob("*.safetensors") if path.is_file()]
    totals = [int(found[1]) for name in names if (found := re.search(r"-of-(\d+)$", name))]
    return len(names) >= max(totals, default=1)


def _damaged(folder: Path, patterns: Sequence[str]) -> list[Path]:
    files = {path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith(".")}
    return sorted(path for path in files if not _is_whole(path))


def _is_whole(path: Path) -> bool:
    """Whether a file is complete, by its safetensors header or by parsing its JSON."""
    try:
        if path.suffix == ".safetensors":
            with safe_open(path, "numpy"):
                return True
        if path.suffix == ".json":
            json.loads(path.read_bytes())
        return path.stat().st_size > 0
    except (OSError, ValueError, SafetensorError):
        return False
