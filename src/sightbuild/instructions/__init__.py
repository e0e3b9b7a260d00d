"""Building instructions, as one web page or a PDF. docs/instructions.md describes them."""

from sightbuild.bricks import Build
from sightbuild.instructions import web
from sightbuild.instructions.booklet import compose

__all__ = ["html", "pdf"]


def html(build: Build) -> bytes:
    """One page that needs no network and no scripts."""
    return web.write(compose(build))


def pdf(build: Build) -> bytes:
    """The same booklet on A4 pages."""
    from sightbuild.instructions import paper

    return paper.write(compose(build))
