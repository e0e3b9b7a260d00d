import importlib.util
import os
import random
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from sightbuild.bricks import LEGO, Brick

pytest_plugins = ["fixtures.benchmarks", "fixtures.examples", "fixtures.scenes", "fixtures.servers"]

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of other people's data beside the checkout. Tests that need it skip without it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command line in this process: `cli("check", path, "--json")`."""
    from sightbuild.cli.main import main

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["sightbuild", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def in_two_processes():
    """Run a script, or `-m` and a module, as two ranks that meet on loopback. Gives their stderr."""

    def run(*arguments):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        launch = [
            "torch.distributed.run",
            "--nproc-per-node=2",
            "--master-addr=127.0.0.1",
            f"--master-port={port}",
        ]
        done = subprocess.run(
            [sys.executable, "-m", *launch, *arguments],
            env=os.environ | {"GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1], "CUDA_VISIBLE_DEVICES": ""},
            capture_output=True,
            text=True,
            timeout=400,
        )
        assert done.returncode == 0, done.stderr
        return done.stderr

    return run


@pytest.fixture(scope="session")
def judge(shared_data):
    """The independent judge of plans that is kept beside the data."""
    spec = importlib.util.spec_from_file_location("judge", shared_data.parent / "tools" / "judge.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def heap():
    """`heap(seed, count)`: random bricks, each joined to the baseplate or to an earlier one by any stud."""

    def make(seed, count, heaviest=None):
        rng, bricks, filled = random.Random(seed), [], set()
        while len(bricks) < count:
            nx, ny = rng.choice(LEGO.footprints)
            x, y, z = rng.randrange(-4, 5), rng.randrange(-4, 5), 0
            if bricks and rng.random() < 0.9:
                x, y = rng.choice((host := rng.choice(bricks)).footprint)
                z = host.z + rng.choice((1, 1, 1, -1))
            grams = heaviest and rng.uniform(0.5, heaviest)
            brick = Brick(x - rng.randrange(nx), y - rng.randrange(ny), z, nx, ny, grams=grams)
            if z >= 0 and filled.isdisjoint(cells := {(*cell, z) for cell in brick.footprint}):
                bricks.append(brick)
                filled |= cells
        return bricks

    return make
