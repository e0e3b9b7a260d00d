"""The server's own errors, and the library's in words that suit a page."""

from sightbuild.errors import SightbuildError
from sightbuild.messages import Option, worded

FAULT = "That met a fault in sightbuild. The server's terminal has the details."

# The page's names for the options that it offers. A cure that needs any other is left out.
_CONTROLS = {
    "image": "a picture",
    "shape": "a model file",
    "text": "words",
    "object": "the object to copy",
    "keep_bricks": "“Keep its bricks”",
    "force": "“Try anyway”",
    "size": "“Size”",
    "hollow": "“Hollow”",
    "base": "“Add a stand”",
    "known": "“Known size”",
    "color": "“Colour”",
    "seed": "“Seed”",
    "up": "“Up axis”",
    "variants": "“Variants”",
    "parts": "“Parts”",
    "max_parts": "“Most parts”",
    "builder": "“Built by”",
    "style": "“Make it”",
    "point": "A click on the picture",
    "inventory": "“My bricks”",
}
_VALUES = {"kind": "Known thing", "figure": "Figure", "mosaic": "Mosaic", "bricks": "Only bricks"}


class Refused(SightbuildError):
    """A request that is turned away with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def busy() -> Refused:
    return Refused(503, "The server is busy with other requests. Try again in a moment.")


def control(option: Option) -> str | None:
    name = _CONTROLS.get(option.name)
    if name is None or option.value in (None, True):
        return name
    return f"{name} set to “{_VALUES.get(option.value, option.value)}”"


def plainly(text: str) -> str:
    return worded(text, control)
