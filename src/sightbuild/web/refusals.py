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
}


class Refused(SightbuildError):
    """A request that is turned away with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def busy() -> Refused:
    return Refused(503, "The server is busy with other requests. Try again in a moment.")


def control(option: Option) -> str | None:
    name = _CONTROLS.get(option.name)
    return name if name is None or option.value in (None, True) else f"{name} set to “{option.value}”"


def plainly(text: str) -> str:
    return worded(text, control)
