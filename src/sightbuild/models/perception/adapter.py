"""A trained reasoner on disk: PEFT's LoRA files, and a card that says what they fit and learnt from."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from sightbuild.errors import BadInput, needs_extra
from sightbuild.files import read_bytes
from sightbuild.formats.fields import load_object

CARD, WEIGHTS, CONFIG = "reasoner.json", "adapter_model.safetensors", "adapter_config.json"
FORMAT = "sightbuild-reasoner"
# An adapter for brief prompts is version 2, since a version 1 reader would give it the wrong ones.
_PLAIN, _BRIEF = 1, 2
_LIMIT_MB = 100


@dataclass(frozen=True)
class Adapter:
    """`seen` holds the fingerprint of every picture of every scene that it was trained on."""

    folder: Path
    backbone: str
    picture_pixels: int | None = None
    seen: frozenset[str] = frozenset()
    runs: list[dict[str, Any]] = field(default_factory=list)  # The data and settings of each training.
    brief: bool = False  # It was trained on brief prompts, and must be given them.

    @classmethod
    def read(cls, folder: Path) -> "Adapter":
        # Without the safetensors file, PEFT would look for a pickle, or on the Hub.
        if missing := [name for name in (CARD, WEIGHTS, CONFIG) if not (folder / name).is_file()]:
            raise BadInput(
                f"{folder} has no {missing[0]}. Give a folder that `sightbuild train reasoner` has finished."
            )
        card = load_object(read_bytes(folder / CARD, _LIMIT_MB), str(folder / CARD))
        if card.get("format") != FORMAT or card.get("version") not in (_PLAIN, _BRIEF):
            raise BadInput(f"{folder / CARD} is not a version 1 or 2 reasoner. Upgrade sightbuild.")
        try:
            pixels = card["picture_pixels"] and int(card["picture_pixels"])
            seen, brief = frozenset(card["seen"]), card["version"] == _BRIEF
            return cls(folder, card["backbone"].strip(), pixels, seen, list(card["runs"]), brief)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise BadInput(f"{folder / CARD} is damaged. Copy it again.") from error

    def card(self) -> bytes:
        version = _BRIEF if self.brief else _PLAIN
        card = {"format": FORMAT, "version": version, "backbone": self.backbone, "runs": self.runs}
        card |= {"picture_pixels": self.picture_pixels, "seen": sorted(self.seen)}
        return json.dumps(card, indent=1).encode()

    def applied(self, model: Any, trainable: bool = False) -> Any:
        with needs_extra("train"):
            from peft import PeftModel
        try:
            return PeftModel.from_pretrained(model, self.folder, is_trainable=trainable)
        except (RuntimeError, ValueError, KeyError, SafetensorError) as error:
            raise BadInput(
                f"The adapter in {self.folder} is damaged, or does not fit this model. "
                f"It was trained on {self.backbone}."
            ) from error
