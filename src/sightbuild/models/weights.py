"""Networks on disk: one safetensors file each, in half precision, with the configuration in its header."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn

from sightbuild.errors import BadInput
from sightbuild.files import write_files

SHIPPED = Path(__file__).parent / "shipped"
VERSION = "1"
Network = TypeVar("Network", bound=nn.Module)


def save_network(network: Any, folder: Path) -> None:
    tensors = {name: value.cpu().half().contiguous() for name, value in network.state_dict().items()}
    header = {"version": VERSION, "config": json.dumps(asdict(network.config))}
    write_files({_path(type(network), folder): save(tensors, header)})


def load_network(network_type: type[Network], config_type: type, folder: Path) -> Network:
    path = _path(network_type, folder)
    try:
        with safe_open(path, "pt") as file:
            header = file.metadata() or {}
    except (OSError, SafetensorError) as error:
        raise BadInput(f"Cannot read {path}. Give a folder that `sightbuild train` wrote.") from error
    if header.get("version") != VERSION:
        raise BadInput(f"{path} is not a version {VERSION} weights file. Upgrade sightbuild, or train again.")
    with torch.random.fork_rng(devices=[]):  # Loading must not use up the caller's random numbers.
        network = network_type(config_type(**json.loads(header["config"])))
    network.load_state_dict(load_file(path))
    return network.eval().requires_grad_(False)


def _path(network_type: type, folder: Path) -> Path:
    return folder / f"{network_type.__name__}.safetensors"
