"""The weights that are trained: LoRA on the language model, and nothing in the vision encoder."""

import json
from typing import Any

from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save
from torch import nn

from sightbuild.files import write_files
from sightbuild.models.perception.adapter import CARD, CONFIG, WEIGHTS, Adapter

_LANGUAGE_LAYERS = r".*\.(text_model|language_model)\..*\.(q|k|v|o|gate|up|down)_proj"


def with_lora(model: Any, start: Adapter | None, rank: int) -> Any:
    if start:
        return start.applied(model, trainable=True)
    return get_peft_model(model, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=_LANGUAGE_LAYERS))


def trained_part(model: Any) -> nn.ParameterList:
    """The trainable weights, which are all that a checkpoint holds."""
    return nn.ParameterList([weight for weight in model.parameters() if weight.requires_grad])


def save_adapter(model: Any, adapter: Adapter) -> None:
    weights = {name: value.cpu().contiguous() for name, value in get_peft_model_state_dict(model).items()}
    config = model.peft_config["default"].to_dict() | {"base_model_name_or_path": adapter.backbone}
    files = {WEIGHTS: save(weights, {"format": "pt"}), CONFIG: json.dumps(config, indent=1).encode()}
    write_files({adapter.folder / name: data for name, data in (files | {CARD: adapter.card()}).items()})
