"""A server of the page in a process of its own, asked as the page's script asks it."""

import json
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

from sightbuild.errors import SightbuildError, needs_extra
from sightbuild.evaluation.timing import ONE_CORE

_POLL_SECONDS = 0.5 if ONE_CORE else 0.02  # Asking costs processor time, and waiting costs wall time.
_BOUNDARY = "sightbuild-speed-0b7c1f6e"


class Page:
    def __init__(self, url: str, process: int) -> None:
        self._url, self._process = url.rstrip("/"), process
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def clock(self) -> float:
        """On one core, the processor time of the server and its workers. Otherwise the wall clock."""
        if not ONE_CORE:
            return time.perf_counter()
        with needs_extra("dev"):
            import psutil
        server = psutil.Process(self._process)
        return sum(sum(each.cpu_times()[:4]) for each in (server, *server.children(recursive=True)))

    def get(self, path: str, body: bytes | None = None, kind: str = "application/json") -> bytes:
        """The reply to a GET, or with a `body`, to a POST."""
        try:
            with self._opener.open(
                urllib.request.Request(self._url + path, body, {"Content-Type": kind})
            ) as reply:
                return reply.read()
        except HTTPError as error:
            raise SightbuildError(json.load(error)["error"]) from error

    def upload(self, path: Path) -> str:
        """Send a file, or a folder as a zip, and give the upload's id."""
        file = Path(shutil.make_archive(str(path), "zip", path)) if path.is_dir() else path
        head = (
            f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="files"; filename="{file.name}"\r\n\r\n'
        )
        body = head.encode() + file.read_bytes() + f"\r\n--{_BOUNDARY}--\r\n".encode()
        return json.loads(self.get("/api/uploads", body, f"multipart/form-data; boundary={_BOUNDARY}"))["id"]

    def finish(self, path: str, request: dict[str, Any]) -> dict[str, Any]:
        """Start a job, and wait for its result."""
        job = json.loads(self.get(path, json.dumps(request).encode()))
        while job["state"] in ("waiting", "running"):
            time.sleep(_POLL_SECONDS)
            job = json.loads(self.get(f"/api/jobs/{job['id']}"))
        if job["state"] != "done":
            raise SightbuildError(job["error"])
        return job["result"]

    def timed(self, work: Callable[[], object]) -> float:
        began = self.clock()
        work()
        return self.clock() - began


@contextmanager
def served(data: Path) -> Iterator[Page]:
    """A server on a free port of the loopback address, which keeps its designs in `data`."""
    data.mkdir()
    command = [sys.executable, "-m", "sightbuild", "serve", "--port", "0", "--data", str(data)]
    with (
        (log := data / "server.log").open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            assert server.stdout
            if not (line := server.stdout.readline()).startswith("Open "):
                server.wait()
                raise SightbuildError(f"The page did not start. {log.read_text().strip()[-300:]}")
            yield Page(line.split()[1], server.pid)
        finally:
            server.terminate()
