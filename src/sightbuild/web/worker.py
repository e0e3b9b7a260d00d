"""The process that does the work. It reads a task a line, and writes its progress and result as lines."""

import json
import os
import queue
import threading
import traceback
from typing import Any, BinaryIO

from sightbuild.errors import SightbuildError
from sightbuild.web.refusals import FAULT, plainly
from sightbuild.web.tasks import Tasks


def main() -> None:
    # The pipes move off the standard streams, which libraries may use too.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def send(**message: Any) -> None:
        print(json.dumps(message), file=replies, flush=True)

    lines: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_listen, args=(requests, lines), daemon=True).start()
    tasks = Tasks(lambda progress, share=None: send(progress=progress, share=share))
    while True:
        task = json.loads(lines.get())
        try:
            send(result=tasks.do(**task))
        except SightbuildError as error:
            send(**_described(error))
        except MemoryError:
            send(error="There is not enough memory for this. Try something smaller.")
        except Exception:
            traceback.print_exc()
            send(error=FAULT)


def _described(error: SightbuildError) -> dict[str, Any]:
    """The keys of a job that failed."""
    data = error.message.data
    nearest = data.get("nearest", ())
    return {
        "error": plainly(error.message),
        "code": error.code,
        "line": data.get("line") or None if error.code == "faulty-blueprint" else None,
        "nearest": [nearest] if isinstance(nearest, str) else list(nearest),
    }


def _listen(requests: BinaryIO, lines: queue.Queue[bytes]) -> None:
    """The pipe closes however the server ends, and the work then stops with it."""
    for line in requests:
        lines.put(line)
    os._exit(0)


if __name__ == "__main__":
    main()
