import json
import re

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from sightbuild.datasets.rooms import example
from sightbuild.models.encoders import layers
from sightbuild.models.encoders.pictures import standardised
from sightbuild.models.perception import networks, rivals
from sightbuild.models.perception.detector import DETR
from sightbuild.models.perception.embedders import Siglip

# The checkpoint names its backbone as timm does. Under transformers' own names it needs no torchvision.
RENAMES = (
    (r"conv_encoder\.model\.conv1", "model.embedder.embedder.convolution"),
    (r"conv_encoder\.model\.bn1", "model.embedder.embedder.normalization"),
    (r"conv_encoder\.model\.layer(\d)", lambda found: f"model.encoder.stages.{int(found[1]) - 1}.layers"),
    (r"\.conv(\d)\.", lambda found: f".layer.{int(found[1]) - 1}.convolution."),
    (r"\.bn(\d)\.", lambda found: f".layer.{int(found[1]) - 1}.normalization."),
    (r"downsample\.0", "shortcut.convolution"),
    (r"downsample\.1", "shortcut.normalization"),
)


@pytest.fixture(autouse=True)
def full_precision(monkeypatch):
    for module in (layers, networks):
        monkeypatch.setattr(module, "HAS_BFLOAT16", False)


@pytest.fixture(scope="module")
def image():
    return example.render(example.poses()[0])[0]


def middles(boxes):
    """Those of the boxes that the picture's edge does not clip, and which they are."""
    whole = (boxes > 0).all(axis=1) & (boxes < 1).all(axis=1)
    return np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]])[whole], whole


@torch.no_grad()
def test_detr_agrees_with_transformers(image, monkeypatch):
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    monkeypatch.setattr(networks, "_DETR_SHORT_SIDE", 192)
    ours, image, weights = networks.Detr(DETR), image[:192, :256], {}
    labels = json.loads((ours.folder / "config.json").read_bytes())["id2label"]
    for key, tensor in load_file(ours.folder / "model.safetensors").items():
        for pattern, replacement in RENAMES:
            key = re.sub(pattern, replacement, key)
        if not key.endswith("num_batches_tracked"):
            weights[key] = tensor
    config = DetrConfig(backbone_config=ResNetConfig(out_features=["stage4"]), id2label=labels)
    reference = DetrForObjectDetection.from_pretrained(None, config=config, state_dict=weights)
    found, wanted = ours(image), reference(standardised(torch.tensor(image)[None]))
    assert found["scores"] == pytest.approx(wanted.logits[0].softmax(-1)[:, :-1].numpy(), abs=2e-3)
    boxes, whole = middles(found["boxes"])
    assert whole.any() and boxes == pytest.approx(wanted.pred_boxes[0].numpy()[whole], abs=2e-3)


@torch.no_grad()
def test_owl_agrees_with_transformers(image):
    from transformers import AutoTokenizer, OwlViTForObjectDetection

    ours, name = networks.Owl(rivals.OWL), "Child's 3D café-table"
    reference = OwlViTForObjectDetection.from_pretrained(ours.folder, use_safetensors=True)
    tokens = AutoTokenizer.from_pretrained(ours.folder)(
        [f"a photo of a {name}.", name], padding=True, return_tensors="pt"
    )
    pixels = (networks._resized(image, 768, 768) / 255 - torch.tensor(networks._CLIP_MEAN)).permute(
        0, 3, 1, 2
    )
    wanted = reference(**tokens, pixel_values=pixels / torch.tensor(networks._CLIP_DEVIATION).view(3, 1, 1))
    found, texts = ours.picture(image), wanted.text_embeds[0].numpy()
    logits = (found["embeddings"].astype(np.float32) @ texts.T + found["shift"]) * found["scale"]
    assert logits == pytest.approx(wanted.logits[0].numpy(), abs=0.02)
    boxes, whole = middles(found["boxes"])
    assert whole.any() and boxes == pytest.approx(wanted.pred_boxes[0].numpy()[whole], abs=1e-3)
    assert ours.names([name])["embeddings"][0] @ texts.sum(0) == pytest.approx(
        np.linalg.norm(texts.sum(0)), 1e-4
    )


def test_the_shipped_vectors_are_those_of_the_names():
    shipped, siglip = rivals.vectors(), Siglip()
    assert (len(shipped["owl"]), len(shipped["siglip"])) == (len(rivals.DETECTOR_NAMES), len(rivals.NAMES))
    owl = networks.Owl(rivals.OWL).names(rivals.DETECTOR_NAMES[::25])["embeddings"]
    assert owl == pytest.approx(shipped["owl"][::25], abs=1e-3)
    for name, vector in zip(rivals.NAMES[::45], shipped["siglip"][::45], strict=True):
        assert siglip.texts(rivals.wordings(name)) @ vector > 0.998
