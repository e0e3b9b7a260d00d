"""The catalogue as a gallery. A kind's picture is drawn when it is first wanted, and kept in the cache."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from sightbuild import blueprints
from sightbuild.caches import cache_folder
from sightbuild.errors import BadInput
from sightbuild.exports import png
from sightbuild.web.refusals import Refused
from sightbuild.web.schemas import CatalogueKind
from sightbuild.web.worker_queue import Lane

_PIXELS = 240


@cache
def kinds() -> list[CatalogueKind]:
    return [
        CatalogueKind(
            name=entry.name,
            also=list(entry.also),
            theme=entry.theme,
            picture=f"/api/catalogue/{quote(entry.name, safe='')}/picture",
        )
        for entry in blueprints.entries()
    ]


def draw(name: str) -> bytes:
    """A PNG of the kind's usual model."""
    from sightbuild.api.planner import Planner

    return png(Planner().plan(blueprint=_file_of(name), builder="hand").preview(_PIXELS))


def _file_of(name: str) -> Path:
    if path := next((entry.path for entry in blueprints.entries() if entry.name == name), None):
        return path
    raise Refused(404, "The catalogue has no such kind.")


class Gallery:
    def __init__(self) -> None:
        self.lane = Lane(lowly=True)

    async def picture(self, name: str) -> Path:
        digest = hashlib.sha256(version("sightbuild").encode() + _file_of(name).read_bytes()).hexdigest()
        if not (target := cache_folder() / "gallery" / f"{digest[:24]}.png").is_file():
            with self.lane.places.one():
                task = {"task": "kind_picture", "name": name, "target": str(target)}
                if error := (await self.lane.run(task, lambda _: None)).get("error"):
                    raise BadInput(error)
        return target
