"""Install the last commit as a user would, outside the checkout, and use it. Needs `uv` and `git` on PATH.

python scripts/check_install.py [wheel] [git] [lowest] [--torch torch==2.13.0] [--photo duck.jpg]

`wheel` installs a wheel built from the source distribution, and `git` installs from the clone's URL. `lowest`
installs every extra, with the lowest version that `pyproject.toml` allows of each dependency. Each install
plans from words and from a photo, and serves the page. `lowest` also imports every module, and runs the tests
that lean most on the dependencies.
"""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parents[1]
CHECKS = ("wheel", "git", "lowest")
EXTRAS = ("web", "robot", "train", "remote")
TEST_TOOLS = ("pytest", "hypothesis", "psutil", "pypdf", "trimesh")
TESTS = (
    "tests/released",  # accelerate, datasets, matplotlib, mujoco, peft, safetensors, transformers and trl
    "tests/datasets/test_benchmarks.py",  # pyarrow
    "tests/models/test_served.py",  # openai
    "tests/robot/policy/test_recording.py",  # av
    "tests/robot/policy/test_served.py",  # msgpack and websockets
    "tests/robot/test_calibration.py",  # xarm-python-sdk
    "tests/scenes/test_readers.py",  # lzfse, opencv and openexr
    "tests/shapes/test_gltf.py",  # dracopy
    "tests/shapes/test_mesh_files.py",  # mapbox-earcut
)
# This test runs the server of `transformers`, which needs a later `openai` than our client does.
SELECTED = "not test_transformers_serve"
IMPORT_ALL = """
import importlib, pkgutil, sightbuild
for module in pkgutil.walk_packages(sightbuild.__path__, "sightbuild."):
    if module.name != "sightbuild.__main__":
        importlib.import_module(module.name)
"""
# The caller's settings must not lend the install any code, compiled or not.
ENVIRONMENT = {
    k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "NUMBA_CACHE_DIR", "VIRTUAL_ENV")
}


class Install:
    """A virtual environment in `folder`, which is also where its commands run."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.programs = folder, folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        folder.mkdir(parents=True, exist_ok=True)
        self.environment = ENVIRONMENT | {"SIGHTBUILD_CACHE": str(folder / "cache")}
        self.run("uv", "venv", "--quiet", "--allow-existing", "--python", sys.executable, "venv")

    def run(self, *command: object) -> str:
        """Returns what the command printed. Ends the script if it fails."""
        words = [str(word) for word in command]
        print(f"[{self.folder.name}]", " ".join(words).replace("\n", " ")[:200], flush=True)
        done = subprocess.run(words, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True)
        require(done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}")
        return done.stdout

    def add(self, *arguments: object) -> None:
        self.run("uv", "pip", "install", "--quiet", "--python", "venv", *arguments)

    def sightbuild(self, *arguments: object) -> str:
        return self.run(self.programs / "sightbuild", *arguments)


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"Failed: {fault}")


def set_up(check: str, install: Install, torch: list[str]) -> None:
    if check == "git":
        install.add(
            f"sightbuild[web] @ git+file://localhost{CHECKOUT.as_uri().removeprefix('file://')}", *torch
        )
        return
    install.run("git", "clone", "--quiet", CHECKOUT, "source")
    install.run("uv", "build", "--quiet", "--python", "venv", "source", "--out-dir", "dist")
    (wheel,) = install.folder.glob("dist/*.whl")
    if check == "wheel":
        install.add(f"{wheel}[web]", *torch)
        return
    project = tomllib.loads((install.folder / "source" / "pyproject.toml").read_text())["project"]
    stated = project["dependencies"] + [
        each for name in EXTRAS for each in project["optional-dependencies"][name]
    ]
    install.add("--resolution", "lowest-direct", wheel, *stated, *torch)
    install.add(*TEST_TOOLS)
    names = {re.match(r"[\w-]+", each)[0] for each in stated}
    installed = install.run("uv", "pip", "freeze", "--quiet", "--python", "venv").split()
    print(*(each for each in installed if each.partition("==")[0] in names))


def use_command_line(install: Install, photo: Path | None) -> None:
    by_hand = ("--builder", "hand", "--json", "-o")
    castle = json.loads(install.sightbuild("plan", "a red castle", *by_hand, "castle"))
    require((castle["kind"], castle["pieces"]) == ("castle", 1), f"the castle is {castle}")
    require(
        json.loads(install.sightbuild("check", "castle/plan.ldr", "--json"))["stands"], "the castle falls"
    )
    if photo is None:
        install.sightbuild("data", "room", "-o", "room")
    picture = [photo.resolve()] if photo else ["room/images/2.png", "a couch"]
    figure = json.loads(install.sightbuild("plan", "--image", *picture, "--size", 14, *by_hand, "photo"))
    require(figure["bricks"] > 20 and (install.folder / "photo" / "cutout.png").exists(), f"it made {figure}")


def use_page(install: Install) -> None:
    """Fetch the page and what it links to, and plan through its API."""
    command = [install.programs / "sightbuild", "serve", "--port", "0", "--data", "designs"]
    print(f"[{install.folder.name}] sightbuild serve", flush=True)
    with subprocess.Popen(
        command, cwd=install.folder, env=install.environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            require(found := re.search(r"http://[\w.]+:\d+", server.stdout.readline()), "it gave no address")

            def fetch(path: str, body: Any = None) -> bytes:
                data, headers = body and json.dumps(body).encode(), {"Content-Type": "application/json"}
                request = Request(f"{found[0]}/{path.lstrip('/')}", data, headers)
                return build_opener(ProxyHandler({})).open(request, timeout=600).read()

            linked = re.findall(r'"(/?static/[^"]+)"', fetch("/").decode())
            require(linked and all(map(fetch, linked)), "the page lacks its scripts")
            job = json.loads(fetch("/api/plans", {"text": "a blue house", "builder": "hand"}))
            while job["state"] in ("waiting", "running"):
                time.sleep(0.5)
                job = json.loads(fetch(f"/api/jobs/{job['id']}"))
            require(job["state"] == "done", f"the page's plan ended with: {job['error']}")
            require(
                fetch(f"/api/jobs/{job['id']}/plans/1/files/pdf").startswith(b"%PDF"), "it gave no booklet"
            )
        finally:
            server.send_signal(signal.SIGTERM)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"{', '.join(CHECKS)}. By default, all")
    parser.add_argument(
        "--torch", help="the PyTorch to install, such as a CPU build, in place of the usual one"
    )
    parser.add_argument("--photo", type=Path, help="a photo of one thing. By default, a rendered room")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the installs")
    arguments = parser.parse_args()
    require(set(arguments.checks) <= set(CHECKS), f"choose from {', '.join(CHECKS)}")
    for check in arguments.checks or CHECKS:
        with tempfile.TemporaryDirectory() as name:
            install = Install((arguments.keep or Path(name)).resolve() / check)
            set_up(check, install, [arguments.torch] if arguments.torch else [])
            use_command_line(install, arguments.photo)
            use_page(install)
            if check == "lowest":
                install.run(install.programs / "python", "-c", IMPORT_ALL)
                tests = ["-k", SELECTED, *(f"source/{test}" for test in TESTS)]
                print(install.run(install.programs / "python", "-m", "pytest", "-q", *tests).splitlines()[-1])
        print(f"[{check}] passed", flush=True)


if __name__ == "__main__":
    main()
